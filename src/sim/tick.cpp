#include "sim/tick.hpp"

#include <span>
#include "sim/combat/collisions.hpp"
#include "sim/combat/damage.hpp"
#include "sim/combat/seams.hpp"
#include "sim/combat/shots.hpp"
#include "sim/combat/weapons.hpp"
#include "sim/fleet/crew.hpp"
#include "sim/flight/matching.hpp"
#include "sim/flight/power.hpp"
#include "sim/missions/triggers.hpp"
#include "sim/modes/course.hpp"
#include "sim/modes/skirmish.hpp"
#include "sim/navigation/chart.hpp"
#include "sim/pilots/berthing.hpp"
#include "sim/pilots/heading.hpp"
#include "sim/pilots/steering.hpp"
#include "sim/pilots/traffic_control.hpp"
#include "sim/pilots/voyage.hpp"
#include "sim/salvage/handling.hpp"
#include "sim/salvage/survey.hpp"
#include "sim/staging/actives.hpp"
#include "sim/staging/speech.hpp"
#include "sim/state/calendar.hpp"
#include "sim/state/world.hpp"
#include "sim/terrain/heat.hpp"
#include "sim/towing/contest.hpp"
#include "sim/towing/harpoons.hpp"
#include "sim/towing/rig.hpp"
#include "sim/towing/tethers.hpp"
#include "sim/travel/traffic.hpp"

namespace towline {

void advance(World& world) {
  advance(world, Workers::alone(), [](Phase /*phase*/) {});
}

void advance(World& world, Workers& workers, FunctionRef<void(Phase)> finished) {
  pass_traffic_under_lines(world);
  make_chart(world, world.chart);
  update_voyage(world);
  steer_ships(world, workers);
  update_power(world, workers);
  update_winches(world);
  update_contests(world);
  update_pushes(world);
  update_berthing(world);
  finished(Phase::kSteering);

  const PhysicsState physics{world.bodies, world.ropes, world.contacts, world.force_fields,
                             world.rules->contacts.bounce};
  world.stepper.fly_loose_bodies(physics, world.dt(), workers);
  finished(Phase::kFlight);

  world.stepper.advance_islands(physics, world.dt());
  report_snags(world);
  damage_by_impacts(world, world.stepper.impacts());
  load_seams(world, world.stepper.loads());
  world.radar_stale = world.hulls_stale = true;
  finished(Phase::kContacts);

  index_lines(world);
  const std::size_t events_before_harpoons = world.events.size();
  fly_harpoons(world);
  route_by_hooked_load(world, std::span(world.events).subspan(events_before_harpoons));
  fire_weapons(world);
  finished(Phase::kWeapons);

  fly_shots(world, workers);
  finished(Phase::kShots);

  update_heat(world);
  remove_parted_tethers(world);
  update_handling(world);
  part_failed_seams(world);
  remove_destroyed(world);
  update_crew(world);
  update_course(world);
  update_survey(world);
  update_skirmish(world);
  update_traffic(world);
  update_activations(world);
  update_speech(world);
  update_matching(world);
  if (world.career) count_flight_time(world);
  ++world.tick;
  if (world.career) note_new_day(world);
  finished(Phase::kUpkeep);
}

}  // namespace towline
