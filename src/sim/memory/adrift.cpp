#include "sim/memory/adrift.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "content/defs/catalog.hpp"
#include "sim/economy/shipyard.hpp"
#include "sim/flight/hull.hpp"
#include "sim/memory/object_fields.hpp"
#include "sim/salvage/handling.hpp"
#include "sim/salvage/survey.hpp"
#include "sim/salvage/yard.hpp"
#include "sim/ships/spawning.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/tethers.hpp"

namespace towline {
namespace {

bool can_be_stored(const Ship& ship) { return is_salvage(ship) && ship.title == Title::kNone; }

bool is_free_load(const Ship& ship) { return can_be_stored(ship) && ship.owner_id == kNoOwner; }

Retention retention_of(const Ship& ship) {
  if (!is_free_load(ship)) return Retention::kNone;
  return std::max(ship.retention, ship.defeated ? Retention::kNoted : Retention::kNone);
}

/// A field would lay out a whole new wreck in place of one that has been scanned or cut, so those are stored too. So is
/// all that is coupled to something that is stored.
std::vector<ShipId> loads_to_store(const World& world, const std::vector<ShipId>& leaving) {
  std::vector<ShipId> loads;
  const auto add = [&](ShipId id) {
    const Ship& ship = world.ships[id.slot];
    if (is_free_load(ship) && std::ranges::count(leaving, id) == 0 && std::ranges::count(loads, id) == 0)
      loads.push_back(id);
  };
  for (const ShipId id : world.in_play()) {
    const Ship& ship = world.ships[id.slot];
    const bool is_changed = ship.def->kind == HullKind::kWreck && (ship.surveyed || ship.def->piece);
    if (retention_of(ship) != Retention::kNone || (is_changed && place_in_field(world, id))) add(id);
  }
  // The list grows as it is read, so it cannot be walked by iterators.
  for (std::size_t next = 0; next < loads.size();) {
    for (const TetherId line : tethers_on(world, loads[next++])) {
      add(world.tethers[line.slot].a);
      add(world.tethers[line.slot].b);
    }
  }
  return loads;
}

std::vector<Coupling> couplings_from(const World& world, ShipId id) {
  std::vector<Coupling> couplings;
  for (const TetherId line : tethers_on(world, id)) {
    const Tether& tether = world.tethers[line.slot];
    const Rope& rope = world.ropes[line.slot];
    if (tether.a == id && !tether.harpoon)
      couplings.push_back({world.ships[tether.b.slot].serial, rope.material, rope.length,
                           static_cast<int>(rope.nodes.size()), rope.b.anchor != Vec2{}});
  }
  return couplings;
}

/// Forgets the oldest of the loads that have the weakest reason to be kept, until the rest are within the limit. A
/// wreck that was only scanned goes back to its field.
void trim_adrift(World& world) {
  std::vector<StoredShip>& list = world.career->adrift;
  while (list.size() > kMaxAdrift) {
    const auto least = std::ranges::min_element(list, {}, [](const StoredShip& one) { return one.adrift->retention; });
    const Adrift& adrift = *least->adrift;
    if (adrift.place && (adrift.retention != Retention::kNone || least->def->piece))
      mark_gone(world, adrift.system, *adrift.place);
    const auto system = world.catalog->find<SystemDef>(adrift.system);
    if (adrift.retention == Retention::kHandled && system)
      post_news(world, {tr("Sweepers clear {}", tr_data(system->name)),
                        tr("Among what they took was something that you left: {}.", least->name())});
    list.erase(least);
  }
}

/// A line that was stretched or wrapped when it was left is let out to reach.
void restore_coupling(World& world, ShipId from, ShipId to, const Coupling& coupling) {
  Tie tie{.a = from,
          .b = to,
          .material = coupling.material,
          .length = coupling.length,
          .nodes = coupling.nodes,
          .hulls = coupling.hulls};
  if (!tie.valid() || from == to) return;
  tie.length = std::max(tie.length, laid_length(world, tie));
  if (tie.valid() && check(world, tie).empty()) apply(world, tie);
}

}  // namespace

StoredShip stored_load(const World& world, ShipId id, const std::string& system) {
  const Ship& ship = world.ships[id.slot];
  const Bodies& bodies = world.bodies;
  StoredShip stored = as_stored(world, id);
  stored.port.clear();
  stored.adrift = {.system = system,
                   .pos = bodies.pos[id.slot],
                   .heading = bodies.heading[id.slot],
                   .spin = bodies.spin[id.slot],
                   .since = world.time(),
                   .mass = bodies.mass[id.slot],
                   .worth = salvage_worth(world, ship),
                   .retention = retention_of(ship),
                   .place = place_in_field(world, id),
                   .faction = world.factions[ship.side].def,
                   .surveyed = ship.surveyed,
                   .defeated = ship.defeated,
                   .stolen = ship.stolen,
                   .cargo = ship.cargo,
                   .seams = ship.seams,
                   .handler_states = ship.handler_states,
                   .couplings = couplings_from(world, id)};
  return stored;
}

ShipId restore_load(World& world, const StoredShip& stored) {
  const Adrift& adrift = *stored.adrift;
  const SpawnParams params{.def = stored.def,
                           .pos = adrift.pos,
                           .heading = adrift.heading,
                           .spin = adrift.spin,
                           .disabled = true,
                           .mounts = stored.mounts,
                           .faction = adrift.faction};
  if (stored.def->missing || !spawn_refusal(world, params).empty()) return {};
  const ShipId id = add_ship(world, params);
  Ship& ship = world.ships[id.slot];
  restore_stored(ship, stored);
  ship.shield = 0;
  ship.retention = adrift.retention;
  ship.surveyed = adrift.surveyed;
  ship.defeated = adrift.defeated;
  ship.stolen = adrift.stolen;
  ship.cargo = adrift.cargo;
  ship.seams = adrift.seams;
  ship.handler_states = adrift.handler_states;
  update_mass(world, id);
  world.bodies.spin[id.slot] = stored.def->fixed ? 0 : adrift.spin;
  if (adrift.place) world.career->field_members.push_back({*adrift.place, id});
  return id;
}

void store_system(World& world, const std::vector<ShipId>& leaving) {
  for (const ShipId id : loads_to_store(world, leaving))
    world.career->adrift.push_back(stored_load(world, id, world.system->id));
  close_fields(world, leaving);
  trim_adrift(world);
}

void restore_system(World& world) {
  std::map<Serial, ShipId> restored;
  std::vector<StoredShip>& list = world.career->adrift;
  for (const StoredShip& stored : list) {
    if (const ShipId id = stored.adrift->system == world.system->id ? restore_load(world, stored) : ShipId{})
      restored.emplace(stored.serial, id);
  }
  for (const StoredShip& stored : list) {
    for (const Coupling& coupling : stored.adrift->couplings) {
      if (restored.contains(stored.serial) && restored.contains(coupling.to))
        restore_coupling(world, restored.at(stored.serial), restored.at(coupling.to), coupling);
    }
  }
  std::erase_if(list, [&](const StoredShip& stored) { return restored.contains(stored.serial); });
}

std::vector<KnownLoad> known_loads(const World& world) {
  std::vector<KnownLoad> loads;
  if (!world.career) return loads;
  for (const StoredShip& stored : world.career->adrift) {
    const Adrift& adrift = *stored.adrift;
    if (adrift.retention == Retention::kNone || stored.def->missing || !world.catalog->find<SystemDef>(adrift.system))
      continue;
    loads.push_back({stored.serial,
                     {},
                     stored.name(),
                     stored.def->id,
                     adrift.system,
                     adrift.pos,
                     adrift.mass,
                     adrift.worth,
                     adrift.since,
                     adrift.retention == Retention::kHandled});
  }
  const std::vector<ShipId> in_tow = loads_in_tow(world);
  for (const ShipId id : world.in_play()) {
    const Ship& ship = world.ships[id.slot];
    if (retention_of(ship) == Retention::kNone || !world.visible(id) || std::ranges::count(in_tow, id) > 0) continue;
    loads.push_back({ship.serial, id, ship.name(), ship.def->id, world.system->id, world.bodies.pos[id.slot],
                     world.bodies.mass[id.slot], salvage_worth(world, ship), world.time(),
                     ship.retention == Retention::kHandled});
  }
  return loads;
}

Refusal check(const World& world, const Remember& command) {
  return can_be_stored(world.ships[command.ship.slot])
             ? Refusal()
             : tr("only a loose load with no power and no owner can be remembered");
}

void apply(World& world, const Remember& command) {
  Ship& ship = world.ships[command.ship.slot];
  ship.owner_id = kNoOwner;
  ship.retention = std::max(ship.retention, Retention::kNoted);
  if (!ship.dormant || ship.dormant->berthed) return;
  world.career->adrift.push_back(stored_load(world, command.ship, ship.dormant->system));
  remove_ship(world, command.ship);
  trim_adrift(world);
}

Refusal check(const World& world, const Forget& command) {
  return std::ranges::count(world.career->adrift, command.serial, &StoredShip::serial) > 0
             ? Refusal()
             : tr("nothing with that serial is adrift in another system");
}

void apply(World& world, const Forget& command) {
  std::vector<StoredShip>& list = world.career->adrift;
  const auto found = std::ranges::find(list, command.serial, &StoredShip::serial);
  if (found->adrift->place) mark_gone(world, found->adrift->system, *found->adrift->place);
  list.erase(found);
}

}  // namespace towline
