#include "files/disk.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>

#include "core/diagnostics.hpp"
#include "core/hash.hpp"
#include "core/strings.hpp"
#include "files/archive.hpp"
#include "files/os.hpp"

namespace towline {

namespace fs = std::filesystem;

void check_file_size(std::uint64_t size, const Origin& origin, std::size_t limit) {
  if (size > limit) throw Fault(fmt::format("the file is larger than the limit of {} MiB", limit >> 20U), origin);
}

std::string read_file(const fs::path& path, std::size_t limit) {
  std::ifstream file(path, std::ios::binary);
  std::string bytes;
  std::array<char, 1U << 16U> block{};
  while (file && bytes.size() <= limit) {
    file.read(block.data(), block.size());
    bytes.append(block.data(), static_cast<std::size_t>(file.gcount()));
  }
  check_file_size(bytes.size(), {path.string()}, limit);
  if (!file.eof()) throw Fault("cannot read the file: " + std::generic_category().message(errno), {path.string()});
  return bytes;
}

fs::path previous_file(const fs::path& file) {
  return file.parent_path() / (file.stem().string() + "-before" + file.extension().string());
}

bool is_clutter(std::string_view name) {
  return name.starts_with('.') || name.starts_with('#') || name.ends_with('~') || name == "__MACOSX";
}

std::string with_slashes(const fs::path& path) {
  std::string text = path.string();
  std::ranges::replace(text, static_cast<char>(fs::path::preferred_separator), '/');
  return text;
}

bool is_device_name(std::string_view name) {
  std::string stem = lower_case(name.substr(0, name.find('.')));
  stem.erase(stem.find_last_not_of(' ') + 1);
  const bool is_port =
      stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && stem[3] >= '0' && stem[3] <= '9';
  return is_port || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

std::vector<std::string> list_mods_in(const fs::path& folder) {
  std::vector<std::string> mods;
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, absent)) {
    const bool is_mod = entry.is_directory(absent) || lower_case(entry.path().extension().string()) == ".zip";
    if (is_mod && !is_clutter(entry.path().filename().string())) mods.push_back(with_slashes(entry.path()));
  }
  std::ranges::sort(mods);
  return mods;
}

std::vector<fs::path> folders_in_tree(const fs::path& folder) {
  std::vector folders{folder};
  std::error_code failure;
  for (fs::recursive_directory_iterator entry(folder, failure), end; entry != end; entry.increment(failure)) {
    if (entry->is_directory(failure)) folders.push_back(entry->path());
  }
  return folders;
}

std::uint64_t stamp_of(const fs::path& path) {
  std::error_code failure;
  const auto stamp_file = [](const fs::path& file) {
    const std::uint64_t written = file_stamp(file);
    return written != 0 ? scramble(hash_of(file.string()) + written) : 0;
  };
  std::uint64_t stamp = stamp_file(path);
  std::size_t seen = 0;
  for (fs::recursive_directory_iterator entry(path, failure), end; entry != end && ++seen < 2 * kMaxFilesInMod;
       entry.increment(failure)) {
    is_clutter(entry->path().filename().string()) ? entry.disable_recursion_pending()
                                                  : static_cast<void>(stamp += stamp_file(entry->path()));
  }
  return stamp;
}

fs::path resource_folder() {
  const fs::path beside = running_program().parent_path();
  std::error_code absent;
  return fs::exists(fs::symlink_status(beside / "dat", absent)) ? beside : beside.parent_path() / "share" / "towline";
}

std::string base_game_path() {
  const fs::path expected = resource_folder() / "dat";
  std::error_code failure;
  const fs::path folder = fs::canonical(expected, failure);
  if (failure) {
    throw Fault(
        "the game's data folder is missing. Unpack or install the whole game again, and keep its folders together",
        {expected.string()});
  }
  const std::string nearby = with_slashes(folder.lexically_relative(fs::current_path(failure)));
  return nearby.empty() || nearby.starts_with("..") ? with_slashes(folder) : nearby;
}

TemporaryFolder::TemporaryFolder() : path(make_temporary_folder()) {}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path, ignored);
}

}  // namespace towline
