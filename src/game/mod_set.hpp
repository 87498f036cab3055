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
  std::string author = {};
  std::string license = {};
  std::string url = {};
  std::vector<ModOption> options = {};
  std::vector<Diagnostic> faults = {};
};

/// The mods in `folder` and in `choices`, in the player's order, followed by the mods on the command line.
std::vector<ModEntry> list_mods(const std::filesystem::path& folder, const std::vector<ModChoice>& choices,
                                const std::vector<std::string>& command_line);

struct ModSet {
  std::shared_ptr<const GameData> data;  ///< Null if the base game itself has an error.
  std::vector<ModEntry> entries;
  std::vector<Diagnostic> base_faults;
};

/// Loads the base game and the enabled mods, leaving out each mod that is broken or needs a broken one.
ModSet load_what_works(const std::string& base, std::vector<ModEntry> entries, Tracer tracer,
                       const std::vector<OptionValue>& options = {});

/// Logs which mods are loaded, and which were left out.
void log_mods(const ModSet& set);
void log_mods(const Mods& mods);

}  // namespace towline
