#include "ui/widgets/banners.hpp"

#include <algorithm>
#include <utility>

#include "view/hud/instruments.hpp"

namespace towline {

void Banners::show(Text text) {
  constexpr double kShortest = 6;       // s
  constexpr double kLongest = 14;       // s
  constexpr double kReadingSpeed = 25;  // letters a second
  constexpr std::size_t kMostWaiting = 10;
  std::erase_if(waiting_, [&](const Banner& banner) { return banner.text == text; });
  if (waiting_.size() == kMostWaiting) waiting_.erase(waiting_.begin());
  const double time = std::min(kShortest + static_cast<double>(english(text).size()) / kReadingSpeed, kLongest);
  waiting_.push_back({std::move(text), time});
}

void Banners::draw(const Frame& frame, double elapsed, Occupied& occupied) {
  constexpr std::size_t kMostAtOnce = 2;
  constexpr std::size_t kMostRows = 3;
  constexpr double kBannerWidth = 560;
  constexpr double kLeading = 25;
  constexpr double kFadeOut = 0.5;  // s
  const Vec2 screen = frame.canvas.size();
  for (std::size_t i = 0; i < std::min(waiting_.size(), kMostAtOnce); ++i) {
    Banner& banner = waiting_[i];
    const double opacity = clamp01(banner.time_left / kFadeOut);
    banner.time_left -= elapsed;
    const TextStyle style{18, faded(theme::kInk, opacity), Align::kCentre, true};
    std::vector<Text> rows = frame.text_renderer.wrapped(banner.text, style, kBannerWidth - 3 * theme::kMargin);
    rows.resize(std::min(rows.size(), kMostRows));
    const double height = 20 + kLeading * static_cast<double>(rows.size());
    banner.area = occupied.taken.emplace_back(find_free_space(frame.canvas.bounds(), occupied, {kBannerWidth, height},
                                                              {screen.x / 2, theme::kMargin}, banner.area));
    const Rect& panel = banner.area;
    draw_panel(frame.canvas, panel, faded(theme::kDanger, opacity), faded(rgb(0x4a1210), 0.92 * opacity));
    Vec2 at{panel.centre().x, panel.corner.y + 10 - kLeading / 2};
    for (const Text& row : rows) frame.text_renderer.draw(at += Vec2{0, kLeading}, row, style);
  }
  std::erase_if(waiting_, [](const Banner& banner) { return banner.time_left <= 0; });
}

}  // namespace towline
