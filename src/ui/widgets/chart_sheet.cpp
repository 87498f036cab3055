#include "ui/widgets/chart_sheet.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "content/defs/catalog.hpp"
#include "core/hash.hpp"
#include "core/strings.hpp"
#include "view/art/chart_art.hpp"

namespace towline {
namespace {

/// The shoal reaches this many light years from a lone system.
constexpr double kShoalReach = 7;

/// A hidden system must not give itself away.
std::vector<const SystemDef*> surveyed_systems(const Catalog& catalog) {
  std::vector<const SystemDef*> systems;
  for (const auto& [id, system] : catalog.def_table<SystemDef>().defs) {
    if (!system->hidden && !catalog.atlas.lanes_from(*system).empty()) systems.push_back(system.get());
  }
  return systems;
}

/// A system is washed in the colour of its sky, made as bright as watercolour.
Colour wash_of(const Sky& sky) {
  const Colour colour = mix(sky.haze, sky.glow, 0.22);
  return mix(shaded(colour, 0.8 / std::max({colour.r, colour.g, colour.b, 0.01})), chart::kPaper, 0.12);
}

void draw_washes(const Frame& frame, const Rect& area, const ViewTransform& transform,
                 const std::vector<const SystemDef*>& systems) {
  if (systems.empty()) return;
  Box bounds{systems[0]->pos, systems[0]->pos};
  std::uint64_t look = 0;
  for (const SystemDef* system : systems) {
    bounds = bounds.joined({system->pos, system->pos});
    look += system->fingerprint;
  }
  const Vec2 middle = (bounds.low + bounds.high) / 2;
  const double half = std::max(bounds.high.x - middle.x, bounds.high.y - middle.y) + 3 * kShoalReach;
  const Picture* picture = frame.sprites.cache.get(
      fmt::format("chart {:x}", look), frame.canvas.pixels_per_point() > 1.2 ? 2048 : 1600, false, [&] {
        std::vector<ChartStar> stars;
        stars.reserve(systems.size());
        for (const SystemDef* system : systems) stars.push_back({(system->pos - middle) / half, wash_of(system->sky)});
        return [stars, half](int size) { return paint_chart_regions(stars, kShoalReach / half, size); };
      });
  const Rect whole = Rect{transform.to_screen(middle), {}}.grown(half * transform.zoom);
  if (picture == nullptr || !whole.overlaps(area)) return;
  const auto corner = [&](double x, double y) -> Vertex {
    const Vec2 uv{clamp01((area.corner.x + x * area.size.x - whole.corner.x) / whole.size.x),
                  clamp01((area.corner.y + y * area.size.y - whole.corner.y) / whole.size.y)};
    return {whole.corner + uv * whole.size.x, {}, uv};
  };
  frame.canvas.quad({&picture->texture}, {corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)});
}

/// Returns a round number of light years that is at least 80 points long.
double grid_step(const ViewTransform& transform) {
  double step = 1;
  for (int i = 0; step * transform.zoom < 80 && i < 30; ++i) step *= i % 3 == 1 ? 2.5 : 2;
  return step;
}

/// The border is chequered in fifths of the grid, as a chart's is in minutes.
void draw_graticule(Canvas& canvas, const Rect& area, const ViewTransform& transform) {
  constexpr double kBorder = 5;
  const double tick = grid_step(transform) * transform.zoom / 5;
  for (const auto& [along, across] : {std::pair(&Vec2::x, &Vec2::y), std::pair(&Vec2::y, &Vec2::x)}) {
    const auto bar = [&, a = along, b = across](double from, double to, double side, double thickness, Colour colour) {
      Rect strip;
      strip.corner.*a = std::max(from, area.corner.*a);
      strip.size.*a = std::min(to, area.far_corner().*a) - strip.corner.*a;
      strip.corner.*b = side;
      strip.size.*b = thickness;
      if (strip.size.*a > 0) canvas.fill(strip, colour);
    };
    const double origin = transform.to_screen({}).*along;
    for (long i = std::lround(std::floor((area.corner.*along - origin) / tick));
         origin + static_cast<double>(i) * tick < area.far_corner().*along; ++i) {
      const double at = origin + static_cast<double>(i) * tick;
      if (i % 5 == 0) bar(at, at + 1, area.corner.*across, area.size.*across, faded(chart::kInk, 0.13));
      for (const double side : {area.corner.*across, area.far_corner().*across - kBorder})
        bar(at, at + tick, side, kBorder, i % 2 == 0 ? chart::kInk : chart::kPaper);
    }
  }
  const Rect inner = area.grown(-kBorder);
  const Vec2 far = inner.far_corner();
  canvas.loop(std::array{inner.corner, Vec2{far.x, inner.corner.y}, far, Vec2{inner.corner.x, far.y}}, 1.2,
              chart::kInk);
}

void draw_compass_rose(Canvas& canvas, Vec2 centre, double radius) {
  canvas.arc(centre, radius * 0.74, 0, kTau, 1, chart::kFaintInk);
  canvas.arc(centre, radius * 0.64, 0, kTau, 1, chart::kFaintInk);
  for (int i = 0; i < 32; ++i)
    canvas.line(centre + direction(kTau * i / 32) * (radius * 0.64),
                centre + direction(kTau * i / 32) * (radius * 0.74), 1, chart::kFaintInk);
  for (const int point : {1, 3, 5, 7, 0, 2, 4, 6}) {
    const Vec2 way = direction(kTau * point / 8);
    const Vec2 tip = centre + way * (radius * (point % 2 == 0 ? 1 : 0.62));
    const auto flank = [&](double side) { return centre + (way + left_of(way) * side) * (radius * 0.13); };
    canvas.fill(std::array{centre, flank(1), tip}, point == 6 ? chart::kRedInk : chart::kInk);
    canvas.fill(std::array{centre, tip, flank(-1)}, chart::kPaper);
    canvas.loop(std::array{centre, flank(1), tip, flank(-1)}, 0.8, chart::kInk);
  }
}

Rect draw_scale(const Frame& frame, Vec2 foot, const ViewTransform& transform) {
  const double step = grid_step(transform);
  const double width = step * transform.zoom;
  frame.canvas.fill(Rect{foot - Vec2{0, 5}, {width, 5}}.grown(1), chart::kInk);
  for (const double fifth : {1, 3})
    frame.canvas.fill({foot + Vec2{width * fifth / 5, -5}, {width / 5, 5}}, chart::kPaper);
  const auto years = static_cast<int>(step);
  const double words = frame.text_renderer.draw(
      foot - Vec2{0, 16}, trn("{} light year", "{} light years", years, years), {11, chart::kInk});
  return {foot - Vec2{2, 24}, {std::max(width, words) + 4, 28}};
}

}  // namespace

void draw_chart_sheet(const Frame& frame, const Rect& area, const ViewTransform& transform, const Catalog& catalog) {
  const Picture* paper = frame.sprites.cache.get("chart paper", 900, false, [] { return paint_chart_paper; });
  paper != nullptr ? draw_cropped(frame.canvas, paper->texture, area) : frame.canvas.fill(area, chart::kPaper);
  draw_washes(frame, area, transform, surveyed_systems(catalog));
  draw_graticule(frame.canvas, area, transform);
}

void draw_chart_lettering(const Frame& frame, const Rect& area, const ViewTransform& transform, const Catalog& catalog,
                          std::vector<Rect> taken) {
  constexpr double kRose = 44;
  const auto is_free = [&](const Rect& box) {
    return area.grown(-8).contains(box.corner) && area.grown(-8).contains(box.far_corner()) &&
           std::ranges::none_of(taken, [&](const Rect& other) { return other.overlaps(box); });
  };
  taken.push_back(draw_scale(frame, {area.corner.x + 20, area.far_corner().y - 18}, transform));
  for (const Vec2 corner : {Vec2{1, 1}, Vec2{-1, -1}, Vec2{1, -1}}) {
    const Rect rose = Rect{
        area.centre() + Vec2{corner.x * (area.size.x / 2 - kRose - 20), corner.y * (area.size.y / 2 - kRose - 20)},
        {}}.grown(kRose);
    if (!is_free(rose)) continue;
    draw_compass_rose(frame.canvas, taken.emplace_back(rose).centre(), kRose);
    break;
  }
  std::map<std::string, std::pair<Vec2, double>> regions;
  for (const SystemDef* system : surveyed_systems(catalog)) {
    auto& [sum, count] = regions[system->region];
    sum += system->pos;
    ++count;
  }
  constexpr TextStyle kRegion{19, faded(chart::kInk, 0.62), Align::kCentre, true};
  for (const auto& [region, members] : regions) {
    const Text name = verbatim(upper_case(frame.text_renderer.translate(tr_data(region))));
    const Vec2 size{frame.text_renderer.width(name, kRegion), kRegion.size};
    const Vec2 middle = transform.to_screen(members.first / members.second);
    // The name takes the free place that is nearest to the region's middle.
    for (int i = 0; i < 60 && !region.empty() && area.contains(middle); ++i) {
      const Rect box{middle + direction(i * 2.4) * (17 * std::sqrt(i)) - size / 2, size};
      if (!is_free(box)) continue;
      frame.text_renderer.draw(taken.emplace_back(box).centre(), name, kRegion);
      break;
    }
  }
}

}  // namespace towline
