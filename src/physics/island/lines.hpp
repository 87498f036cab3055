#pragma once

#include <span>
#include <vector>

#include "physics/island/islands.hpp"
#include "physics/rope/cord.hpp"
#include "physics/rope/wrapping.hpp"

namespace towline {

/// Takes one island's ropes through the stages of a tick, in the order in which they are declared.
class IslandRopes {
 public:
  void begin(const IslandTick& tick);

  /// Returns how many substeps a second the ropes need.
  [[nodiscard]] double substep_rate(const Bodies& bodies) const;

  /// Turns the winches and sets the tow assists. `touching` says that some of the island's bodies touch.
  void wind(Bodies& bodies, double h, bool touching);

  /// Applies the springs between the nodes, and adds a row for each cord. `biases` has the `velocity_bias` of each of
  /// the solver's bodies.
  void add_rows(Bodies& bodies, Solver& solver, std::span<const Vec2> biases, double h);

  /// Parts the rope that is most overloaded, and returns whether there was one. The rows must then be solved again,
  /// because the loads on the others have changed.
  bool part_overloaded(Solver& solver, double h);

  /// Records the tensions once the solver's result has been applied, and lets them act on the swivels and nodes.
  void finish(const IslandTick& tick, const Solver& solver, double h);

  void move_nodes(const ForceFields& fields, double h);

  /// Brings the wraps up to date with the bodies.
  void follow(const Bodies& bodies);

  [[nodiscard]] bool any_wraps() const;

  /// Returns the most that any path is longer than its rope allows, in metres.
  [[nodiscard]] double excess(const Bodies& bodies) const;
  void add_length_rows(const Bodies& bodies, Solver& solver);

  /// Pays out each rope that parting the bodies of `overlaps` has stretched, since nothing can undo that stretch.
  void make_room(Bodies& bodies, std::span<const BodyPair> overlaps);
  void end(const IslandTick& tick, double dt);

 private:
  struct Line {
    RopeStep step;
    std::size_t first_obstacle = 0;
    std::size_t obstacle_count = 0;
    std::size_t first_leg = 0;
    std::size_t leg_count = 0;  ///< This is 0 if the rope had parted when the substep began.
    std::size_t row = 0;
    double impulse = 0;  ///< This sums the tension over the tick so far.
    double swing = 0;    ///< This sums the squared frequencies at which the tension swings the bodies at its bends.
  };

  void measure(const Bodies& bodies);
  [[nodiscard]] std::span<Leg> legs_of(const Line& line) { return {legs_.data() + line.first_leg, line.leg_count}; }

  std::vector<Line> lines_;
  std::vector<Leg> legs_;
  std::vector<Strand> strands_;
  std::vector<Obstacle> obstacles_;
  std::vector<std::uint8_t> wrapped_;  ///< For each obstacle: the rope was bent round it when the tick began.
  Wrapper wrapper_;
};

}  // namespace towline
