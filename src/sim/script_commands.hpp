#pragma once

#include "sim/career_commands.hpp"
#include "sim/state/journal.hpp"

namespace towline {

// What scripts can do to the world, and players cannot.

struct Tell {
  static constexpr Needs kNeeds = Needs::kCareer;
  std::string text;
  bool urgent = false;
};

struct PostNews {
  static constexpr Needs kNeeds = Needs::kCareer;
  News news;
};

struct AddStanding {
  std::shared_ptr<const FactionDef> faction;
  double points = 0;
};

/// Of the campaign. With no value, it is removed.
struct SetVariable {
  static constexpr Needs kNeeds = Needs::kCareer;
  std::string name;
  std::optional<SavedValue> value;
};

struct ChangeSystem {
  static constexpr Needs kNeeds = Needs::kCareer;
  std::shared_ptr<const SystemDef> system;
  Value patch;
};

/// It is left for the player at the last port.
struct GiveShip {
  static constexpr Needs kNeeds = Needs::kCareer;
  std::shared_ptr<const ShipDef> def;
};

/// Tells every mission that has a handler of this name.
struct Signal {
  static constexpr Needs kNeeds = Needs::kCareer;
  std::string name;
  Value data;
};

/// With no offer and no conditions. Its `setup` runs first.
struct StartMission {
  static constexpr Needs kNeeds = Needs::kCareer;
  std::shared_ptr<const MissionDef> def;
  std::size_t stage = 0;
};

/// Takes the player to a port, or to the middle of a system, with no tow.
struct Teleport {
  static constexpr Needs kNeeds = Needs::kCareer;
  Destination to;
};

/// Moves a ship and whatever is tied to it.
struct Place {
  ShipId ship;
  std::optional<Vec2> pos;
  std::optional<Vec2> vel;
  std::optional<double> heading;  ///< Radians.
};

struct Disable {
  ShipId ship;
};

/// Makes a ship whole, and gives it its power back.
struct Mend {
  ShipId ship;
};

struct Harm {
  ShipId ship;
  double damage = 0;
};

/// Each may be negative, and stays within what the ship can hold. Armour stops short of none.
struct Replenish {
  ShipId ship;
  double armour = 0;
  double shield = 0;
  double energy = 0;
  double fuel = 0;
};

struct PlaySound {
  std::string name;
  std::optional<Vec2> pos;
};

struct SetPilot {
  ShipId ship;
  std::shared_ptr<const AiDef> ai;
  Value initial_memory;
};

struct SetFaction {
  ShipId ship;
  std::shared_ptr<const FactionDef> faction;
};

struct SetLeader {
  ShipId ship;
  ShipId leader;
};

std::string perform(World& world, const Tell& command);
std::string perform(World& world, const PostNews& command);
std::string perform(World& world, const AddStanding& command);
std::string perform(World& world, const SetVariable& command);
std::string perform(World& world, const ChangeSystem& command);
std::string perform(World& world, const GiveShip& command);
std::string perform(World& world, const Signal& command);
std::string perform(World& world, const StartMission& command);
std::string perform(World& world, const Teleport& command);
std::string perform(World& world, const Place& command);
std::string perform(World& world, const Disable& command);
std::string perform(World& world, const Mend& command);
std::string perform(World& world, const Harm& command);
std::string perform(World& world, const SetPilot& command);
std::string perform(World& world, const SetFaction& command);
std::string perform(World& world, const SetLeader& command);

std::string perform(World& world, const Replenish& command);
std::string perform(World& world, const PlaySound& command);

}  // namespace towline
