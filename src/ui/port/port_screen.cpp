#include "ui/port/port_screen.hpp"

#include <algorithm>

#include <functional>
#include "content/defs/catalog.hpp"
#include "core/assert.hpp"
#include "sim/economy/outfitter.hpp"
#include "sim/economy/shipyard.hpp"
#include "sim/fleet/escorts.hpp"
#include "sim/flight/hull.hpp"
#include "sim/salvage/yard.hpp"
#include "sim/state/calendar.hpp"
#include "snapshot/guidance.hpp"
#include "ui/port/port_tabs.hpp"
#include "ui/screens/log_screen.hpp"
#include "ui/screens/map_screen.hpp"
#include "ui/screens/menus.hpp"
#include "view/frame/units.hpp"
#include "view/hud/instruments.hpp"
#include "view/hud/mission_hud.hpp"
#include "view/hud/navigation_hud.hpp"

namespace towline {
namespace {

constexpr double kMenuWidth = 100;

/// The goods that a port wants, or with `sign` -1 those that it makes.
Text goods_in_demand(const Port& port, double sign) {
  constexpr double kNotable = 0.4;
  std::vector<Text> names;
  for (const MarketItem& ware : port.market) {
    if (ware.demand * sign >= kNotable) names.push_back(tr_data(ware.commodity->name));
  }
  return names.empty() ? tr("Nothing much") : join(names, ", ");
}

void draw_welcome(PortPage& page) {
  constexpr double kWidth = 560;
  constexpr double kViewWidth = 660;
  constexpr double kViewHeight = 290;
  Gui& gui = page.gui;
  const Port& port = page.location.port();
  Rect area = draw_opaque_panel(gui.frame, page.area.grown(16).cut_right(kWidth)).grown(-8);
  if (const Texture* picture = gui.frame.sprites.picture("ports", page.location.id(), kViewWidth)) {
    const double height = std::min(kViewWidth * picture->height / picture->width, kViewHeight);
    const Rect frame =
        draw_opaque_panel(gui.frame, {page.area.corner - Vec2{16, 16}, {kViewWidth + 12, height + 12}}).grown(10);
    gui.frame.canvas.stamp({picture}, frame.centre(), {height / 2 * picture->width / picture->height, 0},
                           {0, height / 2});
  }
  gui.paragraph(area, tr_data(port.description), style::kProse);
  area.cut_top(8);
  gui.figure(area, tr("Cheap here"), goods_in_demand(port, -1), theme::kAccent);
  gui.figure(area, tr("Wanted here"), goods_in_demand(port, 1), theme::kCaution);
  if (port.faction)
    gui.figure(area, tr("Your standing with {}", tr_data(port.faction->name)),
               signed_text(page.world.factions[side_of(page.world, port.faction.get())].standing));
  for (const Mission* offer : offers_at(page.world, OfferSource::kBar))
    gui.figure(area, tr("In the bar"), offer->def->offer.who ? tr_data(offer->def->offer.who->name) : offer->title(),
               offer->def->quiet ? theme::kInk : kMissionColour);
  for (const Guidance& mission : gui.frame.snapshot.career->missions) {
    if (!mission.objective.empty() && area.size.y > 100)
      gui.figure(area, mission.title, mission.objective, kMissionColour);
  }
  const std::vector<Message>& messages = page.world.career->messages;
  if (std::ranges::none_of(messages, &Message::logged)) return;
  area.cut_top(16);
  gui.paragraph(area, tr("Lately"), style::kHeading);
  for (auto message = messages.rbegin(); message != messages.rend() && area.size.y > 40; ++message) {
    const bool setback = message->kind == MessageKind::kSetback;
    if (message->logged())
      gui.paragraph(area, message->text, style::in(setback ? theme::kDanger : theme::kDim, style::kNote));
  }
}

struct Tab {
  std::string id;  ///< The id of a mod's tab starts with its folder, so it cannot be that of one of these.
  Text label;
  double order = 0;
  std::function<void(PortPage&)> draw;
};

std::string tab_id(const PanelView& tab) { return "tabs/" + tab.id; }

/// The orders are given in the reference for `tabs/`.
std::vector<Tab> tabs_at(const Snapshot& snapshot, const PortEntry& location) {
  const World& world = *snapshot.world_copy;
  std::vector<Tab> tabs{{"port", trc("place to land", "Port"), 10, draw_welcome},
                        {"jobs", tr("Jobs"), 30, draw_job_board},
                        {"bar", trc("place to drink", "Bar"), 40, draw_bar_tab}};
  if (!location.port().market.empty()) tabs.push_back({"market", tr("Market"), 20, draw_market});
  if (!outfits_for_sale(world, location).empty()) tabs.push_back({"outfitter", tr("Outfitter"), 60, draw_outfitter});
  const bool sells_ships = !ships_for_sale(world, location).empty();
  if (sells_ships || !world.career->hangar.empty())
    tabs.push_back({"shipyard", sells_ships ? tr("Shipyard") : tr("Your ships"), 70, draw_shipyard});
  for (const PanelView& tab : snapshot.panels)
    tabs.push_back({tab_id(tab), tab.title, tab.order, [&tab](PortPage& page) { draw_script_tab(page, tab); }});
  std::ranges::stable_sort(tabs, {}, &Tab::order);
  return tabs;
}

void draw_header(Gui& gui, Rect area, const World& world, const PortEntry& location) {
  const Ship& ship = world.ships[world.player.slot];
  const auto& faction = location.port().faction;
  area.cut_right(kMenuWidth, 14);
  Rect money = area.cut_right(480);
  gui.text(money.cut_top(26), credits_text(world.career->credits),
           style::aligned(Align::kRight, style::in(theme::kGood, style::kTitle)));
  const Text hold = has_counted(ship.cargo)
                        ? tr("{}, {} t free", amount_text(ship.cargo), number_text(room_in_hold(ship)))
                        : tr("hold {} / {} t", number_text(tonnes_in(ship.cargo)), number_text(ship.stats.cargo));
  gui.label(money, join({verbatim(world.career->name), tr_data(ship.def->name), hold}, "  ·  "),
            style::aligned(Align::kRight, style::kNote));
  gui.label(area.cut_top(26), tr_data(location.name()), style::kTitle);
  std::vector<Text> parts{tr_data(location.system->name), tr_data(location.system->region),
                          faction ? tr_data(faction->name) : tr("Free port"), date_text(world)};
  std::erase_if(parts, std::mem_fn(&Text::empty));
  gui.text(area, join(parts, "  ·  "), style::in(faction ? faction->colour : theme::kDim, style::kNote));
}

void draw_footer(Gui& gui, UiContext& ui, Rect area, const World& world) {
  const Ship& ship = world.ships[world.player.slot];
  const Rect gauges = area.cut_left(210, 14);
  draw_gauge(gui.frame, gauges.corner + Vec2{0, 8}, gauges.size.x, tr("Armour"), ship.armour, ship.stats.armour,
             theme::kCaution);
  draw_gauge(gui.frame, gauges.corner + Vec2{0, 27}, gauges.size.x, tr("Fuel"), ship.fuel, ship.stats.fuel,
             theme::kFuel);

  command_button(gui, ui, "take off", area.cut_right(132, 8), tr("Take off"), TakeOff{}, Action::kLand);
  if (const std::optional<Destination>& to = gui.frame.snapshot.career->destination)
    command_button(gui, ui, "travel", area.cut_right(236, 8), tr("Fly to {}", name_of(*world.catalog, *to)),
                   Travel{.stop_at_berth = true}, Action::kJump);
  if (gui.button("map", area.cut_right(92, 8), tr("Map"), {.key = Action::kMap})) open_map(ui);
  if (gui.button("log", area.cut_right(92, 8), trc("mission log", "Log"), {.key = Action::kLog})) open_log(ui);

  const bool dry = ship.fuel < ship.stats.fuel;
  const bool hurt = ship.armour < ship.stats.armour || repair_cost(world) > 0;
  const Text cost = credits_text(refuel_cost(world) + repair_cost(world));
  Text label = hurt ? tr("Repair for {}", cost) : tr("Fuelled and sound");
  if (dry) label = hurt ? tr("Refuel and repair for {}", cost) : tr("Refuel for {}", cost);
  if (!gui.button("service", area.cut_left(310), label, {dry || hurt, Action::kReelIn})) return;
  if (dry) ui.channel.send(Refuel{});
  if (hurt) ui.channel.send(Repair{});
}

struct PortScreen : Screen {
  std::string open;
  std::map<std::string, std::array<ListState, 2>> lists;
  ListOrders orders;
  PortMemos memos;

  [[nodiscard]] std::string_view id() const override { return "port"; }

  void draw(Gui& gui, UiContext& ui) override {
    TOWLINE_ASSERT(gui.frame.snapshot.world_copy != nullptr);
    const World& world = *gui.frame.snapshot.world_copy;
    const PortEntry& location = *port_of(world);
    const std::vector<Tab> tabs = tabs_at(gui.frame.snapshot, location);
    std::vector<Text> labels;
    for (const Tab& tab : tabs) labels.emplace_back(tab.label);
    const auto index_of = [&](const std::string& wanted) {
      return static_cast<std::size_t>(std::ranges::find(tabs, wanted, &Tab::id) - tabs.begin());
    };
    // If the open tab has gone, the first tab takes its place.
    std::size_t selected = index_of(open) % tabs.size();

    Rect area = layout_area(gui.frame);
    Rect top = draw_opaque_panel(gui.frame, area.cut_top(116, 8));
    const Rect foot = draw_opaque_panel(gui.frame, area.cut_bottom(kButtonHeight + 32, 8));
    const Rect head = top.cut_top(48, 6);
    draw_header(gui, head, world, location);
    // The bar is flagged while somebody in it has work.
    // A quiet offer is only talk, and nearly every bar has some.
    const bool has_work = std::ranges::any_of(offers_at(world, OfferSource::kBar),
                                              [](const Mission* offer) { return !offer->def->quiet; });
    const auto flagged = has_work ? std::optional(index_of("bar")) : std::nullopt;
    if (gui.tabs(top.cut_top(kButtonHeight), labels, selected, flagged)) focus = {};
    open = tabs[selected].id;
    PortPage page{
        {gui, ui, world, open == "port" ? area.grown(-16) : draw_opaque_panel(gui.frame, area), lists[open][0]},
        location,
        lists[open][1],
        orders,
        memos};
    tabs[selected].draw(page);
    draw_footer(gui, ui, foot, world);
    if (gui.button("menu", {head.corner + Vec2{head.size.x - kMenuWidth, 4}, {kMenuWidth, kButtonHeight}}, tr("Menu"),
                   {.key = Action::kMenu}))
      open_pause_menu(ui, gui.frame.snapshot);
  }
};

}  // namespace

Text sell_label(Credits change) {
  return change > 0 ? tr("Sell and get {}", credits_text(change)) : tr("Sell for {}", credits_text(-change));
}

std::shared_ptr<Screen> make_port_screen(const Snapshot& snapshot, const std::string& tab) {
  auto screen = std::make_shared<PortScreen>();
  screen->open = tab;
  const auto wanted = std::ranges::find(snapshot.panels, true, &PanelView::opens);
  if (wanted != snapshot.panels.end()) screen->open = tab_id(*wanted);
  return screen;
}

}  // namespace towline
