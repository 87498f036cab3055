#include "sim/live_edit.hpp"

#include <algorithm>

#include "sim/flight/hull.hpp"
#include "sim/missions/missions.hpp"
#include "sim/state/career.hpp"
#include "sim/state/journal.hpp"
#include "sim/state/ship.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/harpoons.hpp"

namespace towline {
namespace {

bool same_outfits(const std::vector<Mount>& a, const std::vector<Mount>& b) {
  return std::ranges::equal(a, b, [](const Mount& one, const Mount& other) {
    return one.outfit->id == other.outfit->id && one.slot == other.slot && one.at == other.at;
  });
}

}  // namespace

void apply_live_edits(World& world, const World& before) {
  for (const ShipId id : world.ship_slots) {
    Ship& ship = world.ships[id.slot];
    if (!before.exists(id) || ship.def->missing) continue;
    const Ship& old = before.ships[id.slot];
    if (same_outfits(old.mounts, stock_mounts(*old.def)) && !same_outfits(ship.mounts, stock_mounts(*ship.def))) {
      detach_all_lines(world, id);
      ship.mounts = stock_mounts(*ship.def);
      refresh_stats(world, id);
      update_mass(world, id);
    }
    if (old.armour == old.stats.armour) ship.armour = ship.stats.armour;
    if (old.shield == old.stats.shield) ship.shield = ship.stats.shield;
    if (old.fuel == old.stats.fuel) ship.fuel = ship.stats.fuel;
    if (old.def->integrator != ship.def->integrator && !ship.disabled) set_disabled(world, id, false);
  }
  // Whatever had come to rest under the old wells and currents may not be at rest under the new.
  if (world.force_fields != before.force_fields) std::ranges::fill(world.bodies.still_ticks, 0);
  if (!world.career) return;
  // Suspended missions go on, since the edit may have mended what stopped them.
  for (Mission& mission : world.career->journal.missions) {
    if (mission.state == MissionState::kSuspended && !mission.out_of_place) resume_mission(world, mission);
  }
}

}  // namespace towline
