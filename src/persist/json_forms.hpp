#pragma once

#include <array>
#include <map>
#include <nlohmann/json.hpp>
#include <span>
#include <string>
#include <string_view>

#include "content/schema/saved_table.hpp"
#include "content/schema/value.hpp"
#include "persist/replay_file.hpp"
#include "persist/save_file.hpp"
#include "persist/settings.hpp"
#include "sim/state/world.hpp"

namespace towline {

// What the writer and the reader of saves agree on.

using Json = nlohmann::ordered_json;

/// An enumeration is saved by name, so that its order may change.
inline std::span<const std::string_view> names_for(Assist /*kind*/) { return kAssistNames; }
inline std::span<const std::string_view> names_for(Integrator /*kind*/) { return kIntegratorNames; }
inline std::span<const std::string_view> names_for(IntegratorChoice /*kind*/) { return kIntegratorNames; }
inline std::span<const std::string_view> names_for(TargetChoice /*kind*/) { return kTargetChoiceNames; }
inline std::span<const std::string_view> names_for(OrderKind /*kind*/) { return kOrderNames; }
inline std::span<const std::string_view> names_for(Casing /*kind*/) { return kCasingNames; }
inline std::span<const std::string_view> names_for(Duty /*kind*/) { return kDutyNames; }
inline std::span<const std::string_view> names_for(MissionEventKind /*kind*/) { return kMissionEventKindNames; }
inline std::span<const std::string_view> names_for(MissionState /*kind*/) { return kMissionStateNames; }

/// `game` is the object that holds the world, the scripts' state, and the definitions that scripts gave as tables.
Json write_game(const World& world, const ScriptState& scripts);
Json write_info(const SaveInfo& info);

// These throw a `Fault` that gives the path of the field at fault.
void read_game(const Json& game, const Catalog& catalog, SavedGame& saved);
SaveInfo read_info(const Json& info);

/// A definition that a script gave as a table goes with the first command to use it, and is then noted in `places`.
Json write_command(const Command& command, std::map<std::uint64_t, std::size_t>& places);

/// Reads a replay's commands, in order. One that names something that no loaded mod defines gives nothing.
std::function<std::optional<Command>(const Json&)> make_command_reader(const Catalog& catalog);

Json write_record(const ReplayOrigin& origin);
void read_record(const Json& json, ReplayOrigin& origin);

Json write_record(const Settings& settings);
void read_record(const Json& json, Settings& settings);

/// Throws a `Fault` that says `what` is damaged, and how.
Json parse_json(std::string_view text, const std::string& file, std::string_view what);

}  // namespace towline
