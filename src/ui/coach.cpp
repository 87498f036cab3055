#include "ui/coach.hpp"

#include <fmt/core.h>

#include "view/course_view.hpp"
#include "view/instruments.hpp"

namespace towline {

std::vector<Hint> hints_for(const Snapshot& snapshot) {
  std::vector<Hint> hints{{{Action::kThrust, Action::kReverse}, "Thrust"},
                          {{Action::kTurnLeft, Action::kTurnRight}, "Turn"}};
  if (snapshot.player && snapshot.player->tow) {
    hints.push_back({{Action::kReelIn, Action::kPayOut}, "Reel in, pay out"});
    hints.push_back({{Action::kLetGo}, "Let go"});
  } else {
    hints.push_back({{Action::kHarpoon}, "Harpoon"});
  }
  hints.push_back({{Action::kShowKeys}, "All keys"});
  return hints;
}

std::string objective_for(const Snapshot& snapshot) {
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

void draw_harpoon_prompt(const Frame& frame, const ShipView& target) {
  const Vec2 centre = frame.lens.to_screen(frame.pos_of(target));
  const double radius = target.def->radius * frame.lens.zoom + 9;
  for (int i = 0; i < 4; ++i)
    frame.canvas.arc(centre, radius, kTau * (i + 0.28) / 4, kTau * (i + 0.72) / 4, 1.5, theme::kCaution);
  const std::string key = prompt_for(Action::kHarpoon);
  draw_keycap(frame, centre - Vec2{keycap_width(frame, key) / 2, radius + 8}, key);
}

std::optional<Verdict> course_verdict(const Snapshot& snapshot, std::map<std::string, double>& best_times) {
  if (!snapshot.course) return std::nullopt;
  const CourseView& course = *snapshot.course;
  if (!course.run.finished) {
    if (!snapshot.player) return Verdict{"Ship lost", {"Hard hits do damage. Brake sooner with a load behind you."}};
    if (!course.load) return Verdict{"Load lost", {"It broke up. Give the rocks more room."}};
    return std::nullopt;
  }

  Verdict verdict{"Delivered in " + clock_text(course.time)};
  std::string next;
  for (const Medal& medal : medals_of(*course.run.def)) {
    if (course.time <= medal.time) {
      verdict.lines.push_back(fmt::format("{} medal.", medal.name));
      break;
    }
    next = fmt::format("{} is {}.", medal.name, clock_text(medal.time));
  }
  if (!next.empty()) verdict.lines.push_back(next);
  const auto [best, is_first] = best_times.try_emplace(course.run.def->id, course.time);
  if (!is_first)
    verdict.lines.push_back(
        fmt::format("Your best {} {}.", course.time < best->second ? "was" : "is", clock_text(best->second)));
  best->second = std::min(best->second, course.time);
  return verdict;
}

}  // namespace towline
