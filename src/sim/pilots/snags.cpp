#include "sim/pilots/snags.hpp"

#include <algorithm>
#include <cmath>

#include "core/strings.hpp"
#include "sim/navigation/field_hazards.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/tethers.hpp"

namespace towline {
namespace {

/// A thing with less than this share of a rig's mass is swept along by it.
constexpr double kSweptShare = 0.25;
/// A load that slides along something faster than this, in m/s, is not stuck on it.
constexpr double kStuckSpeed = 2;

bool holds_back(const Bodies& bodies, std::span<const BodyIndex> rig, BodyIndex other) {
  if (std::ranges::count(rig, other) > 0) return false;
  double mass = 0;
  for (const BodyIndex i : rig) mass += bodies.mass[i];
  return bodies.fixed[other] != 0 || bodies.mass[other] > kSweptShare * mass;
}

}  // namespace

std::optional<BodyIndex> line_snag(const World& world, std::span<const BodyIndex> rig, const Rope& rope) {
  for (const Wrap& wrap : rope.wraps) {
    if (world.bodies.present[wrap.body] != 0 && holds_back(world.bodies, rig, wrap.body)) return wrap.body;
  }
  return std::nullopt;
}

std::optional<BodyIndex> load_snag(const World& world, std::span<const BodyIndex> rig) {
  const Bodies& bodies = world.bodies;
  for (const Contact& contact : world.contacts) {
    for (const BodyIndex load : rig.subspan(1)) {
      if (contact.force <= 0 || (contact.a != load && contact.b != load)) continue;
      const BodyIndex other = contact.a == load ? contact.b : contact.a;
      const bool stopped = distance(bodies.vel[load], bodies.vel[other]) < kStuckSpeed;
      if (stopped && bodies.present[other] != 0 && holds_back(bodies, rig, other)) return other;
    }
  }
  return std::nullopt;
}

Lift lift_of(const World& world, std::span<const BodyIndex> rig, double strength, Counting counting, Vec2 shift) {
  const Bodies& bodies = world.bodies;
  const ForceFields& fields = world.force_fields;
  Lift lift{.thrust = world.ships[rig[0]].stats.thrust, .line = kWorkingLoad * strength};
  if (fields.empty()) return lift;
  const auto weight = [&](BodyIndex i) {
    const Vec2 pos = bodies.pos[i] + shift;
    return (counting == Counting::kWells ? gravity_at(fields, pos) : field_acceleration(fields, pos, {})) *
           bodies.mass[i];
  };
  Vec2 loads;
  for (const BodyIndex i : rig.subspan(1)) {
    if (bodies.fixed[i] != 0) continue;
    loads += weight(i);
    lift.load_force += field_acceleration(fields, bodies.pos[i], bodies.vel[i]) * bodies.mass[i];
  }
  lift.load = length(loads);
  lift.whole = length(loads + weight(rig[0]));
  return lift;
}

Text shortfall_text(const Lift& lift) {
  if (lift.whole > lift.thrust || lift.load <= lift.line) {
    return tr("it takes {} kN, and the engine gives {} kN", number_text(std::ceil(lift.whole)),
              number_text(std::floor(lift.thrust)));
  }
  return tr("it takes {} kN, and the line is safe to {} kN", number_text(std::ceil(lift.load)),
            number_text(std::floor(lift.line)));
}

}  // namespace towline
