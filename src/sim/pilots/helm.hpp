#pragma once

#include <optional>

#include "sim/state/world.hpp"

// How a pilot turns a wish into controls. What to wish for is in steering.cpp.
namespace towline {

/// What a pilot wants of the ship just now.
struct SteeringGoal {
  Vec2 change;               ///< Of velocity.
  std::optional<Vec2> face;  ///< With none, the ship turns its main engine to the change.
  Controls switches = {};    ///< Its axes of flight are filled in by `controls_for`.
};

/// One ship's body, as its pilot sees it.
struct FlightState {
  FlightState(const World& world, BodyIndex slot);

  /// The velocity at which to close on something `offset` away, so as to stop `short_by` from it. `share` is how much
  /// of the mass to be stopped is the ship's own.
  [[nodiscard]] Vec2 approach(Vec2 offset, double short_by, double share = 1) const;

  BodyIndex i;
  Vec2 pos;
  Vec2 vel;
  Vec2 facing;
  double radius;
  double forward;  ///< Accelerations.
  double reverse;
  double strafe;
  double turn;  ///< rad/s.
  double top_speed;
};

SteeringGoal hold(const FlightState& helm);

/// To come to rest beside another body, with `gap` between the hulls.
SteeringGoal close_on(const World& world, const FlightState& helm, BodyIndex other, double gap);

/// Pulls the triggers of the weapons that bear on a circle at `offset`, moving at `vel` relative to the ship.
void pull_triggers(const Ship& ship, const FlightState& helm, Vec2 offset, Vec2 vel, double size, bool ion_only,
                   Controls& controls);

Controls controls_for(const FlightState& helm, const SteeringGoal& wish, double dt);

/// What the ship will hit soonest if nothing changes, if anything.
ShipId find_obstacle(const World& world, const FlightState& helm);

/// Bends a wish away from an obstacle, the more so the sooner it would be hit.
void dodge(const World& world, const FlightState& helm, BodyIndex obstacle, SteeringGoal& wish);

}  // namespace towline
