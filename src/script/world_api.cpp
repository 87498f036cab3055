#include "script/world_api.hpp"

#include <fmt/core.h>

#include <array>

#include "core/maths.hpp"
#include "core/text.hpp"
#include "script/api.hpp"
#include "script/chart_api.hpp"
#include "script/given_defs.hpp"
#include "script/handles.hpp"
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

ShipId ship_option(Schema& s, std::string_view name) {
  const Value* given = s.raw({name}, "ship");
  if (given == nullptr) return {};
  const Handle handle = handle_from_order(given->handle);
  if (given->type == Value::Type::kHandle && handle.kind == HandleKind::kShip) return handle.id<Ship>();
  s.fault(name, fmt::format("'{}' must be a ship, but is {}", name, describe(*given)));
  return {};
}

void place_near(lua_State* lua, ShipId other, bool match_velocity, Launch& launch) {
  const World& world = api_of(lua).world;
  double clearance = launch.def->radius + kNearGap;
  if (world.exists(other)) {
    if (const std::optional<Aside>& aside = world.ships[other.slot].aside) launch.system = aside->system;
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
  launch.keeper = api.keeper;
  ShipId near;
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
    near = ship_option(s, "near");
    if (near && placed) s.fault("near", "give 'pos' or 'near', not both");
    s.reference({"system"}, launch.system, SystemDef::kFolder);
    link(s, {"faction"}, launch.faction);
    link(s, {"ai"}, launch.ai);
    launch.leader = ship_option(s, "leader");
    s.data({"memory"}, launch.briefing);
    if (s.has("cargo")) launch.cargo.emplace();
    Cargo none;
    walk_cargo(s, "cargo", "", launch.cargo ? *launch.cargo : none);
  });
  if (near) place_near(lua, near, !moving, launch);
  push_ship(lua, submit_or_throw(lua, Spawn{launch}).ship);
  return 1;
}

int time(lua_State* lua) {
  push(lua, api_of(lua).world.time());
  return 1;
}

int standing(lua_State* lua) {
  const Api& api = api_of(lua);
  push(lua, api.world.factions[side_of(api.world, api.catalog.get<FactionDef>(check_text(lua, 1)).get())].standing);
  return 1;
}

int ids(lua_State* lua) {
  const std::string_view kind = check_text(lua, 1);
  const auto& names = api_of(lua).catalog.names;
  const auto found = names.find(kind);
  if (found == names.end())
    throw Fault(fmt::format("unknown kind of data '{}'{}", kind, suggestion_or_list(kind, data_folders())));
  push_list(lua, found->second, [&](const std::string& id) { push_text(lua, id); });
  return 1;
}

int remove(lua_State* lua) {
  submit(lua, Remove{check_ship(lua, 1)});
  return 0;
}

constexpr std::array kMembers{Member{"spawn", guarded<spawn>},       Member{"tether", guarded<make_tether>},
                              Member{"remove", guarded<remove>},     Member{"time", time, true},
                              Member{"standing", guarded<standing>}, Member{"ids", guarded<ids>}};

int index_world(lua_State* lua) {
  static const std::vector<Member> members = joined({kMembers, chart_members()});
  return index_members(lua, members, "'world'");
}

}  // namespace

void add_world_module(lua_State* lua) { add_module(lua, "world", guarded<index_world>); }

}  // namespace towline
