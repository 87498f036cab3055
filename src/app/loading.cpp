#include "app/loading.hpp"

#include <fmt/format.h>

#include "core/log.hpp"
#include "core/version.hpp"
#include "files/disk.hpp"
#include "files/log_file.hpp"
#include "files/os.hpp"
#include "persist/settings.hpp"
#include "platform/user_folder.hpp"
#include "sim/revision.hpp"
#include "view/art/tracing.hpp"

namespace towline {

std::filesystem::path user_folder(const Options& options, bool use_own_folder) {
  if (options.user_dir) return *options.user_dir;
  try {
    return use_own_folder ? default_user_folder() : "";
  } catch (const Fault&) {
    // A folder that cannot be made holds no mods. The commands that write there report the cause themselves.
    return {};
  }
}

std::filesystem::path path_in(const std::filesystem::path& folder, const char* name) {
  return folder.empty() ? folder : folder / name;
}

void start_log(const std::filesystem::path& file) {
  start_log_file(file);
  log_line(fmt::format("Towline {}, simulation revision {}, save format {}", game_version(), kSimulationRevision,
                       kSaveVersion));
  log_line("system: " + describe_system());
}

ModReloader::Sources sources_for(const Options& options, const std::filesystem::path& folder,
                                 const Settings& settings) {
  std::vector<OptionValue> chosen = settings.mod_options;
  for (const std::string& text : options.mod_options) set_option(chosen, parse_option(text));
  return {base_game_path(), path_in(folder, "mods"), settings.mods, options.mods, trace_silhouette, chosen};
}

Settings settings_in(const std::filesystem::path& folder, Diagnostics& faults) {
  return read_settings(path_in(folder, kSettingsFile), faults);
}

ModReloader::Sources sources_for(const Options& options, bool use_own_folder, Diagnostics& faults) {
  const std::filesystem::path folder = user_folder(options, use_own_folder);
  return sources_for(options, folder, settings_in(folder, faults));
}

GameData load_all(const Options& options, bool use_own_folder, Diagnostics& faults) {
  const ModReloader::Sources sources = sources_for(options, use_own_folder, faults);
  std::vector<std::string> paths{sources.base};
  for (const ModEntry& entry : list_mods(sources.folder, sources.choices, sources.command_line)) {
    if (entry.enabled) paths.push_back(entry.path);
  }
  return load_game_data(paths, sources.tracer, faults, sources.options);
}

void print_faults(const Diagnostics& faults) {
  for (const Diagnostic& fault : faults.sorted()) print_and_log(fault);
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
