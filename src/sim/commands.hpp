#pragma once

#include <string>

#include "content/defs/course_def.hpp"
#include "content/defs/skirmish_def.hpp"
#include "core/one_of.hpp"
#include "sim/career_commands.hpp"
#include "sim/combat/targeting.hpp"
#include "sim/mission_commands.hpp"
#include "sim/script_commands.hpp"
#include "sim/state/ship.hpp"
#include "sim/towing/tethers.hpp"

// The only way into the world, for the player and for scripts alike. Commands take effect between ticks.
namespace towline {

struct Spawn {
  SpawnParams launch;
};

/// The fleet's `system` is an id or empty, and its `near` is not read.
struct SpawnFleet {
  Fleet fleet;
  std::optional<Vec2> near;
  OwnerId owner_id = kNoOwner;
};

/// Takes a ship out of the world with no explosion, as when it docks.
struct Remove {
  ShipId ship;
};

struct SetControls {
  ShipId ship;
  Controls controls;
};

struct SetAssist {
  ShipId ship;
  Assist assist = Assist::kStabilized;
};

/// Puts the player in a ship.
struct TakeHelm {
  ShipId ship;
};

struct ChangeHull {
  ShipId ship;
  std::shared_ptr<const ShipDef> def;
};

/// Sends a ship and its tow in from a jump along its heading, so that it has slowed by about the time it reaches the
/// start.
struct JumpIn {
  ShipId ship;
};

struct SetTowAssist {
  ShipId ship;
  bool on = false;
};

struct FireHarpoon {
  ShipId ship;
  ShipId target;  ///< With none, it picks its own.
};

/// Drops every line that a ship has put out.
struct LetGo {
  ShipId ship;
};

/// Joins two centres with a straight line, whose winch is on `a`.
struct Tie {
  ShipId a;
  ShipId b;
  RopeMaterial material;
  double length = 0;
  int nodes = 1;
};

struct Reel {
  TetherId tether;
  double length = 0;
  double speed = 0;
};

struct Cut {
  TetherId tether;
};

struct SetTarget {
  ShipId ship;
  ShipId target;  ///< Empty for none.
};

struct ChooseTarget {
  ShipId ship;
  TargetChoice choice = TargetChoice::kNearest;
};

/// Boards the ship's target now, or failing that the nearest thing that can be boarded.
struct Board {
  ShipId ship;
};

/// Empties the hold, as at a port.
struct Unload {
  ShipId ship;
};

/// Hands a ship to steering, until it is next given controls.
struct GiveOrder {
  ShipId ship;
  Order order;
};

struct CallAllies {
  ShipId ship;
  ShipId enemy;
};

/// Clears the world, and starts the player in a skirmish.
struct BeginSkirmish {
  std::shared_ptr<const SkirmishDef> skirmish;
  std::shared_ptr<const ShipDef> hull;
};

/// Clears the world, and starts the player where the rules say.
struct BeginFreeFlight {
  std::shared_ptr<const ShipDef> hull;  ///< In place of the rules'.
};

/// Clears the world, and starts the player on a course.
struct BeginCourse {
  std::shared_ptr<const CourseDef> course;
};

/// Clears the world, and shows a system's traffic with no player.
struct Watch {
  std::shared_ptr<const SystemDef> system;
};

/// A ship other than the player's jumps out of the system, and is gone.
struct Depart {
  ShipId ship;
};

using Command =
    OneOf<Spawn, Remove, SetControls, SetAssist, TakeHelm, ChangeHull, JumpIn, SetTowAssist, FireHarpoon, LetGo, Tie,
          Reel, Cut, SetTarget, ChooseTarget, Board, Unload, GiveOrder, CallAllies, BeginSkirmish, BeginFreeFlight,
          BeginCourse, Watch, Depart, BeginCareer, TakeOff, ChooseDestination, Travel, Land, CallRescue, Refuel, Repair,
          Trade, Refit, BuyShip, SwitchShip, SellShip, SellSalvage, RestoreHull, Hire, Dismiss, OrderEscorts, Pay,
          Accept, Decline, Abort, Retry, Answer, Hail, SpawnFleet, Tell, PostNews, AddStanding, SetVariable,
          ChangeSystem, GiveShip, Signal, StartMission, Teleport, Place, Disable, Mend, Harm, SetPilot, SetFaction,
          SetLeader, Replenish, PlaySound>;

struct Outcome {
  std::string refusal;        ///< Empty if the command was carried out.
  ShipId ship;                ///< The ship that it made, if any.
  TetherId tether;            ///< The line that it made, if any.
  std::vector<ShipId> ships;  ///< The fleet that it made, if any.
};

/// Validates a command, then carries it out. A refused command changes nothing.
Outcome execute(World& world, const Command& command);

}  // namespace towline
