#include "snapshot/salvage_view.hpp"

#include <algorithm>
#include <cmath>

#include "content/defs/catalog.hpp"
#include "content/defs/object_def.hpp"
#include "sim/pilots/approach.hpp"
#include "sim/pilots/tow_cue.hpp"
#include "sim/salvage/finds.hpp"
#include "sim/salvage/handling.hpp"
#include "sim/salvage/receipts.hpp"
#include "sim/salvage/survey.hpp"
#include "sim/salvage/yard.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

SurveyView view_survey(const World& world, ShipId id) {
  const Ship& ship = world.ships[id.slot];
  // There is no scanning in a game with no pilot, and nothing to hide.
  SurveyView survey{.load = view_ship(world, id.slot),
                    .mass = world.bodies.mass[id.slot],
                    .spin = world.bodies.spin[id.slot],
                    .surveyed = ship.surveyed || !world.career,
                    .in_tow = std::ranges::count(loads_in_tow(world), id) > 0,
                    .faction = world.factions[ship.side].def};
  survey.worth = survey.surveyed ? salvage_worth(world, ship)
                                 : sound_hull_worth(world, ship) * condition_factor(world, ship.condition());
  if (!survey.surveyed && world.survey.subject == id) survey.progress = world.survey.progress;
  if (survey.surveyed || ship.def->kind == HullKind::kShip) survey.cargo = ship.cargo;
  for (const Mount& mount : ship.mounts) {
    if (is_find(mount) && (survey.surveyed || is_known(ship, mount))) survey.finds.push_back({mount.outfit, mount.at});
  }
  return survey;
}

/// How far a hull reaches to either side of its centre, across a direction.
double half_width_across(const World& world, BodyIndex i, Vec2 way) {
  const ShipDef& def = *world.ships[i].def;
  const Vec2 across = unrotate(left_of(way), direction(world.bodies.heading[i]));
  double most = def.outlines.empty() ? def.radius : 0;
  for (const Polygon& outline : def.outlines) {
    for (const Vec2 point : outline) most = std::max(most, std::abs(dot(def.from_sprite(point), across)));
  }
  return most;
}

/// A load that comes in at a slant can be aimed at the middle, and still meet the end of an arm.
bool meets_arm(const World& world, const CueView& cue) {
  const auto arm = world.catalog->find<ObjectDef>(world.rules->berths.arm);
  const Vec2 at = cue.berth->local(cue.load.pos);
  const double share = std::min((arm ? arm->radius : 0) / std::abs(at.x), 1.0);
  const double at_mouth = mix(*cue.crossing, at.y, share);
  return std::max(std::abs(*cue.crossing), std::abs(at_mouth)) > cue.berth->radius - cue.half_width;
}

CueView view_cue(const World& world, const TowCue& cue) {
  CueView view{.load = view_ship(world, cue.load.slot),
               .change = cue.change,
               .crossing = cue.crossing,
               .passed = cue.passed,
               .loads = cue.loads};
  if (!cue.berth) return view;
  view.berth = cue.berth->berth;
  view.port = tr_data(cue.berth->port->name());
  view.half_width = half_width_across(world, cue.load.slot, view.berth->axis());
  view.hits_arm = cue.crossing && meets_arm(world, view);
  view.pays = earns_bonuses(world, *cue.berth->port, cue.load);
  return view;
}

}  // namespace

void view_salvage(const World& world, Snapshot& snapshot) {
  snapshot.hard_places = world.hard_places;
  if (snapshot.career) {
    snapshot.career->spot = spot_in_mind(world);
    snapshot.career->mark = world.career->mark;
    snapshot.career->receipt = world.career->receipt;
    snapshot.career->settling = world.career->settling.has_value();
  }
  if (!snapshot.player) return;
  PlayerView& player = *snapshot.player;
  if (const ShipId load = load_in_view(world); load && (world.career || load == player.state.target))
    player.survey = view_survey(world, load);
  if (const std::optional<TowCue> cue = tow_cue(world)) player.cue = view_cue(world, *cue);
  if (world.visible(world.matched)) player.matched = world.ships[world.matched.slot].name();
}

}  // namespace towline
