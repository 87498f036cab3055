#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "core/function_ref.hpp"
#include "core/vec2.hpp"
#include "physics/collision/grid.hpp"
#include "sim/state/radar_plot.hpp"

// Ships are steered a batch at a time, so that SIMD code can do their pilots' sums. This header has the batch.
namespace towline {

/// This is the time constant, in seconds, for closing a gap in velocity.
inline constexpr double kThrustTime = 0.3;

/// A target that a shot cannot catch is aimed at where it will be in this many seconds, which is out of any range.
inline constexpr double kHopelessShotTime = 1e3;

/// Holds one array for each figure. A ship has the same place in each.
struct SteeringBatch {
  /// This is a multiple of every SIMD vector's lane count.
  static constexpr std::size_t kSize = 32;
  using Column = std::array<double, kSize>;

  struct Columns {
    Column x;
    Column y;

    [[nodiscard]] Vec2 operator[](std::size_t i) const { return {x[i], y[i]}; }
    void set(std::size_t i, Vec2 value) {
      x[i] = value.x;
      y[i] = value.y;
    }
  };

  std::size_t count = 0;

  // These are those of `FlightState`.
  Columns vel;
  Column heading, forward, reverse, strafe, turn, top_speed, burden;

  // `plan_attacks` reads these, which steering_laws.hpp describes.
  Columns offset, target_vel;
  Column standoff, reach, hand, shot_speed;

  // It writes these. `aim` is where a shot would meet the target, in the ship's frame.
  Column apart, aim_range;
  Columns facing, aim;

  // It also writes `change` and `face`, which `set_axes` reads, with `aims`, as those of `SteeringGoal`.
  Columns change, face;
  Column aims;

  // `set_axes` also reads the obstacle to be dodged. One that keeps its distance stands for none.
  Columns obstacle_offset, obstacle_vel;
  Column obstacle_reach;

  // It writes these. `time_left` is less than 1 for a ship that is dodging.
  Column time_left, thrust_axis, strafe_axis, turn_axis;
};

/// Works out the facing of every ship in the batch, and its attack, which means nothing if it is not attacking.
void plan_attacks(SteeringBatch& batch);

/// Bends every ship's goal round its obstacle, and turns that into the axes of its controls.
void set_axes(SteeringBatch& batch, double dt);

/// A ship that is looking for obstacles.
struct Lookout {
  Vec2 pos;
  Vec2 vel;
  Box seen;
  double clearance = 0;  ///< It wants this many metres between its centre and another body's bound.
  double horizon = 0;    ///< It heeds nothing that is more than this many seconds away.
};

/// Calls `visit(place)` for each body in the radar's plot that is seen, and on a collision course within the horizon,
/// and perhaps for others. `visit` may shorten the horizon.
void screen_obstacles(const Grid& radar, const RadarPlot& plot, const Lookout& lookout,
                      FunctionRef<void(std::size_t)> visit);

}  // namespace towline
