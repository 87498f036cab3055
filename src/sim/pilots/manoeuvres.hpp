#pragma once

#include <optional>

#include "physics/body/bodies.hpp"
#include "sim/state/radar_plot.hpp"
#include "sim/state/ship.hpp"

namespace towline {

/// What a pilot wants of the ship just now.
struct SteeringGoal {
  Vec2 change;               ///< The change of velocity that is wanted.
  std::optional<Vec2> face;  ///< Where to point the nose. With none, the ship turns its main engine to the change.
  Controls switches = {};  ///< The triggers, the afterburner and the winch. `controls_for` fills in the axes of flight.
  bool routed = false;     ///< It already allows for barriers, as the steering of a tug with a load does.
};

/// One ship's body, as its pilot sees it.
struct FlightState {
  FlightState() = default;
  FlightState(const World& world, BodyIndex slot);
  /// This is for a caller that finds the facing in its own way.
  FlightState(const World& world, BodyIndex slot, Vec2 known_facing);

  /// The velocity at which to close on something `offset` away, so as to stop `short_by` from it. `share` is how much
  /// of the mass to be stopped is the ship's own.
  [[nodiscard]] Vec2 approach(Vec2 offset, double short_by, double share = 1) const;

  /// The acceleration that an approach counts on, and the seconds that it allows for turning the engine round.
  [[nodiscard]] double braking(double share = 1) const;
  [[nodiscard]] double turning_time() const;

  BodyIndex i = 0;
  Vec2 pos;
  Vec2 vel;
  Vec2 facing;
  double radius = 0;
  double forward = 0;  ///< This and the next two are the thrusters' accelerations, in m/s².
  double reverse = 0;
  double strafe = 0;
  double turn = 0;  ///< The turn rate, in rad/s.
  double top_speed = 0;
  Vec2 field;  ///< This is the acceleration that wells and currents give the ship.
  /// The fields would take up this acceleration if the ship were at rest, so braking cannot count on it.
  double burden = 0;
};

inline constexpr double kDodgeClearance = 25;  // m

/// Returns how far a pilot wants to keep from the centre of another body.
inline double dodging_reach(const Bodies& bodies, const FlightState& flight, BodyIndex other) {
  return flight.radius + bound_of(bodies, other) + kDodgeClearance;
}

SteeringGoal hold(const FlightState& flight);

/// Steers to come to rest beside another body, with `gap` metres between the hulls.
SteeringGoal close_on(const World& world, const FlightState& flight, BodyIndex other, double gap);

/// Where a shot would meet a target.
struct ShotAim {
  double shot_speed = -1;
  Vec2 at;  ///< This is in the ship's frame.
  double range = 0;
};

/// Pulls the triggers of the weapons that bear on a circle at `offset`, moving at `vel` relative to the ship. The
/// caller may give the aim for one speed of shot, if it knows that already.
void pull_triggers(const Ship& ship, const FlightState& flight, Vec2 offset, Vec2 vel, double size, bool ion_only,
                   Controls& controls, const ShotAim& known = {});

/// Returns the change of velocity that a goal must ask for, if the engines are to give a steady acceleration.
Vec2 change_for(Vec2 acceleration, double dt);

/// Adds the thrust that cancels the fields, so that the ship does not have to fall before its pilot answers.
void allow_for_fields(const FlightState& flight, SteeringGoal& steering, double dt);

Controls controls_for(const FlightState& flight, const SteeringGoal& steering, double dt);

/// What the ship will hit soonest if nothing changes, if anything. A plot that is up to date makes it quicker.
ShipId find_obstacle(const World& world, const FlightState& flight, const RadarPlot* plot = nullptr);

/// Bends a steering goal away from an obstacle, the more so the sooner it would be hit.
void dodge(const World& world, const FlightState& flight, BodyIndex other, SteeringGoal& steering);

/// Returns the unit vector `way`, turned as little as will take it past a circle at `offset`, on the side that `lean`
/// is on.
Vec2 past_circle(Vec2 way, Vec2 offset, double radius, Vec2 lean);

}  // namespace towline
