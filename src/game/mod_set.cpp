#include "game/mod_set.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "core/log.hpp"
#include "files/disk.hpp"

namespace towline {
namespace {

namespace fs = std::filesystem;

struct Attempt {
  std::shared_ptr<GameData> data;
  std::vector<Diagnostic> faults;
  bool failed = false;
};

Attempt try_loading(const std::string& base, const std::vector<ModEntry>& entries, Tracer tracer,
                    const std::vector<OptionValue>& options) {
  std::vector<std::string> paths{base};
  for (const ModEntry& entry : entries) {
    if (entry.loaded) paths.push_back(entry.path);
  }
  Diagnostics faults;
  auto data = std::make_shared<GameData>(load_game_data(paths, tracer, faults, options));
  return {std::move(data), faults.sorted(), faults.has_errors()};
}

/// Gives each fault to its mod, and leaves out the mods with errors. Returns whether any was left out.
bool leave_out_broken_mods(const Attempt& attempt, ModSet& set) {
  const Mods& mods = *attempt.data->mods;
  set.base_faults.clear();
  for (ModEntry& entry : set.entries) {
    if (entry.loaded) entry.faults.clear();
    const auto mod = std::ranges::find(mods.all, entry.path, &Mod::path);
    if (mod != mods.all.end())
      std::tie(entry.id, entry.name, entry.version, entry.description, entry.author, entry.license, entry.url,
               entry.options) = std::tie(mod->id, mod->name, mod->version, mod->description, mod->author, mod->license,
                                         mod->url, mod->options);
  }
  bool found = false;
  for (const Diagnostic& fault : attempt.faults) {
    // A mod that could not be mounted owns no files, so it is found by its path.
    const Mod* owner = mods.owner(fault.origin.file);
    const auto entry = std::ranges::find_if(set.entries, [&](const ModEntry& one) {
      return owner != nullptr ? one.path == owner->path
                              : one.path.starts_with(fault.origin.file) || fault.origin.file.starts_with(one.path);
    });
    (entry != set.entries.end() ? entry->faults : set.base_faults).push_back(fault);
    if (entry != set.entries.end() && fault.severity == Severity::kError)
      found = std::exchange(entry->loaded, false) || found;
  }
  return found;
}

/// Finds the mod behind errors in the base game's own files, as when a patch removes a port that a mission names.
/// Mods are dropped from the end of the list until the rest load. Returns whether one was found.
bool leave_out_mod_that_breaks_base(const std::string& base, ModSet& set, Tracer tracer,
                                    const std::vector<OptionValue>& options) {
  std::vector<ModEntry> fewer = set.entries;
  for (std::size_t i = fewer.size(); i-- > 0;) {
    if (!std::exchange(fewer[i].loaded, false) || try_loading(base, fewer, tracer, options).failed) continue;
    set.entries[i].loaded = false;
    set.entries[i].faults = {{Severity::kError, {fewer[i].path}, "with this mod, the base game has errors"}};
    std::ranges::copy(set.base_faults, std::back_inserter(set.entries[i].faults));
    return true;
  }
  return false;
}

}  // namespace

std::vector<ModEntry> list_mods(const fs::path& folder, const std::vector<ModChoice>& choices,
                                const std::vector<std::string>& command_line) {
  std::vector<ModEntry> entries;
  std::error_code absent;
  std::set<std::string> seen;
  const auto add = [&](const ModEntry& entry) {
    if (seen.insert(entry.path).second) entries.push_back(entry);
  };
  for (const ModChoice& choice : choices) {
    if (fs::exists(folder / choice.path, absent)) add({with_slashes(folder / choice.path), choice.enabled});
  }
  for (const std::string& path : folder.empty() ? std::vector<std::string>{} : list_mods_in(folder)) add({path});
  for (const std::string& path : command_line) entries.push_back({with_slashes(path), true, true});

  // A mod on the command line takes the place of any earlier mention of it, by whatever path.
  std::vector<ModEntry> kept;
  std::set<fs::path> named;
  for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry) {
    const fs::path real = command_line.empty() ? fs::path() : fs::canonical(entry->path, absent);
    if (!named.contains(real)) kept.push_back(*entry);
    if (entry->from_command_line && !real.empty()) named.insert(real);
  }
  std::ranges::reverse(kept);
  return kept;
}

ModSet load_what_works(const std::string& base, std::vector<ModEntry> entries, Tracer tracer,
                       const std::vector<OptionValue>& options) {
  ModSet set{.entries = std::move(entries)};
  for (ModEntry& entry : set.entries) entry.loaded = entry.enabled;
  for (;;) {
    Attempt attempt = try_loading(base, set.entries, tracer, options);
    if (leave_out_broken_mods(attempt, set)) continue;
    if (!attempt.failed) set.data = std::move(attempt.data);
    if (!attempt.failed || !leave_out_mod_that_breaks_base(base, set, tracer, options)) return set;
  }
}

void log_mods(const ModSet& set) {
  if (set.data) log_mods(*set.data->mods);
  for (const ModEntry& entry : set.entries) {
    if (!entry.loaded) log_line(fmt::format("mod {}: {}", entry.enabled ? "left out" : "turned off", entry.path));
  }
}

void log_mods(const Mods& mods) {
  for (const Mod& mod : mods.all) log_line(fmt::format("mod loaded: {} {} from {}", mod.id, mod.version, mod.path));
}

}  // namespace towline
