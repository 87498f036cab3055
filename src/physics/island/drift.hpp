#pragma once

#include <vector>

#include "physics/island/touches.hpp"

namespace towline {

/// An outline may turn through this many radians, and move its farthest point by this many metres, before its touches
/// are found again.
inline constexpr double kMaxDriftTurn = 0.1;
inline constexpr double kMaxDriftSweep = 0.5;

/// Moves an island's bodies in straight lines between one solution and the next, so that none enters another.
class Drift {
 public:
  /// Takes each body's velocity, to be held for the time `horizon`. `crowded` says that `time_to_touch` will not be
  /// asked, so that the touches must hold for all of that time.
  ///
  /// The solver may leave a large heap unsolved. Bodies that would then run into each other jam: they move as one, at
  /// their mean velocity, and keep their own velocities for the next solution.
  void plan(const IslandTick& tick, const Solver& solver, std::span<const Touch> touches, double horizon, bool crowded);

  /// Returns for how long the bodies can move, up to `horizon`, before a touch could appear that is not yet known.
  double time_to_touch(const IslandTick& tick, const Solver& solver, double horizon);

  void move(const IslandTick& tick, double time) const;

 private:
  /// Holds a body, in the solver's order, and if it is a root its jam.
  struct Mover {
    Velocity vel;
    std::uint32_t parent = 0;
    double mass = 0;
    Vec2 momentum;
  };

  std::uint32_t root(std::uint32_t i);
  bool jam_overlapping(const Solver& solver, std::span<const Touch> touches, double horizon);
  void jam(std::uint32_t a, std::uint32_t b);
  [[nodiscard]] Velocity velocity_of(std::uint32_t i);

  std::vector<Mover> movers_;
  std::vector<Manifold> manifolds_;
};

}  // namespace towline
