#include "snapshot/inspection.hpp"

#include <algorithm>

#include "content/defs/ai_def.hpp"
#include "core/maths.hpp"
#include "physics/forces/drive.hpp"
#include "sim/state/world.hpp"

namespace towline {

std::vector<Inspection> inspect(const World& world) {
  constexpr std::size_t kMost = 400;
  constexpr double kReach = 5000;  // m
  const Bodies& bodies = world.bodies;
  std::vector<Inspection> all;
  for (const ShipId id : world.in_play()) {
    const BodyIndex i = id.slot;
    const bool far = world.alive(world.player) && distance(bodies.pos[i], bodies.pos[world.player.slot]) > kReach;
    if (far || (all.size() >= kMost && id != world.player)) continue;
    const Drive drive = drive_of(bodies, i);
    const Vec2 facing = direction(bodies.heading[i]);
    const Vec2 vel = bodies.vel[i];
    const Ship& ship = world.ships[i];
    all.push_back({id, bodies.mass[i], rotate(thruster_acceleration(drive, facing, vel), facing) * bodies.mass[i],
                   unit(vel) * (-drive.stabilization * std::max(length(vel) - drive.vmax, 0.0) * bodies.mass[i]),
                   bodies.substeps[i], ship.order, ship.ai ? ship.ai->id : ""});
  }
  return all;
}

}  // namespace towline
