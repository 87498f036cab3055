#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "physics/rope/span.hpp"

namespace towline {

/// Solves the constraints that carry the ropes' loads. Each rope has a cord from end to end: an implicit spring and
/// damper that only pulls, with a hard limit at the maximum length. All the cords of a rig are solved together and
/// exactly, because sequential impulses barely converge when a light pod hangs between two heavy bodies.
class RopeSolver {
 public:
  /// Applies the cords' impulses for one substep and sets each `cord_tension`. A rope that is overloaded parts instead.
  void solve(Bodies& bodies, std::span<RopeSpan> spans, double h);

 private:
  enum class State : std::uint8_t { kSlack, kSpring, kLimit };

  /// Holds one cord's constraint. Every speed is a speed at which the rope's ends move apart.
  struct Row {
    double speed = 0;              ///< This is the speed before any cord acts.
    double slack_speed = 0;        ///< The spring pulls if the final speed is above this one.
    double impulse_per_speed = 0;  ///< The spring gives this impulse for each m/s above `slack_speed`.
    double max_speed = 0;          ///< The length limit holds the speed to this one.
    double winch_speed = 0;        ///< The winch shortens the length limit at this speed.
    double spring_energy = 0;
    double impulse = 0;
    State state = State::kSlack;
  };

  static Row make_row(const Bodies& bodies, const RopeSpan& span, double h);
  void build_coupling(std::span<const RopeSpan> spans);
  void solve_complementarity(std::span<const RopeSpan> spans);
  void solve_active_rows();
  [[nodiscard]] State implied_state(std::size_t i) const;
  [[nodiscard]] double energy_limit_scale() const;

  std::vector<Row> rows_;
  /// Element (i, j) is how much a unit impulse in cord j slows the separation of cord i.
  std::vector<double> coupling_;
  std::vector<std::size_t> active_;
  std::vector<double> system_;
};

/// Applies friction where a rope is fixed off the centre of a spinning body, which lets a swinging load settle and
/// trail.
void damp_swivels(Bodies& bodies, const RopeSpan& span, double h);

}  // namespace towline
