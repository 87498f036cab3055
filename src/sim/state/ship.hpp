#pragma once

#include <array>
#include <cstdint>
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
#include "core/maths.hpp"
#include "core/part.hpp"
#include "physics/body/bodies.hpp"
#include "sim/state/navigation.hpp"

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
  double second_winch = 0;  ///< It does for a second line what `winch` does for the rest.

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
  visit("second_winch", controls.second_winch);
}

/// An outfit on a ship.
struct Mount {
  std::shared_ptr<const OutfitDef> outfit;
  Vec2 at;              ///< Where it is on the hull, in radii.
  int slot = -1;        ///< Its index among the hull's slots, or -1 if it is in none.
  double ready_at = 0;  ///< The game time at which it can next fire.
  bool busy = false;    ///< Its harpoon is out.
  int fired = 0;        ///< The rounds of ammunition that it has spent.
  Vec2 aim{1, 0};       ///< Where a turret or beam points, in the ship's frame.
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

enum class OrderKind : std::uint8_t {
  kNone,
  kHold,
  kMove,
  kAttack,
  kFlee,
  kFollow,
  kBoard,
  kTow,
  kTravel,
  kPull,
  kGoTo
};
inline constexpr std::array<std::string_view, 11> kOrderNames{"none",  "hold", "move",   "attack", "flee", "follow",
                                                              "board", "tow",  "travel", "pull",   "go_to"};

/// What steering is to do with a ship. With none, the ship holds its controls.
struct Order {
  OrderKind kind = OrderKind::kNone;
  ShipId target;
  Vec2 point;           ///< Where to go or tow to, the place to keep in a leader's frame, or the pull to give.
  bool spare = false;   ///< Attack with ion weapons alone once the shield is down.
  bool finish = false;  ///< The target was already disabled, so being disabled is no reason to stop.

  [[nodiscard]] bool is_flight_to_point() const { return kind == OrderKind::kMove || kind == OrderKind::kTravel; }
  [[nodiscard]] bool uses_line() const { return kind == OrderKind::kTow || kind == OrderKind::kPull; }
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
  ShipId enemy;  ///< The last ship to attack this one, or to attack a friend that called for help.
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
  bool berthed = false;  ///< The ship is in port with the player.

  friend bool operator==(const Dormant&, const Dormant&) = default;
};

template <class Visit>
void fields(Dormant& dormant, Visit& visit) {
  visit("system", dormant.system);
  visit("berthed", dormant.berthed);
}

/// Names a ship or object for as long as it lasts, whether it is in the world or stored. It counts from 1, and is never
/// used again. A `ShipId` names a slot, and so lasts only while the ship is in the world's lists.
using Serial = std::uint64_t;

/// Whose property a ship is, as far as the player is concerned.
enum class Title : std::uint8_t {
  kNone,
  kPlayer,
  kHired,
  kClaimed,  ///< It was left over from a mission that failed, so no yard will buy it.
  kCrewed,   ///< It is the player's, and a skipper flies it.
};
inline constexpr std::array<std::string_view, 5> kTitleNames{"none", "player", "hired", "claimed", "crewed"};

/// Why a load is stored when the player leaves its system. A later reason is a stronger one.
enum class Retention : std::uint8_t {
  kNone,
  kNoted,    ///< It came of a battle, or a script asked for it.
  kHandled,  ///< The player has had a line on it, or cut it.
};
inline constexpr std::array<std::string_view, 3> kRetentionNames{"none", "noted", "handled"};

/// The mission or scenario that has a use for a ship, which then waits in the world's lists while the player is away.
using OwnerId = std::uint32_t;
inline constexpr OwnerId kNoOwner = 0;
inline constexpr OwnerId kScenarioOwner = 1;

/// What the player has asked of an escort or a skipper. Only a skipper is given those from `kHook` on.
enum class Duty : std::uint8_t { kGuard, kAttack, kFollow, kHold, kHook, kPull, kBrake };
inline constexpr std::array<std::string_view, 7> kDutyNames{"guard", "attack", "follow", "hold",
                                                            "hook",  "pull",   "brake"};
inline constexpr std::size_t kEscortDuties = 4;

/// What the handlers of a hull or of one kind of outfit keep, on one ship.
struct HandlerState {
  std::string outfit;  ///< Empty for the hull. For a section, it is "/" and the section's id.
  SavedTable memory;
  std::uint64_t failed = 0;  ///< The fingerprint of the definition whose handler failed here, if one has.
};

template <class Visit>
void fields(HandlerState& handler_state, Visit& visit) {
  visit("outfit", handler_state.outfit);
  visit("memory", handler_state.memory);
  visit("failed", handler_state.failed);
}

/// What has happened to one seam of a wreck.
struct SeamState {
  std::string seam;  ///< The seam's id.
  double damage = 0;
  Vec2 load;             ///< The smoothed force across the seam, in kN in the body's frame.
  double loaded_at = 0;  ///< `load` is as it was at this game time, and has been dying away since.
  bool parted = false;   ///< The seam has parted, but others still hold its sections together.
};

template <class Visit>
void fields(SeamState& state, Visit& visit) {
  visit("seam", state.seam);
  visit("damage", state.damage);
  visit("load", state.load);
  visit("loaded_at", state.loaded_at);
  visit("parted", state.parted);
}

/// What a script can make a ship. Hostility and friendship are toward the player and those who fly with the player.
enum class Trait : std::uint8_t { kHostile, kFriendly, kInvulnerable, kHidden };
inline constexpr std::array<std::string_view, 4> kTraitNames{"hostile", "friendly", "invulnerable", "hidden"};

constexpr unsigned bit_of(Trait trait) { return 1U << static_cast<unsigned>(trait); }

/// What only a ship that is flown needs. A wreck, a rock or a pod has none.
struct Pilotage {
  std::optional<Passage> passage;
  TowTrouble tow_trouble;
  ShipId yielded;          ///< The load that its pilot last gave up in a tug of war.
  Destination journey;     ///< This is where the order to travel leads.
  Value initial_memory;    ///< Its pilot's memory to begin with.
  bool new_pilot = false;  ///< The pilot has been changed, and the old one's memory has yet to be dropped.
};

template <class Visit>
void fields(Pilotage& pilotage, Visit& visit) {
  visit("passage", pilotage.passage);
  visit("tow_trouble", pilotage.tow_trouble);
  visit("yielded", pilotage.yielded);
  visit("journey", pilotage.journey);
  visit("initial_memory", pilotage.initial_memory);
  visit("new_pilot", pilotage.new_pilot);
}

/// What a ship, wreck, rock or pod has beyond its body.
struct Ship {
  std::shared_ptr<const ShipDef> def;
  std::vector<Mount> mounts;
  Stats stats;  ///< This and the next five follow from the hull, outfits and status effects, and are not saved.
  bool scripted = false;     ///< The hull or an outfit has handlers.
  bool self_aiming = false;  ///< It has a turret or a beam, which needs tending with no trigger pulled.
  std::uint8_t traits = 0;   ///< It has a bit for each `Trait`.
  /// If all of its weapons are of one outfit that needs no ammunition, this is that, and steering need not read
  /// `mounts`.
  const OutfitDef* only_weapon = nullptr;
  double reloaded_at = 0;  ///< None of its weapons is ready before this game time.

  Controls controls;
  Assist assist = Assist::kStabilized;  ///< The pilot's choice. A disabled ship's body flies with no assist.
  bool autopilot = false;               ///< Flown with the stabilizers and the tow assist, whatever its pilot chose.
  bool tow_assist = false;
  bool boosting = false;
  /// The autopilot has handed the ship back under way, and the pilot has not yet thrust. Until then the match assist
  /// does not brake.
  bool coasting = false;

  double armour = 0;
  double shield = 0;
  double energy = 0;
  double fuel = 0;
  double ion = 0;  ///< Counts against the armour toward disabling the ship, and wears off.
  double hit_at = -1e9;
  bool disabled = false;

  Side side = kNoSide;
  ShipId leader;
  ShipId target;
  Aggro aggro;
  Order order;
  ShipId obstacle;  ///< What steering is dodging.
  std::shared_ptr<const AiDef> ai;
  Part<Pilotage> pilotage;
  int spawn_depth = 0;  ///< One more than that of the ship whose script spawned it, or 0. See sim/breeding.hpp.

  // The fields above are read in most ticks, and `prefetch_ship` fetches only those.
  std::vector<HandlerState> handler_states;
  Cargo cargo;
  std::vector<SeamState> seams;  ///< A seam has no entry until something happens to it.

  ShipId hit_by;                 ///< What last damaged it. It is empty if a script did.
  bool hit_by_accident = false;  ///< That was a collision that is not held against `hit_by`.
  ShipId towed_by;               ///< What last had it on a line while it had no power.
  double towed_at = 0;           ///< When that last was.
  bool defeated = false;         ///< Disabled by damage, as against having begun that way.
  bool stolen = false;           ///< It was the player or a hired escort who defeated it.
  bool surveyed = false;         ///< The player has scanned it.
  double since = 0;              ///< When it appeared, or was disabled.

  std::optional<Dormant> dormant;
  OwnerId owner_id = kNoOwner;
  int traffic = -1;  ///< Its group in the system's traffic, if it has one.
  Title title = Title::kNone;
  Retention retention = Retention::kNone;
  int rank = 0;  ///< Its place in the formation of the player's fleet, from 1.
  Duty duty = Duty::kGuard;

  Text given_name;  ///< A script gave the ship this name. It may be empty.
  Serial serial = 0;

  [[nodiscard]] bool is_hired() const { return title == Title::kHired; }
  [[nodiscard]] bool is_crewed() const { return title == Title::kCrewed; }
  /// Whether it goes everywhere with the player, as a hired escort and a skipper's tug do.
  [[nodiscard]] bool is_in_fleet() const { return is_hired() || is_crewed(); }
  [[nodiscard]] bool is(Trait trait) const { return (traits & bit_of(trait)) != 0; }
  /// The share of its armour that is left. A last blow, or an edited save, can leave less than none.
  [[nodiscard]] double condition() const { return clamp01(armour / stats.armour); }
  [[nodiscard]] Text name() const { return given_name.empty() ? tr_data(def->name) : given_name; }
};

template <class Visit>
void fields(Ship& ship, Visit& visit) {
  visit("def", ship.def);
  visit("mounts", ship.mounts);
  visit("cargo", ship.cargo);
  visit("seams", ship.seams);
  visit("handler_states", ship.handler_states);
  visit("controls", ship.controls);
  visit("assist", ship.assist);
  visit("tow_assist", ship.tow_assist);
  visit("boosting", ship.boosting);
  visit("coasting", ship.coasting);
  visit("armour", ship.armour);
  visit("shield", ship.shield);
  visit("energy", ship.energy);
  visit("fuel", ship.fuel);
  visit("ion", ship.ion);
  visit("hit_at", ship.hit_at);
  visit("hit_by", ship.hit_by);
  visit("hit_by_accident", ship.hit_by_accident);
  visit("towed_by", ship.towed_by);
  visit("towed_at", ship.towed_at);
  visit("disabled", ship.disabled);
  visit("defeated", ship.defeated);
  visit("stolen", ship.stolen);
  visit("surveyed", ship.surveyed);
  visit("since", ship.since);
  visit("side", ship.side);
  visit("leader", ship.leader);
  visit("target", ship.target);
  visit("aggro", ship.aggro);
  visit("order", ship.order);
  visit("obstacle", ship.obstacle);
  visit("ai", ship.ai);
  visit("dormant", ship.dormant);
  visit("owner", ship.owner_id);
  visit("spawn_depth", ship.spawn_depth);
  visit("title", ship.title);
  visit("retention", ship.retention);
  visit("traffic", ship.traffic);
  visit("rank", ship.rank);
  visit("duty", ship.duty);
  visit("autopilot", ship.autopilot);
  visit("pilotage", ship.pilotage);
  visit("given_name", ship.given_name);
  visit("serial", ship.serial);
}

inline constexpr std::size_t kMaxShips = 100'000;

}  // namespace towline
