#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/diagnostics.hpp"

namespace towline {

/// The folder of the running program, as PhysFS finds it.
std::filesystem::path executable_folder();

/// Reads a folder or a zip through PhysFS. Paths are from its top, and any thread may use it.
class MountedMod {
 public:
  /// `real` is canonical, and `label` is for messages. Throws a `Fault` with the cause.
  MountedMod(const std::filesystem::path& real, const std::string& label);
  ~MountedMod();
  MountedMod(const MountedMod&) = delete;
  MountedMod& operator=(const MountedMod&) = delete;

  /// A symbolic link is neither a file nor a folder.
  [[nodiscard]] bool is_file(const std::string& path) const;
  [[nodiscard]] bool is_folder(const std::string& path) const;

  /// The names in a folder, which are none if there is no such folder.
  [[nodiscard]] std::vector<std::string> names_in(const std::string& folder) const;

  /// Throws a `Fault` with the cause and `origin`.
  [[nodiscard]] std::string read(const std::string& path, const Origin& origin) const;

 private:
  class Use;

  std::string name_;  ///< PhysFS knows the mount by this: a folder's path, or a name made up for a zip.
  std::string zip_;   ///< A zip is read whole, so that it can be replaced on the disk while it is in use.
};

}  // namespace towline
