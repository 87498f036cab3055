#include "ui/widgets/system_chart.hpp"

#include <algorithm>
#include <utility>

#include "content/defs/catalog.hpp"
#include "ui/widgets/chart_notes.hpp"
#include "ui/widgets/chart_sheet.hpp"
#include "ui/widgets/galaxy_chart.hpp"
#include "ui/widgets/label_placer.hpp"
#include "view/frame/units.hpp"
#include "view/hud/instruments.hpp"
#include "view/hud/mission_hud.hpp"
#include "view/hud/navigation_hud.hpp"
#include "view/hud/terrain_view.hpp"
#include "view/world/badges.hpp"
#include "view/world/force_fields.hpp"
#include "view/world/zones.hpp"

namespace towline {
namespace {

/// Everything on this chart has a label, so one that is crowded out moves this many steps away.
constexpr int kLabelRings = 8;

/// The chart is drawn with the HUD's own marks. Their colours, which are made for a dark sky, become these inks.
constexpr std::array kInks{std::pair(theme::kInk, chart::kInk),        std::pair(theme::kDim, chart::kFaintInk),
                           std::pair(theme::kAccent, chart::kBlueInk), std::pair(theme::kCaution, rgb(0x8a4a06)),
                           std::pair(theme::kGood, rgb(0x17603c)),     std::pair(theme::kDanger, chart::kRedInk),
                           std::pair(kMissionColour, chart::kRedInk),  std::pair(kWellColour, rgb(0x5a3a8c)),
                           std::pair(kCurrentColour, rgb(0x1d6a80)),   std::pair(kHeatColour, rgb(0xb0480f))};

void draw_disc(Canvas& canvas, Vec2 centre, double radius, Colour colour) {
  canvas.arc(centre, radius / 2, 0, kTau, radius, colour);
}

/// A field is stippled, as a shoal is.
void draw_stipple(Canvas& canvas, Vec2 centre, double radius) {
  const int dots = static_cast<int>(std::clamp(square(radius) / 14, 12.0, 400.0));
  for (int i = 0; i < dots; ++i) {
    const Vec2 at = centre + direction(i * 2.39996) * (radius * std::sqrt((i + 0.5) / dots));
    canvas.fill(Rect{at, {}}.grown(i % 3 == 0 ? 1.1 : 0.7), faded(chart::kInk, 0.55));
  }
}

/// How far from the system's centre the chart must extend to show everything, in metres.
double reach_of_chart(const World& world, std::span<const ChartPlace> places) {
  const SystemDef& system = *world.system;
  double reach = std::max(system.radius, length(world.bodies.pos[world.player.slot]));
  for (const Landmark* landmark : system.landmarks()) reach = std::max(reach, length(landmark->pos) + landmark->radius);
  for (const Placement& structure : system.terrain.structures)
    reach = std::max(reach, length(structure.pos) + structure.object->radius);
  // One thing that is far away must not shrink the rest of the chart to a dot.
  const double furthest = 3 * reach;
  for (const ChartPlace& place : places) {
    const double edge = length(place.spot.pos) + place.spot.reach;
    const bool is_fixed = place.kind == ChartPlace::Kind::kSite || place.kind == ChartPlace::Kind::kField;
    reach = std::max(reach, is_fixed ? edge : std::min(edge, furthest));
  }
  return reach;
}

void draw_chart_place(const Frame& frame, const ViewTransform& view, const ChartPlace& place, LabelPlacer& labels) {
  using enum ChartPlace::Kind;
  const Vec2 at = view.to_screen(place.spot.pos);
  const double radius = place.spot.reach * view.zoom;
  if (place.kind == kSite) {
    draw_disc(frame.canvas, at, radius, faded(rgb(0xd9803f), 0.22));
    frame.canvas.arc(at, radius, 0, kTau, 1.2, theme::kCaution);
    labels.place(at, radius, place.label, {14, theme::kCaution});
  } else if (place.kind == kField) {
    draw_stipple(frame.canvas, at, radius);
    labels.place(at, radius, place.label, style::kNote);
  } else if (place.kind == kLoad || place.kind == kBerth) {
    if (place.kind == kLoad) frame.canvas.fill(Rect{at - Vec2{3, 3}, {6, 6}}, theme::kGood);
    labels.place(at, 8, place.label, {12, theme::kGood});
  } else {
    labels.place(at, 14, place.label, {12, place.kind == kMission ? kMissionColour : theme::kDim});
  }
}

}  // namespace

std::optional<ChartClick> draw_system_chart(Gui& gui, const Rect& area, const World& world,
                                            std::span<const ChartPlace> places, Vec2 selected) {
  const Frame& frame = gui.frame;
  const SystemDef& system = *world.system;
  const Vec2 here = world.bodies.pos[world.player.slot];
  const double reach = reach_of_chart(world, places);
  const ViewTransform view{.zoom = (area.size.y / 2 - 30) / reach, .screen = area.centre() * 2};

  draw_chart_paper(frame, area);
  draw_disc(frame.canvas, area.centre(), system.radius * view.zoom, faded(rgb(0x5c93a0), 0.2));
  frame.canvas.arc(area.centre(), system.radius * view.zoom, 0, kTau, 1, faded(chart::kBlueInk, 0.5));
  draw_graticule(frame.canvas, area, view);
  const Vec2 rose = area.far_corner() - Vec2{62, 62};
  draw_compass_rose(frame.canvas, rose, 44);
  const auto swaps = std::exchange(frame.canvas.swaps, {kInks.begin(), kInks.end()});
  LabelPlacer labels(frame, area.grown(-8), kLabelRings);
  labels.has_plates = false;
  labels.reserve(rose, 44);
  frame.canvas.arc(view.to_screen(selected), 22, 0, kTau, 2, theme::kAccent);
  draw_terrain_map(frame, {}, area.size.y / 2 / view.zoom, [&](Vec2 pos) { return view.to_screen(pos); });
  for (const Planet& planet : system.planets) {
    const double radius = std::max(planet.radius * view.zoom, 6.0);
    draw_disc(frame.canvas, view.to_screen(planet.pos), radius, mix(planet.lowland, planet.sea, planet.sea_level));
    frame.canvas.arc(view.to_screen(planet.pos), radius, 0, kTau, 1.4, chart::kInk);
  }
  for (const Station& station : system.stations)
    if (const Picture* picture = frame.sprites.station(station, 30))
      draw_lit(frame.canvas, *picture, view.to_screen(station.pos), {1, 0}, 15, {});
  for (const Landmark* landmark : system.landmarks()) labels.reserve(view.to_screen(landmark->pos), 14);
  for (const ShipView& ship : frame.snapshot.ships) {
    const bool seen = ship.def->kind != HullKind::kShip || distance(ship.pos, here) < world.rules->combat.radar_range;
    if (seen && !ship.def->fixed && ship.id != world.player && area.contains(view.to_screen(ship.pos)))
      draw_badge(frame.canvas, view.to_screen(ship.pos), 3.4, badge_for(ship));
  }
  for (const Guidance& mission : frame.snapshot.career->missions) {
    for (const Marker& marker : mission.markers) {
      if (!marker.pos || marker.system != system.id || !area.contains(view.to_screen(*marker.pos))) continue;
      const Vec2 at = view.to_screen(*marker.pos) - Vec2{0, marker.port.empty() ? 0.0 : 22.0};
      draw_mission_flag(frame.canvas, at, 8);
      labels.reserve(at, 7);
    }
  }
  const Vec2 ahead = ViewTransform::flipped(direction(world.bodies.heading[world.player.slot]));
  draw_chevron(frame.canvas, view.to_screen(here) + ahead * 6, ahead, 10, theme::kInk);

  for (const PortEntry* port : world.catalog->atlas.ports_in(system))
    labels.place(view.to_screen(port->landmark->pos), 18, tr_data(port->name()), {14, theme::kInk});
  for (const Lane& lane : world.catalog->atlas.lanes_from(system)) {
    const Vec2 out = ViewTransform::flipped(unit(lane.beacon));
    draw_chevron(frame.canvas, view.to_screen(lane.beacon) + out * 5, out, 9, theme::kAccent);
    labels.place(view.to_screen(lane.beacon), 22, beacon_label(lane), {13, theme::kAccent});
  }
  for (const ChartPlace& place : places) {
    if (area.contains(view.to_screen(place.spot.pos))) draw_chart_place(frame, view, place, labels);
  }
  const Vec2 scale = area.corner + Vec2{20, area.size.y - 22};
  const double span = 1000 * std::ceil(reach / 6000);
  frame.canvas.line(scale, scale + Vec2{span * view.zoom, 0}, 1.5, theme::kDim);
  frame.text_renderer.draw(scale + Vec2{span * view.zoom + 8, 0}, distance_text(span), style::kNote);
  frame.canvas.swaps = swaps;
  if (!gui.clicked(area)) return std::nullopt;
  return ChartClick{ViewTransform::flipped(gui.mouse() - area.centre()) / view.zoom, 24 / view.zoom};
}

}  // namespace towline
