#pragma once

#include <array>
#include <optional>

#include "core/function_ref.hpp"
#include "sim/state/command.hpp"
#include "sim/state/terrain.hpp"

namespace towline {

/// Collects the wells and currents that act now: the system's, the course's, and those that scripts made here.
ForceFields gather_force_fields(const World& world);

/// Collects the hard places that scripts have made in the system in play.
std::vector<HardPlace> gather_hard_places(const World& world);

/// Brings `World::force_fields` and `World::hard_places` up to date. If they have changed, it wakes whatever had come
/// to rest under the old ones.
void refresh_force_fields(World& world);

/// Removes the scripted fields that `unwanted` picks, in whatever system they are.
void remove_scripted_fields(World& world, FunctionRef<bool(const ScriptedField&)> unwanted);

/// Adds one of a well, a current and a hard place to a system.
struct AddField {
  static constexpr std::array kForm{"add_field", "well", "current", "owner", "hard_place", "system"};
  std::optional<Well> well;
  std::optional<Current> current;
  OwnerId owner_id = kNoOwner;
  std::optional<HardPlace> hard_place;
  std::string system;  ///< A system's id, or empty for the system in play.

  [[nodiscard]] bool valid() const { return ScriptedField{well, current, hard_place}.valid(); }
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
