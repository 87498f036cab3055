#include "sim/missions/commands.hpp"

#include <algorithm>

#include "sim/missions/missions.hpp"
#include "sim/missions/offers.hpp"
#include "sim/missions/places.hpp"
#include "sim/missions/triggers.hpp"
#include "sim/state/career.hpp"
#include "sim/state/journal.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

Refusal offer_refusal(const World& world, OwnerId number) {
  const Mission* mission = find_mission(world, number);
  return mission != nullptr && is_open(world, *mission) ? Refusal() : tr("that is not on offer here");
}

ShipId hailed_ship(const World& world, const Hail& command) {
  return command.other ? command.other : world.ships[world.player.slot].target;
}

}  // namespace

Refusal check(const World& world, const Accept& command) {
  const Refusal refusal = offer_refusal(world, command.mission);
  return refusal.empty() ? acceptance_refusal(world, *find_mission(world, command.mission)) : refusal;
}

void apply(World& world, const Accept& command) {
  Mission& mission = *find_mission(world, command.mission);
  if (!mission.def->quiet) post_message(world, tr("Accepted: {}.", mission.title()));
  begin_mission(world, mission, 0);
}

Refusal check(const World& world, const Decline& command) {
  const Mission* mission = find_mission(world, command.mission);
  return mission != nullptr && mission->waiting_to_begin() ? Refusal() : offer_refusal(world, command.mission);
}

void apply(World& world, const Decline& command) { close_mission(world, command.mission); }

Refusal check(const World& world, const Abort& command) {
  const Mission* mission = find_mission(world, command.mission);
  return mission != nullptr && mission->under_way() ? Refusal() : tr("that mission is not under way");
}

void apply(World& world, const Abort& command) { abort_mission(world, *find_mission(world, command.mission)); }

Refusal check(const World& world, const Retry& command) {
  const Mission* mission = find_mission(world, command.mission);
  if (mission == nullptr || mission->state != MissionState::kSuspended) return tr("that mission is not suspended");
  if (mission->def->missing) return tr("its mod is not loaded");
  if (mission->out_of_place)
    return missing_place(world, *mission).empty() ? tr("its stage is gone") : tr("a place that it needs is gone");
  return mission->waiting_to_begin() ? ship_refusal(world, *mission) : Refusal();
}

void apply(World& world, const Retry& command) { resume_mission(world, *find_mission(world, command.mission)); }

Refusal check(const World& world, const Answer& command) {
  if (!world.career || world.career->journal.conversations.empty()) return tr("nobody is waiting for an answer");
  const std::size_t choices = world.career->journal.conversations.front().talk.choices.size();
  return command.choice < std::max<std::size_t>(choices, 1) ? Refusal() : tr("there is no such choice");
}

void apply(World& world, const Answer& command) {
  Journal& journal = world.career->journal;
  const Conversation conversation = journal.conversations.front();
  const std::vector<Reply>& choices = conversation.talk.choices;
  journal.conversations.erase(journal.conversations.begin());

  const Reply reply = choices.empty() ? Reply{} : choices[command.choice];
  EventTable event;
  reply.id.empty() ? event.number("choice", static_cast<double>(command.choice + 1)) : event.text("choice", reply.id);
  if (!choices.empty())
    journal.pending_events.push_back({conversation.mission, MissionEventKind::kEvent, "answer", event.table});
  if (conversation.ends_stage || !reply.next.empty())
    journal.pending_events.push_back(
        {conversation.mission, MissionEventKind::kTalked, reply.next, {}, conversation.turn});
}

Refusal check(const World& world, const Hail& command) {
  const ShipId other = hailed_ship(world, command);
  if (!world.alive(other) || other == world.player) return tr("choose a ship to hail");
  const double apart = distance(world.bodies.pos[other.slot], world.bodies.pos[world.player.slot]);
  return apart > world.rules->combat.radar_range ? tr("it is out of range") : Refusal();
}

void apply(World& world, const Hail& command) {
  const ShipId other = hailed_ship(world, command);
  world.events.emplace_back(ShipHailed{other, world.player, world.bodies.pos[other.slot]});
}

void apply(World& world, const Signal& command) {
  Journal& journal = world.career->journal;
  for (const Mission& mission : journal.missions) {
    if (mission.state == MissionState::kActive && mission.def->handles(&Handlers::signals, command.name))
      journal.pending_events.push_back({mission.number, MissionEventKind::kSignal, command.name, command.data});
  }
}

Refusal check(const World& world, const StartMission& /*command*/) { return mission_limit_refusal(world); }

void apply(World& world, const StartMission& command) {
  Mission& mission = add_mission(world, command.def);
  mission.stage = static_cast<std::uint32_t>(command.stage);
  world.career->journal.pending_events.push_back({mission.number, MissionEventKind::kSetup});
}

}  // namespace towline
