#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "content/career/faction_def.hpp"
#include "content/defs/mission_def.hpp"
#include "core/maths.hpp"
#include "sim/state/command.hpp"

namespace towline {

/// How a ship enters the world.
struct SpawnParams {
  std::shared_ptr<const ShipDef> def;
  Vec2 pos;
  Vec2 vel;
  double heading = 0;  ///< Radians.
  double spin = 0;     ///< In rad/s. Only what has no power keeps its spin.
  Assist assist = Assist::kStabilized;
  bool tow_assist = false;
  bool disabled = false;
  std::optional<IntegratorChoice> integrator;  ///< If given, it replaces the hull's own.
  std::optional<std::vector<Mount>> mounts;    ///< If given, they replace the stock outfits.
  std::optional<Cargo> cargo;                  ///< If given, it replaces an object's contents.
  std::shared_ptr<const FactionDef> faction;
  ShipId leader;  ///< A new ship with no faction takes its leader's side.
  std::shared_ptr<const AiDef> ai;
  Value initial_memory;
  std::string system;  ///< A system's id, or empty for the system in play.
  OwnerId owner_id = kNoOwner;
};

template <class Visit>
void fields(SpawnParams& params, Visit& visit) {
  visit("def", params.def);
  visit("pos", params.pos);
  visit("vel", params.vel);
  visit("heading", params.heading);
  visit("spin", params.spin);
  visit("assist", params.assist);
  visit("tow_assist", params.tow_assist);
  visit("disabled", params.disabled);
  visit("integrator", params.integrator);
  visit("mounts", params.mounts);
  visit("cargo", params.cargo);
  visit("faction", params.faction);
  visit("leader", params.leader);
  visit("ai", params.ai);
  visit("initial_memory", params.initial_memory);
  visit("system", params.system);
  visit("owner", params.owner_id);
}

template <class Visit>
void fields(Fleet& fleet, Visit& visit) {
  visit("hull", fleet.hull);
  visit("count", fleet.count);
  visit("pos", fleet.pos);
  visit("spread", fleet.spread);
  visit("faction", fleet.faction);
  visit("ai", fleet.ai);
  visit("cargo", fleet.cargo);
  visit("memory", fleet.memory);
  visit("system", fleet.system);
  visit("distance", fleet.distance);
  visit("vel", fleet.vel);
  visit("disabled", fleet.disabled);
}

/// Why this ship cannot enter the world, or empty if it can.
Refusal spawn_refusal(const World& world, const SpawnParams& params);

/// Whether the game itself can add another ship. If it cannot, the limit is reported.
bool check_room_for_ship(World& world);

ShipId add_ship(World& world, const SpawnParams& params);

/// Gives a slot's ship and body the values that a vacant slot must have.
void blank_ship_slot(World& world, std::uint32_t slot);

void remove_ship(World& world, ShipId id);

/// Takes a ship out of play, or puts it back. Whatever is tied to it must be treated alike.
void set_dormant(World& world, ShipId id, std::optional<Dormant> dormant);

/// One of `count` points that fill the unit disc evenly.
Vec2 spiral_point(int i, int count, double first_angle);

/// Scatters a group about its place, measured from `origin`. The ships take their velocity, system and owner, and
/// whether they are disabled, from `alike`.
std::vector<ShipId> spawn_group(World& world, const Group& group, Vec2 origin, const SpawnParams& alike = {});

/// Starts the player's ship, with the tow assist on, in an empty world.
void spawn_player(World& world, std::shared_ptr<const ShipDef> ship, Vec2 pos, double heading_in_degrees);

struct Spawn {
  static constexpr std::array kForm{"spawn", "launch"};
  SpawnParams params;

  [[nodiscard]] bool valid() const {
    return params.def && is_within(params.vel, kVelocityRange) &&
           kSpinRange.contains(std::trunc(to_degrees(params.spin)));
  }
};
Refusal check(const World& world, const Spawn& command);
Outcome apply(World& world, const Spawn& command);

/// The fleet's `system` is an id or empty, and the fleet's own `near` is not read.
struct SpawnFleet {
  static constexpr std::array kForm{"spawn_fleet", "fleet", "near", "owner"};
  static constexpr Range kCount{0, Group::kMaxCount};
  static constexpr Range kDistance{0, kMaxCoordinate, "m"};
  Fleet fleet;
  std::optional<Vec2> near;
  OwnerId owner_id = kNoOwner;

  [[nodiscard]] bool valid() const {
    return fleet.hull && kCount.contains(fleet.count) && kDistance.contains(fleet.spread) &&
           kDistance.contains(fleet.distance) && is_within(fleet.vel, kVelocityRange);
  }
};
Refusal check(const World& world, const SpawnFleet& command);
Outcome apply(World& world, const SpawnFleet& command);

/// Takes a ship out of the world with no explosion, as when it docks.
struct Remove {
  static constexpr std::array kForm{"remove", "ship"};
  ShipId ship;
};
inline Refusal check(const World& /*world*/, const Remove& /*command*/) { return {}; }
void apply(World& world, const Remove& command);

}  // namespace towline
