#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/diagnostics.hpp"
#include "files/mod_options.hpp"
#include "persist/career_id.hpp"
#include "persist/key_report.hpp"
#include "sim/state/script_state.hpp"
#include "sim/state/world.hpp"

namespace towline {

// The save format, which docs/saves.md describes.

struct ModRecord {
  std::string id;
  std::string version;
};

template <class Visit>
void fields(ModRecord& mod, Visit& visit) {
  visit("id", mod.id);
  visit("version", mod.version);
}

/// The `about` part of a save: whose it is, and what a list of saves shows.
struct SaveInfo {
  std::string slot;
  std::optional<CareerId> career;  ///< Empty for a game with no career, such as a skirmish.
  bool autosave = false;
  std::int64_t saved_at = 0;  ///< Seconds since 1970.
  std::string pilot;
  std::string ship;
  std::string place;
  Credits credits = 0;
  double time = 0;  ///< Game seconds.
  std::vector<ModRecord> mods;
  std::vector<OptionValue> options;
};

template <class Visit>
void fields(SaveInfo& info, Visit& visit) {
  visit("slot", info.slot);
  visit("career", info.career);
  visit("autosave", info.autosave);
  visit("saved_at", info.saved_at);
  visit("pilot", info.pilot);
  visit("ship", info.ship);
  visit("place", info.place);
  visit("credits", info.credits);
  visit("time", info.time);
  visit("mods", info.mods);
  visit("options", info.options);
}

struct SavedGame {
  SaveInfo info;
  World world;
  ScriptState scripts;
  bool incomplete = false;  ///< The save names something that no loaded mod defines.
  KeyReport keys;
  std::string file;
};

std::string encode_save(const SaveInfo& info, const World& world, const ScriptState& scripts);

// Both decoders check the version and the checksum, and then migrate the save to the latest version. They throw a
// `Fault` that gives the cause and names `file`.
SaveInfo decode_info(std::string_view text, const std::string& file);
SavedGame decode_save(std::string_view text, const std::string& file, const Catalog& catalog);

}  // namespace towline
