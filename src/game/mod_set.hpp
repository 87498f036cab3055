#pragma once

#include "persist/settings.hpp"
#include "script/load/loader.hpp"

namespace towline {

/// A mod that the game knows of, and how loading it went.
struct ModEntry {
  std::string path;
  bool enabled = true;
  bool from_command_line = false;
  bool loaded = false;
  std::string id = {};
  std::string name = {};
  std::string version = {};
  std::string description = {};
  std::vector<Diagnostic> faults = {};
};

/// The mods in `folder` and those that `choices` name, in the player's order, and then those on the command line.
std::vector<ModEntry> list_mods(const std::filesystem::path& folder, const std::vector<ModChoice>& choices,
                                const std::vector<std::string>& command_line);

struct ModSet {
  std::shared_ptr<const GameData> data;  ///< Null if the base game itself has an error.
  std::vector<ModEntry> entries;
  std::vector<Diagnostic> base_faults;
};

/// Loads the base game and the enabled mods, less any that is broken and any that needs one of those.
ModSet load_what_works(const std::string& base, std::vector<ModEntry> entries, Tracer tracer);

}  // namespace towline
