#include "ui/widgets/galaxy_chart.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "content/defs/catalog.hpp"
#include "sim/economy/market.hpp"
#include "ui/widgets/chart_sheet.hpp"
#include "ui/widgets/label_placer.hpp"
#include "view/hud/instruments.hpp"
#include "view/hud/mission_hud.hpp"

namespace towline {
namespace {

constexpr double kLargestScale = 7.5;  // Points to the light year.
constexpr double kStarRadius = 6;
constexpr double kClickReach = 26;

/// With more stars than these in view, each is only a dot with no name, and then the lanes are left out too.
constexpr std::size_t kMostNamedStars = 110;
constexpr std::size_t kMostLinkedStars = 900;
/// A galaxy that is too large to name every star opens with about this many round the selected one.
constexpr std::size_t kStarsAtFirst = 36;

using Star = GalaxyMap::Star;

double scale_to_fit(const Box& bounds, const Rect& area) {
  const Vec2 span = bounds.high - bounds.low + Vec2{1e-6, 1e-6};
  return std::min({(area.size.x - 110) / span.x, (area.size.y - 110) / span.y, kLargestScale});
}

ViewTransform chart_transform(const Box& bounds, const Rect& area, Vec2 selected, double zoom) {
  return {.centre = mix((bounds.low + bounds.high) / 2, selected, 1 - 1 / square(zoom)),
          .zoom = scale_to_fit(bounds, area) * zoom,
          .screen = area.centre() * 2};
}

/// Returns the least zoom at which the stars round a place can all be named.
double readable_zoom(const GalaxyMap& map, const Rect& area, Vec2 place) {
  if (map.stars.size() <= kMostNamedStars) return 1;
  std::vector<double> gaps;
  for (const Star& star : map.stars) gaps.push_back(distance(star.pos, place));
  const auto farthest = gaps.begin() + kStarsAtFirst;
  std::ranges::nth_element(gaps, farthest);
  const double scale = std::min(area.size.x, area.size.y) / 2 / std::max(*farthest, 1e-3);
  return std::max(scale / scale_to_fit(map.bounds, area), 1.0);
}

std::vector<const Star*> stars_in(const Rect& area, const ViewTransform& transform, const GalaxyMap& map) {
  std::vector<const Star*> stars;
  for (const Star& star : map.stars) {
    if (area.contains(transform.to_screen(star.pos))) stars.push_back(&star);
  }
  return stars;
}

/// The part of a line that is inside a rectangle.
void clipped_line(Canvas& canvas, const Rect& area, Vec2 from, Vec2 to, double width, Colour colour) {
  double low = 0;
  double high = 1;
  for (const auto axis : {&Vec2::x, &Vec2::y}) {
    const double travel = to.*axis - from.*axis + 1e-9;
    const auto [enter, leave] =
        std::minmax({(area.corner.*axis - from.*axis) / travel, (area.far_corner().*axis - from.*axis) / travel});
    low = std::max(low, enter);
    high = std::min(high, leave);
  }
  if (low < high) canvas.line(mix(from, to, low), mix(from, to, high), width, colour);
}

void select(Gui& gui, const Rect& area, const GalaxyMap& map, const ViewTransform& transform, ChartView& view,
            bool focused) {
  const auto choose = [&](auto cost, double limit) {
    const auto best = std::ranges::min_element(map.stars, {}, cost);
    if (best != map.stars.end() && cost(*best) < limit) view.selected = best->system;
  };
  if (gui.clicked(area))
    choose([&](const Star& star) { return distance(transform.to_screen(star.pos), gui.mouse()); }, kClickReach);
  if (const std::optional<Vec2> way = focused ? gui.arrow() : std::nullopt)
    choose([&](const Star& star) { return cost_toward(ViewTransform::flipped(*way), star.pos - view.selected->pos); },
           HUGE_VAL);
  const double steps =
      gui.scrolled(area) + (gui.pressed(Action::kZoomIn) ? 1 : 0) - (gui.pressed(Action::kZoomOut) ? 1 : 0);
  if (steps == 0) return;
  const double closest = std::max(20.0, 4 * readable_zoom(map, area, view.selected->pos));
  view.zoom = std::clamp(view.zoom.value_or(1) * exponential(steps / 4), 1.0, closest);
}

/// Returns the most that any port of the system is known to pay for a tonne.
std::optional<Credits> known_price(const World& world, const SystemDef& system, const CommodityDef& commodity) {
  std::optional<Credits> best;
  for (const Landmark* landmark : system.landmarks()) {
    const MarketItem* ware = landmark->port ? landmark->port->ware(commodity) : nullptr;
    if (ware != nullptr && contains_sorted(world.career->known_ports, landmark->id))
      best = std::max(best.value_or(0), trade_value(world, world.catalog->port(landmark->id), *ware, -1));
  }
  return best;
}

void draw_links(Canvas& canvas, const Rect& area, const ViewTransform& transform, const GalaxyMap& map, double weight) {
  for (const GalaxyMap::Link& link : map.links) {
    const Vec2 from = transform.to_screen(link.from);
    const Vec2 to = transform.to_screen(link.to);
    if (swept_box(from, to, 0).overlaps({area.corner, area.far_corner()}))
      clipped_line(canvas, area, from, to, 1.3, faded(chart::kInk, weight * (link.is_travelled ? 0.7 : 0.45)));
  }
}

void draw_route(Canvas& canvas, const Rect& area, const ViewTransform& transform, const World& world,
                const Route& route, double width, Colour colour) {
  Vec2 here = transform.to_screen(world.system->pos);
  for (const auto& next : route) {
    const Vec2 to = transform.to_screen(next->pos);
    clipped_line(canvas, area, std::exchange(here, to), to, width, colour);
  }
}

/// Dots are sized so that together they cover only a little of the sheet. Of those that would overlap, one is drawn.
void draw_dots(Canvas& canvas, const Rect& area, const ViewTransform& transform,
               const std::vector<const Star*>& stars) {
  const double spacing = std::sqrt(area.size.x * area.size.y / static_cast<double>(stars.size()));
  const double half = std::clamp(spacing / 10, 1.0, 3.0);
  const auto cell = [&](double points) { return static_cast<std::size_t>(std::max(points, 0.0) / (3 * half)); };
  const std::size_t columns = cell(area.size.x) + 1;
  std::vector<bool> covered(columns * (cell(area.size.y) + 1));
  for (const Star* star : stars) {
    const Vec2 at = transform.to_screen(star->pos);
    auto taken = covered[cell(at.y - area.corner.y) * columns + cell(at.x - area.corner.x)];
    if (taken) continue;
    taken = true;
    const auto& owner = star->system->faction;
    canvas.fill(Rect{at, {}}.grown(half), owner && star->visited ? shaded(owner->colour, 0.6) : chart::kFaintInk);
  }
}

void draw_star(const Frame& frame, Vec2 at, const World& world, const Star& star) {
  const SystemDef& system = *star.system;
  const bool visited = star.visited;
  const Colour colour = system.faction ? shaded(system.faction->colour, 0.85) : chart::kFaintInk;
  for (int ray = 0; ray < 4 && visited && star.has_port; ++ray) {
    const Vec2 way = direction(kTau * ray / 4) * kStarRadius;
    frame.canvas.fill(std::array{at + left_of(way) * 0.5, at + way * 1.9, at - left_of(way) * 0.5}, chart::kInk);
  }
  frame.canvas.arc(at, kStarRadius / 2, 0, kTau, kStarRadius, visited ? colour : chart::kPaper);
  frame.canvas.arc(at, kStarRadius, 0, kTau, visited ? 1.6 : 1.1, visited ? chart::kInk : chart::kFaintInk);
  if (&system != world.system.get()) return;
  // A pin marks where the player is.
  const Vec2 head = at + Vec2{-7, -19};
  frame.canvas.line(at, at + Vec2{13, -7}, 3, faded(chart::kInk, 0.25));
  frame.canvas.line(at, head, 2, rgb(0x50565e));
  frame.canvas.arc(head, 3, 0, kTau, 6.5, chart::kRedInk);
  frame.glow(head - Vec2{2, 2}, 5, {});
}

void draw_flag(const Frame& frame, Vec2 star, LabelPlacer& labels) {
  const Vec2 at = star + Vec2{kStarRadius + 6, -kStarRadius - 7};
  draw_mission_flag(frame.canvas, at, 9.5, chart::kInk);
  draw_mission_flag(frame.canvas, at, 7);
  labels.reserve(at, 4);
}

void draw_legend(Gui& gui, Rect area, const GalaxyMap& map) {
  for (const auto& faction : map.factions) {
    const double width = gui.frame.text_renderer.width(tr_data(faction->name), style::kNote) + 2;
    if (width + 16 > area.size.x) return;
    gui.frame.canvas.arc(area.cut_left(16).centre() - Vec2{3, 0}, 2, 0, kTau, 4, faction->colour);
    gui.text(area.cut_left(width, 14), tr_data(faction->name), style::kNote);
  }
}

}  // namespace

void draw_galaxy_chart(Gui& gui, const Rect& whole, const World& world, const GalaxyMap& map, ChartView& view,
                       bool focused) {
  const Frame& frame = gui.frame;
  Rect area = whole;
  draw_legend(gui, area.cut_bottom(18), map);
  if (!view.zoom) view.zoom = readable_zoom(map, area, view.selected->pos);
  const ViewTransform transform = chart_transform(map.bounds, area, view.selected->pos, *view.zoom);
  select(gui, area, map, transform, view, focused);
  std::vector<const Star*> stars = stars_in(area.grown(-14), transform, map);
  const bool is_crowded = stars.size() > kMostNamedStars;

  draw_chart_sheet(frame, area, transform, map);
  const Rect inner = area.grown(-6);
  if (stars.size() <= kMostLinkedStars) draw_links(frame.canvas, inner, transform, map, is_crowded ? 0.4 : 1);
  if (is_crowded) {
    draw_dots(frame.canvas, area, transform, stars);
    std::erase_if(stars, [&](const Star* star) {
      return !star->flagged && !star->littered && star->system != world.system && star->system != view.selected;
    });
  }
  draw_route(frame.canvas, inner, transform, world, world.catalog->atlas.route(*world.system, *view.selected), 2.4,
             chart::kBlueInk);
  draw_route(frame.canvas, inner, transform, world, map.heading, 3.2, chart::kRedInk);
  LabelPlacer labels(frame, inner, 1);
  labels.has_plates = false;
  for (const Star* star : stars) {
    const Vec2 at = transform.to_screen(star->pos);
    draw_star(frame, at, world, *star);
    if (star->system == view.selected)
      frame.canvas.arc(at, kStarRadius + 7, 0, kTau, 2.2, focused ? chart::kBlueInk : chart::kFaintInk);
    labels.reserve(at, kStarRadius + 3);
    if (star->flagged) draw_flag(frame, at, labels);
    if (star->system == world.system) labels.reserve(at + Vec2{-7, -19}, 6);
    if (star->littered) frame.canvas.fill(Rect{at + Vec2{-kStarRadius - 11, kStarRadius - 1}, {7, 7}}, rgb(0x18783c));
  }
  for (const Star* star : stars) {
    const std::optional<Credits> price =
        view.prices_of ? known_price(world, *star->system, *view.prices_of) : std::nullopt;
    const bool high = price && static_cast<double>(*price) > view.prices_of->price;
    labels.place(transform.to_screen(star->pos), kStarRadius + 6, tr_data(star->system->name),
                 {13, chart::kInk, Align::kLeft, star->visited},
                 price ? number_text(static_cast<double>(*price)) : Text{}, high ? chart::kRedInk : chart::kBlueInk);
  }
  draw_chart_lettering(frame, area, transform, map, labels.taken());
}

void draw_route_chart(Gui& gui, const Rect& area, const World& world, const GalaxyMap& map, const Route& route,
                      const std::vector<Destination>& stops) {
  const Frame& frame = gui.frame;
  const auto is_stop = [&](const Star& star) {
    return std::ranges::count(stops, star.system->id, &Destination::system) > 0;
  };
  std::vector<Star> stars{star_for(world, world.system)};
  const auto is_listed = [&](const auto& system) { return std::ranges::count(stars, system, &Star::system) > 0; };
  Box bounds{world.system->pos, world.system->pos};
  for (const auto& system : route) {
    bounds = bounds.joined({system->pos, system->pos});
    if (!is_listed(system)) stars.push_back(star_for(world, system));
  }
  const ViewTransform transform = chart_transform(bounds, area, {}, 1);
  const std::vector<const Star*> around = stars_in(area.grown(-14), transform, map);
  // This chart is about half the size of the map's.
  const bool is_crowded = std::max(around.size(), stars.size()) > kMostNamedStars / 2;
  if (is_crowded) std::erase_if(stars, [&](const Star& star) { return star.system != world.system && !is_stop(star); });
  const std::size_t on_route = stars.size();

  draw_chart_sheet(frame, area, transform, map);
  if (is_crowded) {
    if (around.size() <= kMostLinkedStars) draw_dots(frame.canvas, area, transform, around);
  } else {
    for (const Star* star : around) {
      if (!is_listed(star->system)) stars.push_back(*star);
    }
    for (const Star& star : stars) {
      for (const Lane& lane : world.catalog->atlas.lanes_from(*star.system))
        clipped_line(frame.canvas, area, transform.to_screen(star.pos), transform.to_screen(lane.to->pos), 1.2,
                     faded(chart::kInk, 0.25));
    }
  }
  draw_route(frame.canvas, area, transform, world, route, 3, chart::kRedInk);
  LabelPlacer labels(frame, area.grown(-6));
  labels.has_plates = false;
  for (const Star& star : stars) {
    draw_star(frame, transform.to_screen(star.pos), world, star);
    labels.reserve(transform.to_screen(star.pos), kStarRadius + 3);
    if (is_stop(star)) draw_flag(frame, transform.to_screen(star.pos), labels);
  }
  for (std::size_t i = 0; i < stars.size(); ++i)
    labels.place(transform.to_screen(stars[i].pos), kStarRadius + 6, tr_data(stars[i].system->name),
                 {13, chart::kInk, Align::kLeft, i < on_route});
}

Text jumps_text(int jumps) { return jumps == 0 ? tr("this system") : trn("{} jump", "{} jumps", jumps, jumps); }

}  // namespace towline
