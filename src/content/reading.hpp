#pragma once

#include <memory>

#include "content/catalog.hpp"
#include "content/sources.hpp"
#include "core/hash.hpp"

namespace towline {

/// Validates one table and fills in its defaults. The result is of no use if a fault was reported.
template <class Def>
std::shared_ptr<Def> read_definition(const std::string& id, const Value& table, const Catalog& catalog,
                                     Diagnostics& faults) {
  auto def = std::make_shared<Def>();
  def->id = id;
  def->fingerprint = hash_of(id) ^ hash_of(table);
  Schema::read(table, catalog, faults, [&](Schema& schema) { walk(schema, *def); });
  return def;
}

/// The files of each kind in load order, by folder.
using SourcesByKind = std::map<std::string, std::vector<SourceFile>, std::less<>>;

/// The folders that hold definitions.
std::vector<std::string> data_folders();

/// Adds these files to a catalog that knows its images. The result is of no use if a fault was reported.
void fill_catalog(Catalog& catalog, SourcesByKind sources, Diagnostics& faults);

/// The fields of one kind of data. Throws a `Fault` if there is no such kind.
std::vector<FieldDoc> document_kind(std::string_view folder);

/// As Markdown.
std::string field_table(const std::vector<FieldDoc>& rows);

}  // namespace towline
