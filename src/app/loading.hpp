#pragma once

#include <optional>

#include "app/options.hpp"
#include "game/mod_reloader.hpp"
#include "script/load/loader.hpp"

namespace towline {

inline constexpr const char* kSettingsFile = "settings.json";
inline constexpr const char* kGameLogFile = "towline.log";
/// A scenario has a log of its own, because it may run beside a game in the same folder.
inline constexpr const char* kScenarioLogFile = "scenario.log";

/// The folder that `--user-dir` names. With none, it is the user's own folder if `use_own_folder` is set and the folder
/// can be made, and otherwise empty.
std::filesystem::path user_folder(const Options& options, bool use_own_folder);

/// `folder / name`, or an empty path if `folder` is empty.
std::filesystem::path path_in(const std::filesystem::path& folder, const char* name);

/// Starts the log in `file`, with the game's version and the system.
void start_log(const std::filesystem::path& file);

ModReloader::Sources sources_for(const Options& options, const std::filesystem::path& folder, const Settings& settings);
/// Finds the user's folder, and takes the choice of mods from the settings there.
ModReloader::Sources sources_for(const Options& options, bool use_own_folder, Diagnostics& faults);

/// Loads the base game, the mods installed in the user's folder, and those that the command line names. With no
/// `--user-dir`, installed mods are read only if `use_own_folder`.
GameData load_all(const Options& options, bool use_own_folder, Diagnostics& faults);

void print_faults(const Diagnostics& faults);
void print_faults(const ModSet& set);

/// Calls `load_all` and prints the faults. Returns nothing if any of them was an error.
std::optional<GameData> load_or_report(const Options& options, bool use_own_folder);

/// Reads the settings in a user's folder, and adds a warning to `faults` for each fault in them.
Settings settings_in(const std::filesystem::path& folder, Diagnostics& faults);

}  // namespace towline
