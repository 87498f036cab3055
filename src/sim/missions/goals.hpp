#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "content/defs/atlas.hpp"
#include "sim/state/career.hpp"

namespace towline {

struct World;

// What a mission's stage asks for, and whether the player has done it.

/// A stage's goal, with whatever it names in `m` looked up.
struct StageGoal {
  GoalKind kind = GoalKind::kNone;
  std::vector<ShipId> ships;
  const PortEntry* port = nullptr;
  std::shared_ptr<const SystemDef> system;  ///< The system that `pos` is in, or where the stage happens.
  std::optional<Vec2> pos;
  std::string fault;  ///< What is wrong with `m`, if anything. The rest is then as much as could be found.
};

StageGoal goal_of(const World& world, const Mission& mission, const Stage& stage);

/// The fastest that a ship may be going to meet a stage's goal at a point, in m/s.
double arrival_speed(const World& world, const Stage& stage);

/// The ship, or list of ships, under a key of `m`.
std::vector<ShipId> ships_in(const SavedTable& m, std::string_view key);
std::optional<Vec2> point_in(const SavedTable& m, std::string_view key);
/// The id that a stage's field gives: the field itself, or for "m.key" the text under that key of `m`.
std::string id_from(const SavedTable& m, const std::string& field);

/// The id of the system that a ship is in, whether or not it is in play. The ship must exist.
const std::string& system_of(const World& world, ShipId id);

/// Finishes the stage or fails the mission, if it is time to. Returns what is wrong with `m`, if anything.
std::string update_goal(World& world, Mission& mission);

/// Has these ships follow the player.
void form_convoy(World& world, const std::vector<ShipId>& ships);

/// Notes that the player has boarded or hailed a ship.
void note_contact(Mission& mission, GoalKind kind, ShipId ship);

/// A mission's stages from the current one to the first that branches, since what follows a branch is not known.
std::span<const Stage> coming_stages(const Mission& mission);

/// The places that a mission's stages name, in order, from its current stage on.
std::vector<Destination> itinerary_of(const World& world, const Mission& mission);
/// The jumps from the current system through every place on a mission's itinerary.
Route route_of(const World& world, const Mission& mission);

}  // namespace towline
