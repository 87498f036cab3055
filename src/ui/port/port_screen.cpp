#include "ui/port/port_screen.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/defs/catalog.hpp"
#include "core/strings.hpp"
#include "sim/economy/outfitter.hpp"
#include "sim/economy/salvage.hpp"
#include "sim/economy/shipyard.hpp"
#include "sim/fleet/escorts.hpp"
#include "snapshot/guidance.hpp"
#include "ui/port/port_tabs.hpp"
#include "ui/screens/log_screen.hpp"
#include "ui/screens/map_screen.hpp"
#include "ui/screens/menus.hpp"
#include "view/hud/instruments.hpp"
#include "view/hud/mission_hud.hpp"
#include "view/hud/navigation_hud.hpp"

namespace towline {
namespace {

/// The goods that a port wants, or with `sign` -1 those that it makes.
std::string goods_in_demand(const Port& port, double sign) {
  constexpr double kNotable = 0.4;
  std::vector<std::string> names;
  for (const MarketItem& ware : port.market) {
    if (ware.demand * sign >= kNotable) names.push_back(ware.commodity->name);
  }
  return names.empty() ? "Nothing much" : join(names, ", ");
}

void draw_welcome(PortPage& page) {
  constexpr double kWidth = 560;
  constexpr double kViewWidth = 660;
  constexpr double kViewHeight = 290;
  Gui& gui = page.gui;
  const Port& port = page.port_entry.port();
  Rect area = draw_sheet(gui.frame, page.area.grown(16).cut_right(kWidth)).grown(-8);
  if (const Texture* picture = gui.frame.sprites.picture("ports", page.port_entry.id(), kViewWidth)) {
    const double height = std::min(kViewWidth * picture->height / picture->width, kViewHeight);
    const Rect frame =
        draw_sheet(gui.frame, {page.area.corner - Vec2{16, 16}, {kViewWidth + 12, height + 12}}).grown(10);
    gui.frame.canvas.stamp({picture}, frame.centre(), {height / 2 * picture->width / picture->height, 0},
                           {0, height / 2});
  }
  gui.paragraph(area, port.description, style::kProse);
  area.cut_top(8);
  gui.figure(area, "Cheap here", goods_in_demand(port, -1), theme::kAccent);
  gui.figure(area, "Wanted here", goods_in_demand(port, 1), theme::kCaution);
  if (port.faction)
    gui.figure(area, "Your standing with " + port.faction->name,
               fmt::format("{:+.0f}", page.world.factions[side_of(page.world, port.faction.get())].standing));
  for (const Mission* offer : offers_at(page.world, OfferSource::kBar))
    gui.figure(area, "In the bar", offer->def->offer.who ? offer->def->offer.who->name : english(offer->title()),
               kMissionColour);
  for (const Guidance& mission : gui.frame.snapshot.career->missions) {
    if (!mission.objective.empty() && area.size.y > 100)
      gui.figure(area, english(mission.title), english(mission.objective), kMissionColour);
  }
  const std::vector<Message>& messages = page.world.career->messages;
  if (messages.empty()) return;
  area.cut_top(16);
  gui.paragraph(area, "Lately", style::kHeading);
  for (auto message = messages.rbegin(); message != messages.rend() && area.size.y > 40; ++message)
    gui.paragraph(area, english(message->text), style::kNote);
}

struct Tab {
  const char* label;
  void (*draw)(PortPage&);
};

std::vector<Tab> tabs_at(const World& world, const PortEntry& port_entry) {
  const Port& port = port_entry.port();
  std::vector<Tab> tabs{{"Port", draw_welcome}};
  if (!port.market.empty()) tabs.push_back({"Market", draw_market});
  tabs.push_back({"Jobs", draw_job_board});
  tabs.push_back({"Bar", draw_bar});
  if (port.salvage > 0) tabs.push_back({"Salvage yard", draw_salvage_yard});
  if (!outfits_for_sale(*world.catalog, port_entry).empty()) tabs.push_back({"Outfitter", draw_outfitter});
  const bool sells_ships = !ships_for_sale(*world.catalog, port_entry).empty();
  if (sells_ships || !world.career->hangar.empty())
    tabs.push_back({sells_ships ? "Shipyard" : "Your ships", draw_shipyard});
  if (!port.escorts.empty() || !hired_escorts(world).empty()) tabs.push_back({"Escorts", draw_escorts});
  return tabs;
}

void draw_header(Gui& gui, Rect area, const World& world, const PortEntry& port_entry) {
  const Ship& ship = world.ships[world.player.slot];
  const auto& faction = port_entry.port().faction;
  Rect money = area.cut_right(380);
  gui.text(money.cut_top(26), english(credits_text(world.career->credits)),
           style::aligned(Align::kRight, style::in(theme::kGood, style::kTitle)));
  gui.text(money,
           fmt::format("{}  ·  {}  ·  hold {} / {} t", world.career->name, ship.def->name,
                       grouped(tonnes_in(ship.cargo)), grouped(ship.stats.cargo)),
           style::aligned(Align::kRight, style::kNote));
  gui.text(area.cut_top(26), port_entry.name(), style::kTitle);
  std::vector<std::string> parts{port_entry.system->name, port_entry.system->region,
                                 faction ? faction->name : "Free port"};
  std::erase(parts, "");
  gui.text(area, join(parts, "  ·  "), style::in(faction ? faction->colour : theme::kDim, style::kNote));
}

void draw_footer(Gui& gui, UiContext& ui, Rect area, const World& world) {
  const Ship& ship = world.ships[world.player.slot];
  const Rect gauges = area.cut_left(210, 14);
  draw_gauge(gui.frame, gauges.corner + Vec2{0, 8}, gauges.size.x, "Armour", ship.armour, ship.stats.armour,
             theme::kCaution);
  draw_gauge(gui.frame, gauges.corner + Vec2{0, 27}, gauges.size.x, "Fuel", ship.fuel, ship.stats.fuel, theme::kFuel);

  command_button(gui, ui, "take off", area.cut_right(132, 8), "Take off", TakeOff{}, Action::kLand);
  if (const std::optional<Destination>& to = gui.frame.snapshot.career->destination)
    command_button(gui, ui, "travel", area.cut_right(236, 8), "Fly to " + name_of(*world.catalog, *to), Travel{},
                   Action::kJump);
  if (gui.button("map", area.cut_right(92, 8), "Map", {.key = Action::kMap})) open_map(ui);
  if (gui.button("log", area.cut_right(92, 8), "Log", {.key = Action::kLog})) open_log(ui);

  const bool dry = ship.fuel < ship.stats.fuel;
  const bool hurt = ship.armour < ship.stats.armour || repair_cost(world) > 0;
  const char* work = dry && hurt ? "Refuel and repair" : dry ? "Refuel" : "Repair";
  const std::string label =
      dry || hurt ? fmt::format("{} {}", work, terms(-refuel_cost(world) - repair_cost(world))) : "Fuelled and sound";
  if (!gui.button("service", area.cut_left(310), label, {dry || hurt, Action::kReelIn})) return;
  if (dry) ui.channel.send(Refuel{});
  if (hurt) ui.channel.send(Repair{});
}

struct PortScreen : Screen {
  std::string open;  ///< The tab's label.
  std::map<std::string, std::array<ListState, 2>> lists;

  [[nodiscard]] std::string_view id() const override { return "port"; }

  void draw(Gui& gui, UiContext& ui) override {
    const World& world = *gui.frame.snapshot.still;
    const PortEntry& port_entry = *port_of(world);
    const std::vector<Tab> tabs = tabs_at(world, port_entry);
    std::vector<std::string> labels;
    for (const Tab& tab : tabs) labels.emplace_back(tab.label);
    std::size_t selected = static_cast<std::size_t>(std::ranges::find(labels, open) - labels.begin()) % labels.size();

    Rect area = stage(gui.frame);
    Rect top = draw_sheet(gui.frame, area.cut_top(116, 8));
    const Rect foot = draw_sheet(gui.frame, area.cut_bottom(kButtonHeight + 32, 8));
    const Rect head = top.cut_top(48, 6);
    draw_header(gui, head, world, port_entry);
    // The bar is flagged while somebody in it has work.
    const std::string_view flagged = offers_at(world, OfferSource::kBar).empty() ? "" : "Bar";
    if (gui.tabs(top.cut_top(kButtonHeight), labels, selected, flagged)) focus = {};
    open = labels[selected];
    PortPage page{gui,
                  ui,
                  world,
                  port_entry,
                  selected == 0 ? area.grown(-16) : draw_sheet(gui.frame, area),
                  lists[open][0],
                  lists[open][1]};
    tabs[selected].draw(page);
    draw_footer(gui, ui, foot, world);
    if (gui.button("menu", {head.corner + Vec2{head.size.x / 2 - 50, 4}, {100, 28}}, "Menu", {.key = Action::kMenu}))
      open_pause_menu(ui, gui.frame.snapshot);
  }
};

}  // namespace

std::string terms(Credits change) {
  return change > 0 ? "and get " + english(credits_text(change)) : "for " + english(credits_text(-change));
}

std::shared_ptr<Screen> make_port_screen(const World& world) {
  auto screen = std::make_shared<PortScreen>();
  const auto for_sale = [&](ShipId id) { return world.ships[id.slot].owner_id <= kScenarioOwner; };
  if (std::ranges::any_of(towed_in(world), for_sale)) screen->open = "Salvage yard";
  return screen;
}

}  // namespace towline
