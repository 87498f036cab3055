
#include <algorithm>
#include <utility>

#include "content/defs/catalog.hpp"
#include "sim/combat/weapons.hpp"
#include "sim/commands.hpp"
#include "sim/economy/outfitter.hpp"
#include "ui/port/port_tabs.hpp"
#include "ui/widgets/cards.hpp"
#include "ui/widgets/hangar.hpp"
#include "ui/widgets/menu.hpp"
#include "view/frame/units.hpp"

namespace towline {
namespace {

constexpr double kOutfitRow = 44;

/// The rows are in the order of `kSizeNames`, and the columns in the order of `kSlotKindNames`.
constexpr std::array<std::array<const char*, kSlotKindNames.size()>, kSizeNames.size()> kSlotLabels{
    {{tr_noop("Small gun"), tr_noop("Small turret"), tr_noop("Small tow"), tr_noop("Small system"),
      tr_noop("Small gear")},
     {tr_noop("Medium gun"), tr_noop("Medium turret"), tr_noop("Medium tow"), tr_noop("Medium system"),
      tr_noop("Medium gear")},
     {tr_noop("Large gun"), tr_noop("Large turret"), tr_noop("Large tow"), tr_noop("Large system"),
      tr_noop("Large gear")}}};

Text slot_name(const Slot& slot) {
  return tr_data(kSlotLabels.at(static_cast<std::size_t>(slot.size)).at(static_cast<std::size_t>(slot.kind)));
}

/// Describes the figures of an outfit that the comparison of whole ships does not show.
Text particulars(const OutfitDef& outfit) {
  const WeaponSpec& weapon = outfit.weapon;
  if (outfit.kind == OutfitKind::kHarpoon)
    return tr("Reaches {} m, and parts at {} kN.", number_text(outfit.harpoon.range),
              number_text(outfit.harpoon.strength));
  if (outfit.kind == OutfitKind::kWinch)
    return tr("Reels {} m at {} m/s, against {} kN.", number_text(outfit.winch.capacity),
              number_text(outfit.winch.reel_speed), number_text(outfit.winch.pull));
  if (outfit.kind == OutfitKind::kAfterburner)
    return tr("Thrust × {} and speed × {}, for {} fuel a second.", exact_text(outfit.afterburner.thrust),
              exact_text(outfit.afterburner.speed), exact_text(outfit.afterburner.fuel));
  if (outfit.kind >= OutfitKind::kSystem) return Text{};
  const Text damage = number_text(weapon.damage / weapon.delay);
  const Text energy = number_text(weapon.energy / weapon.delay);
  const Text range = number_text(weapon.range);
  std::vector<Text> sentences{weapon.ion
                                  ? tr("{} ion damage and {} energy a second, out to {} m.", damage, energy, range)
                                  : tr("{} damage and {} energy a second, out to {} m.", damage, energy, range)};
  if (weapon.ammo > 0) sentences.push_back(trn("Holds {} round.", "Holds {} rounds.", weapon.ammo, weapon.ammo));
  return join(std::move(sentences), " ");
}

Text fit_label(bool replaces, Credits change) {
  if (!replaces) return tr("Buy and fit for {}", credits_text(-change));
  return change > 0 ? tr("Swap and get {}", credits_text(change)) : tr("Swap for {}", credits_text(-change));
}

bool has_outfit_kind(const std::vector<Mount>& mounts, OutfitKind kind) {
  return std::ranges::any_of(mounts, [&](const Mount& mount) { return mount.outfit->kind == kind; });
}

/// What the port sells for a slot. The kind of outfit that is fitted comes first, or for an empty slot a harpoon if the
/// ship has none. Whatever would cost the ship an ability comes last. The order holds until another slot is chosen.
std::vector<std::shared_ptr<const OutfitDef>> stock_for(PortPage& page, int slot) {
  const Ship& ship = page.ship();
  std::vector<std::shared_ptr<const OutfitDef>> stock = outfits_for_sale(page.world, page.location);
  std::erase_if(stock,
                [&](const auto& outfit) { return !fits(*outfit, ship.def->slots[static_cast<std::size_t>(slot)]); });
  ListOrders& orders = page.orders;
  if (orders.hull == ship.def && orders.slot == slot) {
    std::ranges::stable_sort(stock, {},
                             [&](const auto& outfit) { return std::ranges::find(orders.outfits, outfit->id); });
    return stock;
  }
  const Mount* old = mount_in(ship, slot);
  std::ranges::stable_sort(stock, {}, [&](const auto& outfit) {
    const OutfitKind kind = outfit->kind;
    const bool wanted = old != nullptr ? kind == old->outfit->kind
                                       : kind == OutfitKind::kHarpoon && !has_outfit_kind(ship.mounts, kind);
    return std::pair(!lost_ability(ship.mounts, refitted(ship, slot, outfit)).empty(), !wanted);
  });
  orders.hull = ship.def;
  orders.slot = slot;
  orders.outfits.clear();
  for (const auto& outfit : stock) orders.outfits.push_back(outfit->id);
  return stock;
}

void confirm_refit(UiContext& ui, const Text& warning, const Text& deal, const Refit& refit) {
  const auto go_ahead = [refit](UiContext& here) {
    here.channel.send(refit);
    here.close();
  };
  open_menu(ui, "refit", tr("Do without it?"), {warning}, {{tr("Keep what is fitted"), go_back}, {deal, go_ahead}});
}

void draw_preview(PortPage& page, Rect area, int slot, const std::shared_ptr<const OutfitDef>& outfit) {
  Gui& gui = page.gui;
  const Ship& ship = page.ship();
  const Mount* old = mount_in(ship, slot);
  const bool fitted = old != nullptr && old->outfit == outfit;
  const Credits change = refit_value(page.world, slot, outfit.get());
  const Text label = outfit ? fit_label(old != nullptr, change) : sell_label(change);
  const Refit refit{slot, outfit};
  const Rect button = area.cut_bottom(kButtonHeight, 6);
  const Text warning = lost_ability(ship.mounts, refitted(ship, slot, outfit));
  if (warning.empty() || !check_command(page.world, refit).empty()) {
    page.button("fit", button, fitted ? trc("outfit", "Fitted") : label, refit);
  } else if (gui.button("fit", button, label)) {
    confirm_refit(page.ui, warning, label, refit);
  }

  if (outfit && old != nullptr && !fitted)
    gui.label(area.cut_bottom(18, 2),
              tr("Your {} fetches {}.", tr_data(old->outfit->name), credits_text(resale_value(page.world, *old))),
              style::kNote);
  const OutfitDef& shown = outfit ? *outfit : *old->outfit;
  const Text name = outfit ? tr_data(shown.name) : tr("Without the {}", tr_data(shown.name));
  const DerivedStats now = derived_stats(*ship.def, ship.mounts);
  const DerivedStats after = derived_stats(*ship.def, refitted(ship, slot, outfit));
  const auto height_of = [&](const Text& words, const TextStyle& text_style) {
    return words.empty()
               ? 0
               : text_style.size *
                     (0.5 + 1.55 * static_cast<double>(
                                       gui.frame.text_renderer.wrapped(words, text_style, area.size.x).size()));
  };
  const Text replaced = outfit && old != nullptr && !fitted && !particulars(*old->outfit).empty()
                            ? tr("Yours: {}", particulars(*old->outfit))
                            : Text{};
  // The picture has whatever room the words and the figures leave.
  const double words = 28 + height_of(warning, style::kBody) + height_of(tr_data(shown.description), style::kBody) +
                       height_of(particulars(shown), style::kNote) + height_of(replaced, style::kNote);
  const Rect stand = area.cut_top(std::clamp(area.size.y - words - comparison_height(now, after), 40.0, 220.0));
  gui.frame.glow(stand.centre(), stand.size.y * 0.85, faded(theme::kAccent, 0.22));
  if (const Texture* picture = gui.frame.sprites.picture("outfits", shown.id, stand.size.y))
    draw_sprite(gui.frame.canvas, {picture}, stand.centre(), {1, 0}, stand.size.y / 2,
                outfit ? Colour{} : rgb(0x707888));
  gui.label(area.cut_top(26, 2), name, style::kHeading);
  gui.paragraph(area, warning, style::in(theme::kCaution, style::kBody));
  gui.paragraph(area, tr_data(shown.description), style::kBody);
  gui.paragraph(area, particulars(shown), style::kNote);
  gui.paragraph(area, replaced, style::kNote);
  draw_comparison(gui, area, now, after, trc("after a refit", "After"), true);
}

/// Draws the list of slots, and beside it the ship with the same slots on it. Returns whether Enter was pressed on one.
bool draw_slots(PortPage& page, Rect area) {
  Gui& gui = page.gui;
  const Ship& ship = page.ship();
  const std::vector<Slot>& slots = ship.def->slots;
  Rect left = area.cut_left(214, 8);
  draw_hangar_floor(gui.frame, area);
  const std::vector<Vec2> places = draw_parked_hull(gui.frame, area, *ship.def, ship.mounts, page.list.selected);
  for (std::size_t i = 0; i < places.size(); ++i) {
    if (!gui.clicked(Rect{places[i], {}}.grown(20))) continue;
    page.list.selected = i;
    gui.focus("slots");
  }
  gui.label(left.cut_top(22, 4), tr("Your {}'s slots", tr_data(ship.def->name)), style::kNote);
  return gui.list("slots", left, page.list, slots.size(), kOutfitRow, [&](std::size_t i, Rect row) {
    const Mount* mount = mount_in(ship, static_cast<int>(i));
    if (i == page.list.selected) {
      const Vec2 edge{area.corner.x - 8, row.centre().y};
      const Vec2 bend = edge + Vec2{26, 0};
      const Colour colour = theme::kAccent;
      gui.frame.canvas.path(
          std::array<Vertex, 3>{{{edge, colour}, {bend, colour}, {places[i] + unit(bend - places[i]) * 20, colour}}},
          1.6);
    }
    gui.icon(row, "outfits", mount != nullptr ? mount->outfit->id : "");
    gui.label(row.cut_bottom(22, -4), slot_name(slots[i]), {12, theme::kDim});
    gui.label(row, mount != nullptr ? tr_data(mount->outfit->name) : trc("slot", "Empty"),
              {15, mount != nullptr ? theme::kInk : theme::kDim});
  });
}

void draw_stock_row(PortPage& page, Rect row, int slot, const std::shared_ptr<const OutfitDef>& outfit) {
  Gui& gui = page.gui;
  const Ship& ship = page.ship();
  const Mount* old = mount_in(ship, slot);
  gui.icon(row, "outfits", outfit ? outfit->id : "");
  const Rect price = row.cut_bottom(22, -4);
  if (!outfit) {
    gui.label(row, tr("Sell what is fitted"), {15, theme::kDim});
    return gui.label(price, join({verbatim("+"), credits_text(resale_value(page.world, *old))}, ""),
                     {13, theme::kGood});
  }
  const bool harmless = lost_ability(ship.mounts, refitted(ship, slot, outfit)).empty();
  gui.label(row, tr_data(outfit->name), {15, harmless ? theme::kInk : theme::kDim});
  const bool affordable = payment_refusal(*page.world.career, refit_value(page.world, slot, outfit.get())).empty();
  const bool fitted = old != nullptr && old->outfit == outfit;
  const Text cost =
      old == nullptr ? price_text(outfit->price) : fit_label(true, refit_value(page.world, slot, outfit.get()));
  gui.label(price, fitted ? trc("outfit", "Fitted") : cost,
            {13, fitted       ? theme::kAccent
                 : affordable ? theme::kGood
                              : theme::kCaution});
}

}  // namespace

Text lost_ability(const std::vector<Mount>& before, const std::vector<Mount>& after) {
  const auto loses = [&](OutfitKind kind) { return has_outfit_kind(before, kind) && !has_outfit_kind(after, kind); };
  if (loses(OutfitKind::kHarpoon)) return tr("You would have no harpoon, and could not tow.");
  if (loses(OutfitKind::kWinch)) return tr("You would have no winch, and could not reel in or pay out.");
  const auto is_armed = [](const std::vector<Mount>& mounts) {
    return std::ranges::any_of(mounts, [](const Mount& mount) {
      return is_weapon(mount.outfit->kind) && mount.outfit->kind != OutfitKind::kPointDefence;
    });
  };
  return is_armed(before) && !is_armed(after) ? tr("You would have no weapon.") : Text{};
}

void draw_outfitter(PortPage& page) {
  Gui& gui = page.gui;
  const Ship& ship = page.ship();
  const std::vector<Slot>& slots = ship.def->slots;
  Rect area = page.area;
  if (slots.empty()) return gui.paragraph(area, tr("This ship has no slots."), style::kProse);

  const std::size_t before = page.list.selected;
  const bool opened = draw_slots(page, area.cut_left(580, 10));
  if (page.list.selected != before) page.second_list = {};

  const auto slot = static_cast<int>(page.list.selected);
  const Mount* old = mount_in(ship, slot);
  std::vector<std::shared_ptr<const OutfitDef>> stock = stock_for(page, slot);
  if (old != nullptr) stock.emplace_back();

  Rect middle = area.cut_left(240, 16);
  gui.label(middle.cut_top(22, 4), stock.empty() ? tr("Nothing for that slot is sold here") : tr("For that slot"),
            style::kNote);
  const bool chosen = gui.list("stock", middle, page.second_list, stock.size(), kOutfitRow,
                               [&](std::size_t i, Rect row) { draw_stock_row(page, row, slot, stock[i]); });
  if (stock.empty()) return;
  draw_preview(page, area, slot, stock[page.second_list.selected]);
  if (opened) gui.focus("stock");
  if (chosen) gui.focus("fit");
}

}  // namespace towline
