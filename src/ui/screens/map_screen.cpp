#include "ui/screens/map_screen.hpp"

#include <algorithm>

#include <functional>
#include "content/defs/catalog.hpp"
#include "core/strings.hpp"
#include "sim/economy/market.hpp"
#include "sim/economy/outfitter.hpp"
#include "sim/economy/shipyard.hpp"
#include "sim/pilots/heading.hpp"
#include "sim/travel/landing.hpp"
#include "snapshot/guidance.hpp"
#include "ui/widgets/chart_notes.hpp"
#include "ui/widgets/galaxy_chart.hpp"
#include "ui/widgets/system_chart.hpp"
#include "view/hud/instruments.hpp"
#include "view/hud/navigation_hud.hpp"

namespace towline {
namespace {

constexpr double kSideWidth = 340;
constexpr double kRow = 30;

/// Somewhere that the autopilot can be sent.
struct Stop {
  Text label;
  Destination to;
  Vec2 pos;
  std::optional<Spot> spot;  ///< If it is set, the stop is this spot in the system in play, and not `to`.
  std::vector<Text> notes;
};

std::vector<Stop> known_ports_in(const World& world, const SystemDef& system) {
  std::vector<Stop> stops;
  for (const Landmark* landmark : system.landmarks()) {
    const bool known =
        contains_sorted(world.career->visited, system.id) || contains_sorted(world.career->known_ports, landmark->id);
    if (landmark->port && known) stops.push_back({tr_data(landmark->name), {system.id, landmark->id}, landmark->pos});
  }
  return stops;
}

/// Returns the place on the map whose translated name has `wanted` nearest to its start.
std::optional<Destination> search(const TextRenderer& text_renderer, const World& world, const GalaxyMap& map,
                                  const std::string& wanted) {
  std::vector<Stop> stops;
  for (const GalaxyMap::Star& star : map.stars) {
    const SystemDef* system = star.system.get();
    stops.push_back({tr_data(system->name), {system->id}});
    std::ranges::move(known_ports_in(world, *system), std::back_inserter(stops));
  }
  const auto place = [&text_renderer, part = upper_case(wanted)](const Stop& stop) {
    return upper_case(text_renderer.translate(stop.label)).find(part);
  };
  std::optional<Destination> best;
  std::size_t earliest = std::string::npos;
  for (const Stop& stop : stops) {
    if (const std::size_t found = place(stop); found < earliest) std::tie(earliest, best) = std::pair(found, stop.to);
  }
  return best;
}

Stop free_point(Vec2 pos) { return {tr("This point"), {}, pos, Spot{{}, pos, 0, tr("the mark")}}; }

bool is_marked(const Career& career, const Stop& stop) {
  return stop.spot ? career.mark && career.mark->pos == stop.pos : career.destination == stop.to;
}

/// A ship moves, so it is marked by making it the target.
Command marking(const World& world, const Stop& stop) {
  const bool marked = is_marked(*world.career, stop);
  if (!stop.spot) return ChooseDestination{marked ? std::nullopt : std::optional(stop.to)};
  if (stop.spot->ship) return SetTarget{world.player, stop.spot->ship};
  return MarkSpot{marked ? std::nullopt : stop.spot};
}

void draw_port_facts(Gui& gui, Rect area, const World& world, const PortEntry& location) {
  const Port& port = location.port();
  std::vector<Text> services;
  if (port.salvage > 0) services.push_back(tr("salvage yard"));
  if (!outfits_for_sale(world, location).empty()) services.push_back(tr("outfitter"));
  if (!ships_for_sale(world, location).empty()) services.push_back(tr("shipyard"));
  if (!port.escorts.empty()) services.push_back(tr("escorts"));
  if (is_closed(world, location)) gui.paragraph(area, tr("Closed to you."), style::in(theme::kDanger, style::kBody));
  if (!services.empty()) gui.paragraph(area, sentence(join(services, ", ")), style::in(theme::kInk, style::kNote));
  if (!contains_sorted(world.career->known_ports, location.id()))
    return gui.paragraph(area, tr("Its prices are not known."), style::kNote);
  std::array<Rect, 2> columns{area.cut_left(area.size.x / 2 - 10, 20), area};
  for (std::size_t i = 0; i < port.market.size(); ++i) {
    const MarketItem& ware = port.market[i];
    const double price = market_price(world, location, ware);
    gui.figure(columns.at(2 * i / port.market.size()), tr_data(ware.commodity->name), number_text(price),
               price > ware.commodity->price ? theme::kCaution : theme::kAccent);
  }
}

void draw_system_notes(Gui& gui, Rect& area, const World& world, const SystemDef& system) {
  constexpr std::size_t kMostSites = 3;
  const std::size_t known = contains_sorted(world.career->visited, system.id) ? system.sites.size() : 0;
  for (const Site& site : std::span(system.sites).first(std::min(known, kMostSites)))
    gui.paragraph(area, site_summary(system, site), style::in(theme::kCaution, style::kNote));
  for (const Text& note : memory_notes(world, system)) gui.paragraph(area, note, style::in(theme::kGood, style::kNote));
}

class MapScreen : public Screen {
 public:
  [[nodiscard]] std::string_view id() const override { return "map"; }

  void draw(Gui& gui, UiContext& ui) override {
    const World* world = gui.frame.snapshot.world_copy.get();
    if (world == nullptr) return;
    if (!view_.selected) start(*world);
    gui.frame.canvas.fill(gui.frame.canvas.bounds(), faded(theme::kSheet, gui.frame.snapshot.player ? 0.8 : 1));
    Rect area = layout_area(gui.frame);
    Rect side = area.cut_right(kSideWidth + 32, 8);
    area = draw_opaque_panel(gui.frame, area);
    Rect bar = area.cut_top(kButtonHeight, 8);
    if (gui.tabs(bar.cut_left(380), {tr("Galaxy"), tr_data(world->system->name)}, tab_)) {
      focus = {};
      start(*world);
      if (tab_ == 1) gui.focus("stops");
    }
    const std::vector<Stop> stops = tab_ == 0 ? draw_galaxy(gui, *world, galaxy_of(ui, gui.frame.snapshot), area, bar)
                                              : draw_system(gui, *world, area);
    side = draw_opaque_panel(gui.frame, side);
    draw_side(gui, ui, *world, side, stops);
    if (gui.button("close", bar.cut_right(100), trc("verb", "Close"), {.key = Action::kMenu}) ||
        gui.pressed(Action::kMap))
      ui.close();
  }

 private:
  void start(const World& world) {
    view_.selected = world.system;
    stops_ = {};
    if (const std::optional<Destination> to = heading_of(world); to && tab_ == 0) show(world, *to);
  }

  void show(const World& world, const Destination& place) {
    if (const auto system = world.catalog->find<SystemDef>(place.system)) view_.selected = system;
    const std::vector<Stop> ports = known_ports_in(world, *view_.selected);
    const auto found = std::ranges::find(ports, place, &Stop::to);
    stops_ = {found != ports.end() ? static_cast<std::size_t>(found - ports.begin()) : 0};
  }

  void cycle_prices(const Catalog& catalog) {
    std::vector<std::shared_ptr<const CommodityDef>> goods = catalog.all<CommodityDef>();
    std::erase_if(goods, [](const auto& commodity) { return commodity->price == 0; });
    goods.emplace_back();
    view_.prices_of =
        goods[static_cast<std::size_t>(std::ranges::find(goods, view_.prices_of) - goods.begin() + 1) % goods.size()];
  }

  std::vector<Stop> draw_galaxy(Gui& gui, const World& world, const GalaxyMap& map, const Rect& area, Rect bar) {
    const auto before = view_.selected;
    const bool focused = gui.focusable("chart", area);
    draw_galaxy_chart(gui, area, world, map, view_, focused);
    if (view_.selected != before) stops_ = {};
    if (focused && gui.pressed(Action::kConfirm)) gui.focus("stops");

    bar.cut_right(108);
    if (gui.button("prices", bar.cut_right(170, 8), view_.prices_of ? tr_data(view_.prices_of->name) : tr("Prices"),
                   {.key = Action::kCycleAssist}))
      cycle_prices(*world.catalog);
    const std::string typed = wanted_;
    if (gui.text_field("search", bar, wanted_, tr("{} to search", screen_prompt_for(Action::kHarpoon))))
      gui.focus("stops");
    if (gui.pressed(Action::kHarpoon)) gui.focus("search");
    if (focus.typing && gui.pressed(Action::kMenu)) gui.focus("chart");
    if (focus.id != "search") wanted_.clear();
    if (wanted_ != typed && !wanted_.empty()) {
      if (const auto found = search(gui.frame.text_renderer, world, map, wanted_)) show(world, *found);
    }

    std::vector<Stop> stops = known_ports_in(world, *view_.selected);
    if (view_.selected != world.system) stops.push_back({tr("Just the system"), {view_.selected->id}});
    return stops;
  }

  std::vector<Stop> draw_system(Gui& gui, const World& world, const Rect& area) {
    std::vector<Stop> stops = known_ports_in(world, *world.system);
    for (const Lane& lane : world.catalog->atlas.lanes_from(*world.system))
      stops.push_back({tr("Jump to {}", tr_data(lane.to->name)), {lane.to->id}, lane.beacon});
    const std::vector<ChartPlace> on_chart = chart_places(gui.frame.snapshot);
    for (const ChartPlace& place : on_chart)
      stops.push_back({place.label, {}, place.spot.pos, place.spot, place.notes});
    const std::size_t named = stops.size();
    if (point_) stops.push_back(free_point(*point_));
    const Vec2 selected = stops_.selected < stops.size() ? stops[stops_.selected].pos : Vec2{};

    // With the focus on the chart, the arrows move a point across it, which is how a gamepad chooses one.
    const bool focused = gui.focusable("chart", area);
    const std::optional<Vec2> arrow = focused ? gui.arrow() : std::nullopt;
    if (focused && gui.pressed(Action::kConfirm)) gui.focus("stops");
    const std::optional<ChartClick> click = draw_system_chart(gui, area, world, on_chart, selected);
    if (!click && !arrow) return stops;
    const Vec2 pos = click ? click->pos : selected + ViewTransform::flipped(*arrow) * (world.system->radius / 20);
    const auto gap = [&](const Stop& stop) { return distance(stop.pos, pos); };
    const std::span<const Stop> places(stops.data(), named);
    const auto nearest = std::ranges::min_element(places, {}, gap);
    const bool is_named = click && nearest != places.end() && gap(*nearest) <= click->leeway;
    stops_.selected = is_named ? static_cast<std::size_t>(nearest - places.begin()) : named;
    if (is_named) return stops;
    point_ = pos;
    stops.resize(named);
    stops.push_back(free_point(pos));
    return stops;
  }

  void draw_side(Gui& gui, UiContext& ui, const World& world, Rect area, const std::vector<Stop>& stops) {
    const SystemDef& system = *view_.selected;
    const std::shared_ptr<const Jumps> jumps = world.catalog->atlas.jumps_from(*world.system);
    gui.text(area.cut_top(30), tr_data(system.name), style::kTitle);
    std::vector<Text> facts{tr_data(system.region), system.faction ? tr_data(system.faction->name) : Text{},
                            jumps->contains(system.id) ? jumps_text(jumps->at(system.id)) : tr("no way there")};
    std::erase_if(facts, std::mem_fn(&Text::empty));
    gui.text(area.cut_top(22, 4), join(facts, " · "),
             style::in(system.faction ? system.faction->colour : theme::kDim, style::kNote));
    gui.paragraph(area,
                  contains_sorted(world.career->visited, system.id) ? tr_data(system.description)
                                                                    : tr("You have not been there."),
                  style::kNote);
    if (tab_ == 0) draw_system_notes(gui, area, world, system);
    if (stops.empty()) return;

    const Rect rows =
        area.cut_top(kRow * static_cast<double>(std::min<std::size_t>(stops.size(), tab_ == 0 ? 6 : 8)), 8);
    const bool chosen = gui.list("stops", rows, stops_, stops.size(), kRow, [&](std::size_t i, Rect row) {
      if (is_marked(*world.career, stops[i]))
        gui.label(row.cut_right(70), trc("destination", "Marked"), style::in(theme::kAccent, style::kFigure));
      gui.text(row, stops[i].label, style::kBody);
    });
    const Stop& stop = stops[stops_.selected];
    Rect buttons = area.cut_bottom(kButtonHeight, 8);
    const Command flight = stop.spot ? Command(Approach{stop.spot}) : Travel{stop.to, true};
    if (command_button(gui, ui, "fly", buttons.cut_left(190, 8), tr("Fly there"), flight, Action::kJump)) ui.close();
    if (gui.button("mark", buttons, is_marked(*world.career, stop) ? trc("verb", "Unmark") : trc("verb", "Mark")) ||
        chosen)
      ui.channel.send(marking(world, stop));
    if (const PortEntry* location = world.catalog->atlas.find_port(stop.to.port))
      draw_port_facts(gui, area, world, *location);
    for (const Text& note : stop.notes) gui.paragraph(area, note, style::in(theme::kInk, style::kNote));
  }

  std::size_t tab_ = 0;
  ChartView view_;
  ListState stops_;
  std::string wanted_;
  std::optional<Vec2> point_;  ///< The player has chosen this point of the system, which has no name.
};

}  // namespace

void open_map(UiContext& ui) { ui.open(std::make_shared<MapScreen>()); }

}  // namespace towline
