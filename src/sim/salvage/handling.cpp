#include "sim/salvage/handling.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "content/defs/rules_def.hpp"
#include "physics/rope/rigs.hpp"
#include "sim/combat/collisions.hpp"
#include "sim/flight/difficulty.hpp"
#include "sim/salvage/survey.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/rig.hpp"
#include "sim/towing/tethers.hpp"

namespace towline {
namespace {

/// Past this many records the oldest is forgotten. It is more than the lines that one rig can have.
constexpr std::size_t kMaxHandlings = 256;
/// A steady pull that is put on all at once overshoots by about this factor, which is no fault of the pilot's.
constexpr double kOvershoot = 1.35;
/// Jerks or knocks that follow one another within this many seconds count as one.
constexpr double kFaultInterval = 1.5;

void note_fault(World& world, Handling& handling, bool knock, int count) {
  double& next = knock ? handling.next_knock : handling.next_snatch;
  const bool is_new = world.time() >= std::exchange(next, world.time() + kFaultInterval);
  if (!is_new && count == 1) return;
  int& faults = knock ? handling.knocks : handling.snatches;
  faults = std::min(faults, 1000) + count;
  const BodyIndex i = handling.load.slot;
  world.events.emplace_back(LoadMishandled{handling.load, world.bodies.pos[i], world.bodies.vel[i], knock});
}

void note_snatches(World& world, const std::vector<ShipId>& loads) {
  for (const TetherId id : tethers_on(world, world.player)) {
    const Rope& rope = world.ropes[id.slot];
    Handling* handling = find_handling(world, world.tethers[id.slot].b);
    if (handling == nullptr || rope.tension <= snatch_tension(world, rope)) continue;
    // Every load of a string feels the jerk, but it is shown once.
    const int before = handling->snatches;
    note_fault(world, *handling, false, 1);
    for (const ShipId load : loads) {
      Handling* other = find_handling(world, load);
      if (other != nullptr && other != handling) other->snatches += handling->snatches - before;
    }
  }
}

/// Winching in brings a load against its tug, so a touch within the rig counts only if it does damage.
void note_knock(World& world, ShipId load, ShipId other, double damage) {
  Handling* handling = find_handling(world, load);
  if (handling == nullptr || !world.alive(load) || !world.exists(other) || mover_of(world, load) != world.player)
    return;
  const bool is_harmless = damage == 0 && mover_of(world, other) == world.player;
  if (!is_harmless && world.ships[other.slot].def->kind != HullKind::kDebris) note_fault(world, *handling, true, 1);
}

void note_event(World& world, const Event& event) {
  if (const auto* crash = event.as<ShipsCollided>()) {
    note_knock(world, crash->ship, crash->other, crash->damage);
    note_knock(world, crash->other, crash->ship, crash->damage);
  } else if (const auto* line = event.as<LineRemoved>();
             line != nullptr && line->parted && line->ship == world.player) {
    Handling* handling = find_handling(world, line->target);
    if (handling != nullptr && world.alive(line->target)) note_fault(world, *handling, false, 2);
  }
}

}  // namespace

const Handling* find_handling(const World& world, ShipId load) {
  if (!world.career) return nullptr;
  const auto found = std::ranges::find(world.career->handlings, load, &Handling::load);
  return found != world.career->handlings.end() ? &*found : nullptr;
}

Handling* find_handling(World& world, ShipId load) {
  return const_cast<Handling*>(find_handling(std::as_const(world), load));
}

std::vector<ShipId> loads_in_tow(const World& world) {
  std::vector<ShipId> loads;
  if (!world.exists(world.player) || world.tether_slots.used() == 0) return loads;
  for (const BodyIndex i : rig_around(world.ropes, world.player.slot).bodies) {
    if (i != world.player.slot && is_salvage(world.ships[i])) loads.push_back(world.ship_slots.id_at(i));
  }
  return loads;
}

double snatch_tension(const World& world, const Rope& rope) {
  const double load = tow_mass(world);
  const double steady =
      world.ships[world.player.slot].stats.thrust * load / (load + world.bodies.mass[world.player.slot]);
  const double usual = std::max(world.rules->handling.snatch * rope.material.strength, kOvershoot * steady);
  return usual / std::sqrt(std::max(fragility_factor(world), 1e-6));
}

void update_handling(World& world) {
  if (!world.career || !world.alive(world.player)) return;
  std::vector<Handling>& handlings = world.career->handlings;
  std::erase_if(handlings, [&](const Handling& handling) { return !world.exists(handling.load); });
  const std::vector<ShipId> loads = loads_in_tow(world);
  for (const ShipId load : loads) {
    // What a mission leaves behind is tidied away, unless the player takes it up afterwards.
    if (world.ships[load.slot].owner_id == kNoOwner) world.ships[load.slot].retention = Retention::kHandled;
    if (find_handling(world, load) != nullptr) continue;
    if (handlings.size() >= kMaxHandlings) handlings.erase(handlings.begin());
    handlings.push_back({load, world.ships[load.slot].condition()});
  }
  const bool by_hand = !world.career->voyage && !world.career->settling && !in_transit(world.bodies, world.player.slot);
  for (Handling& handling : handlings) {
    if (!by_hand) handling.hauled += length(std::exchange(handling.leg, {}));
    if (!by_hand || !world.alive(handling.load)) continue;
    handling.time += world.dt();
    if (mover_of(world, handling.load) == world.player)
      handling.leg += world.bodies.vel[handling.load.slot] * world.dt();
  }
  if (!by_hand || handlings.empty()) return;
  note_snatches(world, loads);
  // Noting a fault adds an event, so only those that were there before are read, and each is copied first.
  for (std::size_t i = 0, count = world.events.size(); i < count; ++i) note_event(world, Event(world.events[i]));
}

Delivery delivery_of(const World& world, ShipId load) {
  const Ship& ship = world.ships[load.slot];
  const Handling* handling = find_handling(world, load);
  Delivery delivery{handling != nullptr ? *handling : Handling{load, ship.condition()}, ship.name(), ship.condition(),
                    world.bodies.mass[load.slot], world.bodies.mass[world.player.slot]};
  std::optional<Arrival>& arrival = delivery.handling.arrival;
  if (arrival && arrival->port != world.career->port) arrival.reset();
  return delivery;
}

}  // namespace towline
