#include "content/defs/outfit_def.hpp"

#include <algorithm>

#include "content/career/rank_def.hpp"
#include "content/defs/behaviour.hpp"
#include "content/schema/schema.hpp"

namespace towline {
namespace {

void walk_weapon(Schema& s, WeaponSpec& weapon) {
  s.number({"damage", "The damage done by each shot, or by each second of a beam.", kRequired}, weapon.damage,
           {0, 1e15});
  s.number({"range", "How far the weapon reaches.", kRequired}, weapon.range, {0.1, 1e6, "m"});
  s.number({"energy", "The energy used by each shot, or by each second of a beam."}, weapon.energy, {0, 1e15});
  s.colour({"colour", "The colour of the weapon's fire."}, weapon.colour);
  s.reference({"sound", "The sound of the weapon's fire. A beam's sound is played as a loop.", "by its kind"},
              weapon.sound, "sounds");
}

void walk_trigger(Schema& s, WeaponSpec& weapon, bool is_missile) {
  constexpr std::array<std::string_view, 2> kTriggers{"primary", "secondary"};
  std::size_t trigger = is_missile ? 1 : 0;
  s.choice({"trigger", "Which key fires the weapon.", R"(`"secondary"` for a missile, else `"primary"`)"}, trigger,
           kTriggers);
  weapon.secondary = trigger == 1;
  s.flag(
      {"ion", "An ion weapon disables a ship whose shield is down, without harming the armour. It does not cut lines."},
      weapon.ion);
}

void walk_rounds(Schema& s, WeaponSpec& weapon) {
  s.number({"speed", "The speed of the shots, relative to the ship.", kRequired}, weapon.speed, {0.1, 1e7, "m/s"});
  s.number({"spread", "Shots stray by up to this angle to either side."}, weapon.spread, {0, 180, "°"});
  s.whole({"ammo", "How many shots the weapon holds. 0 means no limit."}, weapon.ammo, {0, 1e9});
}

/// Shots take the names before "ray", and beams the rest.
void walk_fire_look(Schema& s, WeaponSpec& weapon, bool is_beam) {
  const auto first_beam = static_cast<std::size_t>(FireLook::kRay);
  const std::span names(kFireLookNames);
  std::size_t look = weapon.ion ? static_cast<std::size_t>(is_beam ? FireLook::kArc : FireLook::kOrb)
                     : is_beam  ? first_beam
                                : 0;
  look -= is_beam ? first_beam : 0;
  s.choice({"look", is_beam ? "How the beam is drawn." : "How the shots are drawn. Their size follows `damage`.",
            is_beam ? R"(`"arc"` if `ion`, else `"ray"`)" : R"(`"orb"` if `ion`, else `"bolt"`)"},
           look, is_beam ? names.subspan(first_beam) : names.subspan(0, first_beam));
  weapon.look = static_cast<FireLook>(look + (is_beam ? first_beam : 0));
}

void walk_armament(Schema& s, OutfitDef& outfit, bool known) {
  using enum OutfitKind;
  WeaponSpec& weapon = outfit.weapon;
  const auto section = [&](const char* heading, std::initializer_list<OutfitKind> kinds) {
    return s.section(heading, known && std::ranges::count(kinds, outfit.kind) > 0);
  };
  if (section("Every weapon, and point defence", {kGun, kTurret, kBeam, kMissile, kPointDefence}))
    walk_weapon(s, weapon);
  if (section("Every weapon", {kGun, kTurret, kBeam, kMissile})) walk_trigger(s, weapon, outfit.kind == kMissile);
  if (section("A gun, turret, missile or point defence", {kGun, kTurret, kMissile, kPointDefence})) {
    s.number({"delay", "The time between shots.", kRequired}, weapon.delay, {1e-4, 3600, "s"});
  }
  if (section("A gun, turret or missile", {kGun, kTurret, kMissile})) walk_rounds(s, weapon);
  if (section("A gun or beam", {kGun, kBeam}))
    s.number({"arc", "How far the weapon swings to lead the target."}, weapon.arc, {0, 180, "°"});
  if (section("A gun or turret", {kGun, kTurret})) walk_fire_look(s, weapon, false);
  if (section("A beam", {kBeam})) walk_fire_look(s, weapon, true);
  if (section("A turret or missile", {kTurret, kMissile}))
    s.number({"turn", "How fast the turret or missile turns."}, weapon.turn, {0, 36000, "°/s"});
  if (section("A missile", {kMissile}))
    s.number({"armour", "The damage from point defence that stops the missile."}, weapon.armour, {0.001, 1e15});
}

void walk_afterburner(Schema& s, AfterburnerSpec& burner) {
  s.number({"thrust", "Multiplies the ship's `thrust` while it burns."}, burner.thrust, {1, 100});
  s.number({"speed", "Multiplies the ship's `speed` while it burns."}, burner.speed, {1, 100});
  s.number({"fuel", "The fuel that the afterburner uses each second."}, burner.fuel, {0, 1e15});
}

void walk_active(Schema& s, ActiveSpec& active) {
  s.number({"cooldown", "The wait after the outfit has acted or gone off, before it can be used again."},
           active.cooldown, {0.1, 1e6, "s"});
  s.number({"energy", "The energy that each use takes."}, active.energy, {0, 1e15});
  s.number({"duration", "How long the outfit stays on. With 0, it acts once."}, active.duration, {0, 1e9, "s"});
  s.number({"drain", "The energy that the outfit takes each second while it is on."}, active.drain, {0, 1e15});
  s.choice({"use", "When the base game's pilots use the outfit."}, active.use, kPilotUseNames);
  s.number({"range", "Those pilots use it only with their enemy this near."}, active.range, {0, 1e6, "m"});
}

void walk_harpoon(Schema& s, HarpoonSpec& harpoon) {
  s.number({"range", "How far from the ship the harpoon can take hold.", kRequired}, harpoon.range, {5, 5000, "m"});
  s.number({"strength", "The tension at which the line parts.", kRequired}, harpoon.strength, {0.001, 1e15, "kN"});
  walk_line(s, harpoon.stiffness, harpoon.damping, harpoon.max_stretch);
  s.number({"line_mass", "The mass of each metre of line."}, harpoon.line_mass, {1e-6, 1000, "t/m"});
  s.number({"toughness", "The damage from weapons that cuts the line."}, harpoon.toughness, {0.001, 1e15});
  s.number({"speed", "The harpoon's speed, relative to the ship."}, harpoon.speed, {1, 1e5, "m/s"});
  s.number({"arc", "How far to either side of the nose the harpoon can aim."}, harpoon.arc, {0, 180, "°"});
  s.number({"delay", "The time to reload once the line is gone."}, harpoon.delay, {0, 3600, "s"});
  s.flag({"second", "If true, and the ship has another harpoon, this is a [second line](salvage.md#gear)."},
         harpoon.second);
  s.flag({"heat_proof", "If true, `tether:heat` does not weaken the line."}, harpoon.heat_proof);
}

void walk_find(Schema& s, FindSpec& find) {
  s.choice({"tone", "How the find is marked on the load."}, find.tone, kFindToneNames);
  s.flag({"obvious", "If true, the player sees the find without a scan."}, find.obvious);
  std::shared_ptr<const Silhouette> unused;
  s.image({"icon", "A small picture, which is drawn on the load."}, find.icon, unused);
  s.reference({"owner", "The load can be returned to this faction."}, find.owner, "factions");
  s.reference({"holds", "Stripping the load gives the player this outfit, in place of the find's `price`."}, find.holds,
              OutfitDef::kFolder);
}

void walk_winch(Schema& s, WinchSpec& winch) {
  s.number({"reel_speed", "How fast the winch hauls in and pays out.", kRequired}, winch.reel_speed,
           {0.01, 1e4, "m/s"});
  s.number({"pull", "The tension at which the winch stalls."}, winch.pull, {0.001, 1e15, "kN"});
  s.number({"capacity", "The most line that the winch pays out."}, winch.capacity, {5, 5000, "m"});
}

}  // namespace

std::optional<SlotKind> slot_for(OutfitKind kind) {
  using enum SlotKind;
  constexpr std::array<std::optional<SlotKind>, kOutfitKindNames.size()> kSlots{
      kGun, kTurret, kGun, kGun, kTurret, kTow, kTow, kSystem, kSystem, kGear, std::nullopt};
  return kSlots.at(static_cast<std::size_t>(kind));
}

void walk_changes(Schema& s, StatChanges& changes) {
  if (s.documenting()) {
    s.raw({"add", "Amounts to add to the ship's stats. They may be negative."}, "numbers by stat");
    s.raw({"multiply", "Multiplies the ship's stats, after every addition."}, "numbers from 0 to 1000 by stat");
    return;
  }
  s.record({"add"}, [&](Schema& add) {
    for (std::size_t i = 0; i < kStats.size(); ++i)
      add.number({kStats[i].name}, changes[i].add, {-kStats[i].high, kStats[i].high, kStats[i].unit});
  });
  s.record({"multiply"}, [&](Schema& multiply) {
    for (std::size_t i = 0; i < kStats.size(); ++i) multiply.number({kStats[i].name}, changes[i].multiply, {0, 1000});
  });
}

void walk_line(Schema& s, double& stiffness, double& damping, double& max_stretch) {
  s.number({"stiffness", "The line's steady tension is its stiffness times the share by which it is stretched."},
           stiffness, {1, 1e12, "kN"});
  s.number({"damping", "The damping ratio of two bodies bouncing on the line."}, damping, {0, 10});
  s.number({"max_stretch", "The share by which the line can stretch before it comes to a dead stop."}, max_stretch,
           {0, 10});
}

void walk(Schema& s, OutfitDef& outfit) {
  s.shown_text({"name", "The name that players see.", kRequired}, outfit.name, kMaxNameLength);
  const bool known =
      s.choice({"kind", "Decides which of the fields below the outfit has.", kRequired}, outfit.kind, kOutfitKindNames);
  s.choice({"size", "The outfit fits a slot of this size or larger."}, outfit.size, kSizeNames);
  s.number({"mass", "The mass that the outfit adds to the ship."}, outfit.mass, {0, 1e9, "t"});
  s.number({"price", "The price of the outfit."}, outfit.price, {0, 1e15, "credits"});
  s.texts({"sold_at", "The ids or tags of the ports that sell the outfit."}, outfit.sold_at);
  walk_sold_if(s, outfit.sold_if);
  walk_needed_rank(s, "The [rank](company.md#the-licence) that the player needs to buy it.", outfit.rank);
  s.shown_text({"description", "A line or two about the outfit."}, outfit.description, kMaxProseLength);
  s.number({"padding", "The ship's collisions are harmless up to this much more speed."}, outfit.padding,
           {0, 1e4, "m/s"});
  walk_changes(s, outfit.changes);
  walk_behaviour(s, outfit, outfit.on);
  if (s.documenting() || s.has("active"))
    s.record({"active"}, [&](Schema& inner) { walk_active(inner, outfit.active.emplace()); });
  if (!s.documenting() && !outfit.active && outfit.on.contains("activate"))
    s.fault("on", "'on.activate' is never called, because the outfit has no 'active' table");
  if (!known) s.ignore_unknown_fields();
  walk_armament(s, outfit, known);
  const auto is = [&](OutfitKind kind) { return known && outfit.kind == kind; };
  if (s.section("An afterburner", is(OutfitKind::kAfterburner))) walk_afterburner(s, outfit.afterburner);
  if (s.section("A harpoon", is(OutfitKind::kHarpoon))) walk_harpoon(s, outfit.harpoon);
  if (s.section("A winch", is(OutfitKind::kWinch))) walk_winch(s, outfit.winch);
  if (s.section("A [find](salvage.md#finds-and-loads-with-character)", is(OutfitKind::kFind)))
    walk_find(s, outfit.find);
}

}  // namespace towline
