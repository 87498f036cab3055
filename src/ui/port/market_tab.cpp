
#include <algorithm>
#include <cmath>

#include "content/defs/catalog.hpp"
#include "core/strings.hpp"
#include "sim/economy/market.hpp"
#include "ui/port/port_tabs.hpp"
#include "view/frame/units.hpp"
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
    return gui.text(area, trc("price", "Usual"), style::in(theme::kDim, style::kBody));
  const Colour colour = off > 0 ? theme::kCaution : theme::kAccent;
  const Vec2 way{0, off > 0 ? -1.0 : 1.0};
  draw_chevron(gui.frame.canvas, mark + way * 3 - Vec2{3, 0}, way, 6, colour);
  const Text percent = signed_text(100 * off);
  gui.label(area, off > 0 ? trc("price", "High {}%", percent) : trc("price", "Low {}%", percent),
            style::in(colour, style::kBody));
}

std::optional<SellOffer> outlet_for(PortPage& page, const CommodityDef& commodity) {
  auto& known = page.memos.sell_offers.get(page.gui.frame.snapshot,
                                           [] { return std::map<std::string, std::optional<SellOffer>>(); });
  const auto [entry, is_new] = known.try_emplace(commodity.id);
  if (is_new) entry->second = best_sell_offer(page.world, commodity);
  return entry->second;
}

void draw_row(PortPage& page, const CommodityDef& commodity, const Columns& at) {
  Gui& gui = page.gui;
  const MarketItem* ware = page.location.port().ware(commodity);
  const int held = tonnes_of(page.ship().cargo, commodity);
  Rect name = at.name;
  gui.icon(name, "commodities", commodity.id);
  gui.text(name, tr_data(commodity.name), style::kProse);
  if (held > 0) gui.text(at.held, amount_figure(commodity, held), style::kFigure);
  const std::optional<SellOffer> outlet = outlet_for(page, commodity);
  const Text where =
      outlet ? trc("a price, a port and its distance", "{} at {}, {}", number_text(static_cast<double>(outlet->price)),
                   tr_data(outlet->entry->name()), jumps_text(outlet->jumps))
             : tr("None known");
  gui.text(at.outlet, where, style::in(outlet ? theme::kInk : theme::kDim, style::kBody));
  if (ware == nullptr) return gui.label(at.level, tr("Not traded"), style::in(theme::kDim, style::kBody));

  const Credits cost = -trade_value(page.world, page.location, *ware, 1);
  gui.text(at.buy, number_text(static_cast<double>(cost)), style::kFigure);
  gui.text(at.sell, number_text(static_cast<double>(trade_value(page.world, page.location, *ware, -1))),
           style::kFigure);
  draw_level(gui, at.level, commodity, market_price(page.world, page.location, *ware));
  if (outlet && outlet->price > cost)
    gui.text(at.gain, verbatim("+" + grouped(static_cast<double>(outlet->price - cost))),
             style::in(theme::kGood, style::kFigure));
}

/// Returns what Enter on the list does: sell what is aboard, or else fill up.
Trade draw_counter(PortPage& page, Rect area, const std::shared_ptr<const CommodityDef>& commodity) {
  Gui& gui = page.gui;
  const MarketItem* ware = page.location.port().ware(*commodity);
  gui.paragraph(area, tr_data(commodity->name), style::kHeading);
  const int held = most_to_sell(page.world, *commodity);
  const int most = ware != nullptr ? std::max(most_to_buy(page.world, *ware), 1) : 1;
  for (const int whole : {most, -std::max(held, 1)}) {
    if (ware == nullptr) break;
    const bool buying = whole > 0;
    const std::string id = buying ? "Buy" : "Sell";
    const int sign = buying ? 1 : -1;
    const Credits value = std::abs(trade_value(page.world, page.location, *ware, whole));
    const Text amount = amount_text(*commodity, std::abs(whole));
    page.button(
        id, area.cut_top(kButtonHeight, 5),
        buying ? tr("Buy {} for {}", amount, credits_text(value)) : tr("Sell {} for {}", amount, credits_text(value)),
        Trade{commodity, whole});
    const auto label = [&](int tonnes) {
      const Text figure = amount_figure(*commodity, tonnes);
      return buying ? trc("an amount", "Buy {}", figure) : trc("an amount", "Sell {}", figure);
    };
    Rect pair = area.cut_top(kButtonHeight, 18);
    page.button(id + "1", pair.cut_left(pair.size.x / 2 - 2.5, 5), label(1), Trade{commodity, sign});
    page.button(id + "10", pair, label(10), Trade{commodity, 10 * sign});
  }
  if (const std::optional<SellOffer> outlet = outlet_for(page, *commodity)) {
    const PortEntry& best = *outlet->entry;
    const int lot = held > 0 || ware == nullptr ? held : most;
    const Credits there = trade_value(page.world, best, *best.port().ware(*commodity), -lot);
    const Text buyer = tr_data(best.name());
    // The space before a unit of weight is one at which a line cannot break.
    const Text amount =
        commodity->unit.empty() ? trc("tonnes", "{}\u00a0t", number_text(lot)) : amount_text(*commodity, lot);
    gui.paragraph(area,
                  held > 0 ? tr("{} would pay {} for your {}.", buyer, credits_text(there), amount)
                           : tr("{} would pay {} for those {}.", buyer, credits_text(there), amount),
                  style::kBody);
    page.button("course", area.cut_top(kButtonHeight, 12),
                page.world.career->destination == Destination{best.system->id, best.id()}
                    ? tr("Marked: {}", tr_data(best.name()))
                    : trc("as the destination", "Mark {}", tr_data(best.name())),
                ChooseDestination{Destination{best.system->id, best.id()}});
  }
  gui.paragraph(area,
                tr("{} on a row sells all that you have of it, or else buys all that you can. Prices move as "
                   "you trade, and slowly recover.",
                   prompt_for(Action::kConfirm)),
                style::kNote);
  return {commodity, held > 0 ? -held : most};
}

}  // namespace

void draw_market(PortPage& page) {
  std::vector<std::shared_ptr<const CommodityDef>> goods;
  for (const MarketItem& ware : page.location.port().market) goods.push_back(ware.commodity);
  for (const CargoItem& lot : page.ship().cargo) {
    if (std::ranges::count(goods, lot.commodity) == 0) goods.push_back(lot.commodity);
  }

  Gui& gui = page.gui;
  Rect table = page.area;
  const Rect counter = table.cut_right(260, 20);
  const Columns head(table.cut_top(22, 4).grown(-10));
  constexpr TextStyle kRight = style::aligned(Align::kRight, style::kNote);
  gui.label(head.name, tr("Credits a tonne"), style::kNote);
  gui.label(head.buy, trc("price to buy at", "Buy"), kRight);
  gui.label(head.sell, trc("price to sell at", "Sell"), kRight);
  Rect level = head.level;
  level.cut_left(18);
  gui.label(level, tr("Price here"), style::kNote);
  gui.label(head.held, trc("in the hold", "Aboard"), kRight);
  gui.label(head.outlet, tr("Best known place to sell"), style::kNote);
  gui.label(head.gain, tr("Profit"), kRight);
  const bool chosen = gui.list("goods", table, page.list, goods.size(), kPortRow,
                               [&](std::size_t i, Rect row) { draw_row(page, *goods[i], Columns(row)); });
  const Trade usual = draw_counter(page, counter, goods[page.list.selected]);
  if (chosen) page.ui.channel.send(usual);
}

}  // namespace towline
