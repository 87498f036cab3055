#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "content/schema/name_index.hpp"
#include "content/schema/value.hpp"

namespace towline {

/// Holds one data file that has been run but not yet validated.
struct SourceFile {
  std::string id;
  std::string mod;
  std::optional<Value> table;  ///< The table is empty if the file failed, which has already been reported.
  /// The ids of the mods that its own builds on, or null for the base game's files.
  const std::set<std::string>* builds_on = nullptr;
  bool may_be_skipped = false;  ///< Its mod has optional mods, so what it is based on may be absent.
  bool is_left_out = false;     ///< A total conversion drops it, though others may still be based on it.
};

/// Holds one definition's data after every patch, with everything that it inherits and without `based_on`.
struct Composed {
  std::string id;
  Value table;
  /// These files define or patch the definition. Files that it only inherits from are left out.
  std::set<std::string> own_files;
  bool is_stock = false;  ///< No mod but the base game has a file for it.
};

/// Applies a patch to a table, as `patched` does.
using Patcher = Value (*)(Value base, const Value& patch);

/// Holds what became of the files of one kind.
struct Composition {
  std::vector<Composed> definitions;  ///< Each comes after the one that it is based on.
  std::vector<std::string> ids;       ///< These are sorted, and include the faulty definitions.
  IdChanges changes;
};

/// Applies `based_on`, `replaces`, `remove` and `formerly` to the files of one kind, given in load order. Every patch
/// is applied before any variant is derived.
Composition compose(std::vector<SourceFile> files, Diagnostics& faults, Patcher patch = patched);

}  // namespace towline
