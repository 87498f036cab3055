#include "files/mods.hpp"

#include <fmt/core.h>
#include <physfs.h>

#include <algorithm>
#include <filesystem>
#include <memory>
#include <set>

#include "core/strings.hpp"
#include "files/archive.hpp"
#include "files/disk.hpp"
#include "files/mount.hpp"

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

void collect_files(const Mod& mod, const std::string& folder, int depth, std::vector<std::string>& paths) {
  for (const std::string& name : entries_of(mod.root + folder)) {
    const std::string path = fmt::format("{}/{}", folder, name);
    if (mod.has(path)) {
      if (paths.size() >= kMaxFilesInMod)
        throw Fault(fmt::format("the mod has more than the limit of {} files", grouped(kMaxFilesInMod)), {mod.label});
      paths.push_back(path);
    } else if (depth < kDeepestFolder && is_of_type(mod.root + path, PHYSFS_FILETYPE_DIRECTORY)) {
      collect_files(mod, path, depth + 1, paths);
    }
  }
}

bool holds_content(const std::vector<std::string>& entries, const std::vector<std::string>& folders) {
  return std::ranges::any_of(entries, [&](const std::string& name) {
    return name == "mod.lua" || std::ranges::find(folders, name) != folders.end();
  });
}

/// Steps into the folder that archivers wrap around a mod, and checks that what is left looks like one. Returns the
/// names at its top.
std::vector<std::string> find_top_folder(Mod& mod, const std::vector<std::string>& folders, Diagnostics& faults) {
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
    if (name.ends_with(".lua") && name != "mod.lua" && holds_content(entries, folders))
      faults.warning({mod.name_of(name)}, "this file is not read: it belongs in a folder, such as ships/ or missions/");
    if (holds_content({name}, folders) || !is_of_type(mod.root + name, PHYSFS_FILETYPE_DIRECTORY)) continue;
    const std::string hint = suggestion(name, folders);
    if (!hint.empty()) faults.warning({mod.name_of(name)}, "this folder is not read" + hint);
  }
  if (!holds_content(entries, folders)) {
    throw Fault(fmt::format("this is not a mod: it has no mod.lua and none of the folders {}/", join(folders, "/, ")),
                {mod.label});
  }
  return entries;
}

Mod mount(const std::string& path, const fs::path& real) {
  const auto mounted = std::make_shared<const MountedMod>(real, path);
  Mod mod{(fs::is_directory(real) ? real.filename() : real.stem()).string(), path, mounted->point(), path, mounted};
  while (mod.label.size() > 1 && mod.label.ends_with('/')) mod.label.pop_back();
  return mod;
}

}  // namespace

bool Mod::has(std::string_view file) const { return is_of_type(root + std::string(file), PHYSFS_FILETYPE_REGULAR); }

std::string Mod::read(std::string_view file) const {
  const Origin origin{name_of(file)};
  const std::unique_ptr<PHYSFS_File, decltype(&PHYSFS_close)> opened(
      PHYSFS_openRead((root + std::string(file)).c_str()), PHYSFS_close);
  if (!opened) throw Fault("cannot open the file: " + last_error(), origin);
  const PHYSFS_sint64 size = PHYSFS_fileLength(opened.get());
  if (size < 0 || static_cast<std::size_t>(size) > kMaxFileSize) {
    throw Fault(fmt::format("the file is larger than the limit of {} MiB", kMaxFileSize >> 20U), origin);
  }
  std::string bytes(static_cast<std::size_t>(size), '\0');
  if (PHYSFS_readBytes(opened.get(), bytes.data(), bytes.size()) != size)
    throw Fault("cannot read the file: " + last_error(), origin);
  return bytes;
}

std::vector<std::string> Mod::list(std::string_view folder) const {
  if (const auto found = listed.find(folder); found != listed.end()) return found->second;
  std::vector<std::string> paths;
  collect_files(*this, std::string(folder), 0, paths);
  std::ranges::sort(paths);
  return paths;
}

Mods::Mods(const std::vector<std::string>& paths, const std::vector<std::string>& folders, Diagnostics& faults) {
  std::set<fs::path> mounted;
  std::vector<Mod> found;
  for (const std::string& path : paths) {
    try {
      std::error_code failure;
      const fs::path real = fs::canonical(path, failure);
      if (failure) throw Fault("cannot open this mod: " + failure.message(), {path});

      if (!mounted.insert(real).second) continue;
      Mod mod = mount(path, real);
      const std::vector<std::string> entries = find_top_folder(mod, folders, faults);
      // Every call to PhysFS looks at every mount, so a folder that is not there is not asked for.
      for (const std::string& folder : folders)
        mod.listed.emplace(folder,
                           std::ranges::count(entries, folder) > 0 ? mod.list(folder) : std::vector<std::string>{});
      found.push_back(std::move(mod));
    } catch (const Fault& fault) {
      faults.add(fault.diagnostic());
    }
  }
  reorder(std::move(found));
}

}  // namespace towline
