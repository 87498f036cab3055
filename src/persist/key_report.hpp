#pragma once

#include <set>
#include <string>

namespace towline {

/// How the keys of a file, once it is migrated, differ from those that this version reads. A file that the game wrote
/// has no differences, so each one comes from an edit by hand or from a migration step that is incomplete.
/// Keys are given as paths without list positions, such as "world.ships.fuel".
struct KeyReport {
  std::set<std::string> unknown;  ///< These keys were ignored.
  std::set<std::string> missing;  ///< These keys took their defaults.

  [[nodiscard]] bool empty() const { return unknown.empty() && missing.empty(); }
};

/// A clause for a message, which names the first few keys of each kind and counts the rest.
std::string to_string(const KeyReport& report);

}  // namespace towline
