#include "script/api/ship_staging.hpp"

#include "content/defs/catalog.hpp"
#include "script/api/player_api.hpp"
#include "script/api/ship_api.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

int set_ship(lua_State* lua) {
  const ShipId ship = check_ship(lua, 1);
  ShipSettings settings;
  luaL_checktype(lua, 2, LUA_TTABLE);
  read_options(lua, 2, "ship:set", [&](Schema& s) { walk_ship_settings(s, settings); });
  Refusal refusal;
  for (std::size_t i = 0; i < settings.traits.size() && refusal.empty(); ++i) {
    if (const std::optional<bool> on = settings.traits[i])
      refusal = submit(lua, SetTrait{ship, static_cast<Trait>(i), *on, api_of(lua).effect_source()}).refusal;
  }
  return refusal.empty() && settings.name ? submit_and_report(lua, Rename{ship, *settings.name})
                                          : push_verdict(lua, refusal);
}

int modify_ship(lua_State* lua) {
  Modify command{
      .ship = check_ship(lua, 1), .name = check_utf8(lua, 2, kMaxNameLength), .source = api_of(lua).effect_source()};
  read_options(lua, 3, "ship:modify", [&](Schema& s) { walk_modifier(s, command); });
  return submit_and_report(lua, command);
}

int ship_says(lua_State* lua) {
  return submit_and_report(lua, Say{check_ship(lua, 1), check_message(lua, 2, 2 * kMaxNameLength)});
}

int ship_travels(lua_State* lua) {
  return submit_and_report(lua, BeginJourney{check_ship(lua, 1), check_destination(lua, 2)});
}

int push_on_ship(lua_State* lua) {
  Push command{check_ship(lua, 1), check_vector(lua, 2)};
  if (!lua_isnoneornil(lua, 3)) command.at = check_vector(lua, 3);
  if (lua_isnoneornil(lua, 4)) return submit_and_report(lua, command);
  return submit_and_report(lua, PushSteadily{command.ship, command.impulse, command.at,
                                             check_number(lua, 4, "the seconds", PushSteadily::kSeconds)});
}

template <class Kind>
int with_outfit(lua_State* lua) {
  return submit_and_report(lua, Kind{check_ship(lua, 1), check_def<OutfitDef>(lua, 2)});
}

template <bool Remove>
int change_cargo(lua_State* lua) {
  ChangeCargo command{.ship = check_ship(lua, 1), .remove = Remove};
  luaL_checktype(lua, 2, LUA_TTABLE);
  read_arguments(lua, Remove ? "ship:remove_cargo" : "ship:add_cargo", {nullptr, "cargo"},
                 [&](Schema& s) { walk_cargo(s, "cargo", "", command.cargo); });
  return submit_and_report(lua, command);
}

int scan_ship(lua_State* lua) { return submit_and_report(lua, Scan{check_ship(lua, 1), check_ship(lua, 2)}); }

int signal_ship(lua_State* lua) {
  return submit_and_report(lua, SignalShip{check_ship(lua, 1), check_utf8(lua, 2, kMaxNameLength),
                                           lua_isnoneornil(lua, 3) ? Value{} : check_data(lua, 3)});
}

template <Trait Kind>
int has_trait(lua_State* lua) {
  push(lua, record_of(lua).is(Kind));
  return 1;
}

template <double Stats::* Stat>
int stat_of(lua_State* lua) {
  const Ship& ship = record_of(lua);
  push(lua, ship.def ? ship.stats.*Stat : 0.0);
  return 1;
}

template <bool Left>
int count_rounds(lua_State* lua) {
  std::int64_t rounds = 0;
  for (const Mount& mount : record_of(lua).mounts)
    rounds += std::max(mount.outfit->weapon.ammo - (Left ? mount.fired : 0), 0);
  push(lua, rounds);
  return 1;
}

int ion_charge(lua_State* lua) {
  push(lua, record_of(lua).ion);
  return 1;
}

int list_slots(lua_State* lua) {
  const Ship& ship = record_of(lua);
  push_list(lua, ship.def ? std::span(ship.def->slots) : std::span<const Slot>(), [&](const Slot& slot) {
    lua_newtable(lua);
    set_field(lua, "kind", kSlotKindNames.at(static_cast<std::size_t>(slot.kind)));
    set_field(lua, "size", kSizeNames.at(static_cast<std::size_t>(slot.size)));
    if (const Mount* mount = mount_in(ship, static_cast<int>(&slot - ship.def->slots.data())))
      set_field(lua, "outfit", mount->outfit->id);
  });
  return 1;
}

int can_hold_outfit(lua_State* lua) {
  const Ship& ship = record_of(lua);
  const auto outfit = check_def<OutfitDef>(lua, 2);
  std::vector<int> places;
  for (int i = 0; ship.def && i < std::ssize(ship.def->slots); ++i) {
    if (fits(*outfit, ship.def->slots[static_cast<std::size_t>(i)])) places.push_back(i + 1);
  }
  push_list(lua, places, [&](int place) { push(lua, place); });
  return 1;
}

int list_actives(lua_State* lua) {
  const World& world = api_of(lua).world;
  const Ship& ship = record_of(lua);
  push_list(lua, active_outfits(ship), [&](const std::shared_ptr<const OutfitDef>& outfit) {
    const ActiveSpec& spec = *outfit->active;
    const Activation* used = find_activation(world, check_ship(lua, 1), *outfit);
    const bool on = used != nullptr && used->on;
    lua_newtable(lua);
    set_field(lua, "id", outfit->id);
    set_field(lua, "name", outfit->name);
    set_field(lua, "on", on);
    set_field(lua, "ready", check_command(world, Activate{check_ship(lua, 1), outfit}).empty());
    set_field(lua, "left", used != nullptr ? std::max(used->until - world.time(), 0.0) : 0.0);
    set_field(lua, "period", on ? spec.duration : spec.cooldown);
    set_field(lua, "use", kPilotUseNames.at(static_cast<std::size_t>(spec.use)));
    set_field(lua, "range", spec.range);
  });
  return 1;
}

int has_actives(lua_State* lua) {
  push(lua, !active_outfits(record_of(lua)).empty());
  return 1;
}

constexpr std::array kShipStagingMembers{
    Member{"max_armour", stat_of<&Stats::armour>, "number", "The ship's armour when it is whole."},
    Member{"max_shield", stat_of<&Stats::shield>, "number", "The ship's shield when it is full."},
    Member{"max_energy", stat_of<&Stats::energy>, "number", "The ship's energy when it is full."},
    Member{"max_fuel", stat_of<&Stats::fuel>, "number", "The fuel that the ship's tank holds."},
    Member{"max_cargo", stat_of<&Stats::cargo>, "number", "The tonnes that the ship's hold takes."},
    Member{"thrust", stat_of<&Stats::thrust>, "number", "The ship's full forward thrust, in kN."},
    Member{"turn", stat_of<&Stats::turn>, "number", "How fast the ship can turn, in degrees per second."},
    Member{"ammo", count_rounds<true>, "integer", "The rounds that are left in the weapons that count them."},
    Member{"max_ammo", count_rounds<false>, "integer", "The rounds that those weapons hold."},
    Member{"ion", ion_charge, "number", "The ion charge on the ship, which counts toward disabling it."},
    Member{"hidden", has_trait<Trait::kHidden>, "boolean", "Whether the ship is hidden."},
    Member{"invulnerable", has_trait<Trait::kInvulnerable>, "boolean", "Whether the ship is invulnerable."},
    Member{"slots", list_slots, "{ kind: string, size: string, outfit: string? }[]",
           "The hull's slots, with what is in each."},
    Member{"actives", guarded<list_actives>, "Active[]",
           "The ship's [active outfits](ships.md#active-outfits), in the order of their keys."},
    Member{"has_actives", guarded<has_actives>, "boolean",
           "Whether the ship has an active outfit. This is quicker to read than `actives`."},
    Member{"slots_for", guarded<can_hold_outfit>, "fun(self: Ship, outfit: string): integer[]",
           "The numbers of the slots that could take an outfit, whether or not they are free."},
    Member{"set", guarded<set_ship>, "fun(self: Ship, settings: ShipSettings): boolean, string?",
           "Gives the ship traits or a name. A trait [lasts](missions.md#staging) as long as the mission or outfit "
           "that gave it."},
    Member{"modify", guarded<modify_ship>, "fun(self: Ship, name: string, modifier?: Modifier): boolean, string?",
           "Changes the ship's stats, in place of any modifier that has this name. Nil removes it. It lasts as a trait "
           "does."},
    Member{"say", guarded<ship_says>, "fun(self: Ship, text: Text): boolean, string?",
           "Shows a line of speech beside the ship, and among the messages."},
    Member{"travel", guarded<ship_travels>, "fun(self: Ship, place: string): boolean, string?",
           "Sends the ship, with its tow, to a port or a system. It flies to the beacon, jumps, and waits at `place` "
           "under "
           "the same handle. Its pilot rests until it arrives or is given another order. A ship that no mission or "
           "scenario owns is gone once it jumps."},
    Member{"push", guarded<push_on_ship>,
           "fun(self: Ship, impulse: Point, at?: Point, seconds?: number): boolean, string?",
           "Gives the ship an impulse, in kN·s. At a place off its centre, that spins a ship that has no power. With "
           "`seconds`, the impulse is spread over that long, as a steady force."},
    Member{"fit", guarded<with_outfit<Fit>>, "fun(self: Ship, outfit: string): boolean, string?",
           "Fits an outfit in the first free slot that takes it. Only the player's ship needs a slot."},
    Member{"add_cargo", guarded<change_cargo<false>>,
           "fun(self: Ship, cargo: table<string, integer>): boolean, string?", "Puts cargo aboard, if all of it fits."},
    Member{"remove_cargo", guarded<change_cargo<true>>,
           "fun(self: Ship, cargo: table<string, integer>): boolean, string?",
           "Takes cargo off, if all of it is aboard."},
    Member{"scan", guarded<scan_ship>, "fun(self: Ship, other: Ship): boolean, string?",
           "Scans a ship that is near for [contraband](missions.md#contraband)."},
    Member{"activate", guarded<with_outfit<Activate>>, "fun(self: Ship, outfit: string): boolean, string?",
           "Uses an active outfit, as the player's key does. The outfit's handler runs later, and may still turn the "
           "use down."},
    Member{"deactivate", guarded<with_outfit<Deactivate>>, "fun(self: Ship, outfit: string): boolean, string?",
           "Switches an active outfit off before its time is up."},
    Member{"signal", guarded<signal_ship>, "fun(self: Ship, name: string, data?: table): boolean, string?",
           "Sends a [signal](missions.md#signals) to this ship's pilot, hull and outfits alone."},
};

}  // namespace

std::span<const Member> ship_staging_members() { return kShipStagingMembers; }

void walk_ship_settings(Schema& s, ShipSettings& settings) {
  constexpr std::array<std::string_view, kTraitNames.size()> kMeanings{
      "The ship is an enemy of the player and the player's escorts, and fighting it costs no standing.",
      "The ship is a friend of theirs, whatever its faction thinks and whatever they do to it.",
      "Nothing damages the ship or its seams.",
      "The ship is not drawn or marked, and radar, pilots, turrets, missiles and scans lose it. It is still solid."};
  for (std::size_t i = 0; i < kTraitNames.size(); ++i)
    s.either({kTraitNames[i], kMeanings[i], "as it is"}, settings.traits[i]);
  if (Text name; s.message({"name", "The name that players see. An empty one restores the hull's.", "as it is"}, name,
                           kMaxNameLength))
    settings.name = std::move(name);
  if (settings.traits[0] == true && settings.traits[1] == true)
    s.fault("friendly", "a ship cannot be both 'hostile' and 'friendly'");
}

void walk_modifier(Schema& s, Modify& modifier) {
  StatChanges changes;
  walk_changes(s, changes);
  for (std::size_t i = 0; i < kStats.size(); ++i) {
    if (changes[i].add != 0 || changes[i].multiply != 1)
      modifier.edits.push_back({std::string(kStats[i].name), changes[i].add, changes[i].multiply});
  }
  if (double seconds = 0; s.number(
          {"seconds", "The modifier wears off after this long, even if the ship that made it is gone first.", "none"},
          seconds, Modify::kSeconds))
    modifier.seconds = seconds;
}

}  // namespace towline
