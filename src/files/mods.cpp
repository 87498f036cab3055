#include "files/mods.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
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

std::vector<std::string> entries_of(const Mod& mod, const std::string& folder = "") {
  std::vector<std::string> names = mod.mount->names_in(mod.root + folder);
  std::erase_if(names, is_clutter);
  return names;
}

void collect_files(const Mod& mod, const std::string& folder, int depth, std::vector<std::string>& paths) {
  for (const std::string& name : entries_of(mod, folder)) {
    const std::string path = fmt::format("{}/{}", folder, name);
    if (mod.has(path)) {
      if (paths.size() >= kMaxFilesInMod)
        throw Fault(fmt::format("the mod has more than the limit of {} files", grouped(kMaxFilesInMod)), {mod.label});
      paths.push_back(path);
    } else if (depth < kDeepestFolder && mod.mount->is_folder(mod.root + path)) {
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
  std::vector<std::string> entries = entries_of(mod);
  if (!holds_content(entries, folders)) {
    std::vector<std::string> wrappers = entries;
    std::erase_if(wrappers, [&](const std::string& name) { return !holds_content(entries_of(mod, name), folders); });
    if (wrappers.size() == 1) {
      mod.root += wrappers[0] + "/";
      mod.label += "/" + wrappers[0];
      entries = entries_of(mod);
    }
  }
  for (const std::string& name : entries) {
    if (name.find('\\') != std::string::npos) {
      throw Fault("its paths are written with backslashes; pack it again with another tool", {mod.label});
    }
    if (name.ends_with(".lua") && name != "mod.lua" && holds_content(entries, folders))
      faults.warning({mod.name_of(name)}, "this file is not read: it belongs in a folder, such as ships/ or missions/");
    if (holds_content({name}, folders) || !mod.mount->is_folder(mod.root + name)) continue;
    const std::string hint = suggestion(name, folders);
    if (!hint.empty()) faults.warning({mod.name_of(name)}, "this folder is not read" + hint);
  }
  if (!holds_content(entries, folders)) {
    throw Fault(fmt::format("this is not a mod: it has no mod.lua and none of the folders {}/", join(folders, "/, ")),
                {mod.label});
  }
  return entries;
}

/// Warns of files that would be lost when the mod is unpacked on Windows.
void check_names(const Mod& mod, const std::vector<std::string>& paths, Diagnostics& faults) {
  std::map<std::string, std::string_view> by_lower_case;
  for (const std::string& path : paths) {
    if (const auto [twin, is_new] = by_lower_case.try_emplace(lower_case(path), path); !is_new)
      faults.warning({mod.name_of(path)},
                     fmt::format("Windows cannot tell this file from {}; rename one", twin->second));
    if (is_device_name(path.substr(path.rfind('/') + 1)) || path.find_first_of("<>\"|?*") != std::string::npos)
      faults.warning({mod.name_of(path)}, "Windows cannot have a file of this name; rename it");
  }
}

Mod mount(const std::string& path, const fs::path& real) {
  const auto mounted = std::make_shared<const MountedMod>(real, path);
  Mod mod{(fs::is_directory(real) ? real.filename() : real.stem()).string(), path, "", path, mounted};
  mod.label = with_slashes(mod.label);
  while (mod.label.size() > 1 && mod.label.ends_with('/')) mod.label.pop_back();
  return mod;
}

}  // namespace

bool Mod::has(std::string_view file) const { return mount->is_file(root + std::string(file)); }

std::string Mod::read(std::string_view file) const { return mount->read(root + std::string(file), {name_of(file)}); }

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
      for (const std::string& folder : folders)
        mod.listed.emplace(folder,
                           std::ranges::count(entries, folder) > 0 ? mod.list(folder) : std::vector<std::string>{});
      for (const auto& [folder, listed] : mod.listed) check_names(mod, listed, faults);
      found.push_back(std::move(mod));
    } catch (const Fault& fault) {
      faults.add(fault.diagnostic());
    }
  }
  reorder(std::move(found));
}

}  // namespace towline
