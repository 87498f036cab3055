#include "sim/salvage/survey.hpp"

#include <algorithm>
#include <tuple>

#include "content/defs/rules_def.hpp"
#include "sim/navigation/passage.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

/// Returns the salvage in range that is most worth the scanner's time. The target and the load in tow come first, a
/// scan that has begun is finished, and then the nearest wins. A rock is scanned only if it is one of the first two.
ShipId best_subject(const World& world) {
  const Bodies& bodies = world.bodies;
  const BodyIndex own = world.player.slot;
  ShipId best;
  std::tuple<bool, bool, double> least;
  for (const ShipId id : world.in_play()) {
    const Ship& ship = world.ships[id.slot];
    if (!is_salvage(ship) || !world.visible(id)) continue;
    const double gap = distance(bodies.pos[own], bodies.pos[id.slot]) - bodies.radius[own] - bodies.radius[id.slot];
    const bool in_tow = ship.towed_by == world.player && world.time() < ship.towed_at + 1;
    const bool chosen = in_tow || id == world.ships[own].target;
    if ((gap > world.rules->survey.range && !in_tow) || (ship.def->kind == HullKind::kRock && !chosen)) continue;
    const bool begun = id == world.survey.subject && !ship.surveyed;
    const std::tuple cost(!chosen || (ship.surveyed && in_tow), !begun, gap);
    if (!best || cost < least) {
      best = id;
      least = cost;
    }
  }
  return best;
}

}  // namespace

bool is_salvage(const Ship& ship) { return ship.disabled && !ship.def->fixed && ship.def->kind != HullKind::kDebris; }

ShipId load_in_view(const World& world) {
  if (!world.alive(world.player)) return {};
  if (const ShipId target = world.ships[world.player.slot].target; world.visible(target))
    return is_salvage(world.ships[target.slot]) ? target : ShipId{};
  for (const Tether& line : world.tethers) {
    if (line.a == world.player && is_salvage(world.ships[line.b.slot])) return line.b;
  }
  return world.visible(world.survey.subject) ? world.survey.subject : ShipId{};
}

void update_survey(World& world) {
  Survey& survey = world.survey;
  if (!world.career || !world.alive(world.player) || world.ships[world.player.slot].disabled) {
    survey = {};
    return;
  }
  if (is_time_to_look(world, world.player.slot)) {
    const ShipId best = best_subject(world);
    if (best != survey.subject) survey = {best};
  }
  if (!world.alive(survey.subject) || world.ships[survey.subject.slot].surveyed) return;
  survey.progress = std::min(survey.progress + world.dt() / world.rules->survey.time, 1.0);
  if (survey.progress == 1) apply(world, Reveal{survey.subject});
}

Refusal check(const World& world, const Reveal& command) {
  return world.ships[command.ship.slot].surveyed ? tr("it has been scanned already") : Refusal();
}

void apply(World& world, const Reveal& command) {
  const BodyIndex i = command.ship.slot;
  world.ships[i].surveyed = true;
  world.events.emplace_back(
      ShipSurveyed{command.ship, world.bodies.pos[i], world.bodies.vel[i], world.bodies.radius[i]});
}

}  // namespace towline
