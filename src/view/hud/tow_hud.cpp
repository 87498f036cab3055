#include "view/hud/tow_hud.hpp"

#include <utility>

#include "view/frame/units.hpp"
#include "view/hud/flight_hud.hpp"
#include "view/hud/instruments.hpp"
#include "view/world/lines.hpp"

namespace towline {
namespace {

/// The share of the line's strength above which the HUD warns.
constexpr double kWarningStrain = 0.8;

void draw_warning(const Frame& frame, const Rect& panel, const Text& words) {
  const Rect strip{panel.corner - Vec2{0, 32}, {panel.size.x, 26}};
  frame.canvas.fill(strip, shaded(theme::kDanger, 0.88 + 0.12 * direction(frame.time() * 12).x));
  frame.text_renderer.draw_shrunk(strip.centre(), words, {14, rgb(0x140202), Align::kCentre, true}, strip.size.x - 8);
}

/// What the strip above the panel says, which is empty if all is well.
Text tow_warning(const TowView& tow, const Forecast& predicted) {
  // Below this share of its strength the gauge shows no danger, so the warning must say where the danger comes from.
  constexpr double kSlackStrain = 0.25;
  const double strain = tow.tension / tow.strength;
  if (strain > kWarningStrain) return tr("LINE NEAR BREAKING");
  if (tow.stalled) return tr("WINCH STALLED: SOMETHING IS IN THE WAY");
  if (predicted.parts_in && strain < kSlackStrain)
    return tr("TOO FAST: LINE SNAPS TAUT IN {} s", decimal_text(*predicted.parts_in, 1));
  if (predicted.parts_in) return tr("EASE OFF: THE LINE WILL PART");
  return tow.rival ? tr("{} is pulling against you", tr_data(tow.rival->name)) : Text{};
}

/// Whether the line is bent round something other than its load, so that the tug does not pull the load directly.
bool is_led_round(const TowView& tow) { return tow.bend && !tow.bend->on_load; }

Text bend_text(const BendView& bend) {
  const Text angle = bend.angle < kTau ? tr("{}°", number_text(to_degrees(bend.angle)))
                                       : tr("{} turns", decimal_text(bend.angle / kTau, 1));
  if (bend.on_load) return tr("{} round the load", angle);
  if (bend.others == 0) return tr("{} round {}", angle, tr_data(bend.def->name));
  return trn("{} round {} and {} other", "{} round {} and {} others", bend.others, angle, tr_data(bend.def->name),
             bend.others);
}

void draw_bend_row(const Frame& frame, Vec2 left, double width, const TowView& tow) {
  const BendView& bend = *tow.bend;
  const bool runs = bend.slip > 0;
  const Text state = runs              ? tr("Runs at {}", speed_text(bend.slip))
                     : tow.tension > 0 ? trc("of a line that does not slip", "Holds")
                                       : trc("of a line", "Slack");
  const double taken = frame.text_renderer.draw(left + Vec2{width, 0}, state,
                                                {12, runs ? theme::kCaution : theme::kGood, Align::kRight});
  frame.text_renderer.draw(left, bend_text(bend), {12, theme::kInk}, width - taken - 8);
}

/// The meaning and the figure at the end of the row that gives the line's length.
std::pair<Text, Text> outlook_of(const TowView& tow) {
  if (is_led_round(tow)) {
    const Text ratio = tr("{} to 1", decimal_text(tow.bend->grip, tow.bend->grip < 10 ? 1 : 0));
    return {trc("before the ratio of tensions that friction can hold", "Grip"), ratio};
  }
  if (tow.swing) return {trc("before a speed", "Swinging at"), speed_text(*tow.swing)};
  return {trc("before a distance", "Stop in"), stopping_distance_text(tow.stopping_distance)};
}

}  // namespace

void draw_tow_marks(const Frame& frame, const TowView& tow, const Forecast& predicted) {
  const Vec2 load = frame.pos_of(tow.load);
  if (!predicted.load.empty())
    draw_forecast(frame, predicted.load, predicted.clear_points(&ForecastHit::by_load), load - tow.load.pos,
                  tow.load.def->radius, theme::kCaution);
  if (is_led_round(tow)) return;
  if (tow.swing || !std::isfinite(tow.stopping_distance) || tow.stopping_distance < 2 * tow.load.def->radius) return;
  const Vec2 at = frame.view.to_screen(load + tow.stopping_way * tow.stopping_distance);
  if (!frame.canvas.bounds().contains(at)) return;
  const Vec2 across = left_of(ViewTransform::flipped(tow.stopping_way));
  frame.canvas.line(at - across * 11, at + across * 11, 2, faded(theme::kCaution, 0.8));
  frame.hud.labels.push_back({at + across * (across.y > 0 ? -1 : 1) * (22 + 34 * std::abs(across.x)),
                              tr("soonest stop"),
                              {11, theme::kCaution, Align::kCentre},
                              Priority::kDetail});
}

Rect draw_tow_panel(const Frame& frame, Vec2 foot, const PlayerView& player, const TowView& tow,
                    const Forecast& predicted) {
  constexpr double kBendRow = 19;
  const Vec2 size{290, 92 + (tow.bend ? kBendRow : 0)};
  constexpr TextStyle kLabel{12, theme::kDim};
  constexpr TextStyle kName{14, theme::kInk, Align::kLeft, true};
  const Rect panel{foot - Vec2{0, size.y}, size};
  const double strain = tow.tension / tow.strength;
  const Text warning = tow_warning(tow, predicted);
  draw_panel(frame.canvas, panel, warning.empty() ? theme::kEdge : theme::kDanger);
  if (!warning.empty()) draw_warning(frame, panel, warning);

  Vec2 left = panel.corner + Vec2{theme::kMargin, 17};
  const Vec2 width{size.x - 2 * theme::kMargin, 0};
  // The panel grows upward, so that the other rows stay where they are as the line catches and clears.
  if (tow.bend) draw_bend_row(frame, std::exchange(left, left + Vec2{0, kBendRow}), width.x, tow);
  const Text name = tow.lines > 1 ? trn("{} line", "{} lines", tow.lines, tow.lines) : tow.load.name();
  const Text weight = tow.load.def->fixed ? trc("of a load that cannot move", "Fixed") : tonnes_text(tow.load_mass);
  const double mass = frame.text_renderer.draw(left + width, weight, {14, theme::kInk, Align::kRight, true});
  frame.text_renderer.draw_shrunk(left, name, kName, width.x - mass - 10);

  const bool breakable = tow.strength != kUnbreakable;
  const Text tension =
      breakable ? tr("{} / {} kN", number_text(tow.tension), number_text(tow.strength)) : force_text(tow.tension);
  const bool easing = tow.throttle_cut > 0.02;
  const Text assist = player.state.tow_assist ? (easing ? tr("Assist easing") : tr("Assist on")) : tr("Assist off");
  const double taken = frame.text_renderer.draw(left + Vec2{0, 22}, tension, {12, theme::kInk});
  frame.text_renderer.draw_shrunk(left + width + Vec2{0, 22}, assist,
                                  {12, easing ? theme::kCaution : theme::kDim, Align::kRight}, width.x - taken - 6);
  const Rect bar{left + Vec2{0, 34}, {width.x, 6}};
  draw_bar(frame.canvas, bar, strain, strain_colour(strain));
  if (breakable) draw_notch(frame.canvas, bar, kWarningStrain, theme::kDanger);
  if (breakable && tow.snatch && *tow.snatch < kWarningStrain * tow.strength)
    draw_notch(frame.canvas, bar, *tow.snatch / tow.strength, theme::kCaution);

  const Vec2 row = left + Vec2{0, 57};
  constexpr double kSpace = 4;
  double used = frame.text_renderer.draw(row, trc("length of the tow line", "Line"), kLabel) + kSpace;
  used += frame.text_renderer.draw(row + Vec2{used, 0}, distance_text(tow.length), {13, theme::kInk}) + kSpace;
  const auto [meaning, amount] = outlook_of(tow);
  const double figure = kSpace + frame.text_renderer.draw(row + width, amount, {13, theme::kCaution, Align::kRight});
  frame.text_renderer.draw_shrunk(row + width - Vec2{figure, 0}, meaning, {12, theme::kDim, Align::kRight},
                                  width.x - used - figure);
  return {panel.corner - Vec2{0, 32}, panel.size + Vec2{0, 32}};
}

}  // namespace towline
