#include "sim/undo.hpp"

#include <type_traits>
#include <utility>

#include "sim/commands.hpp"
#include "sim/factions/factions.hpp"
#include "sim/flight/hull.hpp"
#include "sim/missions/campaign.hpp"
#include "sim/ships/spawning.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

template <class Kind, class... Kinds>
constexpr bool kIsAnyOf = (std::is_same_v<Kind, Kinds> || ...);

template <class... Kinds>
bool is_any_of(const Command& command) {
  return (command.is<Kinds>() || ...);
}

/// The ship that a command changes, if it changes no other ship and no line.
ShipId only_ship_changed(const World& world, const Command& command) {
  const auto ship = command.visit<ShipId>([]<class Kind>(const Kind& given) {
    if constexpr (kIsAnyOf<Kind, SetControls, SetAssist, Replenish, SetFaction, SetTarget, GiveOrder, SetPilot, Unload,
                           Disable, Mend, Rename, Push, ChangeCargo>) {
      return given.ship;
    } else if constexpr (std::is_same_v<Kind, Harm>) {
      return given.by ? ShipId{} : given.ship;
    } else {
      return ShipId{};
    }
  });
  // Taking the helm from the autopilot ends the voyage too.
  const bool ends_voyage = ship == world.player && world.career->voyage && is_any_of<SetControls, GiveOrder>(command);
  return ends_voyage ? ShipId{} : ship;
}

/// Whether a command can change something that `Undo` does not record by itself.
bool needs_whole_world(const World& world, const Command& command) {
  return !is_any_of<Tell, PostNews, SetVariable, PlaySound, Pay, GiveShip, AddStanding, Signal, SignalShip, ShowEffect,
                    StartMission, Spawn, SpawnFleet>(command) &&
         !only_ship_changed(world, command);
}

}  // namespace

Undo::Undo(const World& world, OwnerId mission)
    : last_serial_(world.last_serial),
      credits_(world.career->credits),
      accounts_(world.career->company.accounts),
      factions_(world.factions),
      events_(world.events.size()),
      ship_calls_(world.ship_calls.size()),
      stored_ships_(world.career->hangar.size()),
      missions_(world.career->journal.missions.size()),
      pending_events_(world.career->journal.pending_events.size()),
      conversations_(world.career->journal.conversations.size()),
      offers_due_(world.career->journal.offers_due) {
  if (const Mission* found = find_mission(world, mission)) mission_ = *found;
  if (world.exists(world.player)) cargo_ = world.ships[world.player.slot].cargo;
}

Outcome Undo::execute(World& world, const Command& command) {
  if (!world_) keep_before(world, command);
  Outcome outcome = towline::execute(world, command);
  if (world_) return outcome;
  if (outcome.ship) spawned_.push_back(outcome.ship);
  spawned_.insert(spawned_.end(), outcome.ships.begin(), outcome.ships.end());
  return outcome;
}

std::size_t Undo::cost_of(const World& world, const Command& command) const {
  return !world_ && needs_whole_world(world, command) ? world.ships.size() : 0;
}

void Undo::keep_ship(const World& world, ShipId id) {
  if (world_ || !world.exists(id) || ships_.contains(id)) return;
  ships_.emplace(id, KeptShip{world.ships[id.slot], append_body(bodies_, world.bodies, id.slot)});
}

void Undo::keep_before(const World& world, const Command& command) {
  const Career& career = *world.career;
  if (needs_whole_world(world, command)) {
    world_ = std::make_unique<World>(world);
    return;
  }
  if (!messages_) messages_ = career.messages;
  if (command.is<PostNews>() && !news_) news_ = career.journal.news;
  if (command.is<SetVariable>() && !variables_) variables_ = career.journal.variables;
  keep_ship(world, only_ship_changed(world, command));
}

void Undo::apply(World& world) {
  // The copy undoes the later part of the handler's work, and the records undo what came before the copy.
  if (world_) {
    world_->random = world.random;
    world = std::move(*world_);
  }
  restore_ships(world);
  restore_career(world);
  world.factions = factions_;
  world.last_serial = last_serial_;
  world.ship_calls.resize(ship_calls_);
  add_factions(world, {});
  world.events.erase(world.events.begin() + static_cast<std::ptrdiff_t>(events_), world.events.end());
}

void Undo::restore_ships(World& world) {
  for (auto& [id, kept] : ships_) {
    world.ships[id.slot] = std::move(kept.ship);
    const BodyIndex from = kept.body;
    const BodyIndex to = id.slot;
    for_each_column([&](const char* /*name*/, auto& column, const auto& old) { column[to] = old[from]; }, world.bodies,
                    bodies_);
  }
  for (const ShipId id : spawned_) remove_ship(world, id);
  world.radar_stale = true;
  world.next_removal = 0;
  if (!world.exists(world.player)) return;
  world.ships[world.player.slot].cargo = cargo_;
  update_mass(world, world.player);
}

void Undo::restore_career(World& world) {
  Career& career = *world.career;
  Journal& journal = career.journal;
  career.credits = credits_;
  career.company.accounts = accounts_;
  career.hangar.resize(stored_ships_);
  journal.missions.resize(missions_);
  journal.pending_events.resize(pending_events_);
  journal.conversations.resize(conversations_);
  journal.offers_due = offers_due_;
  if (messages_) career.messages = std::move(*messages_);
  if (news_) journal.news = std::move(*news_);
  if (variables_) journal.variables = std::move(*variables_);
  if (mission_) *find_mission(world, mission_->number) = *mission_;
}

}  // namespace towline
