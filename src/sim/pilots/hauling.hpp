#pragma once

#include "physics/rope/rope.hpp"
#include "sim/navigation/passage.hpp"
#include "sim/pilots/manoeuvres.hpp"

namespace towline {

/// The room that a tow would like beyond the circle in which tug and load can swing, in metres.
inline constexpr double kTowSpareRoom = 50;

/// Returns the velocity, relative to its load, that takes a tug round to the front of it. In a narrow place only a tug
/// that leads leaves room for both.
Vec2 leading_velocity(const FlightState& flight, Vec2 load_pos, double line, Vec2 vel, Vec2 wanted);

/// Returns a tug's velocity relative to its load, turned as little as will keep the two from colliding.
Vec2 past_load(const FlightState& flight, Vec2 relative, Vec2 load_pos, double load_radius, double line);

/// What an AI pilot with a line on its load wants now. It clears snags, and lets go of a load that will not come.
SteeringGoal haul_steering(World& world, ShipId id, const FlightState& flight, const Rope& rope, Vec2 destination);

}  // namespace towline
