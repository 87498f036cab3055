#pragma once

#include <optional>

#include "app/options.hpp"
#include "game/mod_reloader.hpp"
#include "script/load/loader.hpp"

namespace towline {

inline constexpr const char* kSettingsFile = "settings.json";

/// With no `--user-dir`, it is the user's own if `use_own_folder`, and otherwise empty.
std::filesystem::path user_folder(const Options& options, bool use_own_folder);

ModReloader::Sources sources_for(const Options& options, const std::filesystem::path& folder, const Settings& settings);
/// With the settings that are in the user's folder.
ModReloader::Sources sources_for(const Options& options, bool use_own_folder);

/// Loads the base game, the mods installed in the user's folder, and those that the command line names. With no
/// `--user-dir`, installed mods are read only if `use_own_folder`.
GameData load_all(const Options& options, bool use_own_folder, Diagnostics& faults);

void print_faults(const Diagnostics& faults);
void print_faults(const ModSet& set);

/// As `load_all`, but prints the faults, and gives nothing if one was an error.
std::optional<GameData> load_or_report(const Options& options, bool use_own_folder);

}  // namespace towline
