#include "script/api/ship_api.hpp"

#include <array>

#include "content/defs/system_def.hpp"
#include "core/maths.hpp"
#include "physics/forces/drive.hpp"
#include "script/api/api.hpp"
#include "script/api/memory_api.hpp"
#include "script/api/order_api.hpp"
#include "script/api/salvage_api.hpp"
#include "script/api/ship_changes.hpp"
#include "script/api/ship_staging.hpp"
#include "script/api/tether_api.hpp"
#include "script/vm/handles.hpp"
#include "script/vm/to_value.hpp"
#include "sim/combat/boarding.hpp"
#include "sim/combat/seams.hpp"
#include "sim/combat/weapons.hpp"
#include "sim/flight/hull.hpp"
#include "sim/ships/sections.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

/// A ship that is gone reads as zeros and empty text, so that a script that holds one carries on.
template <auto Read>
int property(lua_State* lua) {
  const World& world = api_of(lua).world;
  const ShipId id = check_ship(lua, 1);
  push(lua, world.exists(id) ? Read(world, id.slot) : decltype(Read(world, 0)){});
  return 1;
}

bool alive(const World& /*world*/, BodyIndex /*i*/) { return true; }
Vec2 pos(const World& world, BodyIndex i) { return world.bodies.pos[i]; }
Vec2 vel(const World& world, BodyIndex i) { return world.bodies.vel[i]; }
double heading(const World& world, BodyIndex i) { return to_degrees(world.bodies.heading[i]); }
double spin(const World& world, BodyIndex i) { return to_degrees(world.bodies.spin[i]); }
double mass(const World& world, BodyIndex i) { return world.bodies.mass[i]; }
double inertia(const World& world, BodyIndex i) { return inertia_of(world.bodies, i); }
bool fixed(const World& world, BodyIndex i) { return world.bodies.fixed[i] != 0; }
double radius(const World& world, BodyIndex i) { return world.bodies.radius[i]; }
double top(const World& world, BodyIndex i) { return top_speed(world.bodies, i); }
int substeps(const World& world, BodyIndex i) { return world.bodies.substeps[i]; }
double armour(const World& world, BodyIndex i) { return world.ships[i].armour; }
double shield(const World& world, BodyIndex i) { return world.ships[i].shield; }
bool disabled(const World& world, BodyIndex i) { return world.ships[i].disabled; }
double energy(const World& world, BodyIndex i) { return world.ships[i].energy; }
double fuel(const World& world, BodyIndex i) { return world.ships[i].fuel; }
double health(const World& world, BodyIndex i) {
  const Ship& ship = world.ships[i];
  return std::max(ship.armour - ship.ion + ship.shield, 0.0) / (ship.stats.armour + ship.stats.shield);
}
double price(const World& world, BodyIndex i) { return price_with(*world.ships[i].def, world.ships[i].mounts); }
bool reserved(const World& world, BodyIndex i) { return world.ships[i].owner_id > kScenarioOwner; }
bool arriving(const World& world, BodyIndex i) { return in_transit(world.bodies, i); }
bool on_autopilot(const World& world, BodyIndex i) { return world.ships[i].autopilot; }
std::string_view duty(const World& world, BodyIndex i) {
  return kDutyNames.at(static_cast<std::size_t>(world.ships[i].duty));
}
std::string_view hull(const World& world, BodyIndex i) { return world.ships[i].def->id; }
std::string_view system(const World& world, BodyIndex i) {
  if (const std::optional<Dormant>& dormant = world.ships[i].dormant) return dormant->system;
  return world.system ? std::string_view(world.system->id) : "";
}
int room(const World& world, BodyIndex i) { return room_in_hold(world.ships[i]); }
double loot(const World& world, BodyIndex i) { return loot_in(world, world.ship_slots.id_at(i)); }
bool armed(const World& world, BodyIndex i) { return main_weapon(world.ships[i]) != nullptr; }
std::string_view kind(const World& world, BodyIndex i) {
  return kHullKindNames.at(static_cast<std::size_t>(world.ships[i].def->kind));
}
std::string_view order_name(const World& world, BodyIndex i) {
  return kOrderNames.at(static_cast<std::size_t>(world.ships[i].order.kind));
}
Text hull_name(const World& world, BodyIndex i) { return world.ships[i].name(); }
std::string_view assist(const World& world, BodyIndex i) {
  return kAssistNames.at(static_cast<std::size_t>(world.ships[i].assist));
}

int push_if_alive(lua_State* lua, ShipId id) {
  push_ship(lua, api_of(lua).world.alive(id) ? id : ShipId{});
  return 1;
}

int target(lua_State* lua) { return push_if_alive(lua, record_of(lua).target); }
int leader(lua_State* lua) { return push_if_alive(lua, record_of(lua).leader); }

int enemy(lua_State* lua) {
  const Aggro& aggro = record_of(lua).aggro;
  const World& world = api_of(lua).world;
  return push_if_alive(lua, world.time() < aggro.enemy_until && world.visible(aggro.enemy) ? aggro.enemy : ShipId{});
}

int faction(lua_State* lua) {
  const auto& def = api_of(lua).world.factions[record_of(lua).side].def;
  def ? push_text(lua, def->id) : lua_pushnil(lua);
  return 1;
}

int ship_cargo(lua_State* lua) {
  const Cargo& lots = record_of(lua).cargo;
  lua_newtable(lua);
  for (const CargoItem& lot : lots) set_field(lua, lot.commodity->id.c_str(), lot.tonnes);
  return 1;
}

int outfits(lua_State* lua) {
  push_list(lua, record_of(lua).mounts, [&](const Mount& mount) { push_text(lua, mount.outfit->id); });
  return 1;
}

int sections(lua_State* lua) {
  const std::shared_ptr<const ShipDef>& def = record_of(lua).def;
  push_list(lua, def ? std::span(def->sections) : std::span<const Section>(),
            [&](const Section& section) { push_text(lua, section.id); });
  return 1;
}

int seams(lua_State* lua) {
  const Ship& ship = record_of(lua);
  lua_newtable(lua);
  for (const Seam& seam : ship.def ? std::span(ship.def->seams) : std::span<const Seam>()) {
    if (seam_holds(ship, seam)) set_field(lua, seam.id.c_str(), seam_wear(api_of(lua).world, ship, seam));
  }
  return 1;
}

// An order to a ship that is gone is refused, and that is no error.

int control(lua_State* lua) {
  SetControls command{check_ship(lua, 1)};
  read_options(lua, 2, "ship:control", [&](Schema& s) { walk_controls(s, command.controls); });
  submit(lua, command);
  return 0;
}

int harpoon(lua_State* lua) {
  const ShipId ship = check_ship(lua, 1);
  return submit_and_report(lua, FireHarpoon{ship, lua_isnoneornil(lua, 2) ? ShipId{} : check_ship(lua, 2)});
}

int drop_lines(lua_State* lua) { return submit_and_report(lua, LetGo{check_ship(lua, 1)}); }

int set_assist(lua_State* lua) {
  SetAssist command{check_ship(lua, 1)};
  Value given = to_value(lua, 2);
  given.key = "assist";
  Diagnostics faults;
  Schema::read({.members = {given}}, api_of(lua).catalog(), faults,
               [&](Schema& s) { s.choice({"assist", "", kRequired}, command.assist, kAssistNames); });
  throw_faults(faults, "ship:set_assist");
  submit(lua, command);
  return 0;
}

int tethers(lua_State* lua) {
  push_list(lua, tethers_on(api_of(lua).world, check_ship(lua, 1)), [&](TetherId id) { push_tether(lua, id); });
  return 1;
}

constexpr std::array kShipMembers{
    Member{"pos", property<pos>, "Vector", "The position of the ship's centre of mass."},
    Member{"vel", property<vel>, "Vector", "The ship's velocity."},
    Member{"heading", property<heading>, "number", "The direction that the ship points in, from -180 to 180."},
    Member{"alive", property<alive>, "boolean",
           "False once the ship is gone. A ship that is gone is still safe to use: its figures read as zero and orders "
           "do nothing."},
    Member{"disabled", property<disabled>, "boolean",
           "Whether the ship has no power. This is always true of an object."},
    Member{"mass", property<mass>, "number", "The ship's mass, with its outfits and cargo."},
    Member{"inertia", property<inertia>, "number", "The ship's moment of inertia about `pos`, in t·m²."},
    Member{"fixed", property<fixed>, "boolean", "Whether this is an object that nothing can move."},
    Member{"radius", property<radius>, "number", "Half the ship's length. Its shape may reach farther than this."},
    Member{"top_speed", property<top>, "number", "The speed at which the stabilizers balance full thrust."},
    Member{"substeps", property<substeps>, "integer",
           "How many [substeps](physics.md#integrators) the ship's flight took in the last tick."},
    Member{"armour", property<armour>, "number", "The armour that the ship has left."},
    Member{"shield", property<shield>, "number", "The shield that the ship has left."},
    Member{"energy", property<energy>, "number", "The energy that the ship has left."},
    Member{"fuel", property<fuel>, "number", "The fuel that the ship has left."},
    Member{"health", property<health>, "number",
           "The share of the ship's shield and armour that is left, less any ion charge."},
    Member{"name", property<hull_name>, "string", "The name that players see."},
    Member{"hull", property<hull>, "string",
           "The id of the ship's definition. It is empty if the ship was spawned from a table."},
    Member{"kind", property<kind>, "\"ship\"|\"wreck\"|\"rock\"|\"pod\"|\"debris\"|\"structure\"",
           "Whether this is a ship, or else which kind of object."},
    Member{"faction", faction, "string?", "The id of the ship's faction."},
    Member{"system", property<system>, "string",
           "The id of the system that the ship is in. A ship is frozen while the player is in another system."},
    Member{"price", property<price>, "number", "The price of the ship when new, with its outfits."},
    Member{"outfits", outfits, "string[]", "The ids of the ship's outfits."},
    Member{"sections", sections, "string[]", "The ids of the sections that the hull still has, in order of id."},
    Member{"seams", seams, "table<string, number>",
           "The seams that still hold, by id. Each figure says how near that seam is to parting, from 0 to 1."},
    Member{"armed", property<armed>, "boolean", "Whether the ship has a weapon that can fire."},
    Member{"cargo", ship_cargo, "table<string, integer>", "The tonnes aboard, by commodity."},
    Member{"room", property<room>, "integer", "The tonnes of free space in the hold."},
    Member{"loot", property<loot>, "number",
           "The tonnes that boarders could take. The player is never robbed of what has no price, such as passengers."},
    Member{"spin", property<spin>, "number", "How fast the ship is turning, in degrees per second."},
    Member{"assist", property<assist>, "Assist", "The ship's flight assist."},
    Member{"order", property<order_name>, "string", "The ship's current order, such as `\"attack\"`, or `\"none\"`."},
    Member{"duty", property<duty>, R"("guard"|"attack"|"follow"|"hold"|"hook"|"pull"|"brake")",
           "What the player has told the ship to do, if it is an escort or a skipper's tug."},
    Member{"target", target, "Ship?", "What the ship is aiming at."},
    Member{"enemy", enemy, "Ship?",
           "The last attacker of this ship, or of a friend that called for help, while the grudge lasts."},
    Member{"leader", leader, "Ship?", "The ship that this ship escorts."},
    Member{"tethers", tethers, "Tether[]", "The lines that have the ship at either end."},
    Member{"reserved", property<reserved>, "boolean", "Whether a mission owns the ship."},
    Member{"arriving", property<arriving>, "boolean", "Whether the ship is still slowing from a jump."},
    Member{"autopilot", property<on_autopilot>, "boolean", "Whether the player's autopilot is flying the ship."},
    Member{"control", guarded<control>, "fun(self: Ship, controls: Controls)",
           "Holds these controls until the next call, and ends any order. Controls that are left out are off."},
    Member{"set_assist", guarded<set_assist>, "fun(self: Ship, assist: Assist)", "Changes the ship's flight assist."},
    Member{"harpoon", guarded<harpoon>, "fun(self: Ship, target?: Ship): boolean, string?",
           "Fires the harpoon as the player's key does, or at `target` if one is given."},
    Member{"let_go", guarded<drop_lines>, "fun(self: Ship): boolean, string?",
           "Drops every line that the ship has put out."},
};

const std::vector<Member>& all_ship_members() {
  static const std::vector<Member> members =
      concatenate_members({kShipMembers, pilot_members(), ship_change_members(), ship_staging_members(), load_members(),
                           ship_memory_members()});
  return members;
}

/// Pilots look up members many thousands of times a second, so the upvalue has them by name: a method as its function,
/// and a property as a pointer to its `Member`.
int index_ship(lua_State* lua) {
  lua_pushvalue(lua, 2);
  const int found = lua_rawget(lua, lua_upvalueindex(1));
  if (found == LUA_TFUNCTION) return 1;
  const auto* member = static_cast<const Member*>(lua_touserdata(lua, -1));
  lua_settop(lua, 2);
  return member != nullptr ? member->function(lua) : index_members(lua, all_ship_members(), "a ship");
}

}  // namespace

void define_ship_handle(lua_State* lua) {
  lua_newtable(lua);
  for (const Member& member : all_ship_members()) {
    push_text(lua, member.name);
    if (member.is_property()) {
      lua_pushlightuserdata(lua, const_cast<Member*>(&member));
    } else {
      lua_pushcfunction(lua, member.function);
    }
    lua_rawset(lua, -3);
  }
  lua_pushcclosure(lua, guarded<index_ship>, 1);
  define_handle(lua, HandleKind::kShip);
}

void push_ship(lua_State* lua, ShipId id) {
  if (id) {
    push_handle(lua, {HandleKind::kShip, id.slot, id.generation});
  } else {
    lua_pushnil(lua);
  }
}

ShipId check_ship(lua_State* lua, int index) { return check_handle(lua, index, HandleKind::kShip).id<Ship>(); }

const Ship& record_of(lua_State* lua) {
  static const Ship gone;
  const World& world = api_of(lua).world;
  const ShipId id = check_ship(lua, 1);
  return world.exists(id) ? world.ships[id.slot] : gone;
}

std::span<const Member> ship_members() { return kShipMembers; }

void walk_controls(Schema& s, Controls& controls) {
  // Any finite demand is taken, and the command limits it to full deflection.
  constexpr Range kAxis{-1e300, 1e300};
  s.number({"thrust", "The throttle, from -1 (reverse) to 1 (forward)."}, controls.thrust, kAxis);
  s.number({"strafe", "The side thrust, from -1 (right) to 1 (left)."}, controls.strafe, kAxis);
  s.number({"turn", "The turn, from -1 (clockwise) to 1 (counter-clockwise)."}, controls.turn, kAxis);
  s.number({"winch", "The winch, from -1 (pay out) to 1 (reel in)."}, controls.winch, kAxis);
  s.number({"second_winch", "The same, for a [second line](salvage.md#gear)."}, controls.second_winch, kAxis);
  s.flag({"fire", "Fires the main weapons."}, controls.fire);
  s.flag({"secondary", "Fires the secondary weapons."}, controls.secondary);
  s.flag({"afterburner", "Lights the afterburner, if the ship has one."}, controls.afterburner);
}

void push_ships(lua_State* lua, std::span<const ShipId> ships) {
  push_list(lua, ships, [&](ShipId id) { push_ship(lua, id); });
}

}  // namespace towline
