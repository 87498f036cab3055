#pragma once

#include <memory>

#include "content/defs/catalog.hpp"
#include "content/schema/sources.hpp"

namespace towline {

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
