#include <fmt/format.h>

#include <algorithm>

#include "content/defs/catalog.hpp"
#include "core/strings.hpp"
#include "sim/combat/weapons.hpp"
#include "sim/economy/outfitter.hpp"
#include "ui/port/port_tabs.hpp"
#include "ui/widgets/cards.hpp"

namespace towline {
namespace {

std::string slot_name(const Slot& slot) {
  return fmt::format("{} {}", kSizeNames.at(static_cast<std::size_t>(slot.size)),
                     kSlotKindNames.at(static_cast<std::size_t>(slot.kind)));
}

/// What the comparison of whole ships does not show.
std::string particulars(const OutfitDef& outfit) {
  const WeaponSpec& weapon = outfit.weapon;
  if (outfit.kind == OutfitKind::kHarpoon)
    return fmt::format("Reaches {} m, and parts at {} kN.", grouped(outfit.harpoon.range),
                       grouped(outfit.harpoon.strength));
  if (outfit.kind == OutfitKind::kWinch)
    return fmt::format("Reels {} m at {} m/s, against {} kN.", grouped(outfit.winch.capacity),
                       grouped(outfit.winch.reel_speed), grouped(outfit.winch.pull));
  if (outfit.kind == OutfitKind::kAfterburner)
    return fmt::format("Thrust × {:g} and speed × {:g}, for {:g} fuel a second.", outfit.afterburner.thrust,
                       outfit.afterburner.speed, outfit.afterburner.fuel);
  if (outfit.kind == OutfitKind::kSystem) return "";
  return fmt::format("{} {}damage and {} energy a second, out to {} m.{}", grouped(weapon.damage / weapon.delay),
                     weapon.ion ? "ion " : "", grouped(weapon.energy / weapon.delay), grouped(weapon.range),
                     weapon.ammo > 0 ? fmt::format(" Holds {} rounds.", weapon.ammo) : "");
}

void draw_preview(PortPage& page, Rect area, int slot, const std::shared_ptr<const OutfitDef>& outfit) {
  Gui& gui = page.gui;
  const Ship& ship = page.ship();
  const Mount* old = mount_in(ship, slot);
  const bool fitted = old != nullptr && old->outfit == outfit;
  const Credits change = refit_value(page.world, slot, outfit.get());
  const std::string deed = !outfit ? "Sell " : old != nullptr ? "Swap " : "Buy and fit ";
  page.button("fit", area.cut_bottom(kButtonHeight, 6), fitted ? "Fitted" : deed + terms(change), Refit{slot, outfit});

  const OutfitDef& shown = outfit ? *outfit : *old->outfit;
  Rect head = area.cut_top(60, 2);
  gui.icon(head, "outfits", shown.id);
  gui.text(head, outfit ? shown.name : "Without the " + shown.name, style::kHeading);
  gui.paragraph(area, shown.description, style::kBody);
  gui.paragraph(area, particulars(shown), style::kNote);
  draw_comparison(gui, area, derived_stats(*ship.def, ship.mounts),
                  derived_stats(*ship.def, refitted(ship, slot, outfit)), "After", true);
}

}  // namespace

void draw_outfitter(PortPage& page) {
  Gui& gui = page.gui;
  const Ship& ship = page.ship();
  const std::vector<Slot>& slots = ship.def->slots;
  Rect area = page.area;
  if (slots.empty()) return gui.paragraph(area, "This ship has no slots.", style::kProse);

  Rect left = area.cut_left(350, 16);
  gui.text(left.cut_top(22, 4), fmt::format("Your {}'s slots", ship.def->name), style::kNote);
  const std::size_t before = page.list.selected;
  const bool opened = gui.list("slots", left, page.list, slots.size(), kPortRow, [&](std::size_t i, Rect row) {
    const Mount* mount = mount_in(ship, static_cast<int>(i));
    gui.text(row.cut_left(108), sentence(slot_name(slots[i])), style::kNote);
    gui.icon(row, "outfits", mount != nullptr ? mount->outfit->id : "");
    gui.text(row, mount != nullptr ? mount->outfit->name : "Empty",
             style::in(mount != nullptr ? theme::kInk : theme::kDim, style::kProse));
  });
  if (page.list.selected != before) page.second_list = {};

  const auto slot = static_cast<int>(page.list.selected);
  const Mount* old = mount_in(ship, slot);
  std::vector<std::shared_ptr<const OutfitDef>> stock = outfits_for_sale(page.ui.catalog(), page.port_entry);
  std::erase_if(stock, [&](const auto& outfit) { return !fits(*outfit, slots[page.list.selected]); });
  if (old != nullptr) stock.emplace_back();

  Rect middle = area.cut_left(360, 20);
  gui.text(middle.cut_top(22, 4), stock.empty() ? "Nothing for that slot is sold here" : "For that slot", style::kNote);
  const bool chosen = gui.list("stock", middle, page.second_list, stock.size(), kPortRow, [&](std::size_t i, Rect row) {
    if (!stock[i]) {
      gui.text(row.cut_right(110), "+" + english(credits_text(resale_value(page.world, *old))),
               style::in(theme::kGood, style::kFigure));
      return gui.text(row, "Sell what is fitted", style::in(theme::kDim, style::kProse));
    }
    const bool affordable = payment_refusal(*page.world.career, refit_value(page.world, slot, stock[i].get())).empty();
    const bool fitted = old != nullptr && old->outfit == stock[i];
    gui.text(row.cut_right(110), fitted ? "Fitted" : grouped(stock[i]->price) + " cr",
             style::in(fitted       ? theme::kAccent
                       : affordable ? theme::kInk
                                    : theme::kCaution,
                       style::kFigure));
    gui.icon(row, "outfits", stock[i]->id);
    gui.text(row, stock[i]->name, style::kProse);
  });
  if (stock.empty()) return;
  draw_preview(page, area, slot, stock[page.second_list.selected]);
  if (opened) gui.focus("stock");
  if (chosen) gui.focus("fit");
}

}  // namespace towline
