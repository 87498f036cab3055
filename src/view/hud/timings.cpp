#include "view/hud/timings.hpp"

#include "view/frame/units.hpp"
#include "view/hud/instruments.hpp"

namespace towline {

void draw_timings(const Frame& frame, const TickTimes& times, double elapsed) {
  constexpr double kRow = 17;
  constexpr double kWidth = 190;
  constexpr TextStyle kLabel{12, theme::kDim};
  constexpr TextStyle kFigure{12, theme::kInk, Align::kRight};
  const auto milliseconds = [](double seconds) { return tr("{} ms", decimal_text(1000 * seconds, 2)); };
  const std::array<std::pair<Text, Text>, 5> figures{
      {{tr("Ships"), number_text(static_cast<double>(frame.snapshot.ships.size()))},
       {trc("projectiles", "Shots"), number_text(static_cast<double>(frame.snapshot.shots.size()))},
       {trc("of animation", "Frame"), milliseconds(elapsed)},
       {tr("Tick, mean"), milliseconds(times.mean)},
       {tr("Tick, 99th percentile"), milliseconds(times.p99)}}};

  // The panel goes between the target's panel and the hold's, where nothing else is written.
  const Vec2 size{kWidth + 20, kRow * (figures.size() + kPhaseNames.size()) + 16};
  const Rect panel{frame.canvas.size() - size - Vec2{theme::kMargin, 120}, size};
  draw_panel(frame.canvas, panel);
  Vec2 left = panel.corner + Vec2{10, 8 + kRow / 2};
  const auto draw_row = [&](const Text& label, const Text& figure) {
    const double taken = frame.text_renderer.draw(left + Vec2{kWidth, 0}, figure, kFigure);
    frame.text_renderer.draw_shrunk(left, label, kLabel, kWidth - taken - 2);
    left.y += kRow;
  };
  for (const auto& [label, figure] : figures) draw_row(label, figure);
  for (std::size_t i = 0; i < kPhaseNames.size(); ++i) {
    draw_bar(frame.canvas, {left + Vec2{64, -3}, {86, 6}}, times.shares[i], theme::kAccent);
    // Phases are shown by the ids that `towline bench` prints.
    draw_row(verbatim(std::string(kPhaseNames[i])), percent_text(100 * times.shares[i]));
  }
}

}  // namespace towline
