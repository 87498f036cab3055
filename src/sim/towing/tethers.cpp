#include "sim/towing/tethers.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/assert.hpp"
#include "core/maths.hpp"
#include "core/strings.hpp"
#include "physics/rope/chain.hpp"
#include "physics/rope/path.hpp"
#include "physics/rope/rigs.hpp"
#include "physics/rope/wrapping.hpp"
#include "sim/flight/hits.hpp"
#include "sim/flight/hull.hpp"
#include "sim/state/limits.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/harpoons.hpp"

namespace towline {
namespace {

constexpr std::size_t kMaxTethers = 10'000;

/// A winch takes about this long to change speed, in seconds. A sudden start would jerk the line through its damping.
constexpr double kWinchResponse = 0.2;

/// A winch slows over the last share of its pull, and never pulls more than a share of the line's strength.
constexpr double kStallBand = 0.3;
constexpr double kMaxOfStrength = 0.75;

/// Hauling stops with this much line between the hulls, in metres.
constexpr double kClosestHaul = 20;

double wanted_winch_rate(const WinchSpec& winch, double control, const Rope& rope) {
  if (control <= 0) return control * winch.reel_speed;
  const double stall = std::min(winch.pull, kMaxOfStrength * rope.material.strength);
  return control * winch.reel_speed * clamp01((stall - rope.tension) / (kStallBand * stall));
}

/// Returns how much line must stay out for the hull at one end. A ship may turn any way about a line through its
/// centre, so there it is the whole bound. A load swivels about a harpoon's bite, and may bring a part of itself nearer
/// than that.
double line_within_hull(const Bodies& bodies, const RopeEnd& end) {
  constexpr double kMostOverhang = 25;  // m
  const Shape* shape = bodies.shape[end.body].get();
  const double overhang = std::max(bound_of(bodies, end.body) - length(end.anchor), 0.0);
  const bool fixed = bodies.fixed[end.body] != 0;
  if (shape == nullptr || (end.anchor == Vec2{} && !fixed)) return overhang;
  if (contains(*shape, end.anchor)) return distance(nearest_surface(*shape, end.anchor).at, end.anchor);
  return fixed ? 0 : std::min(overhang, kMostOverhang);
}

/// The first winch's keys also work a second line while that is the only line out.
double winch_control(const World& world, const Tether& tether) {
  const Controls& controls = world.ships[tether.a.slot].controls;
  if (!is_second_line(world, tether)) return controls.winch;
  return controls.second_winch != 0 || has_line_out(world, tether.a, false) ? controls.second_winch : controls.winch;
}

/// Returns the point of a hull that faces `other`, for a line to end at. A ship under power is pulled through its
/// centre.
RopeEnd facing_end(const Bodies& bodies, BodyIndex i, BodyIndex other) {
  constexpr double kStandOff = 0.02;  // m
  if (bodies.free_spin[i] == 0) return {i};
  const SurfacePoint surface =
      surface_near(bodies, i, unrotate(bodies.pos[other] - bodies.pos[i], direction(bodies.heading[i])));
  return {i, surface.at + surface.normal * kStandOff};
}

void work_winch(World& world, Tether& tether, Rope& rope) {
  const Ship& ship = world.ships[tether.a.slot];
  const OutfitDef* winch = first_outfit(ship, OutfitKind::kWinch);
  const double control = ship.disabled ? 0 : winch_control(world, tether);
  // An idle winch leaves alone whatever a script has set.
  if (winch == nullptr || (control == 0 && tether.winch_rate == 0)) return;
  tether.winch_rate = mix(tether.winch_rate, wanted_winch_rate(winch->winch, control, rope),
                          world.dt() / (kWinchResponse + world.dt()));
  if (control == 0 && std::abs(tether.winch_rate) < 0.05) tether.winch_rate = 0;

  const double hulls = line_within_hull(world.bodies, rope.a) + line_within_hull(world.bodies, rope.b);
  rope.reel_to = tether.winch_rate > 0 ? std::min(rope.length, hulls + kClosestHaul)
                                       : std::max(rope.length, winch->winch.capacity);
  rope.reel_speed = std::abs(tether.winch_rate);
}

Rope rope_for(const World& world, const Tie& tie) {
  const auto end_on = [&](ShipId ship, ShipId other) {
    return tie.hulls ? facing_end(world.bodies, ship.slot, other.slot) : RopeEnd{ship.slot};
  };
  Rope rope = make_rope(world.bodies, end_on(tie.a, tie.b), end_on(tie.b, tie.a), tie.material, tie.length, tie.nodes);
  rope.solid = tie.solid;
  if (!tie.via.empty()) Wrapper().lay(world.bodies, rope, tie.via);
  if (!rope.wraps.empty()) lay_chain(world.bodies, rope);
  return rope;
}

/// Whether a line between two ships would join too many lines together.
bool is_rig_full(const World& world, ShipId a, ShipId b) {
  const Rig near = rig_around(world.ropes, a.slot);
  const bool joined = std::ranges::count(near.bodies, b.slot) > 0;
  return near.ropes.size() + (joined ? 0 : rig_around(world.ropes, b.slot).ropes.size()) >= kMaxRopesInRig;
}

}  // namespace

Refusal tether_refusal(const World& world, ShipId a, ShipId b) {
  if (!world.exists(a) || !world.exists(b)) return tr("the ship is gone");
  if (world.ships[a.slot].dormant != world.ships[b.slot].dormant) return tr("the two ships are not in the same place");
  if (a == b) return tr("a ship cannot be tethered to itself");
  if (world.tether_slots.used() >= kMaxTethers) return tr("the limit of {} lines is reached", number_text(kMaxTethers));
  return is_rig_full(world, a, b) ? tr("the limit of {} lines joined together is reached", kMaxRopesInRig) : Refusal();
}

void note_line_limits(World& world, ShipId a, ShipId b) {
  if (world.tether_slots.used() >= kMaxTethers) note_limit(world, {"lines", kMaxTethers, "harpoons do not hold"});
  if (is_rig_full(world, a, b)) note_limit(world, {"lines joined together", kMaxRopesInRig, "harpoons do not hold"});
}

TetherId add_tether(World& world, const Tether& tether, Rope rope) {
  TOWLINE_ASSERT(world.exists(tether.a) && world.exists(tether.b) && tether.a != tether.b);
  TOWLINE_ASSERT(rope.intact && rope.a.body == tether.a.slot && rope.b.body == tether.b.slot);
  const TetherId id = world.tether_slots.take();
  world.tethers.resize(world.tether_slots.size());
  world.ropes.resize(world.tether_slots.size());
  world.tethers[id.slot] = tether;
  world.ropes[id.slot] = std::move(rope);
  return id;
}

void remove_tether(World& world, TetherId id) {
  TOWLINE_ASSERT(world.tether_slots.holds(id));
  const Tether tether = std::exchange(world.tethers[id.slot], {});
  const Rope rope = std::exchange(world.ropes[id.slot], {});
  world.tether_slots.release(id);

  const Vec2 from = hull_point(world, tether.a, tether.drawn_a);
  const Vec2 to = hull_point(world, tether.b, tether.drawn_b);
  world.events.emplace_back(LineRemoved{.ship = tether.a,
                                        .target = tether.b,
                                        .tether = id,
                                        .parted = !rope.intact,
                                        .bent = !rope.wraps.empty(),
                                        .pos = from,
                                        .vel = world.bodies.vel[tether.a.slot],
                                        .reach = span_of(from, rope.wraps, to, 0).to - from});
  if (tether.harpoon) reload_harpoon(world, tether.a, *tether.harpoon);
  update_mass(world, tether.a);
}

void remove_parted_tethers(World& world) {
  for (const TetherId id : world.tether_slots) {
    if (!world.ropes[id.slot].intact) remove_tether(world, id);
  }
}

void report_snags(World& world) {
  for (const Snag& snag : world.stepper.snags()) {
    const Tether& tether = world.tethers[snag.rope];
    if (snag.body == tether.b.slot) continue;
    world.events.emplace_back(LineSnagged{tether.a, tether.b, world.tether_slots.id_at(snag.rope),
                                          world.ship_slots.id_at(snag.body), snag.point});
  }
}

std::vector<TetherId> tethers_on(const World& world, ShipId ship) {
  std::vector<TetherId> found;
  for (const TetherId id : world.tether_slots) {
    if (world.tethers[id.slot].a == ship || world.tethers[id.slot].b == ship) found.push_back(id);
  }
  return found;
}

void update_winches(World& world) {
  for (const TetherId id : world.tether_slots) {
    Tether& tether = world.tethers[id.slot];
    Rope& rope = world.ropes[id.slot];
    if (!world.alive(tether.a)) continue;
    rope.eases_throttle = world.ships[tether.a.slot].tow_assist || world.ships[tether.a.slot].autopilot;
    work_winch(world, tether, rope);
  }
}

bool is_valid(const RopeMaterial& material) {
  return Range{1e-15, 1e15}.contains(material.density) && Range{1e-15, 1e15}.contains(material.stiffness) &&
         Range{0, 1e3}.contains(material.damping) && Range{0, 1e3}.contains(material.max_stretch) &&
         material.strength > 0;
}

bool Tie::valid() const {
  return kLength.contains(length) && kNodes.contains(nodes) && is_valid(material) && via.size() <= kMaxVia &&
         std::ranges::all_of(via, [](Vec2 point) { return is_within(point, kPositionRange); });
}

double laid_length(const World& world, const Tie& command) {
  Tie trial = command;
  trial.length = kMinRopeLength;
  trial.nodes = 1;
  return path_length(world.bodies, rope_for(world, trial));
}

Refusal check(const World& world, const Tie& command) {
  if (Refusal refusal = tether_refusal(world, command.a, command.b); !refusal.empty()) return refusal;
  const Rope rope = rope_for(world, command);
  if (!rope.intact) return tr("the line would bend round more than {} corners", kMaxWraps);
  const double apart = path_length(world.bodies, rope);
  const double reach = max_span(rope);
  if (apart <= reach * (1 + 1e-9)) return {};
  if (!rope.wraps.empty()) {
    return tr("the way round is {} m long, but the line's length and max_stretch reach only {} m", exact_text(apart),
              exact_text(reach));
  }
  return tr("the ends are {} m apart, but the line's length and max_stretch reach only {} m", exact_text(apart),
            exact_text(reach));
}

Outcome apply(World& world, const Tie& command) {
  const Ship& tug = world.ships[command.a.slot];
  Rope rope = rope_for(world, command);
  const Tether tether{command.a, command.b, tug.disabled ? rope.a.anchor / tug.def->radius : tow_point(tug, 0),
                      rope.b.anchor / world.ships[command.b.slot].def->radius};
  const TetherId line = add_tether(world, tether, std::move(rope));
  world.events.emplace_back(LineTied{command.a, command.b, line});
  return {.tether = line};
}

void apply(World& world, const Reel& command) {
  world.ropes[command.tether.slot].reel_to = command.length;
  world.ropes[command.tether.slot].reel_speed = command.speed;
}

void apply(World& world, const Cut& command) { remove_tether(world, command.tether); }

void apply(World& world, const SetTowAssist& command) { world.ships[command.ship.slot].tow_assist = command.on; }

Refusal check(const World& world, const HeatLine& command) {
  const Tether& tether = world.tethers[command.tether.slot];
  const bool proof = tether.harpoon && world.ships[tether.a.slot].mounts[*tether.harpoon].outfit->harpoon.heat_proof;
  if (proof) return tr("the line is heat-proof");
  return world.ropes[command.tether.slot].material.strength == kUnbreakable ? tr("the line is unbreakable") : Refusal();
}

void apply(World& world, const HeatLine& command) {
  constexpr double kBurntThrough = 100;  // kN
  Rope& rope = world.ropes[command.tether.slot];
  rope.material.strength *= 1 - command.share;
  if (rope.material.strength >= kBurntThrough) return;
  rope.intact = false;
  remove_tether(world, command.tether);
}

}  // namespace towline
