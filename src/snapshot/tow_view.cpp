#include "snapshot/tow_view.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/maths.hpp"
#include "physics/rope/rigs.hpp"
#include "physics/rope/tow_assist.hpp"
#include "sim/pilots/harpoon_aim.hpp"
#include "sim/state/tether.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/contest.hpp"
#include "sim/towing/harpoons.hpp"
#include "sim/towing/tethers.hpp"
#include "snapshot/bends.hpp"

namespace towline {
namespace {

// A forecast runs every frame, so it follows only the nearest lines, with few nodes.
constexpr std::size_t kMaxForecastRopes = 6;
constexpr std::size_t kMaxForecastNodes = 24;

/// A load that circles more slowly than this, in m/s, is as good as still.
constexpr double kLeastSwing = 3;

double strain_of(const Rope& rope) {
  // A line with no breaking point is shown against its dead stop.
  const RopeMaterial& material = rope.material;
  return rope.tension / (material.strength != kUnbreakable
                             ? material.strength
                             : 2 * material.stiffness * std::max(material.max_stretch, 0.01));
}

void copy_rig(const World& world, PlayerView& player) {
  const Rig rig = rig_around(world.ropes, world.player.slot, kMaxForecastRopes);
  for (const BodyIndex i : rig.bodies) append_body(player.rig, world.bodies, i);
  for (const std::uint32_t index : rig.ropes) {
    Rope rope = world.ropes[index];
    for (RopeEnd* end : {&rope.a, &rope.b})
      end->body = static_cast<BodyIndex>(std::ranges::find(rig.bodies, end->body) - rig.bodies.begin());
    if (rope.nodes.size() > kMaxForecastNodes) {
      const bool eases = rope.eases_throttle;
      rope = make_rope(player.rig, rope.a, rope.b, rope.material, rope.length, kMaxForecastNodes);
      rope.eases_throttle = eases;
    }
    rope.reel_speed = 0;
    player.ropes.push_back(std::move(rope));
  }
}

/// Whatever the line does, thrust against the motion slows the rig's centre of mass at force over total mass. The load
/// ends up ahead of that centre, having overrun the tug.
void find_stop(const World& world, const Rope& rope, TowView& tow) {
  const Bodies& bodies = world.bodies;
  const BodyIndex tug = world.player.slot;
  double mass = 0;
  Vec2 moment;
  Vec2 momentum;
  for (const BodyIndex i : rig_around(world.ropes, tug).bodies) {
    mass += bodies.mass[i];
    moment += (bodies.pos[i] - tow.load.pos) * bodies.mass[i];
    momentum += bodies.vel[i] * bodies.mass[i];
    tow.load_mass += i != tug ? bodies.mass[i] : 0;
  }
  const double speed = length(momentum) / mass;
  const Vec2 ahead = unit(momentum);
  // The tow assist holds the tug to a safe speed relative to the load, and so coasts while the load overruns it.
  const double slack = std::max(rope.length + dot(bodies.pos[tug] - tow.load.pos, ahead), 0.0);
  const double safe_speed = safe_relative_speed(rope, bodies.mass[tug] * tow.load_mass / mass);
  const auto braking_distance = [&](double thrust) {
    const double lead_up = safe_speed * bodies.mass[tug] / thrust;
    const double coasting = rope.eases_throttle ? std::max(slack / safe_speed - lead_up / 2, 0.0) : 0;
    const double force = std::min(thrust, kWorkingLoad * rope.material.strength * mass / tow.load_mass);
    return square(speed) * mass / (2 * force) + coasting * std::max(speed - safe_speed * bodies.mass[tug] / mass, 0.0);
  };
  const double turn =
      std::abs(wrap_angle(angle_of(-ahead) - bodies.heading[tug])) / to_radians(world.ships[tug].stats.turn);
  // fmin passes over the NaN of a ship that cannot turn and has no need to.
  const double braking = std::fmin(braking_distance(bodies.reverse_thrust[tug]),
                                   speed * turn + braking_distance(bodies.forward_thrust[tug]));
  const double overrun = dot(moment / mass, ahead) + rope.length * bodies.mass[tug] / mass;
  // A slow load is stopped before it has gone far enough to overrun.
  tow.stopping_distance = speed < 0.5 ? 0 : braking + std::clamp(overrun, 0.0, 4 * braking);
  tow.stopping_way = ahead;

  const Vec2 relative = tow.load.vel - momentum / mass;
  const Vec2 outward = unit(tow.load.pos - bodies.pos[tug]);
  const double circling = std::abs(cross(outward, relative));
  if (circling > std::max(kLeastSwing, speed)) tow.swing = circling;
  // A load that drifts on a slack line goes on until the line comes taut, however still the centre of mass is.
  const double parting = dot(tow.load.vel - bodies.vel[tug], outward);
  if (length(relative) > std::max(kLeastSwing, speed) && parting != 0) {
    const double room = rope.length - distance(tow.load.pos, bodies.pos[tug]) * (parting > 0 ? 1 : -1);
    const double drift = length(tow.load.vel) * std::max(room, 0.0) / std::max(std::abs(parting), circling);
    if (drift > tow.stopping_distance) {
      tow.stopping_distance = drift;
      tow.stopping_way = unit(tow.load.vel);
    }
  }
}

/// Of the player's lines, the one nearest to parting.
std::optional<TowView> view_tow(const World& world) {
  const std::vector<TetherId> lines = tethers_on(world, world.player);
  if (lines.empty()) return std::nullopt;
  const TetherId worst =
      *std::ranges::max_element(lines, {}, [&](TetherId id) { return strain_of(world.ropes[id.slot]); });
  const Rope& rope = world.ropes[worst.slot];
  TowView tow{.load = view_ship(world, rope.a.body == world.player.slot ? rope.b.body : rope.a.body),
              .lines = static_cast<int>(lines.size()),
              .length = rope.length,
              .tension = rope.tension,
              .strength = rope.material.strength,
              .throttle_cut = world.bodies.throttle_cut[world.player.slot]};
  tow.bend = view_bend(world, rope);
  tow.stalled = std::ranges::any_of(lines, [&](TetherId id) { return world.ropes[id.slot].stalled; });
  find_stop(world, rope, tow);
  for (const TetherId line : lines) {
    const TetherId rival = world.tethers[line.slot].a == world.player ? rival_line(world, line) : TetherId{};
    if (rival && pull_against(world, line, rival)) tow.rival = world.ships[world.tethers[rival.slot].a.slot].def;
  }
  return tow;
}

}  // namespace

void view_towing(const World& world, Snapshot& snapshot) {
  for (const TetherId id : world.tether_slots) {
    const Tether& tether = world.tethers[id.slot];
    const Rope& rope = world.ropes[id.slot];
    if (!world.alive(tether.a)) continue;
    snapshot.lines.push_back({view_ship(world, tether.a.slot), view_ship(world, tether.b.slot), tether.drawn_a,
                              tether.drawn_b, rope, strain_of(rope)});
  }
  for (const Harpoon& harpoon : world.harpoons) {
    const BodyIndex owner = harpoon.owner.slot;
    snapshot.harpoons.push_back(
        {view_ship(world, owner), tow_point(world.ships[owner], harpoon.mount), harpoon.last_pos, harpoon.pos});
  }
  if (!snapshot.player) return;
  PlayerView& player = *snapshot.player;
  copy_rig(world, player);
  player.tow = view_tow(world);
  if (const ShipId target = harpoon_target(world, world.player)) player.harpoon_target = view_ship(world, target.slot);
}

}  // namespace towline
