#pragma once

#include <array>
#include <map>
#include <nlohmann/json.hpp>
#include <span>
#include <string>
#include <string_view>

#include "content/schema/saved_table.hpp"
#include "content/schema/value.hpp"
#include "persist/json_text.hpp"
#include "persist/key_report.hpp"
#include "persist/migrations/list.hpp"
#include "persist/replay_file.hpp"
#include "persist/save_file.hpp"
#include "persist/settings.hpp"
#include "sim/state/world.hpp"

namespace towline {

// The JSON forms of the game's records. writing.cpp makes them, and reading.cpp reads those of the latest version.

/// An enumeration is saved by name, so that its order may change.
inline std::span<const std::string_view> names_for(Assist /*kind*/) { return kAssistNames; }
inline std::span<const std::string_view> names_for(Integrator /*kind*/) { return kIntegratorNames; }
inline std::span<const std::string_view> names_for(IntegratorChoice /*kind*/) { return kIntegratorNames; }
inline std::span<const std::string_view> names_for(TargetChoice /*kind*/) { return kTargetChoiceNames; }
inline std::span<const std::string_view> names_for(OrderKind /*kind*/) { return kOrderNames; }
inline std::span<const std::string_view> names_for(Casing /*kind*/) { return kCasingNames; }
inline std::span<const std::string_view> names_for(MessageKind /*kind*/) { return kMessageKindNames; }
inline std::span<const std::string_view> names_for(Ending /*kind*/) { return kEndingNames; }
inline std::span<const std::string_view> names_for(Trait /*kind*/) { return kTraitNames; }
inline std::span<const std::string_view> names_for(EffectKind /*kind*/) { return kEffectKindNames; }
inline std::span<const std::string_view> names_for(Level /*kind*/) { return kLevelNames; }
inline std::span<const std::string_view> names_for(Duty /*kind*/) { return kDutyNames; }
inline std::span<const std::string_view> names_for(Account /*kind*/) { return kAccountNames; }
inline std::span<const std::string_view> names_for(CrewOrder /*kind*/) { return kCrewOrderNames; }
inline std::span<const std::string_view> names_for(Title /*kind*/) { return kTitleNames; }
inline std::span<const std::string_view> names_for(Retention /*kind*/) { return kRetentionNames; }
inline std::span<const std::string_view> names_for(MissionEventKind /*kind*/) { return kMissionEventKindNames; }
inline std::span<const std::string_view> names_for(MissionState /*kind*/) { return kMissionStateNames; }

/// `game` is the object that holds the world, the scripts' state, and the definitions that scripts gave as tables.
void write_game(JsonText& out, const World& world, const ScriptState& scripts);
void write_info(JsonText& out, const SaveInfo& info);

// Each function that reads throws a `Fault` with the path of a value of the wrong type, and adds the keys that are
// unknown or missing to a `KeyReport`.

/// Reads the `about` and the `game` of a whole save.
void read_save_json(const Json& save, const Catalog& catalog, SavedGame& saved);
SaveInfo read_info(const Json& save);

/// A definition that a script gave as a table goes with the first command to use it, and is then noted in `places`.
std::string write_command(const Command& command, std::map<std::uint64_t, std::size_t>& places);

/// Reads a replay's command lines, in order. A command that names something that no loaded mod defines gives nothing.
using CommandReader = std::function<std::optional<Command>(const Json& line, KeyReport& keys)>;
CommandReader make_command_reader(const Catalog& catalog);

Json write_record(const ReplayOrigin& origin);
void read_record(const Json& json, ReplayOrigin& origin, KeyReport& keys);

Json write_record(const Settings& settings);
void read_record(const Json& json, Settings& settings, KeyReport& keys);

/// Throws a `Fault` that says `what` is damaged, and how.
Json parse_json(std::string_view text, const std::string& file, std::string_view what);

}  // namespace towline
