#include "files/mods.hpp"

#include <fmt/core.h>
#include <physfs.h>

#include <algorithm>
#include <filesystem>
#include <memory>
#include <set>

#include "core/text.hpp"
#include "files/disk.hpp"

namespace towline {
namespace {

namespace fs = std::filesystem;

constexpr int kDeepestFolder = 16;

std::string last_error() { return PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode()); }

bool is_of_type(const std::string& path, PHYSFS_FileType type) {
  PHYSFS_Stat status{};
  return PHYSFS_stat(path.c_str(), &status) != 0 && status.filetype == type;
}

std::vector<std::string> entries_of(const std::string& folder) {
  std::vector<std::string> names;
  const std::unique_ptr<char*, decltype(&PHYSFS_freeList)> list(PHYSFS_enumerateFiles(folder.c_str()), PHYSFS_freeList);
  for (char** name = list.get(); name != nullptr && *name != nullptr; ++name) {
    if (!is_clutter(*name)) names.emplace_back(*name);
  }
  return names;
}

void gather(const Mod& mod, const std::string& folder, int depth, std::vector<std::string>& paths) {
  for (const std::string& name : entries_of(mod.root + folder)) {
    const std::string path = fmt::format("{}/{}", folder, name);
    if (mod.has(path)) {
      paths.push_back(path);
    } else if (depth < kDeepestFolder && is_of_type(mod.root + path, PHYSFS_FILETYPE_DIRECTORY)) {
      gather(mod, path, depth + 1, paths);
    }
  }
}

bool holds_content(const std::vector<std::string>& entries, const std::vector<std::string>& folders) {
  return std::ranges::any_of(entries, [&](const std::string& name) {
    return name == "mod.lua" || std::ranges::find(folders, name) != folders.end();
  });
}

/// Steps into the folder that archivers wrap around a mod, and checks that what is left looks like one.
void find_top(Mod& mod, const std::vector<std::string>& folders, Diagnostics& faults) {
  std::vector<std::string> entries = entries_of(mod.root);
  if (!holds_content(entries, folders)) {
    std::vector<std::string> wrappers = entries;
    std::erase_if(wrappers,
                  [&](const std::string& name) { return !holds_content(entries_of(mod.root + name), folders); });
    if (wrappers.size() == 1) {
      mod.root += wrappers[0] + "/";
      mod.label += "/" + wrappers[0];
      entries = entries_of(mod.root);
    }
  }
  for (const std::string& name : entries) {
    if (name.find('\\') != std::string::npos) {
      throw Fault("its paths are written with backslashes; pack it again with another tool", {mod.label});
    }
    if (holds_content({name}, folders) || !is_of_type(mod.root + name, PHYSFS_FILETYPE_DIRECTORY)) continue;
    const std::string hint = suggestion(name, folders);
    if (!hint.empty()) faults.warning({mod.name_of(name)}, "this folder is not read" + hint);
  }
  if (!holds_content(entries, folders)) {
    throw Fault(fmt::format("this is not a mod: it has no mod.lua and none of the folders {}/", join(folders, "/, ")),
                {mod.label});
  }
}

Mod mount(const std::string& path, const fs::path& real, std::size_t index) {
  const bool is_folder = fs::is_directory(real);
  Mod mod{(is_folder ? real.filename() : real.stem()).string(), path, fmt::format("/{}/", index)};
  while (mod.label.size() > 1 && mod.label.ends_with('/')) mod.label.pop_back();
  // PhysFS gives "unsupported" or even "no error" for a truncated zip, so its reason is not passed on.
  if ((!is_folder && !fs::is_regular_file(real)) || PHYSFS_mount(real.c_str(), mod.root.c_str(), 1) == 0) {
    throw Fault(is_folder ? "cannot read this folder" : "this is not a folder or a zip, or the zip is damaged", {path});
  }
  return mod;
}

}  // namespace

bool Mod::has(std::string_view path) const { return is_of_type(root + std::string(path), PHYSFS_FILETYPE_REGULAR); }

std::string Mod::read(std::string_view path) const {
  const Origin origin{name_of(path)};
  const std::unique_ptr<PHYSFS_File, decltype(&PHYSFS_close)> file(PHYSFS_openRead((root + std::string(path)).c_str()),
                                                                   PHYSFS_close);
  if (!file) throw Fault("cannot open the file: " + last_error(), origin);
  const PHYSFS_sint64 size = PHYSFS_fileLength(file.get());
  if (size < 0 || static_cast<std::size_t>(size) > kLargestFile) {
    throw Fault(fmt::format("the file is larger than the limit of {} MiB", kLargestFile >> 20U), origin);
  }
  std::string bytes(static_cast<std::size_t>(size), '\0');
  // An entry packed with an unsupported method reads as zeros, and only the error code tells.
  PHYSFS_getLastErrorCode();
  const bool whole = PHYSFS_readBytes(file.get(), bytes.data(), bytes.size()) == size;
  if (!whole || PHYSFS_getLastErrorCode() != PHYSFS_ERR_OK) {
    throw Fault("cannot read the file: it is damaged, or packed with a method other than deflate", origin);
  }
  return bytes;
}

std::vector<std::string> Mod::list(std::string_view folder) const {
  std::vector<std::string> paths;
  gather(*this, std::string(folder), 0, paths);
  std::ranges::sort(paths);
  return paths;
}

Mods::Mods(const std::vector<std::string>& paths, const std::vector<std::string>& folders, Diagnostics& faults) {
  if (PHYSFS_init(nullptr) == 0) throw Fault("cannot start PhysFS: " + last_error());
  std::set<fs::path> mounted;
  for (const std::string& path : paths) {
    try {
      std::error_code failure;
      const fs::path real = fs::canonical(path, failure);
      if (failure) throw Fault("cannot open this mod: " + failure.message(), {path});
      // PhysFS silently ignores a second mount of one path.
      if (!mounted.insert(real).second) continue;
      Mod mod = mount(path, real, mounted.size());
      find_top(mod, folders, faults);
      all.push_back(std::move(mod));
    } catch (const Fault& fault) {
      faults.add(fault.diagnostic());
    }
  }
}

Mods::~Mods() { PHYSFS_deinit(); }

const Mod* Mods::provider(std::string_view path) const {
  const auto found = std::find_if(all.rbegin(), all.rend(), [&](const Mod& mod) { return mod.has(path); });
  return found != all.rend() ? &*found : nullptr;
}

}  // namespace towline
