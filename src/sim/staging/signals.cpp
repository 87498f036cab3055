#include "sim/staging/signals.hpp"

#include <algorithm>

#include "content/defs/behaviour.hpp"
#include "content/defs/catalog.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

constexpr std::size_t kMaxPendingEvents = 10'000;
constexpr std::size_t kMaxShipCalls = 1000;
constexpr std::size_t kMaxSignalValues = 200;

bool any_ship_listens(const Catalog& catalog, const std::string& name) {
  const std::string key = signal_key(name);
  const auto listens = [&](const auto& def) { return def.on.contains(key); };
  const auto hull = [&](const auto& entry) {
    return listens(*entry.second) || std::ranges::any_of(entry.second->sections, listens);
  };
  return std::ranges::any_of(catalog.def_table<AiDef>().defs,
                             [&](const auto& entry) { return entry.second->signals.contains(name); }) ||
         std::ranges::any_of(catalog.def_table<OutfitDef>().defs,
                             [&](const auto& entry) { return listens(*entry.second); }) ||
         std::ranges::any_of(catalog.def_table<ShipDef>().defs, hull) ||
         std::ranges::any_of(catalog.def_table<ObjectDef>().defs, hull);
}

Refusal queue_refusal(const World& world, const Value& data) {
  if (world.ship_calls.size() >= kMaxShipCalls)
    return tr("the limit of {} signals waiting is reached", number_text(kMaxShipCalls));
  return count_values(data) > kMaxSignalValues ? tr("a signal to ships is limited to {} values", kMaxSignalValues)
                                               : Refusal();
}

}  // namespace

Refusal check(const World& world, const Signal& command) {
  if (world.career && world.career->journal.pending_events.size() >= kMaxPendingEvents)
    return tr("the limit of {} signals waiting is reached", number_text(kMaxPendingEvents));
  return any_ship_listens(*world.catalog, command.name) ? queue_refusal(world, command.data) : Refusal();
}

void apply(World& world, const Signal& command) {
  if (any_ship_listens(*world.catalog, command.name))
    world.ship_calls.push_back({.name = command.name, .data = command.data});
  if (!world.career) return;
  Journal& journal = world.career->journal;
  for (const Mission& mission : journal.missions) {
    if (mission.state == MissionState::kActive && mission.def->handles(&Handlers::signals, command.name))
      journal.pending_events.push_back({mission.number, MissionEventKind::kSignal, command.name, command.data});
  }
}

Refusal check(const World& world, const SignalShip& command) { return queue_refusal(world, command.data); }

void apply(World& world, const SignalShip& command) {
  world.ship_calls.push_back({.ship = command.ship, .name = command.name, .data = command.data});
}

}  // namespace towline
