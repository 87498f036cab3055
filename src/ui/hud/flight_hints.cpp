#include "ui/hud/flight_hints.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ui/hud/prompts.hpp"
#include "view/hud/instruments.hpp"
#include "view/hud/mission_hud.hpp"

namespace towline {
namespace {

constexpr double kUnderRadar = 180;

Rect draw_objective(const Frame& frame, const Hint& objective) {
  const std::optional<CareerView>& career = frame.snapshot.career;
  const bool is_missions = career && !career->voyage && std::ranges::any_of(career->missions, &Guidance::is_banner);
  constexpr TextStyle kStyle{15, theme::kInk};
  constexpr double kLine = 20;
  double keys = 0;
  for (const Action action : objective.actions) keys += keycap_width(frame, prompt_for(action)) + 5;
  const double room = 760 - keys;
  std::vector<Text> lines = frame.text_renderer.wrapped(objective.meaning, kStyle, room);
  if (lines.size() < 2) lines = {objective.meaning};
  double width = 0;
  for (const Text& line : lines) width = std::max(width, frame.text_renderer.width(line, kStyle));
  const Vec2 size{keys + width + 2 * theme::kMargin, 12 + kLine * static_cast<double>(lines.size())};
  const Rect panel{{(frame.canvas.size().x - size.x) / 2, theme::kMargin}, size};
  draw_panel(frame.canvas, panel, keys > 0 || is_missions ? kMissionColour : theme::kEdge);
  Vec2 at{panel.corner.x + theme::kMargin, panel.centre().y};
  for (const Action action : objective.actions) at.x += draw_keycap(frame, at, prompt_for(action)) + 5;
  at = {at.x + (keys > 0 ? 3.0 : 0.0), panel.corner.y + 6 - kLine / 2};
  for (const Text& line : lines) frame.text_renderer.draw(at += Vec2{0, kLine}, line, kStyle);
  return panel;
}

Rect draw_pace(const Frame& frame, Pace pace) {
  if (!pace.paused && pace.compression == 1) return {};
  const Text rate =
      verbatim(pace.compression < 1 ? fmt::format("1/{}", 1 / pace.compression) : fmt::format("{}", pace.compression));
  // It is beside the radar, where it takes no room from the camera.
  const Rect panel{{166, theme::kMargin}, {92, 26}};
  draw_panel(frame.canvas, panel, theme::kCaution);
  frame.text_renderer.draw_shrunk(panel.centre(), pace.paused ? tr("PAUSED") : tr("TIME {}×", rate),
                                  {14, theme::kCaution, Align::kCentre, true}, panel.size.x - 12);
  return panel;
}

}  // namespace

FlightHints draw_flight_hints(const Frame& frame, MessageFeed& feed, Pace pace, double elapsed) {
  const Snapshot& snapshot = frame.snapshot;
  // In a fight the prompt would sit on every enemy that came near, and its ring would be taken for that of a seam.
  if (snapshot.player->harpoon_target && snapshot.player->harpoon_target->disabled &&
      !(snapshot.course && is_cutting(snapshot.course->run)))
    draw_harpoon_prompt(frame, *snapshot.player->harpoon_target);
  FlightHints hints;
  const auto panel = [&](const char* key, FunctionRef<Rect()> draw) {
    return hints.areas.emplace_back(frame.hud.draw_panel(frame.canvas, key, draw));
  };
  const Rect objectives = panel(
      "objectives", [&] { return snapshot.career ? draw_objectives(frame, *snapshot.career, kUnderRadar) : Rect{}; });
  const Rect keys = panel("hints", [&] { return draw_hints(frame, hints_for(snapshot), hints.spots); });
  panel("messages", [&] { return feed.draw(frame, kUnderRadar + objectives.size.y, keys.corner.y, elapsed); });
  panel("pace", [&] { return draw_pace(frame, {compression_with(pace, snapshot.time_scale), pace.paused}); });
  const Hint objective = objective_for(snapshot);
  if (!objective.meaning.empty()) panel("objective", [&] { return draw_objective(frame, objective); });
  std::erase_if(hints.areas, [](const Rect& area) { return area.size.x == 0 || area.size.y == 0; });
  if (objective.actions.size() == 1) hints.spots.push_back({hints.areas.back(), objective.actions[0]});
  return hints;
}

}  // namespace towline
