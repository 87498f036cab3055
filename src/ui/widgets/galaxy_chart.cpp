#include "ui/widgets/galaxy_chart.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "content/defs/catalog.hpp"
#include "sim/economy/market.hpp"
#include "sim/memory/adrift.hpp"
#include "sim/pilots/heading.hpp"
#include "snapshot/guidance.hpp"
#include "ui/widgets/chart_sheet.hpp"
#include "view/hud/instruments.hpp"
#include "view/hud/mission_hud.hpp"

namespace towline {
namespace {

constexpr double kLargestScale = 7.5;  // Points to the light year.
constexpr double kStarRadius = 6;
constexpr double kClickReach = 26;

using Systems = std::vector<std::shared_ptr<const SystemDef>>;

ViewTransform chart_transform(const Systems& systems, const Rect& area, const ChartView& view) {
  Box bounds{systems[0]->pos, systems[0]->pos};
  for (const auto& system : systems) bounds = bounds.joined({system->pos, system->pos});
  const Vec2 span = bounds.high - bounds.low + Vec2{1e-6, 1e-6};
  const double fit = std::min({(area.size.x - 110) / span.x, (area.size.y - 110) / span.y, kLargestScale});
  return {.centre = mix((bounds.low + bounds.high) / 2, view.selected->pos, 1 - 1 / square(view.zoom)),
          .zoom = fit * view.zoom,
          .screen = area.centre() * 2};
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

void select(Gui& gui, const Rect& area, const Systems& systems, const ViewTransform& transform, ChartView& view,
            bool focused) {
  const auto choose = [&](auto cost, double limit) {
    const auto best = std::ranges::min(systems, {}, cost);
    if (cost(best) < limit) view.selected = best;
  };
  if (gui.clicked(area))
    choose([&](const auto& system) { return distance(transform.to_screen(system->pos), gui.mouse()); }, kClickReach);
  if (const std::optional<Vec2> way = focused ? gui.arrow() : std::nullopt)
    choose(
        [&](const auto& system) { return cost_toward(ViewTransform::flipped(*way), system->pos - view.selected->pos); },
        HUGE_VAL);
  const double steps =
      gui.scrolled(area) + (gui.pressed(Action::kZoomIn) ? 1 : 0) - (gui.pressed(Action::kZoomOut) ? 1 : 0);
  view.zoom = std::clamp(view.zoom * exponential(steps / 4), 1.0, 20.0);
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

void draw_lanes(Canvas& canvas, const Rect& area, const ViewTransform& transform, const World& world,
                const ChartView& view) {
  const Atlas& atlas = world.catalog->atlas;
  const auto draw = [&](const SystemDef& from, const SystemDef& to, double width, Colour colour) {
    clipped_line(canvas, area, transform.to_screen(from.pos), transform.to_screen(to.pos), width, colour);
  };
  for (const std::string& id : world.career->visited) {
    const auto system = world.catalog->find<SystemDef>(id);
    for (const Lane& lane : system ? atlas.lanes_from(*system) : std::span<const Lane>{})
      draw(*system, *lane.to, 1.3, faded(chart::kInk, 0.45));
  }
  const auto draw_route = [&](const std::shared_ptr<const SystemDef>& to, double width, Colour colour) {
    const SystemDef* here = world.system.get();
    for (const auto& next : to ? atlas.route(*here, *to) : Route{})
      draw(*std::exchange(here, next.get()), *next, width, colour);
  };
  draw_route(view.selected, 2.4, chart::kBlueInk);
  if (const std::optional<Destination> to = heading_of(world))
    draw_route(world.catalog->find<SystemDef>(to->system), 3.2, chart::kRedInk);
}

void draw_star(const Frame& frame, Vec2 at, const World& world, const SystemDef& system) {
  const bool visited = contains_sorted(world.career->visited, system.id);
  const bool has_port =
      std::ranges::any_of(system.landmarks(), [](const Landmark* landmark) { return landmark->port.has_value(); });
  const Colour colour = system.faction ? shaded(system.faction->colour, 0.85) : chart::kFaintInk;
  for (int ray = 0; ray < 4 && visited && has_port; ++ray) {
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

std::set<std::string> mission_systems(const World& world) {
  std::set<std::string> ids;
  for (const Guidance& mission : all_guidance(world)) {
    for (const Marker& marker : mission.markers) ids.insert(marker.system);
  }
  return ids;
}

std::set<std::string> systems_with_loads(const World& world) {
  std::set<std::string> ids;
  for (const KnownLoad& load : known_loads(world)) ids.insert(load.system);
  return ids;
}

void draw_flag(const Frame& frame, Vec2 star, LabelPlacer& labels) {
  const Vec2 at = star + Vec2{kStarRadius + 6, -kStarRadius - 7};
  draw_mission_flag(frame.canvas, at, 9.5, chart::kInk);
  draw_mission_flag(frame.canvas, at, 7);
  labels.reserve(at, 4);
}

void draw_legend(Gui& gui, Rect area, const Systems& systems) {
  std::set<std::string> shown;
  for (const auto& system : systems) {
    if (!system->faction || !shown.insert(system->faction->id).second) continue;
    const double width = gui.frame.text_renderer.width(tr_data(system->faction->name), style::kNote) + 2;
    if (width + 16 > area.size.x) return;
    gui.frame.canvas.arc(area.cut_left(16).centre() - Vec2{3, 0}, 2, 0, kTau, 4, system->faction->colour);
    gui.text(area.cut_left(width, 14), tr_data(system->faction->name), style::kNote);
  }
}

}  // namespace

void LabelPlacer::place(Vec2 at, double radius, const Text& text, TextStyle text_style, const Text& second,
                        Colour second_colour) {
  constexpr double kLine = 15;
  text_style.align = Align::kCentre;
  const Text first = frame_.text_renderer.fitted(text, text_style, 260);
  const Vec2 size{
      std::max(frame_.text_renderer.width(first, text_style), frame_.text_renderer.width(second, text_style)) + 4,
      second.empty() ? kLine : 2 * kLine};
  for (int ring = 0; ring <= rings_; ++ring) {
    const std::optional<Rect> box = find_room(at, radius + kLine * ring, size);
    if (!box) continue;
    taken_.push_back(*box);
    const Vec2 nearest{std::clamp(at.x, box->corner.x, box->far_corner().x),
                       std::clamp(at.y, box->corner.y, box->far_corner().y)};
    if (ring > 0) frame_.canvas.line(at + unit(nearest - at) * (radius / 2), nearest, 1, faded(text_style.colour, 0.5));
    const auto draw = [&](double line, const Text& words) {
      const Vec2 middle{box->centre().x, box->corner.y + kLine * line};
      if (has_plates) return draw_label(frame_, middle, words, text_style);
      frame_.text_renderer.draw(middle, words, text_style);
    };
    draw(0.5, first);
    text_style.colour = second_colour;
    draw(1.5, second);
    return;
  }
}

std::optional<Rect> LabelPlacer::find_room(Vec2 at, double radius, Vec2 size) const {
  for (const Vec2 way :
       {Vec2{0, 1}, Vec2{0, -1}, Vec2{1, 0}, Vec2{-1, 0}, Vec2{1, 1}, Vec2{-1, 1}, Vec2{1, -1}, Vec2{-1, -1}}) {
    const Rect box{at + Vec2{way.x * (radius + 1 + size.x / 2), way.y * (radius + 1 + size.y / 2)} - size / 2, size};
    const bool clear = std::ranges::none_of(taken_, [&](const Rect& other) { return box.overlaps(other); });
    if (clear && area_.contains(box.corner) && area_.contains(box.far_corner())) return box;
  }
  return std::nullopt;
}

Systems charted_systems(const World& world) {
  const Catalog& catalog = *world.catalog;
  std::set<std::string> ids(world.career->visited.begin(), world.career->visited.end());
  for (const std::string& id : world.career->visited) {
    const auto system = catalog.find<SystemDef>(id);
    for (const Lane& lane : system ? catalog.atlas.lanes_from(*system) : std::span<const Lane>{})
      ids.insert(lane.to->id);
  }
  std::vector<std::string> marked;
  if (world.career->destination) marked.push_back(world.career->destination->system);
  std::ranges::copy(mission_systems(world), std::back_inserter(marked));
  std::ranges::copy(systems_with_loads(world), std::back_inserter(marked));
  for (const std::string& id : marked) {
    const auto system = catalog.find<SystemDef>(id);
    ids.insert(id);
    for (const auto& step : system ? catalog.atlas.route(*world.system, *system) : Route{}) ids.insert(step->id);
  }
  Systems systems = catalog.all<SystemDef>();
  std::erase_if(systems, [&](const auto& system) { return !ids.contains(system->id) && system != world.system; });
  return systems;
}

void draw_galaxy_chart(Gui& gui, const Rect& whole, const World& world, ChartView& view, bool focused) {
  const Frame& frame = gui.frame;
  Systems systems = charted_systems(world);
  Rect area = whole;
  draw_legend(gui, area.cut_bottom(18), systems);
  const ViewTransform transform = chart_transform(systems, area, view);
  select(gui, area, systems, transform, view, focused);
  std::erase_if(systems,
                [&](const auto& system) { return !area.grown(-14).contains(transform.to_screen(system->pos)); });

  draw_chart_sheet(frame, area, transform, *world.catalog);
  draw_lanes(frame.canvas, area.grown(-6), transform, world, view);
  LabelPlacer labels(frame, area.grown(-6), 1);
  labels.has_plates = false;
  const std::set<std::string> flagged = mission_systems(world);
  const std::set<std::string> littered = systems_with_loads(world);
  for (const auto& system : systems) {
    const Vec2 at = transform.to_screen(system->pos);
    draw_star(frame, at, world, *system);
    if (system == view.selected)
      frame.canvas.arc(at, kStarRadius + 7, 0, kTau, 2.2, focused ? chart::kBlueInk : chart::kFaintInk);
    labels.reserve(at, kStarRadius + 3);
    if (flagged.contains(system->id)) draw_flag(frame, at, labels);
    if (system == world.system) labels.reserve(at + Vec2{-7, -19}, 6);
    if (littered.contains(system->id))
      frame.canvas.fill(Rect{at + Vec2{-kStarRadius - 11, kStarRadius - 1}, {7, 7}}, rgb(0x18783c));
  }
  for (const auto& system : systems) {
    const std::optional<Credits> price = view.prices_of ? known_price(world, *system, *view.prices_of) : std::nullopt;
    const bool high = price && static_cast<double>(*price) > view.prices_of->price;
    labels.place(transform.to_screen(system->pos), kStarRadius + 6, tr_data(system->name),
                 {13, chart::kInk, Align::kLeft, contains_sorted(world.career->visited, system->id)},
                 price ? number_text(static_cast<double>(*price)) : Text{}, high ? chart::kRedInk : chart::kBlueInk);
  }
  draw_chart_lettering(frame, area, transform, *world.catalog, labels.taken());
}

void draw_route_chart(Gui& gui, const Rect& area, const World& world, const Route& route,
                      const std::vector<Destination>& stops) {
  const Frame& frame = gui.frame;
  Systems on_route = route;
  on_route.insert(on_route.begin(), world.system);
  const ViewTransform transform = chart_transform(on_route, area, {world.system});
  Systems systems = on_route;
  std::ranges::copy(charted_systems(world), std::back_inserter(systems));
  std::set<std::string> seen;
  std::erase_if(systems, [&](const auto& system) {
    return !seen.insert(system->id).second || !area.grown(-14).contains(transform.to_screen(system->pos));
  });

  draw_chart_sheet(frame, area, transform, *world.catalog);
  for (const auto& system : systems) {
    for (const Lane& lane : world.catalog->atlas.lanes_from(*system))
      clipped_line(frame.canvas, area, transform.to_screen(system->pos), transform.to_screen(lane.to->pos), 1.2,
                   faded(chart::kInk, 0.25));
  }
  for (std::size_t i = 1; i < on_route.size(); ++i)
    frame.canvas.line(transform.to_screen(on_route[i - 1]->pos), transform.to_screen(on_route[i]->pos), 3,
                      chart::kRedInk);
  LabelPlacer labels(frame, area.grown(-6));
  labels.has_plates = false;
  for (const auto& system : systems) {
    draw_star(frame, transform.to_screen(system->pos), world, *system);
    labels.reserve(transform.to_screen(system->pos), kStarRadius + 3);
    if (std::ranges::count(stops, system->id, &Destination::system) > 0)
      draw_flag(frame, transform.to_screen(system->pos), labels);
  }
  for (const auto& system : systems)
    labels.place(transform.to_screen(system->pos), kStarRadius + 6, tr_data(system->name),
                 {13, chart::kInk, Align::kLeft, std::ranges::count(on_route, system) > 0});
}

Text jumps_text(int jumps) { return jumps == 0 ? tr("this system") : trn("{} jump", "{} jumps", jumps, jumps); }

}  // namespace towline
