
#include <algorithm>

#include "content/defs/catalog.hpp"
#include "sim/economy/licence.hpp"
#include "sim/economy/shipyard.hpp"
#include "sim/fleet/escorts.hpp"
#include "sim/flight/hull.hpp"
#include "sim/salvage/yard.hpp"
#include "ui/port/port_tabs.hpp"
#include "ui/widgets/cards.hpp"
#include "view/art/hull_drawing.hpp"
#include "view/frame/units.hpp"

namespace towline {

namespace {

struct ShipRow {
  std::shared_ptr<const ShipDef> def;
  Text note;
  Colour colour = theme::kInk;
};

/// Draws the list, and leaves `page.area` with the rest. Enter goes on to the button called "deal".
void draw_entries(PortPage& page, const std::vector<ShipRow>& entries) {
  Gui& gui = page.gui;
  Rect column = page.area.cut_left(350, 20);
  gui.label(column.cut_bottom(18, 4), tr("Amber: more than you can pay. Grey: above your licence."), {12, theme::kDim});
  const bool chosen = gui.list("ships", column, page.list, entries.size(), 46, [&](std::size_t i, Rect row) {
    const ShipDef& def = *entries[i].def;
    draw_hull_icon(gui.frame.canvas, gui.frame.sprites, def, row.cut_left(40, 10).centre(), 19);
    gui.text(row.cut_right(150), entries[i].note, style::in(entries[i].colour, style::kFigure));
    if (!def.role.empty()) gui.text(row.cut_bottom(22, -4), tr_data(def.role), style::kNote);
    gui.text(row, tr_data(def.name), style::kProse);
  });
  if (chosen) gui.focus("deal");
}

/// Cuts a line off the foot of the page for a warning, if there is one.
void draw_caution(PortPage& page, const Text& warning) {
  if (!warning.empty()) page.gui.label(page.area.cut_bottom(22, 4), warning, style::in(theme::kCaution, style::kProse));
}

std::pair<Rect, Rect> two_buttons(Rect& area) {
  Rect row = area.cut_bottom(kButtonHeight, 8);
  const Rect first = row.cut_left(row.size.x / 2 - 4, 8);
  return {first, row};
}

}  // namespace

void draw_shipyard(PortPage& page) {
  const Career& career = *page.world.career;
  const auto for_sale = ships_for_sale(page.world, page.location);
  const Credits trade_in = trade_in_value(page.world);
  std::vector<ShipRow> entries;
  for (const StoredShip& ship : career.hangar) {
    const PortEntry* kept_at = page.world.catalog->atlas.find_port(ship.port);
    entries.push_back({ship.def,
                       kept_at == nullptr || kept_at == &page.location
                           ? tr("Yours, here")
                           : trc("kept at a port", "At {}", tr_data(kept_at->name())),
                       theme::kAccent});
  }
  for (const auto& def : for_sale)
    entries.push_back({def, credits_text(new_price(*def)),
                       !rank_refusal(page.world, def->rank).empty()   ? theme::kDim
                       : new_price(*def) - trade_in <= career.credits ? theme::kInk
                                                                      : theme::kCaution});
  draw_entries(page, entries);

  const auto [first, second] = two_buttons(page.area);
  if (const std::size_t index = page.list.selected; index < career.hangar.size()) {
    const StoredShip& ship = career.hangar[index];
    if (!ship.def->missing) draw_caution(page, lost_ability(page.ship().mounts, ship.mounts));
    draw_against_own(page, page.area, *ship.def, ship.mounts);
    page.button("deal", first, tr("Fly this one"), SwitchShip{index});
    page.button("other", second, sell_label(resale_value(page.world, ship)), SellShip{index});
  } else {
    const auto& def = entries[index].def;
    const Refusal unlicensed = rank_refusal(page.world, def->rank);
    draw_caution(page,
                 unlicensed.empty() ? lost_ability(page.ship().mounts, stock_mounts(*def)) : sentence(unlicensed));
    draw_against_own(page, page.area, *def, stock_mounts(*def));
    const Credits change = trade_in - new_price(*def);
    page.button("deal", first,
                change > 0 ? tr("Trade yours in and get {}", credits_text(change))
                           : tr("Trade yours in and pay {}", credits_text(-change)),
                BuyShip{def, true});
    page.button("other", second, tr("Buy, and store yours, for {}", credits_text(new_price(*def))),
                BuyShip{def, false});
  }
}

}  // namespace towline
