#pragma once

#include "content/defs/atlas.hpp"
#include "sim/state/career.hpp"
#include "sim/state/journal.hpp"

namespace towline {

struct World;

// What a mission's stage asks for, and whether the player has done it.

/// A stage's goal, with whatever it names in `m` looked up.
struct StageGoal {
  GoalKind kind = GoalKind::kNone;
  std::vector<ShipId> ships;
  const PortEntry* port = nullptr;
  std::shared_ptr<const SystemDef> system;  ///< Of `pos`, or where the stage happens.
  std::optional<Vec2> pos;
  std::string fault;  ///< What is wrong with `m`, if anything. The rest is then as much as could be found.
};

StageGoal goal_of(const World& world, const Mission& mission, const Stage& stage);

/// The ship, or list of ships, under a key of `m`.
std::vector<ShipId> ships_in(const SavedTable& m, std::string_view key);
std::optional<Vec2> point_in(const SavedTable& m, std::string_view key);
/// An id as it stands, or the text that it names in `m`.
std::string id_from(const SavedTable& m, const std::string& field);

/// Where a ship is, in play or not. It must exist.
const std::string& system_of(const World& world, ShipId id);

/// Finishes the stage or fails the mission, if it is time to. Returns what is wrong with `m`, if anything.
std::string update_goal(World& world, Mission& mission);

/// Has these ships follow the player.
void form_convoy(World& world, const std::vector<ShipId>& ships);

/// Notes that the player has boarded or hailed a ship.
void note_contact(Mission& mission, GoalKind kind, ShipId ship);

/// Whether a mission wants to know if the player boards this ship.
bool awaits_boarding(const World& world, ShipId ship);

/// The places that its stages name, in order, from the one that it is in.
std::vector<Destination> itinerary_of(const World& world, const Mission& mission);
/// The jumps that those take from here.
Route route_of(const World& world, const Mission& mission);

}  // namespace towline
