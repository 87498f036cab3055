#include "script/ship_api.hpp"

#include <array>

#include "core/maths.hpp"
#include "physics/drive.hpp"
#include "script/api.hpp"
#include "script/handles.hpp"
#include "script/tether_api.hpp"
#include "script/to_value.hpp"
#include "sim/world.hpp"

namespace towline {
namespace {

/// A ship that is gone reads as zeros and empty text, so that a script that holds one carries on.
template <auto Read>
int property(lua_State* lua) {
  const World& world = api_of(lua).world;
  const ShipId id = check_ship(lua, 1);
  push(lua, world.alive(id) ? Read(world, id.slot) : decltype(Read(world, 0)){});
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
std::string_view name(const World& world, BodyIndex i) { return world.ships[i].def->name; }
std::string_view assist(const World& world, BodyIndex i) {
  return kAssistNames.at(static_cast<std::size_t>(world.ships[i].assist));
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
  });
  api_of(lua).submit(command);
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
  api_of(lua).submit(command);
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
    Member{"control", guarded<control>},
    Member{"set_assist", guarded<set_assist>},
    Member{"spin", property<spin>, true},
    Member{"tethers", tethers, true},
    Member{"harpoon", guarded<harpoon>},
    Member{"let_go", guarded<drop_lines>},
};

int index_ship(lua_State* lua) { return index_members(lua, kMembers, "a ship"); }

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
