#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/diagnostics.hpp"

namespace towline {

struct Mod {
  std::string id;     ///< Its file name, until its manifest gives another.
  std::string label;  ///< Its path as the user gave it, for messages.
  std::string root;   ///< Its top folder in the PhysFS tree.
  std::string version = {};

  /// How messages name one of its files.
  [[nodiscard]] std::string name_of(std::string_view path) const { return label + "/" + std::string(path); }

  [[nodiscard]] bool has(std::string_view path) const;

  /// Throws a `Fault` that names the file.
  [[nodiscard]] std::string read(std::string_view path) const;

  /// The paths of the files in `folder` and below it, sorted. Clutter and symbolic links are left out.
  [[nodiscard]] std::vector<std::string> list(std::string_view folder) const;
};

/// Folders and zips, each mounted in PhysFS at a point of its own. PhysFS is global, so only one set exists at a time.
class Mods {
 public:
  /// `folders` are those that a mod may hold. What cannot be mounted is reported and left out.
  Mods(const std::vector<std::string>& paths, const std::vector<std::string>& folders, Diagnostics& faults);
  ~Mods();
  Mods(const Mods&) = delete;
  Mods& operator=(const Mods&) = delete;

  /// The last mod that has this file, or null.
  [[nodiscard]] const Mod* provider(std::string_view path) const;

  /// In load order.
  std::vector<Mod> all;
};

}  // namespace towline
