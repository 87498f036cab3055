#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "content/schema/value.hpp"

namespace towline {

/// Holds one data file that has been run but not yet validated.
struct SourceFile {
  std::string id;
  std::string mod;
  std::optional<Value> table;  ///< The table is empty if the file failed, which has already been reported.
};

/// Holds one definition's data after every patch, with everything that it inherits and without `based_on`.
struct Composed {
  std::string id;
  Value table;
  /// These files define or patch the definition. Files that it only inherits from are left out.
  std::set<std::string> own_files;
};

/// Applies a patch to a table, as `patched` does.
using Patcher = Value (*)(Value base, const Value& patch);

/// Applies `based_on` and `replaces` to the files of one kind, given in load order. Every patch is applied before any
/// variant is derived. Each definition in the result comes after the one that it is based on.
std::vector<Composed> compose(std::vector<SourceFile> files, Diagnostics& faults, Patcher patch = patched);

}  // namespace towline
