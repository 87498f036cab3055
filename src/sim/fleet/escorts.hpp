#pragma once

#include <array>
#include <memory>
#include <vector>

#include "sim/state/career.hpp"
#include "sim/state/command.hpp"

namespace towline {

// Ships that go where the player goes.

struct SpawnParams;

/// The player's hired escorts and skippers' tugs in order of rank, whether or not they are in play.
std::vector<ShipId> players_fleet(const World& world);

/// Adds a ship to those, in port beside the player's.
ShipId add_to_fleet(World& world, const SpawnParams& params, Title title);

/// The escorts alone.
std::vector<ShipId> hired_escorts(const World& world);

/// The ships in play that would land or jump with the player now: the fleet from any distance, and others that the
/// player leads if they have kept up.
std::vector<ShipId> followers(const World& world);

/// Where a follower of this rank flies, in the player's frame. It is abeam, because the tow is astern.
Vec2 station_for(const World& world, ShipId ship, int rank);

Credits hiring_fee(const World& world, const ShipDef& def);
Credits wage(const World& world, const ShipDef& def);

/// Pays each escort its wage for a jump. An escort that cannot be paid leaves.
void pay_escorts(World& world);

struct Hire {
  static constexpr std::array kForm{"hire", "def"};
  static constexpr Needs kNeeds = Needs::kPort;
  std::shared_ptr<const ShipDef> def;

  [[nodiscard]] bool valid() const { return def != nullptr; }
};
Refusal check(const World& world, const Hire& command);
void apply(World& world, const Hire& command);

struct Dismiss {
  static constexpr std::array kForm{"dismiss", "escort"};
  static constexpr Needs kNeeds = Needs::kPort;
  ShipId escort;
};
Refusal check(const World& world, const Dismiss& command);
void apply(World& world, const Dismiss& command);

struct OrderEscorts {
  static constexpr std::array kForm{"order_escorts", "duty"};
  static constexpr Needs kNeeds = Needs::kFlight;
  Duty duty = Duty::kGuard;

  [[nodiscard]] bool valid() const { return static_cast<std::size_t>(duty) < kEscortDuties; }
};
Refusal check(const World& world, const OrderEscorts& command);
void apply(World& world, const OrderEscorts& command);

struct SetLeader {
  static constexpr std::array kForm{"set_leader", "ship", "leader"};
  ShipId ship;
  ShipId leader;  ///< Empty for none.
};
Refusal check(const World& world, const SetLeader& command);
void apply(World& world, const SetLeader& command);

}  // namespace towline
