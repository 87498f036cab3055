#include "persist/settings.hpp"

#include <fmt/core.h>

#include "files/disk.hpp"
#include "files/os.hpp"
#include "persist/json_forms.hpp"

namespace towline {

namespace fs = std::filesystem;

Settings read_settings(const fs::path& file) {
  constexpr std::size_t kLargest = std::size_t{1} << 20U;
  std::error_code absent;
  if (!fs::exists(file, absent)) return {};
  const Json json = parse_json(read_file(file, kLargest), file.string(), "the settings file");
  if (!json.contains("version") || !json["version"].is_number_integer())
    throw Fault("the settings file is damaged: it has no version", {file.string()});
  if (json["version"] > kSettingsVersion)
    throw Fault("the settings file is from a newer version of Towline", {file.string()});
  Settings settings;
  try {
    read_record(json, settings);
  } catch (const Fault& fault) {
    throw Fault(fmt::format("the settings file is damaged: {}", fault.what()), {file.string()});
  }
  for (int* volume : {&settings.volume, &settings.effects_volume, &settings.music_volume})
    *volume = std::clamp(*volume, 0, 100);
  settings.frame_cap = settings.frame_cap > 0 ? std::clamp(settings.frame_cap, 10, 1000) : 0;
  settings.scale = settings.scale > 0 ? std::clamp(settings.scale, 75, 300) : 0;
  settings.quality = std::clamp(settings.quality, 0, 2);
  settings.game_speed = std::clamp(settings.game_speed, 25, 200);
  return settings;
}

Settings read_or_set_aside(const fs::path& file, Diagnostics& faults) {
  try {
    return read_settings(file);
  } catch (const Fault& fault) {
    std::error_code failure;
    fs::path aside = file.string() + ".bad";
    for (int number = 2; fs::exists(aside, failure); ++number) aside = fmt::format("{}.bad{}", file.string(), number);
    fs::rename(file, aside, failure);
    faults.warning(fault.diagnostic().origin,
                   fmt::format("{}. The defaults are in use{}", fault.what(),
                               failure ? "" : ", and it is kept as " + aside.filename().string()));
    return {};
  }
}

void write_settings(const fs::path& file, const Settings& settings) {
  Json json{{"version", kSettingsVersion}};
  json.update(write_record(settings));
  std::error_code left_to_the_write;
  fs::create_directories(file.parent_path(), left_to_the_write);
  write_whole(file, json.dump(2) + "\n");
}

}  // namespace towline
