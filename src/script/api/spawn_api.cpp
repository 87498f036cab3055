#include "script/api/spawn_api.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "core/maths.hpp"
#include "core/strings.hpp"
#include "script/api/api.hpp"
#include "script/api/given_defs.hpp"
#include "script/api/ship_api.hpp"
#include "script/load/own_media.hpp"
#include "script/vm/handles.hpp"
#include "script/vm/sandbox.hpp"
#include "script/vm/to_value.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

/// A ship that is spawned near another leaves this gap between their hulls, in metres.
constexpr double kNearGap = 300;

constexpr std::size_t kMaxOutfits = 64;

/// Ships and objects are spawned alike. A table is an object if it has a `kind`, and a ship's id wins over an object's.
std::shared_ptr<const ShipDef> hull_from(Api& api, const Value& given) {
  const Value* parent = given.find("based_on");
  const std::string& id = (parent != nullptr ? *parent : given).text;
  const bool is_object = id.empty() ? given.find("kind") != nullptr
                                    : !api.catalog().find<ShipDef>(id) && api.catalog().find<ObjectDef>(id);
  if (is_object) return definition_from<ObjectDef>(api, given);
  if (!id.empty() && !api.catalog().find<ShipDef>(id)) {
    std::vector<std::string> known = api.catalog().names_of("ships");
    std::ranges::copy(api.catalog().names_of("objects"), std::back_inserter(known));
    throw Fault(fmt::format("unknown ship '{}'{}", id, suggestion(id, known)));
  }
  return definition_from<ShipDef>(api, given);
}

std::vector<Mount> mounts_from(Api& api, const Value& outfits) {
  if (outfits.type != Value::Type::kTable || !outfits.members.empty() || outfits.items.size() > kMaxOutfits) {
    throw Fault(fmt::format("world.spawn: 'outfits' must be a list of up to {} ids or tables", kMaxOutfits));
  }
  std::vector<Mount> mounts;
  for (const Value& outfit : outfits.items) mounts.push_back({definition_from<OutfitDef>(api, outfit)});
  return mounts;
}

ShipId ship_option(Schema& s, const Field& field) {
  const std::string_view name = field.name;
  const Value* given = s.raw(field, "ship", "Ship");
  if (given == nullptr) return {};
  const Handle handle = unpack_handle(given->handle);
  if (given->type == Value::Type::kHandle && handle.kind == HandleKind::kShip) return handle.id<Ship>();
  s.fault(name, fmt::format("'{}' must be a ship, but is {}", name, describe(*given)));
  return {};
}

struct ShipLocation {
  std::string system;
  Vec2 pos;
  Vec2 vel;
  double radius = 0;
};

/// Returns where a ship is. A ship that is slowing from a jump counts as being where it will stop.
ShipLocation location_of(const World& world, ShipId id) {
  if (!world.exists(id)) return {};
  const Bodies& bodies = world.bodies;
  const std::optional<Dormant>& dormant = world.ships[id.slot].dormant;
  ShipLocation found{dormant ? dormant->system : "", bodies.pos[id.slot], bodies.vel[id.slot],
                     bound_of(bodies, id.slot)};
  if (!in_transit(bodies, id.slot)) return found;
  const BodyIndex tug =
      std::ranges::max(rig_around(world.ropes, id.slot).bodies, {}, [&](BodyIndex i) { return bodies.arriving[i]; });
  found.pos += std::exchange(found.vel, {}) / bodies.stabilization[tug];
  return found;
}

struct SpawnOptions {
  SpawnParams launch;
  ShipId near;
  bool moving = false;
  const Value* outfits = nullptr;
};

void walk_spawn(Schema& s, SpawnOptions& options) {
  SpawnParams& launch = options.launch;
  const bool placed = s.point({"pos", "Where the ship appears."}, launch.pos, kPositionRange);
  options.near = ship_option(
      s, {"near", "In place of `pos`: the new ship appears 300 m clear of this ship, at the same velocity."});
  if (options.near && placed) s.fault("near", "give 'pos' or 'near', not both");
  s.reference({"system", "The system where the ship waits for the player.", "the one in play"}, launch.system,
              SystemDef::kFolder);
  options.moving = s.point({"vel", "The ship's velocity."}, launch.vel, kVelocityRange);
  if (s.number({"heading", "Which way the ship points."}, launch.heading, kHeadingRange))
    launch.heading = to_radians(launch.heading);
  if (s.number({"spin", "How fast an object or a disabled ship tumbles."}, launch.spin, kSpinRange))
    launch.spin = to_radians(launch.spin);
  s.choice({"assist", "The ship's flight assist."}, launch.assist, kAssistNames);
  if (IntegratorChoice choice{};
      s.choice({"integrator", "The [integrator](physics.md#integrators) to use in place of the one in the ship's file.",
                "its own"},
               choice, kIntegratorNames))
    launch.integrator = choice;
  s.flag({"disabled", "If true, the ship drifts and spins freely, on the Euler integrator, and ignores its controls."},
         launch.disabled);
  s.flag({"tow_assist", "Turns the [tow assist](towing.md#the-tow-assist) on."}, launch.tow_assist);
  options.outfits = s.raw({"outfits", "Outfits to fit in place of those in the ship's file, whatever its slots."},
                          "list of ids or tables", "(string|table)[]");
  link(s, {"faction", "The faction that the ship belongs to."}, launch.faction);
  link(s, {"ai", "The AI pilot. A ship with no pilot holds its controls, or carries out a script's order."}, launch.ai);
  launch.leader =
      ship_option(s, {"leader", "A ship to escort. With no `faction`, the new ship takes its leader's side."});
  s.data({"memory", "The starting contents of the AI pilot's `memory`."}, launch.initial_memory);
  if (s.has("cargo")) launch.cargo.emplace();
  Cargo none;
  walk_cargo(s, "cargo", "The cargo that the ship carries.", launch.cargo ? *launch.cargo : none);
}

void walk_fleet_options(Schema& s, Fleet& fleet) {
  walk_fleet(s, fleet);
  s.raw({"near", "Puts the group near this ship or point, in place of `pos`."}, "ship or point", "Ship|Point");
}

}  // namespace

int spawn_ship(lua_State* lua) {
  Api& api = api_of(lua);
  luaL_checkany(lua, 1);
  Value given = to_value(lua, 1);
  if (const Sandbox& sandbox = Sandbox::of(lua); !given.members.empty())
    share_media(sandbox.mods, given, sandbox.running_mod());
  SpawnOptions options{{.def = hull_from(api, given), .owner_id = api.owner_id}};
  SpawnParams& launch = options.launch;
  read_options(lua, 2, "world.spawn", [&](Schema& s) {
    walk_spawn(s, options);
    if (options.outfits != nullptr) launch.mounts = mounts_from(api, *options.outfits);
  });
  if (options.near) {
    const ShipLocation other = location_of(api.world, options.near);
    if (!other.system.empty()) launch.system = other.system;
    if (!options.moving) launch.vel = other.vel;
    const double bound = launch.def->shape ? launch.def->shape->bound : launch.def->radius;
    launch.pos = other.pos + Sandbox::of(lua).random.heading() * (bound + kNearGap + other.radius);
  }
  push_ship(lua, submit_or_throw(lua, Spawn{launch}).ship);
  return 1;
}

std::vector<ShipId> spawn_fleet_near(lua_State* lua, Fleet fleet, int index) {
  constexpr double kShipCost = 100;  // Each ship counts as this many instructions.
  const Api& api = api_of(lua);
  std::optional<Vec2> near;
  if (to_handle(lua, index)) {
    const ShipLocation other = location_of(api.world, check_ship(lua, index));
    if (!other.system.empty()) fleet.system = other.system;
    near = other.pos;
  } else if (!lua_isnil(lua, index)) {
    near = check_vector(lua, lua_absindex(lua, index));
  }
  if (!fleet.system.empty()) static_cast<void>(api.catalog().get<SystemDef>(fleet.system));
  Sandbox::of(lua).charge(kShipCost * fleet.count);
  return submit_or_throw(lua, SpawnFleet{std::move(fleet), near, api.owner_id}).ships;
}

int spawn_fleet(lua_State* lua) {
  Fleet fleet;
  luaL_checktype(lua, 1, LUA_TTABLE);
  read_options(lua, 1, "world.fleet", [&](Schema& s) { walk_fleet_options(s, fleet); });
  lua_getfield(lua, 1, "near");
  push_ships(lua, spawn_fleet_near(lua, fleet, -1));
  return 1;
}

std::vector<FieldDoc> document_spawn_options() {
  SpawnOptions options;
  return Schema::document([&](Schema& s) { walk_spawn(s, options); });
}

std::vector<FieldDoc> document_fleet_options() {
  Fleet fleet;
  return Schema::document([&](Schema& s) { walk_fleet_options(s, fleet); });
}

}  // namespace towline
