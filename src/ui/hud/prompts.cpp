#include "ui/hud/prompts.hpp"

#include <algorithm>

#include "sim/combat/boarding.hpp"
#include "sim/combat/damage.hpp"
#include "sim/factions/factions.hpp"
#include "sim/missions/commands.hpp"
#include "sim/staging/actives.hpp"
#include "sim/towing/harpoons.hpp"
#include "sim/towing/tethers.hpp"
#include "sim/travel/jump.hpp"
#include "view/frame/units.hpp"
#include "view/hud/course_view.hpp"
#include "view/hud/instruments.hpp"
#include "view/hud/mission_hud.hpp"
#include "view/hud/navigation_hud.hpp"

namespace towline {
namespace {

void add_salvage_hints(const Snapshot& snapshot, const PlayerView& player, std::vector<Hint>& hints) {
  if (std::ranges::any_of(player.state.mounts, [&](const Mount& mount) { return is_second_line(player.state, mount); }))
    hints.push_back({{Action::kSecondLine, Action::kSecondReelIn, Action::kSecondPayOut}, tr("Second line")});
  if (player.target && !player.tow) hints.push_back({{Action::kMatchTarget}, tr("Match the target")});
  if (!snapshot.career || !snapshot.career->spot || snapshot.career->staging.no_autopilot) return;
  const std::optional<Voyage>& voyage = snapshot.career->voyage;
  if (!voyage || (voyage->spot && voyage->spot->name != snapshot.career->spot->name))
    hints.push_back({{Action::kGoTo}, tr("Autopilot: {}", snapshot.career->spot->name)});
}

}  // namespace

std::vector<Hint> hints_for(const Snapshot& snapshot) {
  std::vector<Hint> hints{{{Action::kThrust, Action::kReverse}, trc("verb", "Thrust")},
                          {{Action::kTurnLeft, Action::kTurnRight}, trc("verb", "Turn")}};
  if (device_in_use() == Device::kMouse) hints.pop_back();
  if (snapshot.player && snapshot.player->tow) {
    hints.push_back({{Action::kStrafeLeft, Action::kStrafeRight}, tr("Step aside")});
    hints.push_back({{Action::kReelIn, Action::kPayOut}, tr("Reel in, pay out")});
    hints.push_back({{Action::kLetGo}, tr("Let go")});
  } else {
    hints.push_back({{Action::kHarpoon}, trc("verb", "Harpoon")});
  }
  if (snapshot.player) add_salvage_hints(snapshot, *snapshot.player, hints);
  const bool enemies = std::ranges::any_of(
      snapshot.ships, [](const ShipView& ship) { return ship.attitude == Attitude::kHostile && !ship.disabled; });
  if (snapshot.career) {
    if (snapshot.career->hail != kNoOwner) hints.push_back({{Action::kHail}, tr("Answer the hail")});
    hints.push_back({{Action::kLand}, trc("verb", "Land")});
    if (snapshot.career->destination) hints.push_back({{Action::kJump}, tr("Follow the route")});
    hints.push_back({{Action::kMap, Action::kLog}, tr("Map, log")});
  }
  if (snapshot.career ? enemies : !snapshot.course) {
    hints.push_back({{Action::kTargetHostile}, tr("Target enemy")});
    hints.push_back({{Action::kFire, Action::kFireSecondary}, trc("verb", "Fire")});
  } else if (snapshot.course && is_cutting(snapshot.course->run)) {
    hints.push_back({{Action::kFire}, trc("verb", "Fire")});
  }
  hints.push_back(device_in_use() == Device::kKeyboard ? Hint{{Action::kShowKeys}, tr("All keys")}
                                                       : Hint{{Action::kMenu}, tr("Menu")});
  return hints;
}

namespace {

bool is_in_bay(const CourseView& course) {
  const Bay& bay = course.run.def->bay;
  return course.run.bay_is_open() && course.load && distance(course.load->pos, bay.pos) < bay.radius;
}

/// Returns the course's own words for what is to be done now, if it has any. The usual words are better for hooking the
/// load and for leaving it in the bay.
const CourseHint* course_hint(const CourseView& course, const PlayerView& player) {
  const CourseRun& run = course.run;
  if (run.finished || !course.load || is_in_bay(course)) return nullptr;
  const CourseHint* hint = &run.def->bay.hint;
  if (run.gates_passed < run.def->gates.size()) hint = &run.def->gates[run.gates_passed].hint;
  if (run.task() != nullptr) hint = &run.task()->hint;
  if (!course.hooked && !is_cutting(run)) {
    if (player.tow || (player.harpoon_target && player.harpoon_target->id == course.load->id)) return nullptr;
    hint = &run.def->hint;
  }
  return hint->text.empty() ? nullptr : hint;
}

Text course_objective(const Snapshot& snapshot) {
  if (!snapshot.course || !snapshot.player || !snapshot.course->load || snapshot.course->run.finished) return Text{};
  const CourseView& course = *snapshot.course;
  const PlayerView& player = *snapshot.player;
  const bool gates_done = course.run.bay_is_open();

  if (is_cutting(course.run)) return tr("Shoot the marked seam until it parts.");
  if (const CourseTask* task = course.run.task(); task != nullptr && course.hooked) {
    return task->kind == TaskKind::kWrap ? tr("Fly round the marked structure, so that the line bends on it.")
                                         : tr("Pull against the load's spin until it stops.");
  }
  if (is_in_bay(course)) {
    return course.hooked ? tr("Let go with {}. The bay's field will stop the load.", prompt_for(Action::kLetGo))
                         : tr("The bay has it.");
  }
  if (course.hooked) {
    return gates_done ? tr("Tow the load into the bay, and let go there with {}. Thrust toward the green pointer.",
                           prompt_for(Action::kLetGo))
                      : tr("Tow the load through gate {}. Thrust toward the green pointer, which points back when you "
                           "should brake.",
                           course.run.gates_passed + 1);
  }
  if (!snapshot.harpoons.empty()) return Text{};
  if (player.tow) return tr("That is not the load. Let go with {}.", prompt_for(Action::kLetGo));
  if (player.harpoon_target && player.harpoon_target->id == course.load->id)
    return tr("Press {} to harpoon the load.", prompt_for(Action::kHarpoon));
  return tr("Fly close to the load to harpoon it.");
}

std::optional<Notification> course_result(const Snapshot& snapshot, BestTimes& best_times) {
  if (!snapshot.course || !snapshot.player) return std::nullopt;
  const CourseView& course = *snapshot.course;
  if (!course.run.finished) {
    if (!course.load) return Notification{tr("Load lost"), {tr("It broke up. Give the rocks more room.")}};
    return std::nullopt;
  }

  Notification result{tr("Delivered in {}", clock_text(course.time))};
  Text next;
  for (const Medal& medal : medals_of(*course.run.def)) {
    if (course.time <= medal.time) {
      result.lines.push_back(medal.award);
      break;
    }
    next = trc("a medal and its time", "{} is {}.", medal.name, clock_text(medal.time));
  }
  if (!next.empty()) result.lines.push_back(next);
  const auto [best, is_first] =
      best_times.try_emplace(best_time_key(course.run.def->id, snapshot.player->ship.def->id), course.time);
  if (!is_first)
    result.lines.push_back(course.time < best->second ? tr("Your best was {}.", clock_text(best->second))
                                                      : tr("Your best is {}.", clock_text(best->second)));
  best->second = std::min(best->second, course.time);
  return result;
}

Text voyage_objective(const Snapshot& snapshot, const Voyage& voyage) {
  if (voyage.fuelling)
    return tr("Taking fuel from the beacon: {} of {}.", decimal_text(snapshot.player->state.fuel),
              decimal_text(snapshot.career->jump_fuel));
  if (voyage.charge > 0) return tr("Jumping to {}.", tr_data(voyage.route.front()->name));
  if (const std::optional<CueView>& cue = snapshot.player->cue;
      cue && cue->berth && !voyage.spot && voyage.route.empty())
    return tr("Autopilot bound for {}. Steer to take over, or press {} to stop at the berth.",
              name_of(*snapshot.catalog, voyage.to), prompt_for(Action::kGoTo));
  return tr("Autopilot bound for {}. Steer to take over.",
            voyage.spot ? voyage.spot->name : name_of(*snapshot.catalog, voyage.to));
}

Text skirmish_objective(const SkirmishRun& run) {
  if (run.won) return tr("The field is yours.");
  if (run.enemies == 0) return tr("Wave {} is on its way.", run.waves_sent + 1);
  const Text enemies = number_text(run.enemies);
  if (run.def->waves.size() == 1) return trn("{} enemy left.", "{} enemies left.", run.enemies, enemies);
  return trn("Wave {} of {}: {} enemy left.", "Wave {} of {}: {} enemies left.", run.enemies, run.waves_sent,
             run.def->waves.size(), enemies);
}

/// A ship that a mission has a use for gives no stock answer, because the mission answers for it.
std::optional<Notification> answer_to_hail(const ShipView* ship, const SpeechDef& speech) {
  if (ship == nullptr || ship->wanted) return std::nullopt;
  if (ship->disabled) return Notification{ship->name(), {tr_data(speech.hail_disabled)}};
  return Notification{ship->name(),
                      {tr_data(ship->attitude == Attitude::kHostile ? speech.hail_hostile : speech.hail_peaceful)}};
}

/// What to tell the player of something that happened to the player's own ship.
std::optional<Notification> own_notification(const Event& event, const Snapshot& snapshot) {
  if (event.is<SystemEntered>())
    return Notification{tr_data(snapshot.system->name), {tr_data(snapshot.system->description)}};
  if (event.is<HarpoonMissed>())
    return Notification{trc("harpoon", "Missed"), {tr("Get closer, until the ring shows round your target.")}};
  if (const auto* line = event.as<LineRemoved>(); line != nullptr && line->parted)
    return Notification{tr("The line parted"), {tr("A snatch, a shot or heat will do that.")}};
  if (const auto* boarded = event.as<ShipBoarded>(); boarded != nullptr && !boarded->taken.empty())
    return Notification{tr("Robbed of {}", amount_text(boarded->taken))};
  return std::nullopt;
}

/// Returns null unless the event is of this kind, and the player caused it.
template <class Kind>
const Kind* by_player(const Event& event, const Snapshot& snapshot) {
  const Kind* details = event.as<Kind>();
  return details != nullptr && details->by == snapshot.player_id ? details : nullptr;
}

std::vector<Action> actions_named(const std::vector<std::string>& keys) {
  std::vector<Action> actions;
  for (const std::string& key : keys) actions.push_back(action_named(key));
  return actions;
}

Text plain_objective(const Snapshot& snapshot) {
  const PlayerView& player = *snapshot.player;
  if (player.state.defeated) {
    return tr("Disabled. Repairs will take {} s more.",
              decimal_text(std::ceil(player.ship.since + snapshot.rules->combat.repair_time - snapshot.time)));
  }
  if (snapshot.career && snapshot.career->voyage) return voyage_objective(snapshot, *snapshot.career->voyage);
  if (player.target && player.target->can_board)
    return player.target->cargo.empty() ? tr("Press {} to board.", prompt_for(Action::kBoard))
                                        : tr("Press {} to board and take its cargo.", prompt_for(Action::kBoard));
  if (player.matched) return tr("Matching the velocity of {}.", *player.matched);
  if (player.state.coasting && player.state.assist == Assist::kMatch)
    return tr("Coasting. Match takes over when you thrust.");
  return snapshot.skirmish ? skirmish_objective(*snapshot.skirmish) : course_objective(snapshot);
}

}  // namespace

Hint objective_for(const Snapshot& snapshot) {
  if (!snapshot.player) return {};
  const std::optional<CareerView>& career = snapshot.career;
  const CourseHint* own =
      snapshot.course && !snapshot.player->state.defeated ? course_hint(*snapshot.course, *snapshot.player) : nullptr;
  if (own != nullptr) return {actions_named(own->keys), tr_data(own->text)};
  if (!career || snapshot.player->state.defeated) return {{}, plain_objective(snapshot)};
  if (career->hail != kNoOwner) return {{Action::kHail}, tr("Incoming hail: {}", career->hail_title)};
  const auto teaching =
      std::ranges::find_if(career->missions, [](const Guidance& mission) { return mission.is_banner; });
  if (teaching == career->missions.end()) return {{}, plain_objective(snapshot)};
  if (career->voyage) return {{}, plain_objective(snapshot)};
  Hint hint{actions_named(teaching->keys), teaching->objective};
  if (teaching->time_left) hint.meaning = join({hint.meaning, countdown_text(*teaching->time_left)}, "  ·  ");
  return hint;
}

bool is_cutting(const CourseRun& run) { return run.task() != nullptr && run.task()->kind == TaskKind::kCut; }

void draw_harpoon_prompt(const Frame& frame, const ShipView& target) {
  const Vec2 centre = frame.view.to_screen(frame.pos_of(target));
  const double radius = target.def->radius * frame.view.zoom + 9;
  for (int i = 0; i < 4; ++i)
    frame.canvas.arc(centre, radius, kTau * (i + 0.28) / 4, kTau * (i + 0.72) / 4, 1.5, theme::kCaution);
  const Text key = prompt_for(Action::kHarpoon);
  const Vec2 half{keycap_width(frame, key) / 2, 10};
  for (const Vec2 side : {Vec2{0, -1}, Vec2{0, 1}, Vec2{1, 0}, Vec2{-1, 0}}) {
    const Rect cap{centre + side * (radius + 12) - half, half * 2};
    if (!frame.hud.is_free(cap) || !frame.canvas.bounds().grown(-half.x).contains(cap.centre())) continue;
    frame.hud.placed.push_back(cap);
    draw_keycap(frame, cap.corner + Vec2{0, half.y}, key);
    return;
  }
}

std::optional<Notification> run_result(const Snapshot& snapshot, BestTimes& best_times) {
  const std::optional<SkirmishRun>& fight = snapshot.skirmish;
  if (snapshot.career ? snapshot.career->lost : snapshot.player_id && !snapshot.player) {
    Notification death{
        tr("Ship destroyed"),
        {snapshot.cause_of_death.empty() ? tr("Destroyed by a script or the console.") : snapshot.cause_of_death}};
    if (fight && fight->def->waves.size() > 1)
      death.lines.push_back(tr("You reached wave {} of {}.", fight->waves_sent, fight->def->waves.size()));
    return death;
  }
  if (fight && fight->won)
    return Notification{tr("Victory"),
                        {trc("a fight and the time that it took", "{}, in {}.", tr_data(fight->def->name),
                             clock_text(fight->last_enemy_at - fight->started_at))}};
  return course_result(snapshot, best_times);
}

std::optional<Notification> notification_for(const Event& event, const Snapshot& snapshot) {
  if (!snapshot.player) return std::nullopt;
  if (event.ship == snapshot.player_id) return own_notification(event, snapshot);
  const ShipView* ship = snapshot.find(event.ship);
  const Text name = ship != nullptr ? ship->name() : Text{};
  const SpeechDef& speech = snapshot.catalog->speech();
  if (const auto* declined = event.as<OutfitDeclined>())
    return Notification{tr_data(declined->outfit->name), {*declined->reason}};
  // A conversation that the hail has opened is answer enough.
  const bool is_answered = snapshot.career && snapshot.career->talking;
  if (event.is<ShipHailed>()) return is_answered ? std::nullopt : answer_to_hail(ship, speech);
  if (event.is<ShipWarned>())
    return Notification{trc("a ship and what it says", "{}: \"{}\"", name, tr_data(speech.warning)),
                        {tr("Keep it up and they will fight back.")}};
  if (const auto* boarded = by_player<ShipBoarded>(event, snapshot); boarded != nullptr && !boarded->taken.empty())
    return Notification{tr("Took {} aboard", amount_text(boarded->taken))};
  if (by_player<ShipProvoked>(event, snapshot) != nullptr) return Notification{tr("{} has turned on you", name)};
  if (by_player<ShipDisabled>(event, snapshot) != nullptr) return Notification{trc("ship", "{} disabled", name)};
  return std::nullopt;
}

}  // namespace towline
