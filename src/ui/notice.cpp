#include "ui/notice.hpp"

#include <algorithm>

#include "view/instruments.hpp"

namespace towline {
namespace {

constexpr double kRoom = 560;
constexpr double kFadeTime = 0.5;
constexpr double kLettersPerSecond = 20;

}  // namespace

void Notice::show(std::string title, std::string detail) {
  title_ = std::move(title);
  detail_ = std::move(detail);
  time_left_ = std::min(2 + static_cast<double>(title_.size() + detail_.size()) / kLettersPerSecond, 9.0);
}

void Notice::draw(const Frame& frame, double elapsed) {
  time_left_ -= elapsed;
  if (time_left_ <= 0) return;
  const double opacity = clamp01(time_left_ / kFadeTime);
  const TextStyle heading{18, faded(theme::kInk, opacity), Align::kCentre, true};
  const TextStyle body{14, faded(theme::kInk, opacity * 0.85), Align::kCentre};
  const std::string title = frame.type.fitted(title_, heading, kRoom);
  std::vector<std::string> lines = frame.type.wrapped(detail_, body, kRoom);
  lines.resize(std::min<std::size_t>(lines.size(), 3));
  double width = frame.type.width(title, heading);
  for (const std::string& line : lines) width = std::max(width, frame.type.width(line, body));

  Vec2 at{frame.canvas.size().x / 2, 72};
  const Vec2 size{width + 2 * theme::kMargin, 34 + 22 * static_cast<double>(lines.size())};
  frame.canvas.fill({at - Vec2{size.x / 2, 17}, size}, faded(theme::kPanel, opacity * 0.85));
  frame.type.draw(at, title, heading);
  for (const std::string& line : lines) {
    at.y += 22;
    frame.type.draw(at, line, body);
  }
}

}  // namespace towline
