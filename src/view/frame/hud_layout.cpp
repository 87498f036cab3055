#include "view/frame/hud_layout.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/maths.hpp"

namespace towline {

bool HudLayout::Subject::touches(const Rect& area) const {
  const Vec2 far = area.far_corner();
  const Vec2 nearest{std::max(area.corner.x, std::min(pos.x, far.x)), std::max(area.corner.y, std::min(pos.y, far.y))};
  return area.size.x > 0 && distance(nearest, pos) < radius;
}

void HudLayout::begin_frame(double elapsed) {
  elapsed_ = elapsed;
  panels.clear();
  subjects.clear();
  labels.clear();
  placed.clear();
  messages.clear();
}

Rect HudLayout::draw_panel(Canvas& canvas, const std::string& key, FunctionRef<Rect()> draw) {
  constexpr double kFaded = 0.55;
  constexpr double kFadeTime = 0.12;  // s
  // A panel's area is known only once it is drawn, so the last frame's is what is tested.
  Fade& fade = fades_[key];
  const bool covers = std::ranges::any_of(subjects, [&](const Subject& subject) { return subject.touches(fade.area); });
  fade.opacity = mix(covers ? kFaded : 1, fade.opacity, elapsed_ > 0 ? exponential(-elapsed_ / kFadeTime) : 0);
  canvas.opacity = fade.opacity;
  fade.area = draw();
  canvas.opacity = 1;
  if (fade.area.size.x > 0 && fade.area.size.y > 0) panels.push_back(fade.area);
  return fade.area;
}

bool HudLayout::is_free(const Rect& area) const {
  const auto overlaps = [&](const Rect& other) { return area.overlaps(other); };
  return std::ranges::none_of(panels, overlaps) && std::ranges::none_of(messages, overlaps) &&
         std::ranges::none_of(placed, overlaps) &&
         std::ranges::none_of(subjects, [&](const Subject& subject) { return subject.touches(area); });
}

Rect HudLayout::clear_area(const Rect& screen) const {
  constexpr Vec2 kSmallest{360, 240};
  // The panels nearest to the sides go first, which often leaves those in the corners with nothing to cut.
  std::vector<Rect> in_order = panels;
  std::ranges::stable_sort(in_order, std::greater(),
                           [&](const Rect& panel) { return std::abs(panel.centre().x - screen.centre().x); });
  Rect clear = screen;
  for (const Rect& panel : in_order) {
    if (!clear.overlaps(panel)) continue;
    std::array<Rect, 4> choices{clear, clear, clear, clear};
    choices[0].cut_left(panel.far_corner().x - clear.corner.x);
    choices[1].cut_right(clear.far_corner().x - panel.corner.x);
    choices[2].cut_top(panel.far_corner().y - clear.corner.y);
    choices[3].cut_bottom(clear.far_corner().y - panel.corner.y);
    const Rect best = std::ranges::max(choices, {}, [](const Rect& choice) { return choice.size.x * choice.size.y; });
    if (best.size.x >= kSmallest.x && best.size.y >= kSmallest.y) clear = best;
  }
  return clear;
}

}  // namespace towline
