#pragma once

#include <array>
#include <optional>

#include "core/function_ref.hpp"
#include "sim/state/command.hpp"
#include "sim/state/terrain.hpp"

namespace towline {

/// Collects the wells and currents that act now: the system's, the course's, and those that scripts made here.
ForceFields gather_force_fields(const World& world);

/// Brings `World::hard_places` and `World::zones` up to date.
void refresh_zones(World& world);

/// Does that, and brings `World::force_fields` up to date. If those have changed, it wakes whatever had come to rest
/// under the old ones.
void refresh_force_fields(World& world);

/// Removes the scripted fields that `unwanted` picks, in whatever system they are.
void remove_scripted_fields(World& world, FunctionRef<bool(const ScriptedField&)> unwanted);

/// Adds one of a well, a current, a hard place, heat and fog to a system.
struct AddField {
  static constexpr std::array kForm{"add_field", "well", "current", "owner", "hard_place", "system", "heat", "fog"};
  std::optional<Well> well;
  std::optional<Current> current;
  OwnerId owner_id = kNoOwner;
  std::optional<HardPlace> hard_place;
  std::string system;  ///< A system's id, or empty for the system in play.
  std::optional<Heat> heat;
  std::optional<Fog> fog;

  [[nodiscard]] bool valid() const {
    return ScriptedField{well, current, hard_place, system, owner_id, heat, fog}.valid();
  }
};
Refusal check(const World& world, const AddField& command);
Outcome apply(World& world, const AddField& command);

struct RemoveField {
  static constexpr std::array kForm{"remove_field", "field"};
  FieldId field;
};
Refusal check(const World& world, const RemoveField& command);
void apply(World& world, const RemoveField& command);

}  // namespace towline
