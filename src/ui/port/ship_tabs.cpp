
#include <algorithm>

#include "content/defs/catalog.hpp"
#include "sim/economy/salvage.hpp"
#include "sim/economy/shipyard.hpp"
#include "sim/fleet/escorts.hpp"
#include "sim/flight/hull.hpp"
#include "ui/port/port_tabs.hpp"
#include "ui/widgets/cards.hpp"
#include "view/art/hull_drawing.hpp"
#include "view/frame/units.hpp"

namespace towline {

// The pages that deal in whole ships. Each is a list, with the selected ship beside it.

namespace {

struct ShipRow {
  std::shared_ptr<const ShipDef> def;
  Text note;
  Colour colour = theme::kInk;
};

/// Draws the list, and leaves `page.area` with the rest. Enter goes on to the button called "deal".
void draw_entries(PortPage& page, const std::vector<ShipRow>& entries) {
  Gui& gui = page.gui;
  const bool chosen =
      gui.list("ships", page.area.cut_left(380, 24), page.list, entries.size(), 46, [&](std::size_t i, Rect row) {
        const ShipDef& def = *entries[i].def;
        draw_hull_icon(gui.frame.canvas, gui.frame.sprites, def, row.cut_left(40, 10).centre(), 19);
        gui.text(row.cut_right(150), entries[i].note, style::in(entries[i].colour, style::kFigure));
        if (!def.role.empty()) gui.text(row.cut_bottom(22, -4), tr_data(def.role), style::kNote);
        gui.text(row, tr_data(def.name), style::kProse);
      });
  if (chosen) gui.focus("deal");
}

/// Draws a ship's picture and description, and its figures beside those of the player's ship.
void draw_against_own(PortPage& page, Rect area, const ShipDef& def, const std::vector<Mount>& mounts) {
  Gui& gui = page.gui;
  Rect about = area.cut_left(360, 28);
  draw_hull_picture(gui, about.cut_top(170, 4), def);
  gui.text(about.cut_top(24, 2), tr_data(def.name), style::kHeading);
  gui.paragraph(about, tr_data(def.description), style::kBody);
  gui.paragraph(about, outfit_list(mounts), style::kNote);
  if (def.missing) return gui.paragraph(area, tr("It is kept safe until its mod is loaded again."), style::kProse);
  if (def.kind == HullKind::kShip)
    draw_comparison(gui, area, derived_stats(*page.ship().def, page.ship().mounts), derived_stats(def, mounts),
                    tr_data(def.name), false);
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
  const auto for_sale = ships_for_sale(page.ui.catalog(), page.location);
  const Credits trade_in = resale_value(page.world, as_stored(page.world));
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
                       new_price(*def) - trade_in <= career.credits ? theme::kInk : theme::kCaution});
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
    draw_caution(page, lost_ability(page.ship().mounts, stock_mounts(*def)));
    draw_against_own(page, page.area, *def, stock_mounts(*def));
    const Credits change = trade_in - new_price(*def);
    page.button("deal", first,
                change > 0 ? tr("Trade yours in and get {}", credits_text(change))
                           : tr("Trade yours in for {}", credits_text(-change)),
                BuyShip{def, true});
    page.button("other", second, tr("Buy, and store yours, for {}", credits_text(new_price(*def))),
                BuyShip{def, false});
  }
}

void draw_salvage_yard(PortPage& page) {
  const World& world = page.world;
  const std::vector<ShipId> loads = towed_in(world);
  if (loads.empty()) {
    Rect area = page.area.grown(-8).cut_left(640);
    page.gui.paragraph(area, tr("Nothing in tow"), style::kHeading);
    page.gui.paragraph(
        area,
        tr("Put a line on a wreck, a rock or a disabled ship with {}, and land here with {}. The yard buys what you "
           "bring, or will repair a ship for you to keep. It pays less for a while after each purchase.",
           prompt_for(Action::kHarpoon), prompt_for(Action::kLand)),
        style::kProse);
    return;
  }
  std::vector<ShipRow> entries;
  for (const ShipId id : loads) {
    const bool wanted = purchase_refusal(world, page.location, world.ships[id.slot]).empty();
    entries.push_back({world.ships[id.slot].def, wanted ? credits_text(salvage_offer(world, id)) : tr("No offer"),
                       wanted ? theme::kGood : theme::kCaution});
  }
  draw_entries(page, entries);

  const ShipId id = loads[page.list.selected];
  const Ship& load = world.ships[id.slot];
  const auto [first, second] = two_buttons(page.area);
  if (const Refusal refusal = purchase_refusal(world, page.location, load); !refusal.empty()) {
    page.button("deal", first, tr("No offer"), SellSalvage{id});
    draw_caution(page, tr("The yard will not touch it: {}.", refusal));
    return draw_against_own(page, page.area, *load.def, load.mounts);
  }
  draw_against_own(page, page.area, *load.def, load.mounts);
  page.button("deal", first, sell_label(salvage_offer(world, id)), SellSalvage{id});
  if (load.def->kind == HullKind::kShip) {
    page.button("other", second, tr("Repair and keep for {}", credits_text(restoration_cost(world, id))),
                RestoreHull{id});
    return;
  }
  Rect facts = page.area.cut_right(400);
  page.gui.figure(facts, tr("Mass"), tonnes_text(world.bodies.mass[id.slot]));
  for (const CargoItem& lot : load.cargo)
    page.gui.figure(facts, tr_data(lot.commodity->name), amount_figure(*lot.commodity, lot.tonnes));
  page.gui.figure(facts, tr("Usually fetches"), price_text(salvage_worth(world, load)));
  page.gui.figure(facts, tr("Offered here"), credits_text(salvage_offer(world, id)), theme::kGood);
}

void draw_escorts(PortPage& page) {
  const World& world = page.world;
  const std::vector<ShipId> hired = hired_escorts(world);
  std::vector<ShipRow> entries;
  for (const auto& def : page.location.port().escorts) entries.push_back({def, credits_text(hiring_fee(world, *def))});
  const std::size_t for_hire = entries.size();
  for (const ShipId id : hired) entries.push_back({world.ships[id.slot].def, tr("With you"), theme::kAccent});
  draw_entries(page, entries);

  const auto& def = entries[page.list.selected].def;
  const auto [first, second] = two_buttons(page.area);
  draw_against_own(page, page.area, *def, stock_mounts(*def));
  if (page.list.selected < for_hire) {
    page.button("deal", first, tr("Hire for {}", credits_text(hiring_fee(world, *def))), Hire{def});
  } else {
    page.button("deal", first, trc("verb", "Dismiss"), Dismiss{hired[page.list.selected - for_hire]});
  }
  Rect note = second;
  note.cut_left(8);
  page.gui.label(note,
                 tr("Wage: {} a jump. Orders: keys {} to {}.", credits_text(wage(world, *def)),
                    prompt_for(Action::kEscortsGuard), prompt_for(Action::kEscortsHold)),
                 style::kBody);
}

}  // namespace towline
