#include "persist/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "files/disk.hpp"
#include "files/os.hpp"
#include "persist/json_forms.hpp"
#include "persist/loose_json.hpp"

namespace towline {

namespace fs = std::filesystem;

namespace {

/// Reads a settings file one setting at a time, so that a slip costs only the setting that it is in.
class SettingsReader {
 public:
  SettingsReader(const std::string& file, Diagnostics& faults) : file_(file), faults_(faults) {}

  Settings read(std::string_view text, MigrationChain migrations) {
    Json json = parse(text);
    update_format(json, migrations);
    Json usable = Json::object();
    for (const auto& [key, value] : json.items()) {
      const bool is_list = value.is_array() && (key == "mods" || key == "keys" || key == "mod_options");
      if (is_list) usable[key] = usable_items(key, value);
      if (!is_list && can_read({{key, value}}, "/" + key)) usable[key] = value;
    }
    Settings settings;
    KeyReport reported_already;
    read_record(usable, settings, reported_already);
    return settings;
  }

 private:
  void warn(const std::string& pointer, std::string message) {
    const auto line = lines_.find(pointer);
    faults_.warning({file_, line != lines_.end() ? line->second : 0}, std::move(message));
  }

  Json parse(std::string_view text) {
    Json loose = parse_loose_json(text, lines_);
    try {
      Json json = parse_json(text, file_, "the settings file");
      if (json.is_object()) return json;
      throw Fault("the settings file is damaged: it is not a JSON object", {file_, 1});
    } catch (const Fault& fault) {
      faults_.warning(fault.diagnostic().origin, fmt::format("{}. What could be read is in use", fault.what()));
      is_damaged_ = true;
      return loose;
    }
  }

  void update_format(Json& json, MigrationChain migrations) {
    const Json version = json.value("version", Json());
    if (!version.is_number_integer()) {
      if (!is_damaged_) warn("/version", "the settings file has no version, and is read as the latest");
    } else if (version > latest_version(migrations)) {
      warn("/version", "the settings file is from a newer version of Towline. What could be read is in use");
    } else {
      migrate(json, version < 1 ? 1 : version.get<int>(), migrations);
    }
    json.erase("version");
  }

  /// Tries a part of the file by itself, and reports what is wrong with it. No setting is needed, so a file written by
  /// hand may leave any of them out.
  bool can_read(const Json& part, const std::string& pointer) {
    try {
      Settings settings;
      keys_ = {};
      read_record(part, settings, keys_);
      keys_.missing.clear();
      if (!keys_.empty()) warn(pointer, "in the settings file, " + to_string(keys_));
      return true;
    } catch (const Fault& fault) {
      warn(pointer, fmt::format("in the settings file, {}, so it is ignored", fault.what()));
      return false;
    }
  }

  Json usable_items(const std::string& key, const Json& list) {
    Json usable = Json::array();
    for (std::size_t i = 0; i < list.size(); ++i) {
      if (!can_read({{key, Json::array({list[i]})}}, fmt::format("/{}/{}", key, i))) continue;
      // With a key misspelt, or cut off with the end of the file, a mod's entry may have been meant to turn it off.
      const bool may_have_lost_key = !keys_.empty() || (is_damaged_ && i + 1 == list.size());
      const bool is_doubtful =
          key == "mods" && (!list[i].contains("path") || (may_have_lost_key && !list[i].contains("enabled")));
      if (!is_doubtful) usable.push_back(list[i]);
    }
    return usable;
  }

  const std::string& file_;
  Diagnostics& faults_;
  JsonLines lines_;
  bool is_damaged_ = false;  ///< The text is not JSON, and was read loosely.
  KeyReport keys_;           ///< These are the keys of the last part that was tried.
};

/// An installed mod with no entry is on. One that a faulty file names, in an entry that was lost, must not come on.
void turn_off_lost_mods(const fs::path& file, std::string_view text, Settings& settings, Diagnostics& faults) {
  for (const std::string& path : list_mods_in(file.parent_path() / "mods")) {
    const std::string name = fs::path(path).filename().string();
    const auto is_this_mod = [&](const ModChoice& choice) { return fs::path(choice.path).filename() == name; };
    const std::size_t named = text.find('"' + name);
    if (named == std::string_view::npos || std::ranges::any_of(settings.mods, is_this_mod)) continue;
    // A longer name that starts with this one belongs to another mod.
    if (text.substr(named + 1 + name.size(), 1).find_first_not_of("\", }\r\n") == 0) continue;
    settings.mods.push_back({name, false});
    faults.warning({file.string(), 1 + static_cast<int>(std::ranges::count(text.substr(0, named), '\n'))},
                   fmt::format("the mod '{}' is off, because its entry cannot be read", name));
  }
}

/// Copies a file that has faults to a name that is free, so that writing over it loses nothing.
void keep_faulty_file(const fs::path& file) {
  Diagnostics faults;
  read_settings(file, faults);
  std::error_code failure;
  if (faults.sorted().empty() || !fs::is_regular_file(file, failure)) return;
  fs::path kept = file.string() + ".bad";
  for (int number = 2; fs::exists(kept, failure); ++number) kept = fmt::format("{}.bad{}", file.string(), number);
  if (!fs::copy_file(file, kept, failure))
    throw Fault("the settings file has faults, and no copy of it can be kept: " + failure.message(), {file.string()});
}

}  // namespace

Settings decode_settings(std::string_view text, const std::string& file, Diagnostics& faults,
                         MigrationChain migrations) {
  Settings settings = SettingsReader(file, faults).read(text, migrations);
  for (int* volume : {&settings.volume, &settings.effects_volume, &settings.music_volume})
    *volume = std::clamp(*volume, 0, 100);
  settings.frame_cap = settings.frame_cap > 0 ? std::clamp(settings.frame_cap, 10, 1000) : 0;
  settings.scale = settings.scale > 0 ? std::clamp(settings.scale, 75, 300) : 0;
  settings.quality = std::clamp(settings.quality, 0, kAutomaticQuality);
  settings.game_speed = std::clamp(settings.game_speed, 25, 200);
  settings.dead_zone = std::clamp(settings.dead_zone, 0, 50);
  settings.rumble = std::clamp(settings.rumble, 0, 100);
  return settings;
}

Settings read_settings(const fs::path& file, Diagnostics& faults) {
  constexpr std::size_t kMaxSettingsSize = std::size_t{1} << 20U;
  Settings settings;
  std::error_code absent;
  if (!fs::exists(file, absent)) return settings;
  Diagnostics found;
  try {
    const std::string text = read_file(file, kMaxSettingsSize);
    settings = decode_settings(text, file.string(), found);
    if (!found.sorted().empty()) turn_off_lost_mods(file, text, settings, found);
  } catch (const Fault& fault) {
    found.warning({file.string()}, fmt::format("{}. The default settings are in use", fault.what()));
  }
  for (const Diagnostic& fault : found.sorted()) faults.add(fault);
  return settings;
}

void write_settings(const fs::path& file, const Settings& settings) {
  Json json{{"version", kSettingsVersion}};
  json.update(write_record(settings));
  std::error_code reported_by_the_write;
  fs::create_directories(file.parent_path(), reported_by_the_write);
  keep_faulty_file(file);
  write_whole(file, json.dump(2) + "\n");
}

}  // namespace towline
