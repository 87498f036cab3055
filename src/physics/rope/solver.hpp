#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "physics/rope/span.hpp"

namespace towline {

/// Each rope's load is carried by a cord from end to end: an implicit spring and damper that only pulls, with a hard
/// stop at the maximum length. All the cords of a rig are solved together and exactly, because passing over them one at
/// a time barely converges when a light pod hangs between two heavy bodies.
class RopeSolver {
 public:
  /// Applies the cords' impulses for one substep and sets each `cord_tension`. A rope that is overloaded parts instead.
  void pull(Bodies& bodies, std::span<RopeSpan> spans, double h);

 private:
  enum class State : std::uint8_t { kSlack, kSpring, kStop };

  /// Speeds are those at which the ends move apart.
  struct Row {
    double speed = 0;       ///< Before any cord acts.
    double free_speed = 0;  ///< The spring pulls if the speed ends up above this,
    double resistance = 0;  ///< with this impulse for each m/s more.
    double top_speed = 0;   ///< The stop holds the speed to this.
    double hauling = 0;     ///< How fast the winch draws the stop in.
    double stored = 0;      ///< The energy in the spring.
    double impulse = 0;
    State state = State::kSlack;
  };

  static Row make_row(const Bodies& bodies, const RopeSpan& span, double h);
  void couple(std::span<const RopeSpan> spans);
  void settle(std::span<const RopeSpan> spans);
  void solve_active_rows();
  [[nodiscard]] State wanted_state(std::size_t i) const;
  [[nodiscard]] double affordable_share() const;

  std::vector<Row> rows_;
  std::vector<double> coupling_;  ///< How much a unit impulse in one cord slows the parting of each.
  std::vector<std::size_t> active_;
  std::vector<double> system_;
};

/// Friction where a line is fixed off the centre of a spinning body, which lets a swinging load settle and trail.
void damp_swivels(Bodies& bodies, const RopeSpan& span, double h);

}  // namespace towline
