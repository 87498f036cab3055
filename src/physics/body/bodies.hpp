#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/shape.hpp"
#include "core/vec2.hpp"

namespace towline {

enum class Integrator : std::uint8_t { kRk4, kEuler };
enum class Assist : std::uint8_t { kStabilized, kDrift, kMatch, kOff };

using BodyIndex = std::uint32_t;

inline constexpr std::int8_t kLowestLevel = -2;

/// A thread takes this many bodies at a time. The number is a multiple of every SIMD vector's lane count.
inline constexpr BodyIndex kBodiesInChunk = 512;

/// Holds a 2D vector for each body, with each component contiguous so that SIMD code can load it.
struct Vec2Column {
  std::vector<double> x;
  std::vector<double> y;

  [[nodiscard]] Vec2 operator[](BodyIndex i) const { return {x[i], y[i]}; }
  void set(BodyIndex i, Vec2 value) {
    x[i] = value.x;
    y[i] = value.y;
  }
  void add(BodyIndex i, Vec2 change) { set(i, (*this)[i] + change); }
};

/// Holds everything that moves, as one array for each field. A body keeps its index for life, so the arrays have gaps.
/// Units are metres, seconds, tonnes, kilonewtons and radians.
struct Bodies {
  std::vector<std::uint8_t> present;  ///< This is 0 for a gap or a dormant body, which physics skips.

  Vec2Column pos;
  Vec2Column vel;
  std::vector<double> heading;
  std::vector<double> spin;  ///< The angular velocity is in rad/s.
  Vec2Column last_pos;       ///< This is the position at the start of the last tick.
  std::vector<double> last_heading;

  std::vector<double> mass;
  std::vector<double> radius;
  std::vector<std::uint8_t> free_spin;  ///< This is 0 for a ship under power, which holds its own heading.
  std::vector<double> forward_thrust;
  std::vector<double> reverse_thrust;
  std::vector<double> strafe_thrust;
  std::vector<double> vmax;           ///< The stabilizers act above this speed.
  std::vector<double> stabilization;  ///< This is the stabilizers' gain k, per second.
  std::vector<Integrator> integrator;

  Vec2Column input;  ///< Thrust is x and strafe is y, each from -1 to 1.
  std::vector<Assist> assist;
  /// A body that is slowing from a jump has its stabilizers on in every assist.
  std::vector<std::uint8_t> arriving;
  /// A body at level 1 passes over one below 0, and one at `kLowestLevel` passes under any other that is not at 0. All
  /// collide with a body at level 0.
  std::vector<std::int8_t> level;
  std::vector<std::uint8_t> under_lines;  ///< The body passes under lines, so that none catches on it.
  /// This counts the ticks for which the body has lain still against others. A body that has long been still sleeps.
  std::vector<std::uint16_t> still_ticks;

  // These fields follow from the body's definition, so they are not saved.
  std::vector<std::shared_ptr<const Shape>> shape;  ///< A body with no shape is a disc of its `radius`.
  std::vector<double> friction;
  std::vector<std::uint8_t> fixed;  ///< Nothing moves a fixed body, and its velocity and spin stay zero.

  // These fields record what happened in the last tick.
  std::vector<std::uint16_t> substeps;
  std::vector<std::uint8_t> carried;  ///< The body was slowed along with an arriving ship in its rig.
  std::vector<double> throttle_cut;   ///< The tow assist held back this fraction of the body's thrust.

  [[nodiscard]] BodyIndex size() const { return static_cast<BodyIndex>(present.size()); }
};

/// Calls `visit(name, array...)` for each field that is saved, with that field's array from each of `sets`.
template <class Visit, class... Sets>
void for_each_saved_column(Visit&& visit, Sets&... sets) {
  visit("present", sets.present...);
  visit("x", sets.pos.x...);
  visit("y", sets.pos.y...);
  visit("vx", sets.vel.x...);
  visit("vy", sets.vel.y...);
  visit("heading", sets.heading...);
  visit("spin", sets.spin...);
  visit("last_x", sets.last_pos.x...);
  visit("last_y", sets.last_pos.y...);
  visit("last_heading", sets.last_heading...);
  visit("mass", sets.mass...);
  visit("radius", sets.radius...);
  visit("free_spin", sets.free_spin...);
  visit("forward_thrust", sets.forward_thrust...);
  visit("reverse_thrust", sets.reverse_thrust...);
  visit("strafe_thrust", sets.strafe_thrust...);
  visit("vmax", sets.vmax...);
  visit("stabilization", sets.stabilization...);
  visit("integrator", sets.integrator...);
  visit("thrust", sets.input.x...);
  visit("strafe", sets.input.y...);
  visit("assist", sets.assist...);
  visit("arriving", sets.arriving...);
  visit("level", sets.level...);
  visit("under_lines", sets.under_lines...);
  visit("still_ticks", sets.still_ticks...);
  visit("substeps", sets.substeps...);
  visit("carried", sets.carried...);
  visit("throttle_cut", sets.throttle_cut...);
}

/// Does the same for every field, saved or not.
template <class Visit, class... Sets>
void for_each_column(Visit&& visit, Sets&... sets) {
  for_each_saved_column(visit, sets...);
  visit("shape", sets.shape...);
  visit("friction", sets.friction...);
  visit("fixed", sets.fixed...);
}

template <class Visit>
void fields(Bodies& bodies, Visit& visit) {
  for_each_saved_column(visit, bodies);
}

/// Returns the radius of the circle about a body's `pos` that holds all of it. A shape may reach beyond `radius`.
inline double bound_of(const Bodies& bodies, BodyIndex i) {
  return bodies.shape[i] ? bodies.shape[i]->bound : bodies.radius[i];
}

/// Returns the moment of inertia about the centre of mass, in t·m². A disc's is m r² / 2.
inline double inertia_of(const Bodies& bodies, BodyIndex i) {
  return bodies.mass[i] * (bodies.shape[i] ? bodies.shape[i]->gyration_squared : square(bodies.radius[i]) / 2);
}

inline double inverse_mass_of(const Bodies& bodies, BodyIndex i) {
  return bodies.fixed[i] != 0 ? 0 : 1 / bodies.mass[i];
}

/// Returns 0 for a body that nothing can turn, because it is fixed or holds its own heading.
inline double inverse_inertia_of(const Bodies& bodies, BodyIndex i) {
  return bodies.free_spin[i] != 0 && bodies.fixed[i] == 0 ? 1 / inertia_of(bodies, i) : 0;
}

/// Returns whether a body is coming out of a jump, during which nothing can touch it.
inline bool in_transit(const Bodies& bodies, BodyIndex i) { return bodies.arriving[i] != 0 || bodies.carried[i] != 0; }

/// Returns whether a body is in play and under power. This is the simulation's `Ship::disabled` the other way round,
/// and can be read for thousands of rocks without fetching their records.
inline bool is_powered(const Bodies& bodies, BodyIndex i) { return bodies.present[i] > bodies.free_spin[i]; }

/// Returns whether other bodies and lines can meet a body.
inline bool is_solid(const Bodies& bodies, BodyIndex i) { return bodies.present[i] != 0 && !in_transit(bodies, i); }

/// Gives the fields that are not saved an entry for every body, after the saved ones have been read.
void grow_unsaved_columns(Bodies& bodies);

/// Makes body `i` present with every other field zero, growing the arrays if need be.
void reset_body(Bodies& bodies, BodyIndex i);

/// Appends a copy of body `i` of `from` to `to`, and returns the copy's index.
BodyIndex append_body(Bodies& to, const Bodies& from, BodyIndex i);

/// Teleports a body. The last position is set too, so the move sweeps no path.
void place_body(Bodies& bodies, BodyIndex i, Vec2 pos, double heading);

}  // namespace towline
