#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "content/defs/atlas.hpp"
#include "sim/state/command.hpp"

namespace towline {

/// Sends a ship and whatever is tied to it in from a jump along the unit vector `ahead`, so that it has slowed by about
/// the time that it reaches `stop`.
void arrive(World& world, ShipId ship, Vec2 stop, Vec2 ahead);

/// Returns `stop`, or a place to one side of it if a ship that arrived there would run into a structure or fall into a
/// well. `spread` is how far the ship's escorts keep from it.
Vec2 open_stop_near(const World& world, ShipId ship, Vec2 stop, Vec2 ahead, double spread = 0);

/// The fuel that the player's next jump takes, with the tow.
double jump_fuel(const World& world);

/// The player, the followers, and whatever any of them has in tow. Other ships' lines on any of those are cut.
/// `thrown` comes too, with whatever is tied to it, if it is given.
std::vector<ShipId> gather_party(World& world, ShipId thrown = {});

/// Puts another system in play. Of the ships in this one, `party` comes along, those that somebody keeps wait here, and
/// the rest are forgotten.
void change_system(World& world, const std::shared_ptr<const SystemDef>& system, const std::vector<ShipId>& party);

/// Takes the player's party down a lane, for which there must be the fuel.
void jump(World& world, const Lane& lane);

/// Finds the autopilot another route if a lane that it was counting on is gone. If there is none, or its port is gone,
/// the voyage ends. Either way the player is told.
void check_voyage(World& world);

/// Event: `ship` jumped out of the system.
struct ShipJumped {
  ShipId ship;
  Vec2 pos;
  Vec2 facing;  ///< A unit vector. It and the radius are zero for the player, whose own departure is not seen.
  double radius = 0;
};

/// Event: the player came into a system.
struct SystemEntered {
  ShipId ship;
  std::string system;
};

/// Event: the player went out of a system, by a jump or otherwise.
struct SystemLeft {
  ShipId ship;
  std::string system;
};

/// A ship other than the player's jumps out of the system, and is gone.
struct Depart {
  static constexpr std::array kForm{"depart", "ship"};
  static constexpr Needs kNeeds = Needs::kShipInPlay;
  ShipId ship;
};
Refusal check(const World& world, const Depart& command);
void apply(World& world, const Depart& command);

}  // namespace towline
