#include "app/loading.hpp"

#include <fmt/core.h>

#include "files/disk.hpp"
#include "files/os.hpp"
#include "persist/settings.hpp"
#include "view/art/tracing.hpp"

namespace towline {

std::filesystem::path user_folder(const Options& options, bool use_own_folder) {
  return options.user_dir ? std::filesystem::path(*options.user_dir) : use_own_folder ? default_user_folder() : "";
}

ModReloader::Sources sources_for(const Options& options, const std::filesystem::path& folder,
                                 const Settings& settings) {
  return {base_game_path(), folder.empty() ? "" : folder / "mods", settings.mods, options.mods, trace_silhouette};
}

ModReloader::Sources sources_for(const Options& options, bool use_own_folder) {
  const std::filesystem::path folder = user_folder(options, use_own_folder);
  try {
    return sources_for(options, folder, folder.empty() ? Settings{} : read_settings(folder / kSettingsFile));
  } catch (const Fault&) {
    // Only playing sets a damaged file aside.
    return sources_for(options, folder, {});
  }
}

GameData load_all(const Options& options, bool use_own_folder, Diagnostics& faults) {
  const ModReloader::Sources sources = sources_for(options, use_own_folder);
  std::vector<std::string> paths{sources.base};
  for (const ModEntry& entry : list_mods(sources.folder, sources.choices, sources.command_line)) {
    if (entry.enabled) paths.push_back(entry.path);
  }
  return load_game_data(paths, sources.tracer, faults);
}

void print_faults(const Diagnostics& faults) {
  for (const Diagnostic& fault : faults.sorted()) fmt::print(stderr, "{}\n", to_string(fault));
}

void print_faults(const ModSet& set) {
  Diagnostics faults;
  for (const Diagnostic& fault : set.base_faults) faults.add(fault);
  for (const ModEntry& entry : set.entries) {
    for (const Diagnostic& fault : entry.faults) faults.add(fault);
  }
  print_faults(faults);
}

std::optional<GameData> load_or_report(const Options& options, bool use_own_folder) {
  Diagnostics faults;
  GameData data = load_all(options, use_own_folder, faults);
  print_faults(faults);
  if (faults.has_errors()) return std::nullopt;
  return data;
}

}  // namespace towline
