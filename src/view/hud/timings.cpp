#include "view/hud/timings.hpp"

#include <fmt/core.h>

#include "core/strings.hpp"
#include "view/hud/instruments.hpp"

namespace towline {

void draw_timings(const Frame& frame, const TickTimes& times, double elapsed) {
  constexpr double kRow = 17;
  constexpr double kWidth = 190;
  constexpr TextStyle kLabel{12, theme::kDim};
  constexpr TextStyle kFigure{12, theme::kInk, Align::kRight};
  const auto milliseconds = [](double seconds) { return fmt::format("{:.2f} ms", 1000 * seconds); };
  const std::array<std::pair<const char*, std::string>, 5> figures{
      {{"Ships", grouped(static_cast<double>(frame.snapshot.ships.size()))},
       {"Shots", grouped(static_cast<double>(frame.snapshot.shots.size()))},
       {"Frame", milliseconds(elapsed)},
       {"Tick, mean", milliseconds(times.mean)},
       {"Tick, 99th percentile", milliseconds(times.p99)}}};

  // Between the target's panel and the hold's, where nothing else is written.
  const Vec2 size{kWidth + 20, kRow * (figures.size() + kPhaseNames.size()) + 16};
  const Rect panel{frame.canvas.size() - size - Vec2{theme::kMargin, 120}, size};
  draw_panel(frame.canvas, panel);
  Vec2 left = panel.corner + Vec2{10, 8 + kRow / 2};
  const auto draw_row = [&](std::string_view label, const std::string& figure) {
    frame.type.draw(left, label, kLabel);
    frame.type.draw(left + Vec2{kWidth, 0}, figure, kFigure);
    left.y += kRow;
  };
  for (const auto& [label, figure] : figures) draw_row(label, figure);
  for (std::size_t i = 0; i < kPhaseNames.size(); ++i) {
    draw_bar(frame.canvas, {left + Vec2{64, -3}, {86, 6}}, times.shares[i], theme::kAccent);
    draw_row(kPhaseNames[i], fmt::format("{:.0f}%", 100 * times.shares[i]));
  }
}

}  // namespace towline
