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
  std::string id;     ///< Its file name, until its manifest gives another.
  std::string label;  ///< Its path as the user gave it, for messages.
  std::string root;   ///< Its top folder in the PhysFS tree.
  std::string path;   ///< As the user gave it. Unlike `label`, it does not go into a zip's top folder.
  std::shared_ptr<const MountedMod> mount;
  std::string name = {};
  std::string version = {};
  std::string description = {};

  /// How messages name one of its files.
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
  /// `folders` are those that a mod may hold. What cannot be mounted is reported and left out.
  Mods(const std::vector<std::string>& paths, const std::vector<std::string>& folders, Diagnostics& faults);

  /// The last mod that has this file, or null.
  [[nodiscard]] const Mod* provider(std::string_view path) const;

  /// In load order.
  std::vector<Mod> all;

  /// The mod that a file in a message belongs to, or null.
  [[nodiscard]] const Mod* owner(std::string_view file) const;

  struct File {
    std::string name;  ///< For messages.
    std::string bytes;
  };

  /// From the last mod that has it, as it was when it was first asked for, so that a broken edit does not reach a game
  /// that has refused it. Null if there is none. Throws a `Fault` if it cannot be read. Any thread may call it.
  [[nodiscard]] const File* keep(const std::string& path) const;

 private:
  mutable std::mutex mutex_;
  mutable std::map<std::string, File> kept_;
};

}  // namespace towline
