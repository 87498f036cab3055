#include "view/hud/speech_hud.hpp"

#include <algorithm>

#include "view/frame/theme.hpp"
#include "view/hud/instruments.hpp"

namespace towline {
namespace {

constexpr double kLetterbox = 58;

}  // namespace

void draw_ship_speech(const Frame& frame) {
  constexpr double kWidest = 260;
  constexpr double kLine = 18;
  constexpr TextStyle kStyle{14, theme::kInk, Align::kCentre};
  for (const Utterance& said : frame.snapshot.speech) {
    const ShipView* ship = said.ship ? frame.snapshot.find(said.ship) : nullptr;
    if (ship == nullptr || !frame.view.sees(ship->pos, 0)) continue;
    const std::vector<Text> lines = frame.text_renderer.wrapped(said.page.text, kStyle, kWidest);
    Vec2 size{0, kLine * static_cast<double>(lines.size()) + 10};
    for (const Text& line : lines) size.x = std::max(size.x, frame.text_renderer.width(line, kStyle) + 20);
    // The gap leaves room for the ship's badge.
    const Vec2 foot = frame.view.to_screen(frame.pos_of(*ship)) - Vec2{0, ship->def->radius * frame.view.zoom + 24};
    draw_panel(frame.canvas, frame.hud.placed.emplace_back(Rect{foot - Vec2{size.x / 2, size.y}, size}));
    Vec2 at = foot - Vec2{0, size.y - 5 - kLine / 2};
    for (const Text& line : lines) frame.text_renderer.draw(std::exchange(at, at + Vec2{0, kLine}), line, kStyle);
  }
}

Rect draw_radio(const Frame& frame, double top) {
  constexpr double kWidth = 700;
  constexpr double kFace = 52;
  constexpr double kLine = 18;
  constexpr double kPadding = 8;
  constexpr TextStyle kStyle{14, theme::kInk};
  const auto said = std::ranges::find(frame.snapshot.speech, ShipId{}, &Utterance::ship);
  if (said == frame.snapshot.speech.end()) return {};
  const Page& page = said->page;
  const Text name = page.name.empty() && page.who ? tr_data(page.who->name) : page.name;
  const double room = kWidth - 2 * kPadding - (page.who ? kFace + theme::kMargin : 0);
  const std::vector<Text> lines = frame.text_renderer.wrapped(page.text, kStyle, room);
  const double words = kLine * static_cast<double>(lines.size() + (name.empty() ? 0 : 1));
  const Vec2 size{kWidth, std::max(words, page.who ? kFace : 0) + 2 * kPadding};
  const Vec2 screen = frame.canvas.size();
  const double y = frame.snapshot.controls_locked() ? screen.y - kLetterbox - kPadding - size.y : top;
  const Rect panel{{(screen.x - size.x) / 2, y}, size};
  draw_panel(frame.canvas, panel);
  Rect area = panel.grown(-kPadding);
  if (page.who) draw_portrait(frame, area.cut_left(kFace, theme::kMargin).cut_top(kFace), page.who.get());
  const auto next_line = [&] { return area.cut_top(kLine).corner + Vec2{0, kLine / 2}; };
  if (!name.empty()) frame.text_renderer.draw(next_line(), name, {13, theme::kAccent, Align::kLeft, true}, room);
  for (const Text& line : lines) frame.text_renderer.draw(next_line(), line, kStyle);
  return panel;
}

void draw_letterbox(const Frame& frame) {
  const Vec2 screen = frame.canvas.size();
  for (const double top : {0.0, screen.y - kLetterbox})
    frame.canvas.fill(Rect{{0, top}, {screen.x, kLetterbox}}, rgb(0x000000));
}

void draw_portrait(const Frame& frame, const Rect& area, const CharacterDef* who) {
  const double size = area.size.y;
  frame.canvas.fill(area, theme::kTrack);
  if (who != nullptr && !who->portrait.empty())
    return draw_sprite(frame.canvas, {&frame.sprites.file(who->portrait, size)}, area.centre(), {1, 0}, size / 2);
  frame.canvas.arc(area.centre() - Vec2{0, size * 0.1}, size * 0.1, 0, kTau, size * 0.2, theme::kEdge);
  frame.canvas.arc(area.centre() + Vec2{0, size / 2}, size * 0.18, kPi, kTau, size * 0.36, theme::kEdge);
}

}  // namespace towline
