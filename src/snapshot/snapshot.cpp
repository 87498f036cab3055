#include "snapshot/snapshot.hpp"

#include <algorithm>

#include "content/defs/catalog.hpp"
#include "core/maths.hpp"
#include "physics/forces/drive.hpp"
#include "physics/forces/fields.hpp"
#include "sim/combat/seams.hpp"
#include "sim/factions/factions.hpp"
#include "sim/fleet/crew.hpp"
#include "sim/fleet/escorts.hpp"
#include "sim/missions/markers.hpp"
#include "sim/missions/offers.hpp"
#include "sim/modes/course.hpp"
#include "sim/pilots/heading.hpp"
#include "sim/pilots/voyage.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/tethers.hpp"
#include "sim/travel/jump.hpp"
#include "snapshot/combat_view.hpp"
#include "snapshot/forecast_scene.hpp"
#include "snapshot/salvage_view.hpp"
#include "snapshot/tow_view.hpp"

namespace towline {
namespace {

Vec2 burn_of(const Bodies& bodies, BodyIndex i) {
  const Drive drive = drive_of(bodies, i);
  const Vec2 push = thruster_acceleration(drive, direction(bodies.heading[i]), bodies.vel[i]);
  const auto share = [](double part, double whole) { return whole > 0 ? part / whole : 0; };
  return Vec2{share(push.x, push.x >= 0 ? drive.forward : drive.reverse), share(push.y, drive.strafe)} *
         (1 - bodies.throttle_cut[i]);
}

std::vector<float> wear_of_seams(const World& world, const Ship& ship) {
  std::vector<float> wear;
  if (ship.seams.empty()) return wear;
  for (const Seam& seam : ship.def->seams) wear.push_back(static_cast<float>(seam_wear(world, ship, seam)));
  return wear;
}

void find_pull(const World& world, PlayerView& player) {
  if (world.force_fields.empty()) return;
  const Bodies& bodies = world.bodies;
  Vec2 force;
  double mass = 0;
  for (const BodyIndex i : rig_around(world.ropes, world.player.slot).bodies) {
    if (bodies.fixed[i] != 0) continue;
    force += field_acceleration(world.force_fields, bodies.pos[i], bodies.vel[i]) * bodies.mass[i];
    mass += bodies.mass[i];
  }
  if (force == Vec2{}) return;
  player.pull = force / mass;
  player.pull_share = length(force) / world.ships[world.player.slot].stats.thrust;
}

PlayerView view_player(const World& world) {
  const BodyIndex i = world.player.slot;
  // The speeds leave out the afterburner, which then shows as more than 100%.
  const Stats& stats = world.ships[i].stats;
  return {.ship = view_ship(world, i),
          .arriving = world.bodies.arriving[i] != 0,
          .vmax = stats.speed,
          .top_speed = terminal_speed(stats.speed, stats.thrust / world.bodies.mass[i], stats.stabilization)};
}

CourseView view_course(const World& world, const CourseRun& run) {
  CourseView course{run, static_cast<double>(run.ticks) / world.tick_rate};
  if (world.alive(run.load)) course.load = view_ship(world, run.load.slot);
  course.hooked = !tethers_on(world, run.load).empty();
  course.cue = steering_cue(world, run);
  if (course.load && run.task() != nullptr) course.task = task_progress(world, run);
  return course;
}

CareerView view_career(const World& world) {
  const Career& career = *world.career;
  CareerView view{.port = career.port,
                  .credits = career.credits,
                  .destination = heading_of(world),
                  .voyage = career.voyage,
                  .messages = career.messages,
                  .missions = all_guidance(world),
                  .talking = !career.journal.conversations.empty(),
                  .lost = !world.exists(world.player)};
  view.staging = career.staging;
  if (const Mission* hail = waiting_hail(world)) {
    view.hail = hail->number;
    view.hail_title = hail->title();
  }
  if (view.lost) return view;
  if (career.voyage) {
    view.route = career.voyage->route;
  } else if (const auto system =
                 view.destination ? world.catalog->find<SystemDef>(view.destination->system) : nullptr) {
    view.route = world.catalog->atlas.route(*world.system, *system);
  }
  view.jump_fuel = jump_fuel(world);
  for (const ShipId id : hired_escorts(world)) {
    view.escorts.push_back(view_ship(world, id.slot));
    view.duty = world.ships[id.slot].duty;
  }
  if (crew_load(world)) {
    const ShipId first = crew_in_flight(world).front();
    view.crew_duty = world.ships[first.slot].duty;
    view.crew_on_load = view.crew_duty >= Duty::kHook || !tethers_on(world, first).empty();
  }
  return view;
}

/// A fixed hull is always listed, and the view veils it, since the forecast and the shadows need it.
bool is_fogged(const World& world, ShipId id) {
  const Bodies& bodies = world.bodies;
  return !world.zones.fog.empty() && world.alive(world.player) && bodies.fixed[id.slot] == 0 &&
         is_lost_in_fog(world.zones.fog, bodies.pos[world.player.slot], bodies.pos[id.slot], bound_of(bodies, id.slot));
}

const Landmark* focus_of(const World& world) {
  if (const PortEntry* port_entry = port_of(world)) return port_entry->landmark;
  if (world.player || !world.traffic_due || world.system->landmarks().empty()) return nullptr;
  return world.system->landmarks().front();
}

}  // namespace

const ShipView* Snapshot::find(ShipId id) const {
  const auto found = std::ranges::lower_bound(ships, id, {}, &ShipView::id);
  return found != ships.end() && found->id == id ? &*found : nullptr;
}

ShipView view_ship(const World& world, BodyIndex i) {
  const Bodies& bodies = world.bodies;
  const Ship& ship = world.ships[i];
  return {.id = world.ship_slots.id_at(i),
          .def = ship.def,
          .last_pos = bodies.last_pos[i],
          .pos = bodies.pos[i],
          .vel = bodies.vel[i],
          .last_heading = bodies.last_heading[i],
          .heading = bodies.heading[i],
          .burn = burn_of(bodies, i),
          .disabled = ship.disabled,
          .boosting = ship.boosting,
          .wanted = ship.owner_id > kScenarioOwner,
          .armour = ship.armour,
          .shield = ship.shield,
          .armour_fraction = ship.armour / ship.stats.armour,
          .since = ship.since,
          .attitude = world.alive(world.player) ? attitude(world, world.player.slot, i) : Attitude::kNeutral,
          .colour = world.factions[ship.side].def ? world.factions[ship.side].def->colour : Colour{},
          .seam_wear = wear_of_seams(world, ship),
          .hidden = ship.is(Trait::kHidden),
          .given_name = ship.given_name.empty() ? nullptr : std::make_shared<const Text>(ship.given_name)};
}

Snapshot take_snapshot(const World& world) {
  Snapshot snapshot{
      .tick = world.tick, .time = world.time(), .dt = world.dt(), .system = world.system, .rules = world.rules};
  snapshot.ships.reserve(world.ship_slots.used());
  for (const ShipId id : world.in_play()) {
    if ((world.visible(id) && !is_fogged(world, id)) || is_with_player(world, id.slot))
      snapshot.ships.push_back(view_ship(world, id.slot));
  }
  for (const Utterance& line : world.speech) {
    if (line.from <= world.time()) snapshot.speech.push_back(line);
  }
  snapshot.force_fields = world.force_fields;
  snapshot.zones = world.zones;
  if (world.alive(world.player)) {
    snapshot.player = view_player(world);
    find_pull(world, *snapshot.player);
    copy_forecast_scene(world, *snapshot.player);
  }
  snapshot.player_id = world.player;
  snapshot.cause_of_death = world.cause_of_death;
  snapshot.skirmish = world.skirmish;
  if (world.course) snapshot.course = view_course(world, *world.course);
  if (world.career) snapshot.career = view_career(world);
  snapshot.catalog = world.catalog;
  snapshot.changed_catalog = world.changed_catalog;
  snapshot.time_scale = time_scale(world);
  snapshot.focus = focus_of(world);
  view_towing(world, snapshot);
  view_combat(world, snapshot);
  view_salvage(world, snapshot);
  return snapshot;
}

}  // namespace towline
