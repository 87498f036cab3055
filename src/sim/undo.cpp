#include "sim/undo.hpp"

#include <utility>

#include "sim/commands.hpp"
#include "sim/factions/factions.hpp"
#include "sim/flight/hull.hpp"
#include "sim/missions/campaign.hpp"
#include "sim/ships/spawning.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/tethers.hpp"

namespace towline {

Undo::Undo(const World& world, OwnerId mission)
    : credits_(world.career->credits),
      factions_(world.factions),
      stored_ships_(world.career->hangar.size()),
      missions_(world.career->journal.missions.size()),
      pending_events_(world.career->journal.pending_events.size()),
      conversations_(world.career->journal.conversations.size()) {
  if (const Mission* found = find_mission(world, mission)) mission_ = *found;
  if (world.exists(world.player)) cargo_ = world.ships[world.player.slot].cargo;
}

Outcome Undo::execute(World& world, const Command& command) {
  if (command.is<SetVariable>() && !variables_) variables_ = world.career->journal.variables;
  Outcome outcome = towline::execute(world, command);
  if (outcome.ship) ships_.push_back(outcome.ship);
  if (outcome.tether) lines_.push_back(outcome.tether);
  ships_.insert(ships_.end(), outcome.ships.begin(), outcome.ships.end());
  return outcome;
}

void Undo::apply(World& world) {
  Career& career = *world.career;
  Journal& journal = career.journal;
  for (const TetherId id : lines_) towline::execute(world, Cut{id});
  for (const ShipId id : ships_) towline::execute(world, Remove{id});
  career.credits = credits_;
  career.hangar.resize(stored_ships_);
  journal.missions.resize(missions_);
  journal.pending_events.resize(pending_events_);
  journal.conversations.resize(conversations_);
  if (variables_) journal.variables = std::move(*variables_);
  if (mission_) *find_mission(world, mission_->number) = *mission_;
  world.factions = factions_;
  add_factions(world, {});
  if (!world.exists(world.player)) return;
  world.ships[world.player.slot].cargo = cargo_;
  update_mass(world, world.player);
}

}  // namespace towline
