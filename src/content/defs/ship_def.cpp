#include "content/defs/ship_def.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/career/rank_def.hpp"
#include "content/defs/behaviour.hpp"
#include "content/defs/catalog.hpp"
#include "content/defs/fitting.hpp"
#include "core/assert.hpp"

namespace towline {
namespace {

constexpr std::size_t kMaxNozzles = 32;
constexpr std::size_t kMaxSlots = 64;

/// Walks one stat, with the name and range that `kStats` gives it.
bool stat(Schema& s, ShipDef& ship, double Stats::* member, std::string_view meaning, std::string_view otherwise = {}) {
  const auto found = std::ranges::find(kStats, member, &StatInfo::member);
  TOWLINE_ASSERT(found != kStats.end());
  const StatInfo& info = *found;
  return s.number({info.name, meaning, otherwise}, ship.*member, {info.low, info.high, info.unit});
}

void walk_stores(Schema& s, ShipDef& ship) {
  constexpr double kShieldRechargeTime = 20;  // s
  stat(s, ship, &Stats::armour, "The damage that the hull can take.");
  stat(s, ship, &Stats::shield, "The damage that the shield can take.");
  ship.shield_regen = ship.shield / kShieldRechargeTime;
  stat(s, ship, &Stats::shield_regen, "How fast the shield recharges once the hits stop.", "1/20 of `shield`");
  stat(s, ship, &Stats::energy, "The battery that weapons draw on.");
  stat(s, ship, &Stats::energy_regen, "How fast the battery recharges.");
  stat(s, ship, &Stats::fuel, "The tank that jumps and the afterburner draw on.");
  stat(s, ship, &Stats::cargo, "The size of the hold.");
}

void walk_flight(Schema& s, ShipDef& ship) {
  const bool has_mass = stat(s, ship, &Stats::mass, "The mass of the empty hull.", kRequired);
  // A faulty mass is one fault. It must not put every thrust out of range too.
  const Range force{0, kMaxAcceleration * (has_mass ? ship.mass : kMaxMass), "kN", "1e5 times the mass"};
  s.number({"thrust", "The force of the main engine. Acceleration is this over the mass.", kRequired}, ship.thrust,
           force);
  stat(s, ship, &Stats::speed,
       "The speed at which the stabilizers cut in. Top speed is this plus acceleration / `stabilization`.", kRequired);
  stat(s, ship, &Stats::turn, "The turn rate.", kRequired);
  ship.reverse_thrust = ship.strafe_thrust = ship.thrust / 2;
  s.number({"reverse_thrust", "The force of the braking thrusters.", "half of `thrust`"}, ship.reverse_thrust, force);
  s.number({"strafe_thrust", "The force of the side thrusters.", "half of `thrust`"}, ship.strafe_thrust, force);
  stat(s, ship, &Stats::stabilization, "How hard the stabilizers pull for each m/s above `speed`.");
  s.choice({"integrator",
            "The [method](physics.md#integrators) that computes the ship's flight. Euler is cheaper, and only "
            "first-order accurate."},
           ship.integrator, kIntegratorNames);
}

void walk_slot(Schema& s, Slot& slot) {
  const bool known =
      s.choice({"kind", "The kind of slot, which decides the [outfits](outfits.md) that fit.", kRequired}, slot.kind,
               kSlotKindNames);
  s.choice({"size", "The slot takes an outfit of this size or smaller."}, slot.size, kSizeNames);
  s.point({"at", "Where a weapon in the slot fires from."}, slot.at, {.high = 2, .unit = "radii"});
  if (!link(s, {"outfit", "The outfit that a new ship has in the slot."}, slot.outfit) || !known) return;
  const std::optional<SlotKind> needed = slot_for(slot.outfit->kind);
  if (!needed) {
    s.fault("outfit", fmt::format("'{}' is a find, which goes in no slot", slot.outfit->id));
  } else if (needed != slot.kind || slot.outfit->size > slot.size) {
    s.fault("outfit", fmt::format("'{}' does not fit here: it needs a {} {} slot", slot.outfit->id,
                                  kSizeNames.at(static_cast<std::size_t>(slot.outfit->size)),
                                  kSlotKindNames.at(static_cast<std::size_t>(*needed))));
  }
}

void walk_nozzle(Schema& s, Nozzle& nozzle) {
  s.point({"at", "The nozzle's mouth.", kRequired}, nozzle.at, {.high = 2, .unit = "radii"});
  s.number({"width", "The width of the flame."}, nozzle.width, {0.001, 2, "radii"});
}

void walk_look(Schema& s, ShipDef& ship) {
  walk_sprite(s, {"sprite", "The hull from above. Its longer side spans twice `radius`.", "a generated hull"}, ship);
  s.colour({"colour", "The accent colour of a generated hull."}, ship.colour);
  s.colour({"flame", "The colour of the thrusters' flames."}, ship.flame);
  s.record({"nozzles"}, [&](Schema& nozzles) {
    nozzles.list({"main", "Where the main engine's flames are drawn.", "one, astern"}, ship.main_nozzles, kMaxNozzles,
                 walk_nozzle);
    nozzles.list({"reverse", "Where the braking thrusters' flames are drawn.", "two"}, ship.reverse_nozzles,
                 kMaxNozzles, walk_nozzle);
    nozzles.list(
        {"side", "Where the side thrusters' flames are drawn. Each fires away from the centre line.", "two a side"},
        ship.side_nozzles, kMaxNozzles, walk_nozzle);
  });
}

}  // namespace

void walk_sprite(Schema& s, const Field& field, ShipDef& hull) {
  constexpr Range kSheetSide{1, 64};
  SpriteLayout& layout = hull.sprite_layout;
  s.choice({"sprite_faces", "The way that the nose points in the image."}, layout.faces, kFacingNames);
  s.record({"sprite_frame"}, [&](Schema& sheet) {
    sheet.whole({"columns", "The image is a sheet, with this many frames across."}, layout.columns, kSheetSide);
    sheet.whole({"rows", "It has this many frames down."}, layout.rows, kSheetSide);
    sheet.whole({"frame", "The frame to use, counted along each row from the top left."}, layout.frame,
                {1, 1.0 * layout.columns * layout.rows, "", "columns times rows"});
  });
  s.image(field, hull.sprite, hull.silhouette, layout);
}

void walk(Schema& s, ShipDef& ship) {
  s.shown_text({"name", "The name that players see.", kRequired}, ship.name, kMaxNameLength);
  walk_flight(s, ship);
  s.number({"radius", "Half the length of the hull."}, ship.radius, {0.1, 5000, "m"});
  walk_stores(s, ship);
  s.number({"price", "The price of the hull."}, ship.price, {0, 1e15, "credits"});
  s.texts({"sold_at", "The ids or tags of the ports that sell the ship."}, ship.sold_at);
  walk_sold_if(s, ship.sold_if);
  walk_needed_rank(s, "The [rank](company.md#the-licence) that the player needs to buy it.", ship.rank);
  s.list({"slots", "Where outfits go."}, ship.slots, kMaxSlots, walk_slot);
  if (const std::string fault = mass_fault(fitted_stats(ship, stock_outfits(ship))); ship.mass > 0 && !fault.empty())
    s.fault("slots", fault);
  s.points({"tow_points", "The points that tow lines are drawn from. The ship's harpoons take the points in turn.",
            "one, astern"},
           ship.tow_points, kMaxSlots, {.high = 2, .unit = "radii"});
  s.shown_text({"class", "A word or two for the ship's role, such as \"Freighter\"."}, ship.role, kMaxNameLength);
  s.shown_text({"description", "A line or two about the ship."}, ship.description, kMaxProseLength);
  walk_look(s, ship);
  walk_solid(s, ship, false);
  s.reference({"sound", "The sound of the main engine, played as a loop."}, ship.sound, "sounds");
  walk_behaviour(s, ship, ship.on);
}

}  // namespace towline
