#include "view/hud/instruments.hpp"

#include <algorithm>
#include "view/frame/units.hpp"

namespace towline {
namespace {

constexpr double kPanelCut = 9;
constexpr TextStyle kKeyText{12, theme::kInk, Align::kCentre, true};

std::array<Vec2, 6> cut_corners(const Rect& area, double cut) {
  const Vec2 near = area.corner;
  const Vec2 far = area.far_corner();
  return {{{near.x + cut, near.y},
           {far.x, near.y},
           {far.x, far.y - cut},
           {far.x - cut, far.y},
           {near.x, far.y},
           {near.x, near.y + cut}}};
}

}  // namespace

void draw_panel(Canvas& canvas, const Rect& area, Colour edge, Colour fill) {
  const auto outline = cut_corners(area, kPanelCut);
  canvas.fill(outline, fill);
  canvas.loop(outline, 1, edge);
}

Rect draw_dialog(Canvas& canvas, Vec2 size) {
  const Rect area{(canvas.size() - size) / 2, size};
  canvas.fill(canvas.bounds(), faded(rgb(0x02040a), 0.55));
  draw_panel(canvas, area, theme::kEdge, theme::kSheet);
  return area;
}

void draw_bar(Canvas& canvas, const Rect& area, double share, Colour colour) {
  canvas.fill(area, theme::kTrack);
  canvas.fill({area.corner, {area.size.x * clamp01(share), area.size.y}}, colour);
}

void draw_gauge(const Frame& frame, Vec2 left, double width, const Text& label, double value, double full,
                Colour colour) {
  constexpr double kLabelWidth = 52;
  constexpr double kFigureWidth = 42;
  frame.text_renderer.draw_shrunk(left, label, {12, theme::kDim}, kLabelWidth - 2);
  draw_bar(frame.canvas, {left + Vec2{kLabelWidth, -3}, {width - kLabelWidth - kFigureWidth, 6}},
           full > 0 ? value / full : 0, colour);
  const Text figure = value < 9999 ? number_text(std::ceil(value)) : percent_text(100 * value / full);
  frame.text_renderer.draw(left + Vec2{width, 0}, figure, {13, theme::kInk, Align::kRight});
}

void draw_notch(Canvas& canvas, const Rect& bar, double share, Colour colour) {
  canvas.fill({bar.corner + Vec2{bar.size.x * clamp01(share) - 1, -3}, {2, bar.size.y + 6}}, colour);
}

void draw_chevron(Canvas& canvas, Vec2 tip, Vec2 pointing, double size, Colour colour) {
  const Vec2 back = tip - pointing * size;
  const Vec2 side = left_of(pointing) * (size * 0.75);
  canvas.path(std::array<Vertex, 3>{{{back + side, colour}, {tip, colour}, {back - side, colour}}}, 2);
}

double keycap_width(const Frame& frame, const Text& label) {
  return std::max(20.0, frame.text_renderer.width(label, kKeyText) + 12);
}

double draw_keycap(const Frame& frame, Vec2 left, const Text& label) {
  const Rect cap{left - Vec2{0, 10}, {keycap_width(frame, label), 20}};
  const auto outline = cut_corners(cap, 3);
  frame.canvas.fill(outline, rgb(0x1b2a3f));
  frame.canvas.loop(outline, 1, faded(theme::kDim, 0.7));
  frame.text_renderer.draw(cap.centre(), label, kKeyText);
  return cap.size.x;
}

Rect label_area(const Frame& frame, Vec2 at, const Text& text, const TextStyle& style) {
  const Vec2 size{frame.text_renderer.width(text, style), style.size};
  return {at - Vec2{size.x * static_cast<int>(style.align) / 2 + 3, size.y / 2 + 1}, size + Vec2{6, 4}};
}

void draw_label(const Frame& frame, Vec2 at, const Text& text, const TextStyle& style) {
  if (text.empty()) return;
  frame.canvas.fill(label_area(frame, at, text, style), faded(theme::kPanel, 0.8 * style.colour.a));
  frame.text_renderer.draw(at, text, style);
}

}  // namespace towline
