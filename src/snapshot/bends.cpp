#include "snapshot/bends.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/maths.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

/// A line that runs more slowly than this, in m/s, is only stretching, and counts as holding.
constexpr double kLeastSlip = 0.5;

/// Beyond this exponent a grip is as good as a knot.
constexpr double kMostGripExponent = 10;

// Rubbing begins to show at the first of these, and is at its fullest at the second. Each is the force that presses the
// line on the hull times the speed at which it runs, in kN·m/s.
constexpr double kFaintRubbing = 300;
constexpr double kFullRubbing = 150'000;

}  // namespace

std::optional<BendView> view_bend(const World& world, const Rope& rope) {
  std::map<BodyIndex, BendView> bends;
  double exponent = 0;
  for (const Wrap& wrap : rope.wraps) {
    if (world.bodies.present[wrap.body] == 0) continue;
    BendView& bend = bends[wrap.body];
    bend.def = world.ships[wrap.body].def;
    bend.on_load = wrap.body == rope.b.body;
    bend.angle += std::max(wrap.angle, 0.0);
    if (std::abs(wrap.slip) >= kLeastSlip) bend.slip = std::max(bend.slip, std::abs(wrap.slip));
    exponent += world.bodies.friction[wrap.body] * std::max(wrap.angle, 0.0);
  }
  if (bends.empty()) return std::nullopt;
  // A snag matters more to the pilot than any number of turns on the load.
  BendView most = std::ranges::max_element(bends, {}, [](const auto& entry) {
                    return std::pair(!entry.second.on_load, entry.second.angle);
                  })->second;
  most.others = static_cast<int>(bends.size()) - 1;
  most.grip = exponential(std::min(exponent, kMostGripExponent));
  return most;
}

double rubbing_at(const Wrap& wrap) {
  const double power = wrap.tension * std::min(wrap.angle, kPi) * std::abs(wrap.slip);
  if (std::abs(wrap.slip) < kLeastSlip || power <= kFaintRubbing) return 0;
  return clamp01(logarithm(power / kFaintRubbing) / logarithm(kFullRubbing / kFaintRubbing));
}

}  // namespace towline
