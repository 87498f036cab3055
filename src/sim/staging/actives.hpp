#pragma once

#include <array>

#include "sim/state/command.hpp"
#include "sim/state/staging.hpp"

namespace towline {

// Outfits that are used with a key. The game keeps their clocks and energy, and their handlers do the rest.

/// Returns one of each kind of active outfit on a ship, in the order of its mounts. The keys take them in this order.
std::vector<std::shared_ptr<const OutfitDef>> active_outfits(const Ship& ship);

/// Returns null if the outfit is off and has cooled down.
const Activation* find_activation(const World& world, ShipId ship, const OutfitDef& outfit);

/// Takes one tick's energy for each outfit that is on, and switches off those that can go on no longer.
void update_activations(World& world);

/// Undoes a use that the outfit's handler has turned down: the energy is given back, and there is no cooldown.
void cancel_activation(World& world, ShipId ship, const OutfitDef& outfit);

/// Event: `ship` used an active outfit.
struct OutfitActivated {
  ShipId ship;
  Vec2 pos;
};

/// Event: the handler of one of the player's outfits turned a use of it down.
struct OutfitDeclined {
  std::shared_ptr<const OutfitDef> outfit;
  std::shared_ptr<const Text> reason;
};

struct Activate {
  static constexpr std::array kForm{"activate", "ship", "outfit"};
  static constexpr Needs kNeeds = Needs::kShipInPlay;
  ShipId ship;
  std::shared_ptr<const OutfitDef> outfit;

  [[nodiscard]] bool valid() const { return outfit != nullptr; }
};
Refusal check(const World& world, const Activate& command);
void apply(World& world, const Activate& command);

/// Switches an outfit off before its time is up.
struct Deactivate {
  static constexpr std::array kForm{"deactivate", "ship", "outfit"};
  ShipId ship;
  std::shared_ptr<const OutfitDef> outfit;

  [[nodiscard]] bool valid() const { return outfit != nullptr; }
};
Refusal check(const World& world, const Deactivate& command);
void apply(World& world, const Deactivate& command);

}  // namespace towline
