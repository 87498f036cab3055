#include "ui/widgets/chart_sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/strings.hpp"
#include "view/art/chart_art.hpp"

namespace towline {
namespace {

/// An island reaches this many light years from a lone system.
constexpr double kShoalReach = 5.6;
constexpr std::size_t kMostCrosses = 400;
/// The washes are painted this many pixels wide, or twice that when they are seen from close by.
constexpr int kSmallWashes = 1024;

/// The regions take these in the order of their names.
constexpr std::array kWashes{rgb(0xd9803f), rgb(0x8f98a6), rgb(0x8fb05c), rgb(0xe2bd3e),
                             rgb(0xa985b8), rgb(0xcc6a68), rgb(0x5fae9a), rgb(0xb08a5a)};

void draw_washes(const Frame& frame, const Rect& area, const ViewTransform& transform, const GalaxyMap& map) {
  if (map.surveyed == 0) return;
  const Box& bounds = map.surveyed_bounds;
  const Vec2 middle = (bounds.low + bounds.high) / 2;
  const double half = std::max(bounds.high.x - middle.x, bounds.high.y - middle.y) + 3 * kShoalReach;
  const int wanted = 2 * half * transform.zoom * frame.canvas.pixels_per_point() > kSmallWashes * 1.5 ? 2 * kSmallWashes
                                                                                                      : kSmallWashes;
  const Picture* picture = frame.sprites.cache.get(fmt::format("chart {:x}", map.look), wanted, false, [&] {
    std::vector<ChartRegion> regions;
    for (const GalaxyMap::Region& region : map.regions) {
      std::vector<Vec2> stars = region.stars;
      for (Vec2& star : stars) star = (star - middle) / half;
      regions.push_back({std::move(stars), kWashes.at(regions.size() % kWashes.size())});
    }
    return [regions, half](int size) { return paint_chart_regions(regions, kShoalReach / half, size); };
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

/// Returns where the surveyed systems are in an area, or nothing if there are too many there to mark each.
std::vector<Vec2> surveyed_in(const Rect& area, const ViewTransform& transform, const GalaxyMap& map) {
  std::vector<Vec2> places;
  for (const GalaxyMap::Region& region : map.regions) {
    for (const Vec2 star : region.stars) {
      if (const Vec2 at = transform.to_screen(star); area.contains(at)) places.push_back(at);
    }
    if (places.size() > kMostCrosses) return {};
  }
  return places;
}

/// Returns a round number of the chart's units that is at least 80 points long.
double grid_step(const ViewTransform& transform) {
  double step = 1;
  for (int i = 0; step * transform.zoom < 80 && i < 30; ++i) step *= i % 3 == 1 ? 2.5 : 2;
  return step;
}

/// Lines of bearing fan out from a point to the border, as on an old chart.
void draw_rhumb_lines(Canvas& canvas, const Rect& area, Vec2 centre) {
  for (int i = 0; i < 32; ++i) {
    const Vec2 way = direction(kTau * (i + 1e-6) / 32);
    const Vec2 room{(way.x > 0 ? area.far_corner().x : area.corner.x) - centre.x,
                    (way.y > 0 ? area.far_corner().y : area.corner.y) - centre.y};
    canvas.line(centre, centre + way * std::min(room.x / way.x, room.y / way.y), 0.8,
                faded(i % 2 == 0 ? chart::kInk : chart::kRedInk, 0.13));
  }
}

void draw_cartouche(const Frame& frame, const Rect& area) {
  frame.canvas.fill({area.corner + Vec2{3, 3}, area.size}, faded(chart::kInk, 0.25));
  frame.canvas.fill(area, chart::kInk);
  frame.canvas.fill(area.grown(-1.5), chart::kPaper);
  frame.canvas.fill(area.grown(-4), chart::kFaintInk);
  frame.canvas.fill(area.grown(-5), chart::kPaper);
  const double room = area.size.x - 20;
  frame.text_renderer.draw_shrunk(area.centre() - Vec2{0, 9}, tr("A tug pilot's chart"),
                                  {17, chart::kInk, Align::kCentre, true}, room);
  frame.text_renderer.draw_shrunk(area.centre() + Vec2{0, 12}, tr("Crosses are hearsay"),
                                  {11, chart::kFaintInk, Align::kCentre}, room);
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

void draw_chart_paper(const Frame& frame, const Rect& area) {
  const Picture* paper = frame.sprites.cache.get("chart paper", 900, false, [] { return paint_chart_paper; });
  paper != nullptr ? draw_cropped(frame.canvas, paper->texture, area) : frame.canvas.fill(area, chart::kPaper);
}

void draw_chart_sheet(const Frame& frame, const Rect& area, const ViewTransform& transform, const GalaxyMap& map) {
  draw_chart_paper(frame, area);
  draw_washes(frame, area, transform, map);
  // A system that is not yet on the player's chart is only a cross. One that is has its star drawn over that.
  for (const Vec2 at : surveyed_in(area.grown(-12), transform, map)) {
    for (const Vec2 arm : {Vec2{3, 0}, Vec2{0, 3}}) frame.canvas.line(at - arm, at + arm, 1.1, faded(chart::kInk, 0.6));
  }
  draw_graticule(frame.canvas, area, transform);
}

void draw_chart_lettering(const Frame& frame, const Rect& area, const ViewTransform& transform, const GalaxyMap& map,
                          std::vector<Rect> taken) {
  constexpr double kRose = 52;
  const auto is_free = [&](const Rect& box) {
    return area.grown(-8).contains(box.corner) && area.grown(-8).contains(box.far_corner()) &&
           std::ranges::none_of(taken, [&](const Rect& other) { return other.overlaps(box); });
  };
  taken.push_back(draw_scale(frame, {area.corner.x + 20, area.far_corner().y - 18}, transform));
  const auto free_corner = [&](Vec2 size, std::initializer_list<Vec2> corners) -> std::optional<Rect> {
    for (const Vec2 corner : corners) {
      const Vec2 off = (area.size - size) / 2 - Vec2{18, 18};
      if (const Rect box{area.centre() + Vec2{corner.x * off.x, corner.y * off.y} - size / 2, size}; is_free(box))
        return taken.emplace_back(box);
    }
    return std::nullopt;
  };
  if (const auto rose = free_corner(Vec2{kRose, kRose} * 2, {{1, 1}, {1, -1}, {-1, -1}})) {
    draw_rhumb_lines(frame.canvas, area.grown(-6), rose->centre());
    draw_compass_rose(frame.canvas, rose->centre(), kRose);
  }
  if (const auto title = free_corner({196, 58}, {{-1, -1}, {1, -1}})) draw_cartouche(frame, *title);
  for (const Vec2 at : surveyed_in(area, transform, map)) taken.push_back(Rect{at, {}}.grown(4));
  constexpr TextStyle kRegion{15, faded(chart::kInk, 0.85), Align::kCentre, true};
  for (const GalaxyMap::Region& region : map.regions) {
    const Vec2 middle = transform.to_screen(region.middle);
    if (region.name.empty() || !area.contains(middle)) continue;
    const Text name = verbatim(upper_case(frame.text_renderer.translate(tr_data(region.name))));
    const Vec2 size{frame.text_renderer.width(name, kRegion), kRegion.size};
    // The name takes the free place that is nearest to the region's middle.
    for (int i = 0; i < 60; ++i) {
      const Rect box{middle + direction(i * 2.4) * (17 * std::sqrt(i)) - size / 2, size};
      if (!is_free(box)) continue;
      // A patch of clean paper keeps the coasts from running through the letters.
      frame.canvas.fill(box.grown(3), faded(chart::kPaper, 0.78));
      frame.text_renderer.draw(taken.emplace_back(box).centre(), name, kRegion);
      break;
    }
  }
}

}  // namespace towline
