#include "ui/menu.hpp"

#include "view/instruments.hpp"

namespace towline {
namespace {

constexpr double kWidth = 380;
constexpr double kPadding = 26;
constexpr double kLine = 22;
constexpr double kButton = 38;

}  // namespace

std::function<void()> Menu::press(Action action) {
  if (action == Action::kThrust) selected_ = (selected_ + items_.size() - 1) % items_.size();
  if (action == Action::kReverse) selected_ = (selected_ + 1) % items_.size();
  return action == Action::kConfirm ? items_[selected_].choose : nullptr;
}

std::function<void()> Menu::point(Vec2 at, bool click) {
  for (std::size_t i = 0; i < buttons_.size(); ++i) {
    if (!buttons_[i].contains(at)) continue;
    selected_ = i;
    if (click) return items_[i].choose;
  }
  return nullptr;
}

void Menu::draw(const Frame& frame) {
  constexpr double kRoom = kWidth - 2 * kPadding;
  constexpr TextStyle kTitle{24, theme::kInk, Align::kCentre, true};
  constexpr TextStyle kBody{14, theme::kDim, Align::kCentre};
  std::vector<std::string> lines;
  for (const std::string& line : lines_)
    std::ranges::move(frame.type.wrapped(line, kBody, kRoom), std::back_inserter(lines));

  const double text_height = kLine * static_cast<double>(lines.size()) + (lines.empty() ? 0 : 12);
  const Vec2 size{kWidth, 68 + text_height + kButton * static_cast<double>(items_.size()) + kPadding - 4};
  const Rect panel{(frame.canvas.size() - size) / 2, size};
  frame.canvas.fill(frame.canvas.bounds(), faded(rgb(0x02040a), 0.55));
  draw_panel(frame.canvas, panel);
  const double middle = panel.centre().x;
  frame.type.draw({middle, panel.corner.y + 36}, frame.type.fitted(title_, kTitle, kRoom), kTitle);
  double y = panel.corner.y + 74;
  for (const std::string& line : lines) {
    frame.type.draw({middle, y}, line, kBody);
    y += kLine;
  }

  buttons_.clear();
  y = panel.corner.y + 68 + text_height;
  for (std::size_t i = 0; i < items_.size(); ++i) {
    const Rect& button = buttons_.emplace_back(Rect{{panel.corner.x + kPadding, y}, {kRoom, kButton - 5}});
    const bool selected = i == selected_;
    frame.canvas.fill(button, selected ? theme::kAccent : faded(theme::kTrack, 0.6));
    const TextStyle style{16, selected ? rgb(0x04101c) : theme::kInk, Align::kCentre, selected};
    frame.type.draw(button.centre(), frame.type.fitted(items_[i].label, style, kRoom - 16), style);
    y += kButton;
  }
}

}  // namespace towline
