#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/defs/ai_def.hpp"
#include "content/defs/commodity_def.hpp"
#include "content/defs/ship_def.hpp"
#include "content/schema/saved_table.hpp"
#include "core/id.hpp"
#include "physics/body/bodies.hpp"

namespace towline {

struct FactionDef;
struct Ship;
struct World;

using ShipId = Id<Ship>;

/// An index into the world's factions.
using Side = std::uint32_t;
inline constexpr Side kNoSide = 0;  ///< Neutral to everyone, its own kind included.
inline constexpr Side kPlayerSide = 1;

/// In the order of `Assist`.
inline constexpr std::array<std::string_view, 4> kAssistNames{"stabilized", "drift", "match", "off"};

/// What a pilot holds. Each axis runs from -1 to 1.
struct Controls {
  double thrust = 0;  ///< Forward.
  double strafe = 0;  ///< To the left.
  double turn = 0;    ///< Counter-clockwise, as a fraction of the turn rate.
  double winch = 0;   ///< Positive hauls in, and negative pays out.
  bool fire = false;
  bool secondary = false;
  bool afterburner = false;

  friend bool operator==(const Controls&, const Controls&) = default;
};

template <class Visit>
void fields(Controls& controls, Visit& visit) {
  visit("thrust", controls.thrust);
  visit("strafe", controls.strafe);
  visit("turn", controls.turn);
  visit("winch", controls.winch);
  visit("fire", controls.fire);
  visit("secondary", controls.secondary);
  visit("afterburner", controls.afterburner);
}

/// An outfit on a ship.
struct Mount {
  std::shared_ptr<const OutfitDef> outfit;
  Vec2 at;              ///< On the hull, in radii.
  int slot = -1;        ///< Among the hull's, if it is in one.
  double ready_at = 0;  ///< In game seconds.
  bool busy = false;    ///< Its harpoon is out.
  int fired = 0;        ///< Counted against its ammunition.
  Vec2 aim{1, 0};       ///< Of a turret or beam, in the ship's frame.
  double beam = 0;      ///< How far its beam reached in the last tick.
};

template <class Visit>
void fields(Mount& mount, Visit& visit) {
  visit("outfit", mount.outfit);
  visit("at", mount.at);
  visit("slot", mount.slot);
  visit("ready_at", mount.ready_at);
  visit("busy", mount.busy);
  visit("fired", mount.fired);
  visit("aim", mount.aim);
  visit("beam", mount.beam);
}

enum class OrderKind : std::uint8_t { kNone, kHold, kMove, kAttack, kFlee, kFollow, kBoard, kTow };
inline constexpr std::array<std::string_view, 8> kOrderNames{"none", "hold",   "move",  "attack",
                                                             "flee", "follow", "board", "tow"};

/// What steering is to do with a ship. With none, the ship holds its controls.
struct Order {
  OrderKind kind = OrderKind::kNone;
  ShipId target;
  Vec2 point;           ///< Where to go or tow to, or the place to keep in a leader's frame.
  bool spare = false;   ///< Attack with ion weapons alone once the shield is down.
  bool finish = false;  ///< The target was already disabled, so being disabled is no reason to stop.
};

template <class Visit>
void fields(Order& order, Visit& visit) {
  visit("kind", order.kind);
  visit("target", order.target);
  visit("point", order.point);
  visit("spare", order.spare);
  visit("finish", order.finish);
}

/// What a pilot holds against others. Times are in game seconds.
struct Aggro {
  ShipId enemy;  ///< The last to attack it or a friend that called.
  double enemy_until = 0;
  double annoyance = 0;  ///< Damage from the player that has been let pass.
  double annoyed_at = 0;
};

template <class Visit>
void fields(Aggro& aggro, Visit& visit) {
  visit("enemy", aggro.enemy);
  visit("enemy_until", aggro.enemy_until);
  visit("annoyance", aggro.annoyance);
  visit("annoyed_at", aggro.annoyed_at);
}

/// Where a ship is while it is out of play. Its time stands still.
struct Dormant {
  std::string system;
  bool berthed = false;  ///< In port, with the player.

  friend bool operator==(const Dormant&, const Dormant&) = default;
};

template <class Visit>
void fields(Dormant& dormant, Visit& visit) {
  visit("system", dormant.system);
  visit("berthed", dormant.berthed);
}

/// Who has a use for a ship. One that nobody keeps is forgotten when the player leaves its system.
using OwnerId = std::uint32_t;
inline constexpr OwnerId kNoOwner = 0;
inline constexpr OwnerId kScenarioOwner = 1;

/// What the player has asked of an escort.
enum class Duty : std::uint8_t { kGuard, kAttack, kFollow, kHold };
inline constexpr std::array<std::string_view, 4> kDutyNames{"guard", "attack", "follow", "hold"};

/// What the handlers of a hull or of one kind of outfit keep, on one ship.
struct HandlerState {
  std::string outfit;  ///< Empty for the hull.
  SavedTable memory;
  std::uint64_t failed = 0;  ///< The fingerprint of the definition whose handler failed here, if one has.
};

template <class Visit>
void fields(HandlerState& handler_state, Visit& visit) {
  visit("outfit", handler_state.outfit);
  visit("memory", handler_state.memory);
  visit("failed", handler_state.failed);
}

/// What a ship, wreck, rock or pod has beyond its body.
struct Ship {
  std::shared_ptr<const ShipDef> def;
  std::vector<Mount> mounts;
  Stats stats;               ///< Follows from the two above, so it is not state.
  bool scripted = false;     ///< Its hull or an outfit has handlers. Nor is this state.
  bool self_aiming = false;  ///< It has a turret or a beam, which needs tending with no trigger pulled. Nor this.
  std::vector<HandlerState> handler_states;
  Cargo cargo;

  Controls controls;
  Assist assist = Assist::kStabilized;  ///< As chosen. A disabled ship's body flies with none.
  bool tow_assist = false;
  bool boosting = false;

  double armour = 0;
  double shield = 0;
  double energy = 0;
  double fuel = 0;
  double ion = 0;  ///< Counts against the armour toward disabling the ship, and wears off.
  double hit_at = -1e9;
  ShipId hit_by;  ///< Empty after a collision.
  bool disabled = false;
  bool defeated = false;  ///< Disabled by damage, as against having begun that way.
  double since = 0;       ///< When it appeared, or was disabled.

  Side side = kNoSide;
  ShipId leader;
  ShipId target;
  Aggro aggro;
  Order order;
  ShipId obstacle;  ///< What steering is dodging.
  std::shared_ptr<const AiDef> ai;
  Value initial_memory;    ///< Its pilot's memory to begin with.
  bool new_pilot = false;  ///< Whoever flew it before has yet to be replaced.

  std::optional<Dormant> dormant;
  OwnerId owner_id = kNoOwner;
  int traffic = -1;      ///< Its group in the system's traffic, if it has one.
  bool claimed = false;  ///< It was left over from a mission that failed, so no yard will buy it.
  int rank = 0;          ///< From 1, among the player's hired escorts.
  Duty duty = Duty::kGuard;
  bool autopilot = false;  ///< Flown with the stabilizers and the tow assist, whatever its pilot chose.
};

template <class Visit>
void fields(Ship& ship, Visit& visit) {
  visit("def", ship.def);
  visit("mounts", ship.mounts);
  visit("cargo", ship.cargo);
  visit("recollections", ship.handler_states);
  visit("controls", ship.controls);
  visit("assist", ship.assist);
  visit("tow_assist", ship.tow_assist);
  visit("boosting", ship.boosting);
  visit("armour", ship.armour);
  visit("shield", ship.shield);
  visit("energy", ship.energy);
  visit("fuel", ship.fuel);
  visit("ion", ship.ion);
  visit("hit_at", ship.hit_at);
  visit("hit_by", ship.hit_by);
  visit("disabled", ship.disabled);
  visit("beaten", ship.defeated);
  visit("since", ship.since);
  visit("side", ship.side);
  visit("leader", ship.leader);
  visit("target", ship.target);
  visit("temper", ship.aggro);
  visit("order", ship.order);
  visit("obstacle", ship.obstacle);
  visit("ai", ship.ai);
  visit("briefing", ship.initial_memory);
  visit("new_pilot", ship.new_pilot);
  visit("aside", ship.dormant);
  visit("keeper", ship.owner_id);
  visit("claimed", ship.claimed);
  visit("traffic", ship.traffic);
  visit("rank", ship.rank);
  visit("duty", ship.duty);
  visit("autopilot", ship.autopilot);
}

/// How a ship enters the world.
struct SpawnParams {
  std::shared_ptr<const ShipDef> def;
  Vec2 pos;
  Vec2 vel;
  double heading = 0;  ///< Radians.
  double spin = 0;     ///< Kept only by what has no power.
  Assist assist = Assist::kStabilized;
  bool tow_assist = false;
  bool disabled = false;
  std::optional<IntegratorChoice> integrator;  ///< In place of the definition's.
  std::optional<std::vector<Mount>> mounts;    ///< In place of the stock ones.
  std::optional<Cargo> cargo;                  ///< In place of an object's contents.
  std::shared_ptr<const FactionDef> faction;
  ShipId leader;  ///< With no faction, it takes this ship's side.
  std::shared_ptr<const AiDef> ai;
  Value initial_memory;
  std::string system;  ///< Empty for the one in play.
  OwnerId owner_id = kNoOwner;
};

inline constexpr std::size_t kMaxShips = 100'000;

std::vector<Mount> stock_mounts(const ShipDef& def);
Stats stats_with(const ShipDef& def, const std::vector<Mount>& mounts);

/// New, with these outfits.
double price_with(const ShipDef& def, const std::vector<Mount>& mounts);

/// Null if it has none of that kind.
const OutfitDef* first_outfit(const Ship& ship, OutfitKind kind);

/// Why this ship cannot enter the world, or empty if it can.
std::string spawn_refusal(const World& world, const SpawnParams& launch);

ShipId add_ship(World& world, const SpawnParams& launch);
void remove_ship(World& world, ShipId id);

/// Gives a ship a new hull, whole, where it is. It must have no lines out.
void set_hull(World& world, ShipId id, std::shared_ptr<const ShipDef> def, std::vector<Mount> mounts);

/// Brings a ship's stats and body into line with its hull and outfits, and keeps what it has left within them.
void refresh_stats(World& world, ShipId id);

/// Takes a ship out of play, or puts it back. Whatever is tied to it must be treated alike.
void set_dormant(World& world, ShipId id, std::optional<Dormant> dormant);

/// Recounts a ship's mass, with its outfits, its cargo and the line on its drums.
void update_mass(World& world, ShipId id);

/// Where a place on a hull, given in radii, is in the world.
Vec2 hull_point(const World& world, ShipId id, Vec2 at);

/// Passes a ship's controls, assist and afterburner on to its body. Call it after changing any of them.
void apply_controls(World& world, ShipId id);

/// Takes a ship's power away, so that it drifts and tumbles, or gives it back.
void set_disabled(World& world, ShipId id, bool disabled);

}  // namespace towline
