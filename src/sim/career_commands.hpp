#pragma once

#include <optional>

#include "sim/state/career.hpp"
#include "sim/travel/landing.hpp"

namespace towline {

// The commands of a player with a career. Each says what it needs, which `execute` checks.

enum class Needs : std::uint8_t { kCareer, kPort, kFlight };

struct BeginCareer {
  NewPilot pilot;
};

struct TakeOff {
  static constexpr Needs kNeeds = Needs::kPort;
};

/// Marks a place on the map, or none.
struct ChooseDestination {
  static constexpr Needs kNeeds = Needs::kCareer;
  std::optional<Destination> to;
};

/// Engages the autopilot, for the place that is marked unless another is given.
struct Travel {
  static constexpr Needs kNeeds = Needs::kCareer;
  std::optional<Destination> to;
};

/// The same, for a port in this system.
struct Land {
  static constexpr Needs kNeeds = Needs::kFlight;
};

struct CallRescue {
  static constexpr Needs kNeeds = Needs::kFlight;
};

struct Refuel {
  static constexpr Needs kNeeds = Needs::kPort;
};

struct Repair {
  static constexpr Needs kNeeds = Needs::kPort;
};

/// Buys, or with negative tonnes sells.
struct Trade {
  static constexpr Needs kNeeds = Needs::kPort;
  std::shared_ptr<const CommodityDef> commodity;
  int tonnes = 0;
};

/// Sells what is in a slot, and fits this unless it is null.
struct Refit {
  static constexpr Needs kNeeds = Needs::kPort;
  int slot = 0;
  std::shared_ptr<const OutfitDef> outfit;
};

struct BuyShip {
  static constexpr Needs kNeeds = Needs::kPort;
  std::shared_ptr<const ShipDef> def;
  bool trade_in = false;
};

struct SwitchShip {
  static constexpr Needs kNeeds = Needs::kPort;
  std::size_t index = 0;
};

struct SellShip {
  static constexpr Needs kNeeds = Needs::kPort;
  std::size_t index = 0;
};

struct SellSalvage {
  static constexpr Needs kNeeds = Needs::kPort;
  ShipId load;
};

struct RestoreHull {
  static constexpr Needs kNeeds = Needs::kPort;
  ShipId load;
};

struct Hire {
  static constexpr Needs kNeeds = Needs::kPort;
  std::shared_ptr<const ShipDef> def;
};

struct Dismiss {
  static constexpr Needs kNeeds = Needs::kPort;
  ShipId escort;
};

struct OrderEscorts {
  static constexpr Needs kNeeds = Needs::kFlight;
  Duty duty = Duty::kGuard;
};

/// Gives the player money, or with a negative amount takes it. It is for scripts.
struct Pay {
  static constexpr Needs kNeeds = Needs::kCareer;
  Credits amount = 0;
};

/// Why a command with these needs cannot run just now, or empty.
std::string unmet(const World& world, Needs needs);

// Each returns why it was refused, or nothing.
std::string perform(World& world, const BeginCareer& command);
std::string perform(World& world, const TakeOff& command);
std::string perform(World& world, const ChooseDestination& command);
std::string perform(World& world, const Travel& command);
std::string perform(World& world, const Land& command);
std::string perform(World& world, const CallRescue& command);
std::string perform(World& world, const Refuel& command);
std::string perform(World& world, const Repair& command);
std::string perform(World& world, const Trade& command);
std::string perform(World& world, const Refit& command);
std::string perform(World& world, const BuyShip& command);
std::string perform(World& world, const SwitchShip& command);
std::string perform(World& world, const SellShip& command);
std::string perform(World& world, const SellSalvage& command);
std::string perform(World& world, const RestoreHull& command);
std::string perform(World& world, const Hire& command);
std::string perform(World& world, const Dismiss& command);
std::string perform(World& world, const OrderEscorts& command);
std::string perform(World& world, const Pay& command);

}  // namespace towline
