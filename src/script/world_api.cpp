#include "script/world_api.hpp"

#include <fmt/core.h>

#include <array>

#include "content/reading.hpp"
#include "core/maths.hpp"
#include "script/api.hpp"
#include "script/sandbox.hpp"
#include "script/ship_api.hpp"
#include "script/to_value.hpp"
#include "sim/world.hpp"

namespace towline {
namespace {

/// The gap between two hulls when one is spawned near the other, in metres.
constexpr double kNearGap = 300;

/// An id, or a table that is read just as a file would be.
template <class Def>
std::shared_ptr<const Def> definition_from(Api& api, const Shelf<Def>& shelf, Value given) {
  if (given.type == Value::Type::kText) return look_up(api.catalog, shelf, given.text);
  if (given.type != Value::Type::kTable)
    throw Fault(fmt::format("expected an id or a table, but got {}", describe(given)));
  if (const Value* parent = given.find("based_on")) {
    const Value& base = shelf.tables.at(look_up(api.catalog, shelf, parent->text)->id);
    given.erase("based_on");
    given = patched(base, given);
  }
  std::shared_ptr<const Definition>& known = api.given_defs[hash_of(given) ^ hash_of(std::string(Def::kFolder))];
  if (!known) {
    Diagnostics faults;
    auto def = read_definition<Def>("", given, api.catalog.names, faults);
    throw_faults(faults, "in the definition");
    known = std::move(def);
  }
  return std::static_pointer_cast<const Def>(known);
}

void place_near(lua_State* lua, ShipId other, bool match_velocity, Launch& launch) {
  const World& world = api_of(lua).world;
  double clearance = launch.def->radius + kNearGap;
  if (world.alive(other)) {
    launch.pos += world.bodies.pos[other.slot];
    clearance += world.bodies.radius[other.slot];
    if (match_velocity) launch.vel = world.bodies.vel[other.slot];
  }
  launch.pos += Sandbox::of(lua).random.heading() * clearance;
}

int spawn(lua_State* lua) {
  Api& api = api_of(lua);
  luaL_checkany(lua, 1);
  Launch launch{definition_from(api, api.catalog.ships, to_value(lua, 1))};
  bool near = false;
  bool moving = false;
  read_options(lua, 2, "world.spawn", [&](Schema& s) {
    const bool placed = s.point({"pos"}, launch.pos, {.high = kFurthest, .unit = "m"});
    moving = s.point({"vel"}, launch.vel, {.high = 1e7, .unit = "m/s"});
    if (s.number({"heading"}, launch.heading, {-1e9, 1e9, "°"})) launch.heading = to_radians(launch.heading);
    s.choice({"assist"}, launch.assist, kAssistNames);
    if (IntegratorChoice choice{}; s.choice({"integrator"}, choice, kIntegratorNames)) launch.integrator = choice;
    s.flag({"disabled"}, launch.disabled);
    if (const Value* other = s.raw({"near"}, "ship")) {
      near = other->text == "a ship" && other->type == Value::Type::kOther;
      if (!near) s.fault("near", fmt::format("'near' must be a ship, but is {}", describe(*other)));
      if (placed) s.fault("near", "give 'pos' or 'near', not both");
    }
  });
  if (near) {
    lua_getfield(lua, 2, "near");
    place_near(lua, check_ship(lua, -1), !moving, launch);
  }
  push_ship(lua, submit_or_throw(lua, Spawn{launch}).ship);
  return 1;
}

constexpr std::array kMembers{Member{"spawn", guarded<spawn>}};

int index_world(lua_State* lua) { return index_members(lua, kMembers, "'world'"); }

}  // namespace

void add_world_module(lua_State* lua) {
  define_ship_handle(lua);
  add_module(lua, "world", guarded<index_world>);
}

}  // namespace towline
