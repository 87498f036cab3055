#include "ui/widgets/key_list.hpp"

#include <algorithm>

#include "view/hud/instruments.hpp"

namespace towline {
namespace {

constexpr double kKeyRow = 27;
constexpr double kColumn = 265;

struct KeyGroup {
  Text title;
  std::vector<const Binding*> bindings;
};

std::vector<KeyGroup> groups() {
  std::vector<KeyGroup> result;
  for (const Binding& binding : bindings()) {
    if (result.empty() || result.back().title != binding.group) result.push_back({binding.group});
    result.back().bindings.push_back(&binding);
  }
  return result;
}

void draw_group(const Frame& frame, Vec2 at, const KeyGroup& group) {
  frame.text_renderer.draw(at, group.title, {16, theme::kAccent, Align::kLeft, true});
  for (const Binding* binding : group.bindings) {
    at.y += kKeyRow;
    double x = 0;
    for (const Key key : keys_for(binding->action)) {
      const bool on_pad = device_of(key) == Device::kGamepad;
      // The number pad's keys go without saying, and their names are long.
      const bool listed = key != Key::kNone && device_of(key) != Device::kMouse && !key_name(key).starts_with("Keypad");
      if (listed && on_pad == (device_in_use() == Device::kGamepad) && x < 36)
        x += draw_keycap(frame, at + Vec2{x, 4}, verbatim(key_label(key))) + 4;
    }
    frame.text_renderer.draw_shrunk(at + Vec2{70, 4}, binding->meaning, {14, theme::kInk}, kColumn - 80);
  }
}

struct KeyLayout {
  std::vector<std::pair<Vec2, KeyGroup>> placed;
  Vec2 size;
};

KeyLayout lay_out_groups(int rows_in_column) {
  KeyLayout layout;
  Vec2 at;
  for (const KeyGroup& group : groups()) {
    const double needed = kKeyRow * (static_cast<double>(group.bindings.size()) + 1.6);
    if (at.y + needed > kKeyRow * rows_in_column) at = {at.x + kColumn, 0};
    layout.placed.emplace_back(at, group);
    at.y += needed;
    layout.size = {at.x + kColumn + 20, std::max(layout.size.y, at.y + 24)};
  }
  return layout;
}

}  // namespace

void draw_key_list(const Frame& frame) {
  constexpr int kMostRows = 25;
  KeyLayout layout;
  for (int rows = 17; rows <= kMostRows; ++rows) {
    layout = lay_out_groups(rows);
    if (layout.size.x <= frame.canvas.size().x) break;
  }
  const Rect panel = draw_dialog(frame.canvas, layout.size);
  for (const auto& [offset, group] : layout.placed) draw_group(frame, panel.corner + Vec2{30, 32} + offset, group);
}

Rect draw_hints(const Frame& frame, const std::vector<Hint>& hints, std::vector<HotSpot>& spots) {
  constexpr TextStyle kStyle{13, theme::kDim};
  const double height = 25 * static_cast<double>(hints.size());
  Rect area{{theme::kMargin, frame.canvas.size().y - theme::kMargin - height}, {0, height}};
  Vec2 at = area.corner + Vec2{0, 14};
  for (const Hint& hint : hints) {
    double x = 0;
    for (const Action action : hint.actions) {
      const double width = draw_keycap(frame, at + Vec2{x, 0}, prompt_for(action));
      spots.push_back({{at + Vec2{x, -12}, {width + 3, 24}}, action});
      x += width + 3;
    }
    x = std::max(x, 46.0) + 6;
    draw_label(frame, at + Vec2{x, 0}, hint.meaning, kStyle);
    spots.push_back({{at + Vec2{x, -12}, {frame.text_renderer.width(hint.meaning, kStyle), 24}}, hint.actions[0]});
    area.size.x = std::max(area.size.x, x + frame.text_renderer.width(hint.meaning, kStyle));
    at.y += 25;
  }
  return area;
}

}  // namespace towline
