#include "sim/terrain/heat.hpp"

#include <algorithm>
#include <vector>

#include "core/maths.hpp"
#include "sim/flight/difficulty.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

/// A line with less than this share of its strength left has burnt through.
constexpr double kBurntCondition = 0.1;
/// A line that is wholly in shadow regains this share of its strength each second.
constexpr double kShadeRecovery = 0.25;

bool is_within_heat(const World& world, Vec2 pos) {
  return std::ranges::any_of(world.zones.heat, [&](const Heat& heat) { return distance(heat.pos, pos) < heat.radius; });
}

std::vector<Shade> shades_of(const World& world) {
  const Bodies& bodies = world.bodies;
  std::vector<Shade> shades;
  for (const ShipId id : world.in_play()) {
    const BodyIndex i = id.slot;
    if (bodies.fixed[i] != 0)
      shades.push_back({bodies.shape[i].get(), bodies.pos[i], direction(bodies.heading[i]), bound_of(bodies, i)});
  }
  return shades;
}

double shaded_heat(const World& world, std::span<const Shade> shades, Vec2 pos) {
  double rate = 0;
  for (const Heat& heat : world.zones.heat) {
    const double intensity = heat.intensity(distance(heat.pos, pos));
    if (intensity > 0 && unshaded_share(shades, heat.pos, pos) == 1) rate += heat.rate * intensity;
  }
  return rate;
}

const HarpoonSpec* harpoon_of(const World& world, const Tether& tether) {
  return tether.harpoon ? &world.ships[tether.a.slot].mounts[*tether.harpoon].outfit->harpoon : nullptr;
}

}  // namespace

double heat_at(const World& world, Vec2 pos) {
  return is_within_heat(world, pos) ? shaded_heat(world, shades_of(world), pos) : 0;
}

double line_condition(const World& world, TetherId line) {
  const HarpoonSpec* spec = harpoon_of(world, world.tethers[line.slot]);
  const double strength = world.ropes[line.slot].material.strength;
  return spec != nullptr && strength < spec->strength ? strength / spec->strength : 1;
}

void update_heat(World& world) {
  if (world.zones.heat.empty()) return;
  std::vector<Shade> shades;
  for (const TetherId id : world.tether_slots) {
    const Tether& tether = world.tethers[id.slot];
    const HarpoonSpec* spec = harpoon_of(world, tether);
    Rope& rope = world.ropes[id.slot];
    // A line is judged at its middle, so that a pilot can tell at a glance whether it is in shadow.
    const Vec2 middle = rope.nodes[rope.nodes.size() / 2].pos;
    if (spec == nullptr || spec->heat_proof || !world.alive(tether.a) || !is_within_heat(world, middle)) continue;
    if (shades.empty()) shades = shades_of(world);
    const double rate = shaded_heat(world, shades, middle) * (tether.a == world.player ? fragility_factor(world) : 1);
    const double condition = line_condition(world, id) + (rate > 0 ? -rate : kShadeRecovery) * world.dt();
    rope.material.strength = spec->strength * std::clamp(condition, kBurntCondition, 1.0);
    if (condition < kBurntCondition) rope.intact = false;
  }
}

}  // namespace towline
