#include "script/world_api.hpp"

#include <fmt/core.h>

#include <array>

#include "core/maths.hpp"
#include "core/text.hpp"
#include "script/api.hpp"
#include "script/given_defs.hpp"
#include "script/sandbox.hpp"
#include "script/ship_api.hpp"
#include "script/tether_api.hpp"
#include "script/to_value.hpp"
#include "sim/world.hpp"

namespace towline {
namespace {

/// The gap between two hulls when one is spawned near the other, in metres.
constexpr double kNearGap = 300;

constexpr std::size_t kMostOutfits = 64;

/// Ships and objects are spawned alike. A table is an object if it has a `kind`, and a ship's id wins over an object's.
std::shared_ptr<const ShipDef> hull_from(Api& api, const Value& given) {
  const Value* parent = given.find("based_on");
  const std::string& id = (parent != nullptr ? *parent : given).text;
  const bool is_object =
      id.empty() ? given.find("kind") != nullptr : !api.catalog.find<ShipDef>(id) && api.catalog.find<ObjectDef>(id);
  if (is_object) return definition_from<ObjectDef>(api, given);
  if (!id.empty() && !api.catalog.find<ShipDef>(id)) {
    std::vector<std::string> known = api.catalog.names.at("ships");
    std::ranges::copy(api.catalog.names.at("objects"), std::back_inserter(known));
    throw Fault(fmt::format("unknown ship '{}'{}", id, suggestion(id, known)));
  }
  return definition_from<ShipDef>(api, given);
}

std::vector<Mount> mounts_from(Api& api, const Value& outfits) {
  if (outfits.type != Value::Type::kTable || !outfits.members.empty() || outfits.items.size() > kMostOutfits) {
    throw Fault(fmt::format("world.spawn: 'outfits' must be a list of up to {} ids or tables", kMostOutfits));
  }
  std::vector<Mount> mounts;
  for (const Value& outfit : outfits.items) mounts.push_back({definition_from<OutfitDef>(api, outfit)});
  return mounts;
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
  Launch launch{hull_from(api, to_value(lua, 1))};
  bool near = false;
  bool moving = false;
  read_options(lua, 2, "world.spawn", [&](Schema& s) {
    const bool placed = s.point({"pos"}, launch.pos, {.high = kFurthest, .unit = "m"});
    moving = s.point({"vel"}, launch.vel, {.high = 1e7, .unit = "m/s"});
    if (s.number({"heading"}, launch.heading, {-1e9, 1e9, "°"})) launch.heading = to_radians(launch.heading);
    s.choice({"assist"}, launch.assist, kAssistNames);
    if (IntegratorChoice choice{}; s.choice({"integrator"}, choice, kIntegratorNames)) launch.integrator = choice;
    s.flag({"disabled"}, launch.disabled);
    s.flag({"tow_assist"}, launch.tow_assist);
    if (s.number({"spin"}, launch.spin, {-3600, 3600, "°/s"})) launch.spin = to_radians(launch.spin);
    if (const Value* outfits = s.raw({"outfits"}, "list")) launch.mounts = mounts_from(api, *outfits);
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

constexpr std::array kMembers{Member{"spawn", guarded<spawn>}, Member{"tether", guarded<make_tether>}};

int index_world(lua_State* lua) { return index_members(lua, kMembers, "'world'"); }

}  // namespace

void add_world_module(lua_State* lua) {
  define_ship_handle(lua);
  define_tether_handle(lua);
  add_module(lua, "world", guarded<index_world>);
}

}  // namespace towline
