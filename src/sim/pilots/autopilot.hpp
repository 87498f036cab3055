#pragma once

#include <cstdint>

#include "physics/rope/rigs.hpp"
#include "sim/state/command.hpp"

namespace towline {

// How the autopilot flies a ship, with or without a tow. Where it takes the player is in voyage.cpp.

/// A ship and its load. A tug that helps on a bridle is in `rig`, but is not counted in the rest.
struct TowGroup {
  TowGroup(const World& world, ShipId ship);

  ShipId tug;
  Rig rig;
  std::uint32_t bodies = 0;
  double mass = 0;
  Vec2 pos;  ///< The position and velocity are those of the centre of mass.
  Vec2 vel;

  // The rest is about the load alone, and is zero with none.
  double load_mass = 0;
  Vec2 load_pos;
  Vec2 load_vel;
  double load_radius = 0;  ///< The bound of its largest hull.
  double line = 0;         ///< The length of all its lines.
  double strength = 0;     ///< The strength of its weakest line.
  bool taut = false;
  double play = 0;  ///< The most by which the tug's velocity should differ from the load's.
};

struct AutopilotGoal {
  Vec2 pos;
  double reach = 0;  ///< How near counts as having arrived, in metres.
  double speed = 0;  ///< The speed to have slowed to on arriving. It is infinite to fly straight through.
  double range = 0;  ///< If it is more than `reach`, the way need only come this near.
  Vec2 vel;          ///< The goal moves at this velocity, and `speed` is relative to it.
  std::optional<BodyIndex> target;  ///< The goal is this body, which is therefore not in the way.
  double early = 0;                 ///< Braking begins this many seconds sooner, for a goal that must not be overshot.
};

/// Why the autopilot cannot fly a ship, or empty if it can.
Refusal autopilot_refusal(const Ship& ship);

/// How far the group has left to go, in metres, counting the distance that it needs to lose any speed that is not
/// toward the goal. It falls steadily in any flight that is going well, even while the group brakes from a wrong
/// course.
double distance_to_go(const World& world, const TowGroup& group, const AutopilotGoal& goal);

/// Sets the tug's controls of flight for the coming tick. The triggers are left as they are.
void steer_toward(World& world, const TowGroup& group, const AutopilotGoal& goal);

}  // namespace towline
