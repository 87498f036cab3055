#include "ui/widgets/label_placer.hpp"

#include <algorithm>

#include "view/hud/instruments.hpp"

namespace towline {

void LabelPlacer::place(Vec2 at, double radius, const Text& text, TextStyle text_style, const Text& second,
                        Colour second_colour) {
  constexpr double kLine = 15;
  text_style.align = Align::kCentre;
  const Text first = frame_.text_renderer.fitted(text, text_style, 260);
  const Vec2 size{
      std::max(frame_.text_renderer.width(first, text_style), frame_.text_renderer.width(second, text_style)) + 4,
      second.empty() ? kLine : 2 * kLine};
  for (int ring = 0; ring <= rings_; ++ring) {
    const std::optional<Rect> box = find_room(at, radius + kLine * ring, size);
    if (!box) continue;
    taken_.push_back(*box);
    const Vec2 nearest{std::clamp(at.x, box->corner.x, box->far_corner().x),
                       std::clamp(at.y, box->corner.y, box->far_corner().y)};
    if (ring > 0) frame_.canvas.line(at + unit(nearest - at) * (radius / 2), nearest, 1, faded(text_style.colour, 0.5));
    const auto draw = [&](double line, const Text& words) {
      const Vec2 middle{box->centre().x, box->corner.y + kLine * line};
      if (has_plates) return draw_label(frame_, middle, words, text_style);
      frame_.text_renderer.draw(middle, words, text_style);
    };
    draw(0.5, first);
    text_style.colour = second_colour;
    draw(1.5, second);
    return;
  }
}

std::optional<Rect> LabelPlacer::find_room(Vec2 at, double radius, Vec2 size) const {
  for (const Vec2 way :
       {Vec2{0, 1}, Vec2{0, -1}, Vec2{1, 0}, Vec2{-1, 0}, Vec2{1, 1}, Vec2{-1, 1}, Vec2{1, -1}, Vec2{-1, -1}}) {
    const Rect box{at + Vec2{way.x * (radius + 1 + size.x / 2), way.y * (radius + 1 + size.y / 2)} - size / 2, size};
    const bool clear = std::ranges::none_of(taken_, [&](const Rect& other) { return box.overlaps(other); });
    if (clear && area_.contains(box.corner) && area_.contains(box.far_corner())) return box;
  }
  return std::nullopt;
}

}  // namespace towline
