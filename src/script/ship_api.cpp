#include "script/ship_api.hpp"

#include <array>

#include "content/system_def.hpp"
#include "core/maths.hpp"
#include "physics/drive.hpp"
#include "script/api.hpp"
#include "script/handles.hpp"
#include "script/order_api.hpp"
#include "script/tether_api.hpp"
#include "script/to_value.hpp"
#include "sim/boarding.hpp"
#include "sim/weapons.hpp"
#include "sim/world.hpp"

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
bool reserved(const World& world, BodyIndex i) { return world.ships[i].keeper > kScenario; }
bool arriving(const World& world, BodyIndex i) { return in_transit(world.bodies, i); }
std::string_view duty(const World& world, BodyIndex i) {
  return kDutyNames.at(static_cast<std::size_t>(world.ships[i].duty));
}
std::string_view hull(const World& world, BodyIndex i) { return world.ships[i].def->id; }
std::string_view system(const World& world, BodyIndex i) {
  if (const std::optional<Aside>& aside = world.ships[i].aside) return aside->system;
  return world.system ? std::string_view(world.system->id) : "";
}
int room(const World& world, BodyIndex i) { return room_in_hold(world.ships[i]); }
bool armed(const World& world, BodyIndex i) { return main_weapon(world.ships[i]) != nullptr; }
std::string_view kind(const World& world, BodyIndex i) {
  return kHullKindNames.at(static_cast<std::size_t>(world.ships[i].def->kind));
}
std::string_view order(const World& world, BodyIndex i) {
  return kOrderNames.at(static_cast<std::size_t>(world.ships[i].order.kind));
}
std::string_view name(const World& world, BodyIndex i) { return world.ships[i].def->name; }
std::string_view assist(const World& world, BodyIndex i) {
  return kAssistNames.at(static_cast<std::size_t>(world.ships[i].assist));
}

/// The record of the ship in argument 1, or an empty one if it is gone.
const Ship& record_of(lua_State* lua) {
  static const Ship gone;
  const World& world = api_of(lua).world;
  const ShipId id = check_ship(lua, 1);
  return world.exists(id) ? world.ships[id.slot] : gone;
}

int push_if_alive(lua_State* lua, ShipId id) {
  push_ship(lua, api_of(lua).world.alive(id) ? id : ShipId{});
  return 1;
}

int target(lua_State* lua) { return push_if_alive(lua, record_of(lua).target); }
int leader(lua_State* lua) { return push_if_alive(lua, record_of(lua).leader); }

int enemy(lua_State* lua) {
  const Temper& temper = record_of(lua).temper;
  return push_if_alive(lua, api_of(lua).world.time() < temper.enemy_until ? temper.enemy : ShipId{});
}

int faction(lua_State* lua) {
  const auto& def = api_of(lua).world.factions[record_of(lua).side].def;
  def ? push_text(lua, def->id) : lua_pushnil(lua);
  return 1;
}

int cargo(lua_State* lua) {
  const Cargo& lots = record_of(lua).cargo;
  lua_newtable(lua);
  for (const Lot& lot : lots) set_field(lua, lot.commodity->id.c_str(), lot.tonnes);
  return 1;
}

int outfits(lua_State* lua) {
  push_list(lua, record_of(lua).mounts, [&](const Mount& mount) { push_text(lua, mount.outfit->id); });
  return 1;
}

// An order to a ship that is gone is refused, and that is no error.

int control(lua_State* lua) {
  SetControls command{check_ship(lua, 1)};
  read_options(lua, 2, "ship:control", [&](Schema& s) {
    // Any finite demand is taken, and the command limits it to full deflection.
    constexpr Range kAxis{-1e300, 1e300};
    s.number({"thrust"}, command.controls.thrust, kAxis);
    s.number({"strafe"}, command.controls.strafe, kAxis);
    s.number({"turn"}, command.controls.turn, kAxis);
    s.number({"winch"}, command.controls.winch, kAxis);
    s.flag({"fire"}, command.controls.fire);
    s.flag({"secondary"}, command.controls.secondary);
    s.flag({"afterburner"}, command.controls.afterburner);
  });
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
  Schema::read({.members = {given}}, api_of(lua).catalog, faults,
               [&](Schema& s) { s.choice({"assist", "", kRequired}, command.assist, kAssistNames); });
  throw_faults(faults, "ship:set_assist");
  submit(lua, command);
  return 0;
}

int tethers(lua_State* lua) {
  push_list(lua, tethers_on(api_of(lua).world, check_ship(lua, 1)), [&](TetherId id) { push_tether(lua, id); });
  return 1;
}

constexpr std::array kMembers{
    Member{"pos", property<pos>, true},
    Member{"vel", property<vel>, true},
    Member{"heading", property<heading>, true},
    Member{"alive", property<alive>, true},
    Member{"mass", property<mass>, true},
    Member{"radius", property<radius>, true},
    Member{"top_speed", property<top>, true},
    Member{"substeps", property<substeps>, true},
    Member{"armour", property<armour>, true},
    Member{"shield", property<shield>, true},
    Member{"disabled", property<disabled>, true},
    Member{"name", property<name>, true},
    Member{"assist", property<assist>, true},
    Member{"health", property<health>, true},
    Member{"energy", property<energy>, true},
    Member{"fuel", property<fuel>, true},
    Member{"price", property<price>, true},
    Member{"room", property<room>, true},
    Member{"armed", property<armed>, true},
    Member{"kind", property<kind>, true},
    Member{"order", property<order>, true},
    Member{"target", target, true},
    Member{"enemy", enemy, true},
    Member{"leader", leader, true},
    Member{"faction", faction, true},
    Member{"cargo", cargo, true},
    Member{"control", guarded<control>},
    Member{"set_assist", guarded<set_assist>},
    Member{"spin", property<spin>, true},
    Member{"tethers", tethers, true},
    Member{"harpoon", guarded<harpoon>},
    Member{"let_go", guarded<drop_lines>},
    Member{"reserved", property<reserved>, true},
    Member{"arriving", property<arriving>, true},
    Member{"duty", property<duty>, true},
    Member{"hull", property<hull>, true},
    Member{"system", property<system>, true},
    Member{"outfits", outfits, true},
};

int index_ship(lua_State* lua) {
  static const std::vector<Member> members = joined({kMembers, pilot_members()});
  return index_members(lua, members, "a ship");
}

}  // namespace

void define_ship_handle(lua_State* lua) { define_handle(lua, HandleKind::kShip, guarded<index_ship>); }

void push_ship(lua_State* lua, ShipId id) {
  if (id) {
    push_handle(lua, {HandleKind::kShip, id.slot, id.generation});
  } else {
    lua_pushnil(lua);
  }
}

ShipId check_ship(lua_State* lua, int index) { return check_handle(lua, index, HandleKind::kShip).id<Ship>(); }

}  // namespace towline
