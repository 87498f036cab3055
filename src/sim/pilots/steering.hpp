#pragma once

#include <array>
#include <memory>

#include "core/workers.hpp"
#include "sim/state/command.hpp"

namespace towline {

struct World;

/// Turns each ship's order into the controls that a player has, for the coming tick.
void steer_ships(World& world, Workers& workers);

/// Hands a ship to steering, until it is next given controls.
struct GiveOrder {
  static constexpr std::array kForm{"give_order", "ship", "order"};
  ShipId ship;
  Order order;
};
Refusal check(const World& world, const GiveOrder& command);
void apply(World& world, const GiveOrder& command);

struct SetPilot {
  static constexpr std::array kForm{"set_pilot", "ship", "ai", "initial_memory"};
  ShipId ship;
  std::shared_ptr<const AiDef> ai;  ///< Null for none.
  Value initial_memory;
};
Refusal check(const World& world, const SetPilot& command);
void apply(World& world, const SetPilot& command);

}  // namespace towline
