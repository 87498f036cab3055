#pragma once

#include <memory>

#include "content/defs/catalog.hpp"
#include "content/schema/sources.hpp"

namespace towline {

/// Maps each data folder to its files, in load order.
using SourcesByKind = std::map<std::string, std::vector<SourceFile>, std::less<>>;

/// Returns the folders that hold definitions.
std::vector<std::string> data_folders();

/// Changes a definition's table by the mods' formulas. `with_defaults` gives a table as a formula should see it.
using Formulas = std::function<void(std::string_view folder, const std::string& id, Value& table,
                                    const std::function<Value(const Value&)>& with_defaults)>;

/// Whether a total conversion leaves out the base game's definitions in this folder.
bool is_left_out_by_standalone(std::string_view folder);

/// Adds the definitions in `sources` to a catalog that already lists its images. The catalog is unusable if an error
/// was reported.
void fill_catalog(Catalog& catalog, SourcesByKind sources, const Formulas& formulas, Diagnostics& faults);

/// Returns the messages in every definition's fields that players see. A message may be there more than once.
std::vector<FoundText> find_data_texts(const Catalog& catalog);

/// Returns the fields of one kind of data. Throws a `Fault` if there is no such kind.
std::vector<FieldDoc> document_kind(std::string_view folder);

/// Formats the fields as a Markdown table.
std::string field_table(const std::vector<FieldDoc>& rows);

}  // namespace towline
