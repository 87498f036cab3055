#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "content/defs/system_def.hpp"
#include "sim/state/command.hpp"
#include "sim/state/stored_ship.hpp"

namespace towline {

// Fields of wrecks and rocks. In a career each keeps its layout from visit to visit, and runs down.

/// Adds the objects of the fields of the system in play, except those that are gone, stored, or already in play.
void lay_out_fields(World& world);

/// The place that a ship in play has in a field. It is empty if the ship never had one, or has been taken out of it.
std::optional<FieldPlace> place_in_field(const World& world, ShipId ship);

/// Enters as gone whatever is no longer in its field, or is among `leaving`. Call it as the player leaves a system.
void close_fields(World& world, const std::vector<ShipId>& leaving);

/// Enters one object as gone.
void mark_gone(World& world, const std::string& system, const FieldPlace& place);

/// How many of a field's objects are still in it.
int objects_left(const World& world, const SystemDef& system, const ObjectField& field);

/// Brings back up to `count` of a field's objects, or with a negative count takes some that nobody has touched. The
/// system in play is refused, so that nothing appears or vanishes before the player's eyes.
struct Restock {
  static constexpr std::array kForm{"restock", "system", "field", "count"};
  static constexpr Needs kNeeds = Needs::kCareer;
  static constexpr Range kCount{-1e6, 1e6};
  std::shared_ptr<const SystemDef> system;
  std::string field;
  int count = 0;

  [[nodiscard]] bool valid() const { return system && kCount.contains(count); }
};
Refusal check(const World& world, const Restock& command);
void apply(World& world, const Restock& command);

}  // namespace towline
