#include "snapshot/tow_view.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/maths.hpp"
#include "physics/rope/rigs.hpp"
#include "physics/rope/tow_assist.hpp"
#include "sim/pilots/autopilot.hpp"
#include "sim/pilots/harpoon_aim.hpp"
#include "sim/salvage/handling.hpp"
#include "sim/state/tether.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/contest.hpp"
#include "sim/towing/harpoons.hpp"
#include "sim/towing/tethers.hpp"
#include "snapshot/bends.hpp"
#include "snapshot/braking.hpp"

namespace towline {
namespace {

/// A load that circles more slowly than this, in m/s, is as good as still.
constexpr double kLeastSwing = 3;

double strain_of(const Rope& rope) {
  // A line with no breaking point is shown against its dead stop.
  const RopeMaterial& material = rope.material;
  return rope.tension / (material.strength != kUnbreakable
                             ? material.strength
                             : 2 * material.stiffness * std::max(material.max_stretch, 0.01));
}

/// Whatever the line does, thrust against the motion slows the rig's centre of mass at force over total mass. The load
/// ends up ahead of that centre, having overrun the tug.
void find_stop(const World& world, const Rope& rope, const Rig& rig, TowView& tow) {
  const Bodies& bodies = world.bodies;
  const BodyIndex tug = world.player.slot;
  double mass = 0;
  Vec2 moment;
  Vec2 momentum;
  for (const BodyIndex i : rig.bodies) {
    mass += bodies.mass[i];
    moment += (bodies.pos[i] - tow.load.pos) * bodies.mass[i];
    momentum += bodies.vel[i] * bodies.mass[i];
  }
  const double others = mass - bodies.mass[tug];
  const double speed = length(momentum) / mass;
  const Vec2 ahead = unit(momentum);
  // The tow assist holds the tug to a safe speed relative to the load, and so coasts while the load overruns it.
  const double slack = std::max(rope.length + dot(bodies.pos[tug] - tow.load.pos, ahead), 0.0);
  const double safe_speed = safe_relative_speed(rope, bodies.mass[tug] * others / mass);
  const Vec2 centre = tow.load.pos + moment / mass;
  const auto braking_travel = [&](double thrust, double delay) {
    const double lead_up = safe_speed * bodies.mass[tug] / thrust;
    const double coasting = rope.eases_throttle ? std::max(slack / safe_speed - lead_up / 2, 0.0) : 0;
    const double force = std::min(thrust, kWorkingLoad * rope.material.strength * mass / others);
    Stop stop = braking_stop(world.force_fields, centre, momentum / mass, force / mass, delay);
    stop.distance += coasting * std::max(speed - safe_speed * bodies.mass[tug] / mass, 0.0);
    return stop;
  };
  const double turn =
      std::abs(wrap_angle(angle_of(-ahead) - bodies.heading[tug])) / to_radians(world.ships[tug].stats.turn);
  const Stop reversing = braking_travel(bodies.reverse_thrust[tug], 0);
  const Stop turning = braking_travel(bodies.forward_thrust[tug], turn);
  // A ship that cannot turn and has no need to, or has no reverse thrust, gives a NaN, which is passed over.
  const Stop braking = turning.distance < reversing.distance || std::isnan(reversing.distance) ? turning : reversing;
  const double overrun = dot(moment / mass, ahead) + rope.length * bodies.mass[tug] / mass;
  // A slow load is stopped before it has gone far enough to overrun.
  tow.stopping_distance = speed < 0.5 ? 0 : braking.distance + std::clamp(overrun, 0.0, 4 * braking.distance);
  tow.stopping_way = braking.way;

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

double unwound_length(const Bodies& bodies, const Rope& rope) {
  double wound = 0;
  double widest = 0;
  const Wrap* last = nullptr;
  for (const Wrap& wrap : rope.wraps) {
    wound += wrap.radius * std::abs(wrap.angle);
    if (last != nullptr && last->body == wrap.body) wound += distance(last->pos, wrap.pos);
    widest = std::max(widest, 2 * bodies.radius[wrap.body]);
    last = &wrap;
  }
  return std::max(rope.length - std::max(wound - widest, 0.0), 0.0);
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
              .reach = unwound_length(world.bodies, rope),
              .tension = rope.tension,
              .strength = rope.material.strength,
              .throttle_cut = world.bodies.throttle_cut[world.player.slot]};
  tow.bend = view_bend(world, rope);
  if (find_handling(world, tow.load.id) != nullptr) tow.snatch = snatch_tension(world, rope);
  tow.stalled = std::ranges::any_of(lines, [&](TetherId id) { return world.ropes[id.slot].stalled; });
  const Rig rig = rig_around(world.ropes, world.player.slot);
  for (const BodyIndex i : std::span(rig.bodies).subspan(1)) {
    // Another tug on the same load is no part of it, whether it helps or hinders.
    const bool is_load = world.ships[i].disabled || i == tow.load.id.slot;
    tow.load_mass += is_load && world.bodies.fixed[i] == 0 ? world.bodies.mass[i] : 0;
  }
  find_stop(world, rope, rig, tow);
  for (const TetherId line : lines) {
    const TetherId rival = world.tethers[line.slot].a == world.player ? rival_line(world, line) : TetherId{};
    if (!rival || !pull_against(world, line, rival)) continue;
    const Ship& other = world.ships[world.tethers[rival.slot].a.slot];
    if (!other.is(Trait::kFriendly)) tow.rival = other.def;
  }
  return tow;
}

}  // namespace

void view_towing(const World& world, Snapshot& snapshot) {
  for (const TetherId id : world.tether_slots) {
    const Tether& tether = world.tethers[id.slot];
    const Rope& rope = world.ropes[id.slot];
    if (!world.alive(tether.a) || !world.alive(tether.b)) continue;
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
  player.tow = view_tow(world);
  if (const ShipId target = harpoon_target(world, world.player)) player.harpoon_target = view_ship(world, target.slot);
}

}  // namespace towline
