#include "sim/missions/commands.hpp"

#include <algorithm>

#include <charconv>
#include "core/strings.hpp"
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

/// The table that `on.answer` gets for the reply at `index` among those that were shown.
Value describe_reply(const Reply& reply, std::size_t index) {
  EventTable event;
  const double place = reply.place > 0 ? reply.place : static_cast<double>(index + 1);
  return (reply.id.empty() ? event.number("choice", place) : event.text("choice", reply.id)).table;
}

void accept_offer(World& world, Mission& mission, std::optional<std::size_t> choice) {
  const Reply reply = choice ? mission.offer_talk().choices[*choice] : Reply{};
  if (!mission.def->quiet) post_message(world, tr("Accepted: {}.", mission.title()));
  begin_mission(world, mission, mission.def->find_stage(reply.next).value_or(0));
  if (!choice) return;
  // The mission hears the answer before its first stage starts, which may depend on it.
  std::vector<MissionEvent>& pending_events = world.career->journal.pending_events;
  pending_events.insert(
      pending_events.begin(),
      {.mission = mission.number, .name = "answer", .data = describe_reply(reply, *choice), .whole_mission = true});
}

std::optional<int> whole_number_in(const std::string& text) {
  int number = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  return error == std::errc() && stop == end ? std::optional(number) : std::nullopt;
}

ShipId hailed_ship(const World& world, const Hail& command) {
  return command.other ? command.other : world.ships[world.player.slot].target;
}

}  // namespace

Refusal check(const World& world, const Accept& command) {
  Refusal refusal = offer_refusal(world, command.mission);
  if (!refusal.empty()) return refusal;
  const Mission& mission = *find_mission(world, command.mission);
  const std::vector<Reply>& choices = mission.offer_talk().choices;
  if (!choices.empty() && std::ranges::all_of(choices, &Reply::declines)) return tr("there is no such choice");
  return acceptance_refusal(world, mission);
}

void apply(World& world, const Accept& command) {
  Mission& mission = *find_mission(world, command.mission);
  const std::vector<Reply>& choices = mission.offer_talk().choices;
  const auto first = std::ranges::find(choices, false, &Reply::declines);
  accept_offer(world, mission,
               first != choices.end() ? std::optional<std::size_t>(first - choices.begin()) : std::nullopt);
}

Refusal check(const World& world, const AnswerOffer& command) {
  if (Refusal refusal = offer_refusal(world, command.mission); !refusal.empty()) return refusal;
  const Mission& mission = *find_mission(world, command.mission);
  const std::vector<Reply>& choices = mission.offer_talk().choices;
  if (command.choice >= choices.size()) return tr("there is no such choice");
  return choices[command.choice].declines ? Refusal() : acceptance_refusal(world, mission);
}

void apply(World& world, const AnswerOffer& command) {
  Mission& mission = *find_mission(world, command.mission);
  mission.offer_talk().choices[command.choice].declines ? close_mission(world, command.mission)
                                                        : accept_offer(world, mission, command.choice);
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
  if (conversation.question) return apply(world, TypeAnswer{conversation.question->suggestion});
  const std::vector<Reply>& choices = conversation.talk.choices;
  journal.conversations.erase(journal.conversations.begin());

  const Reply reply = choices.empty() ? Reply{} : choices[command.choice];
  if (!choices.empty()) {
    journal.pending_events.push_back(
        {conversation.mission, MissionEventKind::kEvent, "answer", describe_reply(reply, command.choice)});
  }
  if (conversation.ends_stage || !reply.next.empty())
    journal.pending_events.push_back(
        {conversation.mission, MissionEventKind::kTalked, reply.next, {}, conversation.turn});
}

Refusal check(const World& world, const TypeAnswer& command) {
  if (!world.career || world.career->journal.conversations.empty() ||
      !world.career->journal.conversations.front().question)
    return tr("nobody is waiting for an answer");
  const Question& question = *world.career->journal.conversations.front().question;
  if (!question.wants_number) {
    const bool is_line =
        command.text.size() <= kMaxNameLength && !find_bad_utf8(command.text) &&
        std::ranges::none_of(command.text, [](char letter) { return static_cast<unsigned char>(letter) < ' '; });
    return is_line ? Refusal() : tr("an answer must be one line of at most {} bytes", kMaxNameLength);
  }
  const std::optional<int> number = whole_number_in(command.text);
  if (number && *number >= question.least && *number <= question.most) return {};
  return tr("give a whole number from {} to {}", number_text(question.least), number_text(question.most));
}

void apply(World& world, const TypeAnswer& command) {
  Journal& journal = world.career->journal;
  const Conversation conversation = journal.conversations.front();
  journal.conversations.erase(journal.conversations.begin());
  EventTable event;
  if (!conversation.question->id.empty()) event.text("choice", conversation.question->id);
  conversation.question->wants_number ? event.number("value", whole_number_in(command.text).value_or(0))
                                      : event.text("value", command.text);
  journal.pending_events.push_back({conversation.mission, MissionEventKind::kEvent, "answer", event.table});
}

Refusal check(const World& world, const Hail& command) {
  const ShipId other = hailed_ship(world, command);
  if (!world.visible(other) || other == world.player) return tr("choose a ship to hail");
  const double apart = distance(world.bodies.pos[other.slot], world.bodies.pos[world.player.slot]);
  return apart > world.rules->combat.radar_range ? tr("it is out of range") : Refusal();
}

void apply(World& world, const Hail& command) {
  const ShipId other = hailed_ship(world, command);
  world.events.emplace_back(ShipHailed{other, world.player, world.bodies.pos[other.slot]});
}

Refusal check(const World& world, const StartMission& /*command*/) { return mission_limit_refusal(world); }

void apply(World& world, const StartMission& command) {
  Mission& mission = add_mission(world, command.def);
  mission.stage = static_cast<std::uint32_t>(command.stage);
  world.career->journal.pending_events.push_back({mission.number, MissionEventKind::kSetup});
}

}  // namespace towline
