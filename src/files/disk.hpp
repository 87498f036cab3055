#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "core/diagnostics.hpp"

// Files that the user named, outside any mod.
namespace towline {

/// The largest file that is read, from a mod or from anywhere else.
inline constexpr std::size_t kMaxFileSize = std::size_t{32} << 20U;

/// Throws a `Fault` at `origin` if a file of this many bytes is over the limit.
void check_file_size(std::uint64_t size, const Origin& origin, std::size_t limit = kMaxFileSize);

/// Throws a `Fault` that gives the cause.
std::string read_file(const std::filesystem::path& path, std::size_t limit = kMaxFileSize);

/// Where the file before this one is kept, for a recording or a log: "NAME-before.EXTENSION".
std::filesystem::path previous_file(const std::filesystem::path& file);

/// Whether a name is that of a hidden file, or of one that an editor or archiver left. Such files are never content.
bool is_clutter(std::string_view name);

/// Returns a path with forward slashes on Windows too. The paths of mods are compared and cut up as text.
std::string with_slashes(const std::filesystem::path& path);

/// Whether Windows takes a file of this name for a device, as it does "CON" and "aux.lua".
bool is_device_name(std::string_view name);

/// The folders and zips in `folder`, sorted. The list is empty if the folder does not exist.
std::vector<std::string> list_mods_in(const std::filesystem::path& folder);

/// A folder, and every folder below it.
std::vector<std::filesystem::path> folders_in_tree(const std::filesystem::path& folder);

/// A hash that changes when a file in a folder or below it, or the file itself, is made, changed or removed.
std::uint64_t stamp_of(const std::filesystem::path& path);

/// Where `dat` and `fonts` are: beside the program in a build, and in `../share/towline` once it is installed.
std::filesystem::path resource_folder();

/// The base game's folder, relative to the working directory if it is inside that.
std::string base_game_path();

/// A new, empty folder, which is removed with the object.
class TemporaryFolder {
 public:
  TemporaryFolder();
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  const std::filesystem::path path;
};

}  // namespace towline
