#include "ui/hud/coach.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/strings.hpp"
#include "sim/combat/boarding.hpp"
#include "sim/combat/damage.hpp"
#include "sim/factions/factions.hpp"
#include "sim/missions/commands.hpp"
#include "sim/towing/harpoons.hpp"
#include "sim/towing/tethers.hpp"
#include "sim/travel/jump.hpp"
#include "view/hud/course_view.hpp"
#include "view/hud/instruments.hpp"
#include "view/hud/mission_hud.hpp"
#include "view/hud/navigation_hud.hpp"

namespace towline {

std::vector<Hint> hints_for(const Snapshot& snapshot) {
  std::vector<Hint> hints{{{Action::kThrust, Action::kReverse}, "Thrust"},
                          {{Action::kTurnLeft, Action::kTurnRight}, "Turn"}};
  if (device_in_use() == Device::kMouse) hints.pop_back();
  if (snapshot.player && snapshot.player->tow) {
    hints.push_back({{Action::kReelIn, Action::kPayOut}, "Reel in, pay out"});
    hints.push_back({{Action::kLetGo}, "Let go"});
  } else {
    hints.push_back({{Action::kHarpoon}, "Harpoon"});
  }
  const bool enemies = std::ranges::any_of(
      snapshot.ships, [](const ShipView& ship) { return ship.attitude == Attitude::kHostile && !ship.disabled; });
  if (snapshot.career) {
    if (snapshot.career->hail != kNoOwner) hints.push_back({{Action::kHail}, "Answer the hail"});
    hints.push_back({{Action::kLand}, "Land"});
    if (snapshot.career->destination) hints.push_back({{Action::kJump}, "Follow the route"});
    hints.push_back({{Action::kMap, Action::kLog}, "Map, log"});
  }
  if (snapshot.career ? enemies : !snapshot.course) {
    hints.push_back({{Action::kTargetHostile}, "Target enemy"});
    hints.push_back({{Action::kFire, Action::kFireSecondary}, "Fire"});
  }
  hints.push_back(device_in_use() == Device::kKeyboard ? Hint{{Action::kShowKeys}, "All keys"}
                                                       : Hint{{Action::kMenu}, "Menu"});
  return hints;
}

namespace {

std::string course_objective(const Snapshot& snapshot) {
  if (!snapshot.course || !snapshot.player || !snapshot.course->load || snapshot.course->run.finished) return "";
  const CourseView& course = *snapshot.course;
  const CourseDef& def = *course.run.def;
  const PlayerView& player = *snapshot.player;
  const bool gates_done = course.run.gates_passed == def.gates.size();

  if (gates_done && distance(course.load->pos, def.bay.pos) < def.bay.radius) {
    return course.hooked
               ? fmt::format("Let go with {}. The bay's field will stop the load.", prompt_for(Action::kLetGo))
               : "The bay has it.";
  }
  if (course.hooked) {
    return fmt::format("Tow the load {}. Thrust toward the green pointer, and coast when it fades.",
                       gates_done ? "into the bay" : fmt::format("through gate {}", course.run.gates_passed + 1));
  }
  if (!snapshot.harpoons.empty()) return "";
  if (player.tow) return fmt::format("That is not the load. Let go with {}.", prompt_for(Action::kLetGo));
  if (player.harpoon_target && player.harpoon_target->id == course.load->id)
    return fmt::format("Press {} to harpoon the load.", prompt_for(Action::kHarpoon));
  return "Fly close to the load to harpoon it.";
}

std::optional<Notification> course_verdict(const Snapshot& snapshot, std::map<std::string, double>& best_times) {
  if (!snapshot.course || !snapshot.player) return std::nullopt;
  const CourseView& course = *snapshot.course;
  if (!course.run.finished) {
    if (!course.load) return Notification{"Load lost", {"It broke up. Give the rocks more room."}};
    return std::nullopt;
  }

  Notification verdict{"Delivered in " + clock_text(course.time)};
  std::string next;
  for (const Medal& medal : medals_of(*course.run.def)) {
    if (course.time <= medal.time) {
      verdict.lines.push_back(fmt::format("{} medal.", medal.name));
      break;
    }
    next = fmt::format("{} is {}.", medal.name, clock_text(medal.time));
  }
  if (!next.empty()) verdict.lines.push_back(next);
  const auto [best, is_first] =
      best_times.try_emplace(course.run.def->id + "/" + snapshot.player->ship.def->id, course.time);
  if (!is_first)
    verdict.lines.push_back(
        fmt::format("Your best {} {}.", course.time < best->second ? "was" : "is", clock_text(best->second)));
  best->second = std::min(best->second, course.time);
  return verdict;
}

std::string voyage_objective(const Snapshot& snapshot, const Voyage& voyage) {
  if (voyage.fuelling)
    return fmt::format("Taking fuel from the beacon: {:.0f} of {:.0f}.", snapshot.player->state.fuel,
                       snapshot.career->jump_fuel);
  if (voyage.charge > 0) return fmt::format("Jumping to {}.", voyage.route.front()->name);
  return fmt::format("Autopilot to {}. Steer to take over.", name_of(*snapshot.catalog, voyage.to));
}

std::string skirmish_objective(const SkirmishRun& run) {
  if (run.won) return "The field is yours.";
  if (run.enemies == 0) return fmt::format("Wave {} is on its way.", run.waves_sent + 1);
  const std::string left = fmt::format("{} {} left.", grouped(run.enemies), run.enemies == 1 ? "enemy" : "enemies");
  return run.def->waves.size() > 1 ? fmt::format("Wave {} of {}: {}", run.waves_sent, run.def->waves.size(), left)
                                   : left;
}

/// A ship that a mission has a use for gives no stock answer, because the mission answers for it.
std::optional<Notification> answer_to_hail(const ShipView* ship, const SpeechDef& speech) {
  if (ship == nullptr || ship->wanted) return std::nullopt;
  if (ship->disabled) return Notification{ship->def->name, {speech.hail_disabled}};
  return Notification{ship->def->name,
                      {ship->attitude == Attitude::kHostile ? speech.hail_hostile : speech.hail_peaceful}};
}

/// What to tell the player of something that happened to the player's own ship.
std::optional<Notification> own_news(const Event& event, const Snapshot& snapshot) {
  if (event.is<SystemEntered>()) return Notification{snapshot.system->name, {snapshot.system->description}};
  if (event.is<HarpoonMissed>()) return Notification{"Missed", {"Get closer, until the ring shows round your target."}};
  if (const auto* line = event.as<LineRemoved>(); line != nullptr && line->parted)
    return Notification{"The line parted", {"A snatch or a shot will do that."}};
  if (const auto* boarded = event.as<ShipBoarded>(); boarded != nullptr && boarded->tonnes > 0)
    return Notification{fmt::format("Robbed of {:.0f} t", boarded->tonnes)};
  return std::nullopt;
}

/// Null unless the event is of this kind, and the player caused it.
template <class Kind>
const Kind* by_player(const Event& event, const Snapshot& snapshot) {
  const Kind* details = event.as<Kind>();
  return details != nullptr && details->by == snapshot.player_id ? details : nullptr;
}

std::string plain_objective(const Snapshot& snapshot) {
  const PlayerView& player = *snapshot.player;
  if (player.state.defeated) {
    return fmt::format("Disabled. Repairs will take {:.0f} s more.",
                       std::ceil(player.ship.since + snapshot.rules->combat.repair_time - snapshot.time));
  }
  if (snapshot.career && snapshot.career->voyage) return voyage_objective(snapshot, *snapshot.career->voyage);
  if (player.target && player.target->can_board)
    return fmt::format("Press {} to board{}.", prompt_for(Action::kBoard),
                       player.target->cargo.empty() ? "" : " and take its cargo");
  return snapshot.skirmish ? skirmish_objective(*snapshot.skirmish) : course_objective(snapshot);
}

}  // namespace

Hint objective_for(const Snapshot& snapshot) {
  if (!snapshot.player) return {};
  const std::optional<CareerView>& career = snapshot.career;
  if (!career || snapshot.player->state.defeated) return {{}, plain_objective(snapshot)};
  if (career->hail != kNoOwner) return {{Action::kHail}, "Incoming hail: " + english(career->hail_title)};
  const auto teaching =
      std::ranges::find_if(career->missions, [](const Guidance& mission) { return !mission.keys.empty(); });
  if (teaching == career->missions.end() || career->voyage) return {{}, plain_objective(snapshot)};
  Hint hint{{}, english(teaching->objective)};
  if (teaching->time_left) hint.meaning += "  ·  " + countdown_text(*teaching->time_left);
  for (const std::string& key : teaching->keys) hint.actions.push_back(action_named(key));
  return hint;
}

void draw_harpoon_prompt(const Frame& frame, const ShipView& target) {
  const Vec2 centre = frame.view.to_screen(frame.pos_of(target));
  const double radius = target.def->radius * frame.view.zoom + 9;
  for (int i = 0; i < 4; ++i)
    frame.canvas.arc(centre, radius, kTau * (i + 0.28) / 4, kTau * (i + 0.72) / 4, 1.5, theme::kCaution);
  const std::string key = prompt_for(Action::kHarpoon);
  draw_keycap(frame, centre - Vec2{keycap_width(frame, key) / 2, radius + 8}, key);
}

std::optional<Notification> verdict_on(const Snapshot& snapshot, std::map<std::string, double>& best_times) {
  const std::optional<SkirmishRun>& fight = snapshot.skirmish;
  if (snapshot.career ? snapshot.career->lost : snapshot.player_id && !snapshot.player) {
    Notification death{"Ship destroyed",
                       {snapshot.killer ? fmt::format("Shot down by: {}.", snapshot.killer->name)
                                        : "Hard hits do damage, whatever deals them."}};
    if (fight && fight->def->waves.size() > 1)
      death.lines.push_back(fmt::format("You reached wave {} of {}.", fight->waves_sent, fight->def->waves.size()));
    return death;
  }
  if (fight && fight->won)
    return Notification{
        "Victory", {fmt::format("{}, in {}.", fight->def->name, clock_text(fight->last_enemy_at - fight->started_at))}};
  return course_verdict(snapshot, best_times);
}

std::optional<Notification> news_of(const Event& event, const Snapshot& snapshot) {
  if (!snapshot.player) return std::nullopt;
  if (event.ship == snapshot.player_id) return own_news(event, snapshot);
  const ShipView* ship = snapshot.find(event.ship);
  const std::string name = ship != nullptr ? ship->def->name : "";
  const SpeechDef& speech = snapshot.catalog->speech();
  if (event.is<ShipHailed>()) return answer_to_hail(ship, speech);
  if (event.is<ShipWarned>())
    return Notification{name + ": \"" + speech.warning + "\"", {"Keep it up and they will fight back."}};
  if (const auto* boarded = by_player<ShipBoarded>(event, snapshot); boarded != nullptr && boarded->tonnes > 0)
    return Notification{fmt::format("Took {:.0f} t aboard", boarded->tonnes)};
  if (by_player<ShipProvoked>(event, snapshot) != nullptr) return Notification{name + " has turned on you"};
  if (by_player<ShipDisabled>(event, snapshot) != nullptr) return Notification{name + " disabled"};
  return std::nullopt;
}

}  // namespace towline
