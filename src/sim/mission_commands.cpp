#include "sim/mission_commands.hpp"

#include <fmt/core.h>

#include "content/defs/catalog.hpp"
#include "sim/missions/missions.hpp"
#include "sim/missions/offers.hpp"
#include "sim/missions/triggers.hpp"
#include "sim/state/world.hpp"

namespace towline {

std::string perform(World& world, const Accept& command) {
  Mission* mission = find_mission(world, command.mission);
  if (mission == nullptr || !is_open(world, *mission)) return "that is not on offer here";
  std::string refusal = acceptance_refusal(world, *mission);
  if (!refusal.empty()) return refusal;
  if (!mission->def->quiet) post_message(world, fmt::format("Accepted: {}.", mission->title()));
  begin_mission(world, *mission, 0);
  return "";
}

std::string perform(World& world, const Decline& command) {
  const Mission* mission = find_mission(world, command.mission);
  if (mission == nullptr || !is_open(world, *mission)) return "that is not on offer here";
  close_mission(world, command.mission);
  return "";
}

std::string perform(World& world, const Abort& command) {
  Mission* mission = find_mission(world, command.mission);
  if (mission == nullptr || !mission->under_way()) return "that mission is not under way";
  abort_mission(world, *mission);
  return "";
}

std::string perform(World& world, const Retry& command) {
  Mission* mission = find_mission(world, command.mission);
  if (mission == nullptr || mission->state != MissionState::kSuspended) return "that mission is not suspended";
  if (mission->out_of_place) return mission->def->missing ? "its mod is not loaded" : "its stage is gone";
  resume_mission(world, *mission);
  return "";
}

std::string perform(World& world, const Answer& command) {
  if (!world.career || world.career->journal.conversations.empty()) return "nobody is waiting for an answer";
  Journal& journal = world.career->journal;
  const Conversation conversation = journal.conversations.front();
  const std::vector<Reply>& choices = conversation.talk.choices;
  if (command.choice >= std::max<std::size_t>(choices.size(), 1)) return "there is no such choice";
  journal.conversations.erase(journal.conversations.begin());

  const Reply reply = choices.empty() ? Reply{} : choices[command.choice];
  EventTable event;
  reply.id.empty() ? event.number("choice", static_cast<double>(command.choice + 1)) : event.text("choice", reply.id);
  if (!choices.empty())
    journal.pending_events.push_back({conversation.mission, MissionEventKind::kEvent, "answer", event.table});
  if (conversation.ends_stage || !reply.next.empty())
    journal.pending_events.push_back(
        {conversation.mission, MissionEventKind::kTalked, reply.next, {}, conversation.turn});
  return "";
}

std::string perform(World& world, const Hail& command) {
  const ShipId other = command.other ? command.other : world.ships[world.player.slot].target;
  if (!world.alive(other) || other == world.player) return "choose a ship to hail";
  if (distance(world.bodies.pos[other.slot], world.bodies.pos[world.player.slot]) > world.rules->combat.radar_range)
    return "it is out of range";
  world.events.push_back(
      {.kind = EventKind::kHailed, .ship = other, .other = world.player, .pos = world.bodies.pos[other.slot]});
  return "";
}

}  // namespace towline
