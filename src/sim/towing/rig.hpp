#pragma once

#include <array>
#include <cmath>
#include <optional>

#include "sim/state/command.hpp"

namespace towline {

// A rig is a ship and everything that is tied to it, directly or not.

/// Gives a ship this place and velocity, and shifts whatever is tied to it by as much. Lines to fixed objects
/// are let go first.
void move_rig(World& world, ShipId ship, Vec2 pos, Vec2 vel);

/// The mass of everything that is tied to the player's ship, in tonnes.
double tow_mass(const World& world);

/// Moves a ship and whatever is tied to it. What is not given stays as it is.
struct Place {
  static constexpr std::array kForm{"place", "ship", "pos", "vel", "heading"};
  ShipId ship;
  std::optional<Vec2> pos;
  std::optional<Vec2> vel;
  std::optional<double> heading;  ///< Radians.

  [[nodiscard]] bool valid() const {
    return is_within(vel.value_or(Vec2{}), kVelocityRange) && std::isfinite(heading.value_or(0));
  }
};
Refusal check(const World& world, const Place& command);
void apply(World& world, const Place& command);

/// Gives one ship an impulse, in kN·s. Off its centre, that spins a ship that has no power.
struct Push {
  static constexpr std::array kForm{"push", "ship", "impulse", "at"};
  static constexpr Needs kNeeds = Needs::kShipInPlay;
  ShipId ship;
  Vec2 impulse;
  std::optional<Vec2> at;
};
Refusal check(const World& world, const Push& command);
void apply(World& world, const Push& command);

/// Spreads a `Push` evenly over some seconds. Its direction and its torque stay as they began.
struct PushSteadily {
  static constexpr std::array kForm{"push_steadily", "ship", "impulse", "at", "seconds"};
  static constexpr Needs kNeeds = Needs::kShipInPlay;
  static constexpr Range kSeconds{0.01, 60, "s"};
  ShipId ship;
  Vec2 impulse;
  std::optional<Vec2> at;
  double seconds = 1;

  [[nodiscard]] bool valid() const { return kSeconds.contains(seconds); }
};
Refusal check(const World& world, const PushSteadily& command);
void apply(World& world, const PushSteadily& command);

/// Gives each steady push its impulse for the coming tick, and forgets those that are over.
void update_pushes(World& world);

}  // namespace towline
