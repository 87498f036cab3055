#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "content/defs/catalog.hpp"
#include "core/strings.hpp"
#include "sim/economy/market.hpp"
#include "ui/port/port_tabs.hpp"
#include "view/hud/instruments.hpp"

namespace towline {
namespace {

/// A price within this share of a commodity's swing is neither high nor low.
constexpr double kDefaultBand = 0.25;

struct Columns {
  explicit Columns(Rect row)
      : name(row.cut_left(150)),
        buy(row.cut_left(58)),
        sell(row.cut_left(66, 22)),
        level(row.cut_left(116)),
        held(row.cut_left(66, 24)),
        gain(row.cut_right(86)),
        outlet(row) {}

  Rect name, buy, sell, level, held, gain, outlet;
};

void draw_level(Gui& gui, Rect area, const CommodityDef& commodity, double price) {
  const double off = commodity.price > 0 ? price / commodity.price - 1 : 0;
  const Vec2 mark = area.cut_left(18).centre();
  if (std::abs(off) <= commodity.swing * kDefaultBand)
    return gui.text(area, "Usual", style::in(theme::kDim, style::kBody));
  const Colour colour = off > 0 ? theme::kCaution : theme::kAccent;
  const Vec2 way{0, off > 0 ? -1.0 : 1.0};
  draw_chevron(gui.frame.canvas, mark + way * 3 - Vec2{3, 0}, way, 6, colour);
  gui.text(area, fmt::format("{} {:+.0f}%", off > 0 ? "High" : "Low", 100 * off), style::in(colour, style::kBody));
}

void draw_row(PortPage& page, const CommodityDef& commodity, const Columns& at) {
  Gui& gui = page.gui;
  const MarketItem* ware = page.port_entry.port().ware(commodity);
  const int held = tonnes_of(page.ship().cargo, commodity);
  Rect name = at.name;
  gui.icon(name, "commodities", commodity.id);
  gui.text(name, commodity.name, style::kProse);
  if (held > 0) gui.text(at.held, grouped(held) + " t", style::kFigure);
  const std::optional<SellOffer> outlet = best_sell_offer(page.world, commodity);
  const std::string where = outlet ? fmt::format("{} at {}, {}", grouped(static_cast<double>(outlet->price)),
                                                 outlet->entry->name(), jumps_text(outlet->jumps))
                                   : "None known";
  gui.text(at.outlet, where, style::in(outlet ? theme::kInk : theme::kDim, style::kBody));
  if (ware == nullptr) return gui.text(at.level, "Not traded", style::in(theme::kDim, style::kBody));

  const Credits cost = -trade_value(page.world, page.port_entry, *ware, 1);
  gui.text(at.buy, grouped(static_cast<double>(cost)), style::kFigure);
  gui.text(at.sell, grouped(static_cast<double>(trade_value(page.world, page.port_entry, *ware, -1))), style::kFigure);
  draw_level(gui, at.level, commodity, market_price(page.world, page.port_entry, *ware));
  if (outlet && outlet->price > cost)
    gui.text(at.gain, "+" + grouped(static_cast<double>(outlet->price - cost)),
             style::in(theme::kGood, style::kFigure));
}

/// Returns what Enter on the list does: sell what is aboard, or else fill up.
Trade draw_counter(PortPage& page, Rect area, const std::shared_ptr<const CommodityDef>& commodity) {
  Gui& gui = page.gui;
  const MarketItem* ware = page.port_entry.port().ware(*commodity);
  gui.paragraph(area, commodity->name, style::kHeading);
  const int held = most_to_sell(page.world, *commodity);
  const int most = ware != nullptr ? std::max(most_to_buy(page.world, *ware), 1) : 1;
  for (const int whole : {most, -std::max(held, 1)}) {
    if (ware == nullptr) break;
    const std::string verb = whole > 0 ? "Buy" : "Sell";
    const int sign = whole > 0 ? 1 : -1;
    const Credits value = std::abs(trade_value(page.world, page.port_entry, *ware, whole));
    page.button(verb, area.cut_top(kButtonHeight, 5),
                fmt::format("{} {} t for {}", verb, grouped(std::abs(whole)), english(credits_text(value))),
                Trade{commodity, whole});
    Rect pair = area.cut_top(kButtonHeight, 18);
    page.button(verb + "1", pair.cut_left(pair.size.x / 2 - 2.5, 5), verb + " 1 t", Trade{commodity, sign});
    page.button(verb + "10", pair, verb + " 10 t", Trade{commodity, 10 * sign});
  }
  if (const std::optional<SellOffer> outlet = best_sell_offer(page.world, *commodity)) {
    const PortEntry& best = *outlet->entry;
    const int lot = held > 0 || ware == nullptr ? held : most;
    const Credits there = trade_value(page.world, best, *best.port().ware(*commodity), -lot);
    gui.paragraph(area,
                  fmt::format("{} would pay {} for {} {}\u00a0t.", best.name(), english(credits_text(there)),
                              held > 0 ? "your" : "those", grouped(lot)),
                  style::kBody);
    page.button("course", area.cut_top(kButtonHeight, 12),
                (page.world.career->destination == Destination{best.system->id, best.id()} ? "Marked: " : "Mark ") +
                    best.name(),
                ChooseDestination{Destination{best.system->id, best.id()}});
  }
  gui.paragraph(area,
                fmt::format("{} on a row sells all that you have of it, or else buys all that you can. Prices move as "
                            "you trade, and slowly recover.",
                            prompt_for(Action::kConfirm)),
                style::kNote);
  return {commodity, held > 0 ? -held : most};
}

}  // namespace

void draw_market(PortPage& page) {
  std::vector<std::shared_ptr<const CommodityDef>> goods;
  for (const MarketItem& ware : page.port_entry.port().market) goods.push_back(ware.commodity);
  for (const CargoItem& lot : page.ship().cargo) {
    if (std::ranges::count(goods, lot.commodity) == 0) goods.push_back(lot.commodity);
  }

  Gui& gui = page.gui;
  Rect table = page.area;
  const Rect counter = table.cut_right(260, 20);
  const Columns head(table.cut_top(22, 4).grown(-10));
  constexpr TextStyle kRight = style::aligned(Align::kRight, style::kNote);
  gui.text(head.name, "Credits a tonne", style::kNote);
  gui.text(head.buy, "Buy", kRight);
  gui.text(head.sell, "Sell", kRight);
  gui.text(head.level, "     Price here", style::kNote);
  gui.text(head.held, "Aboard", kRight);
  gui.text(head.outlet, "Best known place to sell", style::kNote);
  gui.text(head.gain, "Profit", kRight);
  const bool chosen = gui.list("goods", table, page.list, goods.size(), kPortRow,
                               [&](std::size_t i, Rect row) { draw_row(page, *goods[i], Columns(row)); });
  const Trade usual = draw_counter(page, counter, goods[page.list.selected]);
  if (chosen) page.ui.channel.send(usual);
}

}  // namespace towline
