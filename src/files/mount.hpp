#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "core/diagnostics.hpp"

namespace towline {

/// Reads a folder or a zip. Paths are from its top, and any thread may use it. The build takes mount_physfs.cpp, or
/// mount_libzip.cpp where there is no PhysFS.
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
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace towline
