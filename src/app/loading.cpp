#include "app/loading.hpp"

#include <fmt/core.h>

#include "files/disk.hpp"
#include "files/os.hpp"
#include "view/tracing.hpp"

namespace towline {

GameData load_all(const Options& options, bool use_own_folder, Diagnostics& faults) {
  std::vector<std::string> paths{base_game_path()};
  if (options.user_dir || use_own_folder) {
    const std::filesystem::path folder = options.user_dir.value_or(default_user_folder().string());
    for (std::string& installed : list_mods_in(folder / "mods")) paths.push_back(std::move(installed));
  }
  paths.insert(paths.end(), options.mods.begin(), options.mods.end());
  return load_game_data(paths, trace_silhouette, faults);
}

void print_faults(const Diagnostics& faults) {
  for (const Diagnostic& fault : faults.sorted()) fmt::print(stderr, "{}\n", to_string(fault));
}

std::optional<GameData> load_or_report(const Options& options, bool use_own_folder) {
  Diagnostics faults;
  GameData data = load_all(options, use_own_folder, faults);
  print_faults(faults);
  if (faults.has_errors()) return std::nullopt;
  return data;
}

}  // namespace towline
