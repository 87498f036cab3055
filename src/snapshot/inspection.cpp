#include "snapshot/inspection.hpp"

#include <algorithm>

#include "content/defs/ai_def.hpp"
#include "core/maths.hpp"
#include "physics/forces/drive.hpp"
#include "sim/state/world.hpp"

namespace towline {

namespace {

constexpr int kTicksStillToSleep = 30;

Inspection inspect_body(const World& world, ShipId id) {
  const Bodies& bodies = world.bodies;
  const BodyIndex i = id.slot;
  const Drive drive = drive_of(bodies, i);
  const Vec2 facing = direction(bodies.heading[i]);
  const Vec2 vel = bodies.vel[i];
  const double mass = bodies.mass[i];
  const Ship& ship = world.ships[i];
  const bool fixed = bodies.fixed[i] != 0;
  Inspection body{.ship = id,
                  .mass = mass,
                  .thrust = rotate(thruster_acceleration(drive, facing, vel), facing) * mass,
                  .stabilization = stabilizer_acceleration(drive, vel) * mass,
                  .substeps = bodies.substeps[i],
                  .order = ship.order,
                  .ai = ship.ai ? ship.ai->id : "",
                  .shape = bodies.shape[i],
                  .fixed = fixed,
                  .asleep = !fixed && bodies.still_ticks[i] >= kTicksStillToSleep,
                  .field = fixed ? Vec2{} : field_acceleration(world.force_fields, bodies.pos[i], vel) * mass};
  const bool steered = !ship.disabled && (ship.autopilot || ship.order.kind != OrderKind::kNone);
  if (steered && ship.pilotage->passage && ship.pilotage->passage->detour)
    body.via = ship.pilotage->passage->detour->via;
  return body;
}

/// `all` is in the order of the bodies' slots.
void add_contacts(const World& world, std::vector<Inspection>& all) {
  for (const Contact& contact : world.contacts) {
    for (const BodyIndex i : {contact.b, contact.a}) {
      const auto body = std::ranges::lower_bound(all, i, {}, [](const Inspection& one) { return one.ship.slot; });
      if (body == all.end() || body->ship.slot != i || body->fixed) continue;
      body->contacts.push_back(contact);
      break;
    }
  }
}

}  // namespace

std::vector<Inspection> inspect(const World& world) {
  constexpr std::size_t kMost = 400;
  constexpr double kReach = 5000;  // m
  const Bodies& bodies = world.bodies;
  std::vector<Inspection> all;
  for (const ShipId id : world.in_play()) {
    const bool far = world.alive(world.player) &&
                     distance(bodies.pos[id.slot], bodies.pos[world.player.slot]) > kReach + bound_of(bodies, id.slot);
    if (!far && (all.size() < kMost || id == world.player)) all.push_back(inspect_body(world, id));
  }
  add_contacts(world, all);
  return all;
}

}  // namespace towline
