#include "ui/widgets/notice.hpp"

#include <algorithm>
#include <utility>

#include "view/hud/instruments.hpp"

namespace towline {
namespace {

constexpr double kRoom = 500;
constexpr double kFadeTime = 0.5;
constexpr double kLettersPerSecond = 20;

}  // namespace

void Notice::show(Text title, Text detail) {
  title_ = std::move(title);
  detail_ = std::move(detail);
  area_ = {};
  time_left_ =
      std::min(2 + static_cast<double>(english(title_).size() + english(detail_).size()) / kLettersPerSecond, 9.0);
}

void Notice::draw(const Frame& frame, double elapsed, Occupied& occupied) {
  time_left_ -= elapsed;
  if (time_left_ <= 0) return;
  const double opacity = clamp01(time_left_ / kFadeTime);
  const TextStyle heading{18, faded(theme::kInk, opacity), Align::kCentre, true};
  // A heading has one line, so a long one with nothing under it is shown whole as a paragraph.
  if (detail_.empty() && frame.text_renderer.width(title_, heading) > kRoom) std::swap(title_, detail_);
  const TextStyle body{title_.empty() ? 16.0 : 14.0,
                       faded(title_.empty() ? theme::kCaution : theme::kInk, opacity * 0.9), Align::kCentre};
  const Text title = frame.text_renderer.fitted(title_, heading, kRoom);
  std::vector<Text> lines = frame.text_renderer.wrapped(detail_, body, kRoom);
  constexpr std::size_t kMostLines = 3;
  const bool overflows = lines.size() > kMostLines;
  if (overflows) lines.resize(kMostLines);
  double width = frame.text_renderer.width(title, heading);
  for (const Text& line : lines) width = std::max(width, frame.text_renderer.width(line, body));

  const Vec2 size{width + 2 * theme::kMargin, (title.empty() ? 12 : 34) + 22 * static_cast<double>(lines.size())};
  area_ = occupied.taken.emplace_back(
      find_free_space(frame.canvas.bounds(), occupied, size, {frame.canvas.size().x / 2, theme::kMargin}, area_));
  draw_panel(frame.canvas, area_, faded(theme::kCaution, opacity), faded(theme::kSheet, opacity * 0.94));
  Vec2 at{area_.centre().x, area_.corner.y + 17};
  frame.text_renderer.draw(at, title, heading);
  if (title.empty()) at.y -= 22;
  for (const Text& line : lines) {
    at.y += 22;
    frame.text_renderer.draw(at, line, body);
  }
  if (overflows) frame.text_renderer.log_overflow(lines.size());
}

std::vector<Message> MessageFeed::update(const Snapshot& snapshot) {
  const bool same_game = std::exchange(game_number_, snapshot.game_number) == snapshot.game_number;
  if (!same_game || !snapshot.career) {
    seen_ = 0;
    showing_.clear();
  }
  if (!snapshot.player) showing_.clear();
  std::vector<Message> fresh;
  for (const Message& message : snapshot.career ? std::span(snapshot.career->messages) : std::span<const Message>{}) {
    if (message.number <= seen_) continue;
    seen_ = message.number;
    // A game that has just been loaded comes with old messages.
    if (same_game || message.time > snapshot.time - 1) fresh.push_back(message);
  }
  for (const Message& message : fresh) {
    if (!message.urgent && snapshot.player && message.kind != MessageKind::kRadio)
      showing_.emplace_back(message, 6 + static_cast<double>(english(message.text).size()) / kLettersPerSecond);
  }
  return fresh;
}

Rect MessageFeed::draw(const Frame& frame, double top, double bottom, double elapsed) {
  constexpr double kWidth = 250;
  constexpr std::size_t kMaxShown = 3;
  for (auto& [message, time_left] : showing_) time_left -= elapsed;
  std::erase_if(showing_, [](const auto& shown) { return shown.second <= 0; });
  if (showing_.size() > kMaxShown) showing_.erase(showing_.begin(), showing_.end() - kMaxShown);
  Vec2 at{theme::kMargin, top};
  // The newest message is drawn first, so that older ones give way to the hints below.
  for (auto shown = showing_.rbegin(); shown != showing_.rend(); ++shown) {
    const double opacity = clamp01(shown->second / kFadeTime);
    const TextStyle style{14, faded(theme::kInk, opacity)};
    const std::vector<Text> lines = frame.text_renderer.wrapped(shown->first.text, style, kWidth - 22);
    const Rect panel{at, {kWidth, 12 + 19 * static_cast<double>(lines.size())}};
    if (panel.far_corner().y > bottom) break;
    frame.canvas.fill(panel, faded(theme::kPanel, opacity));
    frame.canvas.fill({at, {3, panel.size.y}}, faded(theme::kAccent, opacity));
    for (std::size_t i = 0; i < lines.size(); ++i)
      frame.text_renderer.draw(at + Vec2{13, 15 + 19 * static_cast<double>(i)}, lines[i], style);
    at.y += panel.size.y + 5;
  }
  return {{theme::kMargin, top}, {showing_.empty() ? 0 : kWidth, at.y - top}};
}

}  // namespace towline
