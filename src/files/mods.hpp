#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/diagnostics.hpp"

namespace towline {

class MountedMod;

struct Mod {
  std::string id;     ///< The mod's file name, until its manifest gives another.
  std::string label;  ///< The path of the mod's top folder, for messages.
  std::string root;   ///< The mod's top folder in the PhysFS tree.
  std::string path;   ///< The path as the user gave it. Unlike `label`, it does not go into a zip's top folder.
  std::shared_ptr<const MountedMod> mount;
  std::string name = {};
  std::string version = {};
  std::string description = {};

  /// How messages name one of the mod's files.
  [[nodiscard]] std::string name_of(std::string_view file) const { return label + "/" + std::string(file); }

  [[nodiscard]] bool has(std::string_view file) const;

  /// Throws a `Fault` that names the file.
  [[nodiscard]] std::string read(std::string_view file) const;

  /// The paths of the files in `folder` and below it, sorted. Clutter and symbolic links are left out.
  [[nodiscard]] std::vector<std::string> list(std::string_view folder) const;
};

/// Folders and zips, each mounted in PhysFS at a point of its own.
class Mods {
 public:
  /// `folders` names the folders that a mod may hold. What cannot be mounted is reported and left out.
  Mods(const std::vector<std::string>& paths, const std::vector<std::string>& folders, Diagnostics& faults);

  /// The last mod that has this file, or null.
  [[nodiscard]] const Mod* provider(std::string_view path) const;

  /// The mods, in the order that they load.
  std::vector<Mod> all;

  /// The mod that a file in a message belongs to, or null.
  [[nodiscard]] const Mod* owner(std::string_view file) const;

  struct File {
    std::string name;  ///< For messages.
    std::string bytes;
  };

  /// Reads a file from the last mod that has it, and caches it, so that a broken edit does not reach a game that has
  /// refused the edit. Returns null if no mod has the file, and throws a `Fault` if it cannot be read. It is
  /// thread-safe.
  [[nodiscard]] const File* keep(const std::string& path) const;

 private:
  mutable std::mutex mutex_;
  mutable std::map<std::string, File> cache_;
};

}  // namespace towline
