#include "ui/menu.hpp"

#include <algorithm>

#include "view/instruments.hpp"

namespace towline {
namespace {

constexpr double kWidth = 380;
constexpr double kPadding = 26;
constexpr double kLine = 22;
constexpr double kButton = 38;
constexpr std::size_t kMostShown = 12;
constexpr Vec2 kCard{340, 400};

}  // namespace

std::function<void()> Menu::press(Action action) {
  if (action == Action::kThrust) selected_ = (selected_ + items_.size() - 1) % items_.size();
  if (action == Action::kReverse) selected_ = (selected_ + 1) % items_.size();
  return action == Action::kConfirm ? items_[selected_].choose : nullptr;
}

std::function<void()> Menu::point(Vec2 at, bool click) {
  for (std::size_t i = 0; i < buttons_.size(); ++i) {
    if (!buttons_[i].contains(at)) continue;
    selected_ = first_shown_ + i;
    if (click) return items_[selected_].choose;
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
  const std::size_t shown = std::min(items_.size(), kMostShown);
  first_shown_ = std::clamp(first_shown_, selected_ + 1 - std::min(selected_ + 1, shown), selected_);
  Vec2 size{kWidth, 68 + text_height + kButton * static_cast<double>(shown) + kPadding - 4};
  if (items_[0].card) size = {kWidth + kCard.x + kPadding, std::max(size.y, kCard.y + 2 * kPadding)};
  const Rect panel = draw_dialog(frame.canvas, size);
  const double middle = panel.corner.x + kWidth / 2;
  if (items_[selected_].card)
    items_[selected_].card(frame, {panel.corner + Vec2{kWidth, kPadding}, {kCard.x, size.y - 2 * kPadding}});
  if (first_shown_ + shown < items_.size())
    draw_chevron(frame.canvas, {middle, panel.far_corner().y - 9}, {0, 1}, 7, theme::kDim);
  frame.type.draw({middle, panel.corner.y + 36}, frame.type.fitted(title_, kTitle, kRoom), kTitle);
  double y = panel.corner.y + 74;
  for (const std::string& line : lines) {
    frame.type.draw({middle, y}, line, kBody);
    y += kLine;
  }

  buttons_.clear();
  y = panel.corner.y + 68 + text_height;
  for (std::size_t i = first_shown_; i < first_shown_ + shown; ++i) {
    const Rect& button = buttons_.emplace_back(Rect{{panel.corner.x + kPadding, y}, {kRoom, kButton - 5}});
    const bool selected = i == selected_;
    frame.canvas.fill(button, selected ? theme::kAccent : faded(theme::kTrack, 0.6));
    const TextStyle style{16, selected ? rgb(0x04101c) : theme::kInk, Align::kCentre, selected};
    frame.type.draw(button.centre(), frame.type.fitted(items_[i].label, style, kRoom - 16), style);
    y += kButton;
  }
}

}  // namespace towline
