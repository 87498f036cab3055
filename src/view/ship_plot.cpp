#include "view/ship_plot.hpp"

#include <algorithm>

#include "core/maths.hpp"
#include "core/strings.hpp"
#include "sim/commands.hpp"
#include "sim/economy/derived_stats.hpp"
#include "sim/state/world.hpp"
#include "sim/tick.hpp"
#include "view/frame/units.hpp"
#include "view/hud/instruments.hpp"

namespace towline {
namespace {

constexpr std::array kColours{rgb(0xffe27a), rgb(0x62d6ff), rgb(0x74e8a6), rgb(0xff8f7a), rgb(0xc9a2ff), rgb(0xb8c4d4)};
constexpr std::size_t kFewest = 4;
constexpr double kLongestRun = 60;  // s
constexpr TextStyle kTick{12, theme::kDim, Align::kCentre};

using Hull = std::shared_ptr<const ShipDef>;
using Curve = std::vector<Vec2>;

/// "Heavy tug" and "Salvage tug" are both tugs.
std::string family_of(const ShipDef& ship) { return lower_case(ship.role.substr(ship.role.rfind(' ') + 1)); }

/// Returns the ship and others of its class. If those are few, the ships nearest in mass make up the number.
std::vector<Hull> with_peers(const Catalog& catalog, const Hull& ship) {
  std::vector<Hull> ships = catalog.all<ShipDef>();
  const auto is_kin = [&](const Hull& other) {
    return other == ship || (!ship->role.empty() && family_of(*other) == family_of(*ship));
  };
  std::ranges::stable_sort(ships, {}, [&](const Hull& other) {
    return std::tuple(other != ship, !is_kin(other), std::abs(logarithm(other->mass / ship->mass)));
  });
  ships.resize(std::min(ships.size(), std::clamp(static_cast<std::size_t>(std::ranges::count_if(ships, is_kin)),
                                                 kFewest, kColours.size())));
  return ships;
}

/// Flies from a speed along +x. `pilot` gives the controls for each tick, or nothing to stop, and `sample` a point.
template <class Pilot, class Sample>
Curve fly(const Catalog& catalog, const SpawnParams& launch, Pilot pilot, Sample sample) {
  World world = make_world(catalog, 0, kStandardTickRate);
  const ShipId ship = execute(world, Spawn{launch}).ship;
  Curve curve{sample(world)};
  for (std::optional<Controls> controls = pilot(world); controls && world.time() < kLongestRun;
       controls = pilot(world)) {
    execute(world, SetControls{ship, *controls});
    advance(world);
    curve.push_back(sample(world));
  }
  return curve;
}

/// Keeps the nose square to the velocity, or as near as the ship can turn, until it has gone right round.
Curve turning_circle(const Catalog& catalog, const Hull& hull) {
  const DerivedStats figures = derived_stats(*hull);
  double turned = 0;
  const auto pilot = [&](const World& world) -> std::optional<Controls> {
    const double course = angle_of(world.bodies.vel[0]);
    turned += wrap_angle(course - turned);
    if (turned >= kTau || figures.turn == 0) return std::nullopt;
    return Controls{
        .thrust = 1,
        .turn = wrap_angle(course + kPi / 2 - world.bodies.heading[0]) / (to_radians(figures.turn) * world.dt())};
  };
  return fly(catalog, {.def = hull, .vel = {figures.speed, 0}, .heading = kPi / 2}, pilot,
             [](const World& world) { return world.bodies.pos[0]; });
}

/// 1, 2 or 5 times a power of ten, so that a span has a few gridlines.
double grid_step(double span) {
  double step = 1e-3;
  for (int i = 0; step * 6 < span; ++i) step *= i % 3 == 1 ? 2.5 : 2;
  return step;
}

struct Plot {
  Text title;
  Text x_label;
  std::vector<Curve> curves;
  bool to_scale = false;
};

void draw_chart(Canvas& canvas, TextRenderer& text_renderer, Rect area, const Plot& chart) {
  draw_panel(canvas, area);
  area = area.grown(-16);
  text_renderer.draw(area.cut_top(24, 14).corner + Vec2{0, 10}, chart.title, {16, theme::kInk, Align::kLeft, true});
  text_renderer.draw(area.cut_bottom(16, 24).centre(), chart.x_label, {13, theme::kDim, Align::kCentre});
  area.cut_left(36);
  area.cut_right(8);
  Box box{{}, {1, 1}};
  for (const Curve& curve : chart.curves) {
    for (const Vec2 point : curve) box = box.joined({point * 1.03, point * 1.03});
  }
  Vec2 scale{area.size.x / (box.high.x - box.low.x), area.size.y / (box.high.y - box.low.y)};
  if (chart.to_scale) scale.x = scale.y = std::min(scale.x, scale.y);
  box.high = box.low + Vec2{area.size.x / scale.x, area.size.y / scale.y};
  const auto place = [&](Vec2 p) {
    return Vec2{area.corner.x + (p.x - box.low.x) * scale.x, area.far_corner().y - (p.y - box.low.y) * scale.y};
  };

  for (const auto axis : {&Vec2::x, &Vec2::y}) {
    const double step = grid_step(box.high.*axis - box.low.*axis);
    for (auto n = static_cast<int>(std::ceil(box.low.*axis / step)); n * step <= box.high.*axis; ++n) {
      Vec2 from = box.low;
      Vec2 to = box.high;
      from.*axis = to.*axis = n * step;
      canvas.line(place(from), place(to), 1, n == 0 ? theme::kEdge : theme::kTrack);
      text_renderer.draw(place(from) + (axis == &Vec2::x ? Vec2{0, 13} : Vec2{-22, 0}), exact_text(n * step), kTick);
    }
  }
  for (std::size_t i = chart.curves.size(); i-- > 0;) {
    std::vector<Vertex> line;
    for (const Vec2 point : chart.curves[i]) {
      if (line.empty() || distance(line.back().pos, place(point)) > 1.5) line.push_back({place(point), kColours.at(i)});
    }
    if (line.size() > 1) canvas.path(line, i == 0 ? 3.5 : 1.8);
  }
}

void draw_key(Canvas& canvas, TextRenderer& text_renderer, Rect area, const std::vector<Hull>& ships) {
  const auto row = [&](const std::array<Text, 7>& cells, const TextStyle& text_style) {
    Rect line = area.cut_top(22);
    for (const Text& cell : cells) text_renderer.draw(line.cut_left(176).corner + Vec2{24, 11}, cell, text_style, 168);
  };
  row({tr("Ship"), trc("kind of ship", "Class"), tr("Mass"), tr("Acceleration"), tr("Top speed"),
       trc("rate of turn", "Turn"), tr("Stops in")},
      {13, theme::kDim});
  for (std::size_t i = 0; i < ships.size(); ++i) {
    const DerivedStats figures = derived_stats(*ships[i]);
    canvas.fill({area.corner + Vec2{0, 9}, {16, 4}}, kColours.at(i));
    row({tr_data(ships[i]->name), tr_data(ships[i]->role), tonnes_text(figures.mass),
         acceleration_text(figures.acceleration), speed_text(figures.top_speed), turn_rate_text(figures.turn),
         stopping_distance_text(figures.stopping_distance)},
        {14, kColours.at(i), Align::kLeft, i == 0});
  }
}

}  // namespace

void draw_ship_plot(Canvas& canvas, TextRenderer& text_renderer, const Catalog& catalog, const Hull& ship) {
  const std::vector<Hull> ships = with_peers(catalog, ship);
  double run_up = 2;
  for (const Hull& hull : ships) run_up = std::max(run_up, derived_stats(*hull).time_to_speed + 1.5);
  std::array charts{Plot{tr("Acceleration: speed in m/s"), tr("Seconds at full thrust")},
                    Plot{tr("Turning circle, in metres"), tr("At cruising speed, with full thrust inward"), {}, true},
                    Plot{tr("Stopping: speed in m/s"), tr("Metres on reverse thrust, from top speed")}};
  for (const Hull& hull : ships) {
    const DerivedStats figures = derived_stats(*hull);
    const auto speeding = [&](const World& world) {
      return world.time() < run_up ? std::optional(Controls{.thrust = 1}) : std::nullopt;
    };
    const auto braking = [&](const World& world) {
      return world.bodies.vel.x[0] > 0 && figures.reverse_thrust > 0 ? std::optional(Controls{.thrust = -1})
                                                                     : std::nullopt;
    };
    charts[0].curves.push_back(
        fly(catalog, {hull}, speeding, [](const World& world) { return Vec2{world.time(), world.bodies.vel.x[0]}; }));
    charts[1].curves.push_back(turning_circle(catalog, hull));
    charts[2].curves.push_back(
        fly(catalog, {.def = hull, .vel = {figures.top_speed, 0}}, braking,
            [](const World& world) { return Vec2{world.bodies.pos.x[0], std::max(world.bodies.vel.x[0], 0.0)}; }));
  }
  canvas.fill(canvas.bounds(), rgb(0x0b1422));
  Rect area = canvas.bounds().grown(-16);
  draw_key(canvas, text_renderer, area.cut_bottom(22 * static_cast<double>(ships.size() + 1), 10), ships);
  const double width = (area.size.x - 20) / 3;
  for (const Plot& chart : charts) draw_chart(canvas, text_renderer, area.cut_left(width, 10), chart);
}

}  // namespace towline
