#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/diagnostics.hpp"
#include "files/mod_options.hpp"
#include "persist/migrations/list.hpp"

namespace towline {

/// A mod that the player has turned on or off, or put in order.
struct ModChoice {
  std::string path;  ///< A name in the folder of mods, or an absolute path.
  bool enabled = true;

  friend bool operator==(const ModChoice&, const ModChoice&) = default;
};

template <class Visit>
void fields(ModChoice& choice, Visit& visit) {
  visit("path", choice.path);
  visit("enabled", choice.enabled);
}

/// The controls of an action that the player has rebound, by their names.
struct Rebinding {
  std::string action;
  std::vector<std::string> keys;

  friend bool operator==(const Rebinding&, const Rebinding&) = default;
};

template <class Visit>
void fields(Rebinding& rebinding, Visit& visit) {
  visit("action", rebinding.action);
  visit("keys", rebinding.keys);
}

inline constexpr int kAutomaticQuality = 3;

struct Settings {
  bool full_screen = false;
  bool vsync = true;
  int frame_cap = 0;  ///< Frames a second, or 0 for the display's rate.
  int scale = 0;      ///< Per cent, or 0 for as large as fits.
  bool high_dpi = true;
  int quality = kAutomaticQuality;  ///< The detail of effects, which is otherwise from 0 to 2.
  bool colour_blind = false;
  bool calm = false;  ///< Reduced shake and flashes.
  int volume = 80;    ///< The three volumes are per cent.
  int effects_volume = 100;
  int music_volume = 70;
  int game_speed = 100;  ///< Per cent.
  bool mouse_flight = false;
  int dead_zone = 25;    ///< This much of a stick's reach, per cent, counts as its middle.
  int rumble = 100;      ///< Per cent.
  std::string language;  ///< Empty for English.
  std::vector<Rebinding> keys;
  std::vector<ModChoice> mods;  ///< In the order that they load.
  std::vector<OptionValue> mod_options;

  friend bool operator==(const Settings&, const Settings&) = default;
};

template <class Visit>
void fields(Settings& settings, Visit& visit) {
  visit("full_screen", settings.full_screen);
  visit("vsync", settings.vsync);
  visit("frame_cap", settings.frame_cap);
  visit("scale", settings.scale);
  visit("high_dpi", settings.high_dpi);
  visit("quality", settings.quality);
  visit("colour_blind", settings.colour_blind);
  visit("calm", settings.calm);
  visit("volume", settings.volume);
  visit("effects_volume", settings.effects_volume);
  visit("music_volume", settings.music_volume);
  visit("game_speed", settings.game_speed);
  visit("mouse_flight", settings.mouse_flight);
  visit("dead_zone", settings.dead_zone);
  visit("rumble", settings.rumble);
  visit("language", settings.language);
  visit("keys", settings.keys);
  visit("mods", settings.mods);
  visit("mod_options", settings.mod_options);
}

/// Migrates the text of a settings file through `migrations`, and reads all of it that can be read. Each fault adds a
/// warning with `file` and the line to `faults`.
Settings decode_settings(std::string_view text, const std::string& file, Diagnostics& faults,
                         MigrationChain migrations = kSettingsMigrations);

/// Reads a file as `decode_settings` does, or gives the defaults if there is none. It never throws or changes the file.
/// A mod in the `mods` folder beside the file is turned off if its entry cannot be read.
Settings read_settings(const std::filesystem::path& file, Diagnostics& faults);

/// If the file that is there has faults, it is first copied to "NAME.bad". Throws a `Fault` with the cause.
void write_settings(const std::filesystem::path& file, const Settings& settings);

}  // namespace towline
