#include "persist/settings.hpp"

#include <fmt/core.h>

#include "files/disk.hpp"
#include "files/os.hpp"
#include "persist/json_forms.hpp"

namespace towline {

namespace fs = std::filesystem;

namespace {

Settings read_settings_file(const fs::path& file, KeyReport& keys) {
  constexpr std::size_t kMaxSettingsSize = std::size_t{1} << 20U;
  std::error_code absent;
  return fs::exists(file, absent) ? decode_settings(read_file(file, kMaxSettingsSize), file.string(), keys)
                                  : Settings{};
}

}  // namespace

Settings decode_settings(std::string_view text, const std::string& file, KeyReport& keys, MigrationChain migrations) {
  Json json = parse_json(text, file, "the settings file");
  if (!json.contains("version") || !json["version"].is_number_integer())
    throw Fault("the settings file is damaged: it has no version", {file});
  if (json["version"] > latest_version(migrations))
    throw Fault("the settings file is from a newer version of Towline", {file});
  migrate(json, json["version"] < 1 ? 1 : json["version"].get<int>(), migrations);
  json.erase("version");
  Settings settings;
  try {
    read_record(json, settings, keys);
  } catch (const Fault& fault) {
    throw Fault(fmt::format("the settings file is damaged: {}", fault.what()), {file});
  }
  for (int* volume : {&settings.volume, &settings.effects_volume, &settings.music_volume})
    *volume = std::clamp(*volume, 0, 100);
  settings.frame_cap = settings.frame_cap > 0 ? std::clamp(settings.frame_cap, 10, 1000) : 0;
  settings.scale = settings.scale > 0 ? std::clamp(settings.scale, 75, 300) : 0;
  settings.quality = std::clamp(settings.quality, 0, 2);
  settings.game_speed = std::clamp(settings.game_speed, 25, 200);
  return settings;
}

Settings read_settings(const fs::path& file) {
  KeyReport keys;
  return read_settings_file(file, keys);
}

Settings read_or_set_aside(const fs::path& file, Diagnostics& faults) {
  try {
    KeyReport keys;
    Settings settings = read_settings_file(file, keys);
    // No setting is needed, so a file written by hand may leave any of them out.
    keys.missing.clear();
    if (!keys.empty()) faults.warning({file.string()}, "in the settings file, " + to_string(keys));
    return settings;
  } catch (const Fault& fault) {
    std::error_code failure;
    fs::path kept = file.string() + ".bad";
    for (int number = 2; fs::exists(kept, failure); ++number) kept = fmt::format("{}.bad{}", file.string(), number);
    fs::rename(file, kept, failure);
    faults.warning(fault.diagnostic().origin,
                   fmt::format("{}. The defaults are in use{}", fault.what(),
                               failure ? "" : ", and it is kept as " + kept.filename().string()));
    return {};
  }
}

void write_settings(const fs::path& file, const Settings& settings) {
  Json json{{"version", kSettingsVersion}};
  json.update(write_record(settings));
  std::error_code reported_by_the_write;
  fs::create_directories(file.parent_path(), reported_by_the_write);
  write_whole(file, json.dump(2) + "\n");
}

}  // namespace towline
