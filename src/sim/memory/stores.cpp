#include "sim/memory/stores.hpp"

#include <algorithm>

#include "content/defs/catalog.hpp"
#include "content/defs/fitting.hpp"
#include "sim/flight/hull.hpp"
#include "sim/memory/adrift.hpp"
#include "sim/navigation/chart.hpp"
#include "sim/navigation/placing.hpp"
#include "sim/salvage/handling.hpp"
#include "sim/salvage/yard.hpp"
#include "sim/ships/spawning.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

/// A load that is fetched lies this many metres clear of the player's ship, which is within a harpoon's reach.
constexpr double kFetchedGap = 120;

Serial serial_of(const KeptLoad& load) { return load.ship.serial; }

}  // namespace

double kept_condition(const World& world, const KeptLoad& load) {
  const StoredShip& ship = load.ship;
  const PortEntry* entry = world.catalog->atlas.find_port(ship.port);
  const double mended = entry != nullptr ? entry->port().mending * std::max(world.time() - ship.adrift->since, 0.0) : 0;
  return ship.def->missing ? 1 : std::min(ship.armour / stats_with(*ship.def, ship.mounts).armour + mended, 1.0);
}

Refusal check(const World& world, const StoreLoad& command) {
  const PortEntry& here = *port_of(world);
  if (here.port().stores == 0) return tr("{} has no stores", tr_data(here.name()));
  if (std::ranges::count(towed_in(world), command.load) == 0) return tr("that has not been towed in");
  if (Refusal refusal = title_refusal(world.ships[command.load.slot]); !refusal.empty()) return refusal;
  const std::vector<KeptLoad>& stores = world.career->company.stores;
  const auto used = std::ranges::count(stores, here.id(), [](const KeptLoad& load) { return load.ship.port; });
  return used < here.port().stores && stores.size() < kMaxKeptLoads ? Refusal() : tr("the stores are full");
}

void apply(World& world, const StoreLoad& command) {
  KeptLoad kept{stored_load(world, command.load, world.system->id)};
  kept.ship.port = world.career->port;
  kept.ship.adrift->couplings.clear();
  kept.ship.adrift->spin = 0;
  if (const Handling* handling = find_handling(world, command.load)) kept.handling = *handling;
  world.career->company.stores.push_back(std::move(kept));
  remove_ship(world, command.load);
}

Refusal check(const World& world, const FetchLoad& command) {
  const std::vector<KeptLoad>& stores = world.career->company.stores;
  const auto kept = std::ranges::find(stores, command.serial, serial_of);
  if (kept == stores.end()) return tr("you have no such load");
  if (kept->ship.def->missing) return tr("its mod is not loaded");
  // A load whose port has gone with its mod can be collected anywhere.
  const PortEntry* kept_at = world.catalog->atlas.find_port(kept->ship.port);
  if (kept_at != nullptr && kept_at != port_of(world)) return tr("it is at {}", tr_data(kept_at->name()));
  return spawn_refusal(world, {.def = kept->ship.def, .mounts = kept->ship.mounts});
}

void apply(World& world, const FetchLoad& command) {
  std::vector<KeptLoad>& stores = world.career->company.stores;
  const auto found = std::ranges::find(stores, command.serial, serial_of);
  KeptLoad kept = std::move(*found);
  stores.erase(found);
  StoredShip& stored = kept.ship;
  stored.armour = kept_condition(world, kept) * stats_with(*stored.def, stored.mounts).armour;
  // Loads that are fetched together lie in a row, so that none is inside another.
  const BodyIndex tug = world.player.slot;
  double reach = bound_of(world.bodies, tug);
  for (const ShipId other : towed_in(world))
    reach = std::max(
        reach, distance(world.bodies.pos[other.slot], world.bodies.pos[tug]) + bound_of(world.bodies, other.slot));
  stored.adrift->pos =
      world.bodies.pos[tug] - direction(world.bodies.heading[tug]) * (reach + kFetchedGap + stored.def->radius);
  const ShipId id = restore_load(world, stored);
  Chart chart;
  make_chart(world, chart);
  place_in_the_open(world, chart, id.slot);
  set_dormant(world, id, Dormant{world.system->id, true});
  if (!kept.handling) return;
  kept.handling->load = id;
  world.career->handlings.push_back(*kept.handling);
}

}  // namespace towline
