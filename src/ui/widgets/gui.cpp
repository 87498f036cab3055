#include "ui/widgets/gui.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "content/schema/definition.hpp"
#include "core/assert.hpp"
#include "core/strings.hpp"
#include "platform/drawing/fonts.hpp"
#include "view/hud/instruments.hpp"
#include "view/hud/mission_hud.hpp"

namespace towline {
namespace {

constexpr Colour kOnAccent = rgb(0x04101c);
constexpr double kInset = 10;

std::optional<Vec2> way_of(std::optional<Action> action) {
  if (action == Action::kThrust) return Vec2{0, -1};
  if (action == Action::kReverse) return Vec2{0, 1};
  if (action == Action::kTurnLeft) return Vec2{-1, 0};
  return action == Action::kTurnRight ? std::optional(Vec2{1, 0}) : std::nullopt;
}

void outline(Canvas& canvas, const Rect& area, Colour colour) {
  const Vec2 far = area.far_corner();
  canvas.loop(std::array{area.corner, Vec2{far.x, area.corner.y}, far, Vec2{area.corner.x, far.y}}, 1.2, colour);
}

/// Returns the offset from one rectangle to another, which is zero along an axis on which they overlap.
Vec2 gap_between(const Rect& from, const Rect& to) {
  const auto gap = [](double low, double high, double other_low, double other_high) {
    return std::max(other_low - high, 0.0) + std::min(other_high - low, 0.0);
  };
  return {gap(from.corner.x, from.far_corner().x, to.corner.x, to.far_corner().x),
          gap(from.corner.y, from.far_corner().y, to.corner.y, to.far_corner().y)};
}

void erase_last_character(std::string& text) {
  while (!text.empty() && (static_cast<unsigned char>(text.back()) & 0xc0U) == 0x80) text.pop_back();
  if (!text.empty()) text.pop_back();
}

}  // namespace

double cost_toward(Vec2 way, Vec2 offset) {
  return dot(way, offset) > 0 ? dot(way, offset) + 3 * std::abs(cross(way, offset)) : HUGE_VAL;
}

std::optional<Action> Gui::action() const {
  if (focus_.typing && !input_.text.empty()) return std::nullopt;
  return screen_action_for(input_.key);
}

bool Gui::arrow_pending(Vec2 way) const { return way_of(action()) == way; }

bool Gui::pressed(Action wanted) {
  if (action() != wanted) return false;
  input_ = {};
  return true;
}

bool Gui::pressed(const char* key_name) {
  if (input_.key == Key::kNone || input_.key != key_at(key_name) || (focus_.typing && !input_.text.empty()))
    return false;
  input_ = {};
  return true;
}

bool Gui::clicked(const Rect& area) {
  if (!clicking(area)) return false;
  input_ = {};
  return true;
}

double Gui::scrolled(const Rect& area) { return area.contains(mouse_) ? std::exchange(input_.wheel, 0) : 0; }

std::optional<Vec2> Gui::arrow() {
  const std::optional<Vec2> way = way_of(action());
  if (!way) return way;
  input_ = {};
  sound = "ui_move";
  return way;
}

bool Gui::focusable(const std::string& id, const Rect& area, const Text& label, bool enabled) {
  widgets_.emplace_back(id, area);
  if (focus_.id.empty() || (input_.click && area.contains(*input_.pointer))) focus(id);
  if (report_ != nullptr) report_->widgets.push_back({id, english(label), area, enabled, focus_.id == id});
  if (focus_.id != id) return false;
  focus_.place = area.centre();
  focus_.awaited = false;
  return true;
}

void Gui::report(const std::string& id, const Rect& area, const Text& label) {
  if (report_ != nullptr) report_->widgets.push_back({id, english(label), area});
}

bool Gui::button(const std::string& id, const Rect& area, const Text& words, const ButtonOptions& options) {
  if (options.enabled && !focus_.typing && input_.pointer && area.contains(*input_.pointer)) focus(id);
  const bool focused = focusable(id, area, words, options.enabled);
  const bool lit = focused && options.enabled;
  frame.text_renderer.inked.push_back(area);
  // A button is opaque, since it may lie over a picture.
  frame.canvas.fill(area, lit ? theme::kAccent : mix(theme::kSheet, rgb(0x7fb4e0), options.enabled ? 0.18 : 0.06));
  if (focused && !lit) outline(frame.canvas, area, theme::kDim);
  Rect room = area;
  room.cut_left(6);
  room.cut_right(6);
  if (const Text key = options.key ? screen_prompt_for(*options.key) : Text{}; !key.empty())
    room.cut_left(draw_keycap(frame, {room.corner.x + 2, room.centre().y}, key) + 6);
  label(room, words, {15, lit ? kOnAccent : options.enabled ? theme::kInk : theme::kDim, Align::kCentre, lit});
  // A disabled button still answers, so that the player is told why.
  const bool chosen = clicked(area) || (focused && pressed(Action::kConfirm)) || (options.key && pressed(*options.key));
  if (chosen) sound = options.enabled ? "ui_choose" : "ui_refuse";
  return chosen;
}

bool Gui::list(const std::string& id, const Rect& area, ListState& state, std::size_t count, double row_height,
               const DrawRow& draw_row) {
  if (count == 0) return false;
  const bool focused = focusable(id, area);
  const std::size_t shown = std::clamp<std::size_t>(static_cast<std::size_t>(area.size.y / row_height), 1, count);
  double notches = 0;
  state.wheel = std::modf(state.wheel + scrolled(area), &notches);
  state.selected = static_cast<std::size_t>(
      std::clamp(static_cast<double>(state.selected) - notches, 0.0, static_cast<double>(count - 1)));
  if (state.selected > 0 && focused && arrow_pending({0, -1}) && arrow()) --state.selected;
  if (state.selected + 1 < count && focused && arrow_pending({0, 1}) && arrow()) ++state.selected;
  state.first = std::min(
      std::clamp(state.first, state.selected + 1 - std::min(state.selected + 1, shown), state.selected), count - shown);

  const bool chosen = focused && pressed(Action::kConfirm);
  TOWLINE_ASSERT(state.first <= state.selected && state.first + shown <= count);
  Rect rows = area;
  if (shown < count) {
    const Rect track = rows.cut_right(4, 4);
    const double each = track.size.y / static_cast<double>(count);
    frame.canvas.fill(track, theme::kTrack);
    frame.canvas.fill(
        {track.corner + Vec2{0, each * static_cast<double>(state.first)}, {4, each * static_cast<double>(shown)}},
        theme::kDim);
  }
  for (std::size_t i = state.first; i < state.first + shown; ++i) {
    const Rect row = rows.cut_top(row_height - 2, 2);
    if (clicked(row)) state.selected = i;
    const bool selected = i == state.selected;
    frame.canvas.fill(row, selected ? faded(theme::kAccent, focused ? 0.24 : 0.13)
                                    : faded(theme::kTrack, row.contains(mouse_) ? 0.6 : 0.25));
    if (selected && focused) outline(frame.canvas, row, theme::kAccent);
    const std::size_t logged = frame.text_renderer.log().size();
    draw_row(i, {row.corner + Vec2{kInset, 0}, row.size - Vec2{2 * kInset, 0}});
    if (report_ == nullptr) continue;
    const std::span<const DrawnText> texts = frame.text_renderer.log().subspan(logged);
    const auto leftmost =
        std::ranges::min_element(texts, {}, [](const DrawnText& drawn) { return drawn.area.corner.x; });
    report_->widgets.push_back(
        {id + "/" + std::to_string(i), texts.empty() ? "" : leftmost->english, row, true, selected && focused});
  }
  return chosen;
}

bool Gui::tabs(Rect area, const std::vector<Text>& labels, std::size_t& selected, std::optional<std::size_t> flagged) {
  constexpr double kWidest = 150;
  TOWLINE_ASSERT(selected < labels.size());
  const std::size_t before = selected;
  if (pressed(Action::kLastTab)) selected = (selected + labels.size() - 1) % labels.size();
  if (pressed(Action::kNextTab)) selected = (selected + 1) % labels.size();
  const auto keycap = [&](Action way) {
    const Text key = screen_prompt_for(way);
    draw_keycap(frame, area.cut_left(30, 4).centre() - Vec2{keycap_width(frame, key) / 2, 0}, key);
  };
  const double width = std::min(kWidest, (area.size.x - 68) / static_cast<double>(labels.size()) - 4);
  keycap(Action::kLastTab);
  for (std::size_t i = 0; i < labels.size(); ++i) {
    Rect tab = area.cut_left(width, 4);
    if (clicked(tab)) selected = i;
    report("tab/" + std::to_string(i), tab, labels[i]);
    const bool open = i == selected;
    frame.text_renderer.inked.push_back(tab);
    frame.canvas.fill(tab, open ? faded(theme::kAccent, 0.24) : faded(theme::kTrack, tab.contains(mouse_) ? 0.8 : 0.4));
    // The flag takes room at the right, and the label stays centred.
    label(tab.grown(i == flagged ? -24 : -3), labels[i], {15, open ? theme::kInk : theme::kDim, Align::kCentre, open});
    if (i == flagged) draw_mission_flag(frame.canvas, {tab.far_corner().x - 18, tab.centre().y}, 6);
    if (open) frame.canvas.fill(tab.cut_bottom(2), theme::kAccent);
  }
  keycap(Action::kNextTab);
  if (report_ != nullptr) report_->tab = english(labels[selected]);
  if (selected != before) sound = "ui_move";
  return selected != before;
}

int Gui::stepper(const std::string& id, const Rect& area, const Text& value) {
  if (input_.pointer && area.contains(*input_.pointer)) focus(id);
  const bool focused = focusable(id, area, value);
  frame.text_renderer.inked.push_back(area);
  frame.canvas.fill(area, focused ? faded(theme::kAccent, 0.24) : faded(theme::kTrack, 0.6));
  if (focused) outline(frame.canvas, area, theme::kAccent);
  Rect middle = area;
  const Rect back = middle.cut_left(44);
  draw_chevron(frame.canvas, back.centre() - Vec2{4, 0}, {-1, 0}, 7, theme::kDim);
  draw_chevron(frame.canvas, middle.cut_right(44).centre() + Vec2{4, 0}, {1, 0}, 7, theme::kDim);
  label(middle, value, {15, theme::kInk, Align::kCentre});
  if (clicked(back) || (focused && arrow_pending({-1, 0}) && arrow())) return -1;
  return clicked(area) || (focused && ((arrow_pending({1, 0}) && arrow()) || pressed(Action::kConfirm))) ? 1 : 0;
}

Key Gui::take_key() { return std::exchange(input_, {}).key; }

bool Gui::text_field(const std::string& id, const Rect& area, std::string& words, const Text& placeholder,
                     std::size_t longest) {
  constexpr TextStyle kTyped{16, theme::kInk};
  const bool focused = focusable(id, area, verbatim(words));
  if (focused) {
    focus_.typing = true;
    if (!input_.text.empty() && words.size() + input_.text.size() <= longest) words += std::exchange(input_, {}).text;
    if (pressed("Backspace")) erase_last_character(words);
  }
  frame.canvas.fill(area, rgb(0x02060e));
  outline(frame.canvas, area, focused ? theme::kAccent : theme::kEdge);
  // The end is what is being typed, so it is the start that gives way.
  std::string_view shown = words;
  while (frame.text_renderer.width(verbatim(std::string(shown)), kTyped) > area.size.x - 2 * kInset) take_utf8(shown);
  const Vec2 left{area.corner.x + kInset, area.centre().y};
  if (words.empty())
    frame.text_renderer.draw_shrunk(left + Vec2{4, 0}, placeholder, style::in(theme::kDim, style::kBody),
                                    area.size.x - 2 * kInset);
  const double width = frame.text_renderer.draw(left, verbatim(std::string(shown)), kTyped);
  if (focused) frame.canvas.fill({left + Vec2{width + 1, -9}, {1.5, 18}}, theme::kAccent);
  return focused && pressed(Action::kConfirm);
}

void Gui::text(const Rect& area, const Text& words, const TextStyle& text_style) const {
  const double share = text_style.align == Align::kLeft ? 0 : text_style.align == Align::kCentre ? 0.5 : 1;
  frame.text_renderer.draw({area.corner.x + area.size.x * share, area.centre().y}, words, text_style, area.size.x);
}

void Gui::label(const Rect& area, const Text& words, const TextStyle& text_style) const {
  text(area, words, frame.text_renderer.shrunk(words, text_style, area.size.x));
}

void Gui::paragraph(Rect& area, const Text& words, const TextStyle& text_style) const {
  if (words.empty()) return;
  const double leading = std::round(text_style.size * 1.5);
  const std::vector<Text> lines = frame.text_renderer.wrapped(words, text_style, area.size.x);
  const bool from_right = text_style.align == Align::kLeft && lines.size() > 1 && is_right_to_left(lines[0].english);
  const TextStyle line_style = from_right ? style::aligned(Align::kRight, text_style) : text_style;
  std::size_t drawn = 0;
  for (; drawn < lines.size() && area.size.y >= leading; ++drawn) text(area.cut_top(leading), lines[drawn], line_style);
  if (drawn < lines.size()) frame.text_renderer.log_overflow(drawn);
  area.cut_top(text_style.size / 2);
}

void Gui::figure(Rect& area, const Text& label, const Text& value, Colour colour) const {
  constexpr double kLine = 21;
  if (area.size.y < kLine) return frame.text_renderer.log_overflow(0);
  Rect row = area.cut_top(kLine);
  const double width = std::min(frame.text_renderer.width(value, style::kFigure) + 1, row.size.x * 0.7);
  text(row.cut_right(width, 8), value, style::in(colour, style::kFigure));
  text(row, label, style::kNote);
}

void Gui::icon(Rect& area, std::string_view folder, const std::string& id) const {
  const double size = area.size.y - 4;
  const Vec2 centre = area.cut_left(size, 8).centre();
  if (const Texture* picture = frame.sprites.picture(folder, id, size))
    draw_sprite(frame.canvas, {picture}, centre, {1, 0}, size / 2);
}

void Gui::finish() {
  if (widgets_.empty() || focus_.id.empty()) return;
  const auto nearest = [&](auto cost) {
    return std::ranges::min_element(widgets_, {}, [&](const auto& widget) { return cost(widget.second); });
  };
  const auto here = std::ranges::find(widgets_, focus_.id, &std::pair<std::string, Rect>::first);
  if (here == widgets_.end()) {
    if (!std::exchange(focus_.awaited, false))
      focus(nearest([&](const Rect& area) { return distance(area.centre(), focus_.place); })->first);
    return;
  }
  const std::optional<Vec2> way = arrow();
  if (!way) return;
  const auto cost = [&](const Rect& area) { return cost_toward(*way, gap_between(here->second, area)); };
  auto next = nearest(cost);
  // Off the end of a column, the focus wraps round to the other end.
  if (std::isinf(cost(next->second)) && way->y != 0) {
    next = nearest(
        [&](const Rect& area) { return way->y * area.centre().y + 1e3 * std::abs(gap_between(here->second, area).x); });
  } else if (std::isinf(cost(next->second))) {
    return;
  }
  focus(next->first);
}

}  // namespace towline
