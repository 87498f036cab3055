#pragma once

#include <array>
#include <memory>

#include "sim/state/career.hpp"
#include "sim/state/command.hpp"

namespace towline {

// Outfits that scripts give and take, and the locker, which holds those of the player's that are not fitted. The locker
// goes wherever the player does, and weighs nothing.

inline constexpr std::size_t kMaxInLocker = 200;

/// Takes an outfit off a ship, and lets go of its line if it has one out.
void remove_mount(World& world, ShipId id, std::uint32_t index);

/// How many of an outfit the player has, on the ship that is being flown and in the locker.
int outfits_owned(const World& world, const OutfitDef& outfit);

/// Fits an outfit in the first free slot that takes it. On a ship other than the player's, it needs no slot.
struct Fit {
  static constexpr std::array kForm{"fit", "ship", "outfit"};
  ShipId ship;
  std::shared_ptr<const OutfitDef> outfit;

  [[nodiscard]] bool valid() const { return outfit != nullptr; }
};
Refusal check(const World& world, const Fit& command);
void apply(World& world, const Fit& command);

/// Fits an outfit to the player's ship if it can be, and otherwise puts it in the locker.
struct GiveOutfit {
  static constexpr std::array kForm{"give_outfit", "outfit"};
  static constexpr Needs kNeeds = Needs::kCareer;
  std::shared_ptr<const OutfitDef> outfit;

  [[nodiscard]] bool valid() const { return outfit != nullptr; }
};
Refusal check(const World& world, const GiveOutfit& command);
void apply(World& world, const GiveOutfit& command);

/// Takes one outfit from the locker, or failing that off the player's ship.
struct TakeOutfit {
  static constexpr std::array kForm{"take_outfit", "outfit"};
  static constexpr Needs kNeeds = Needs::kCareer;
  std::shared_ptr<const OutfitDef> outfit;

  [[nodiscard]] bool valid() const { return outfit != nullptr; }
};
Refusal check(const World& world, const TakeOutfit& command);
void apply(World& world, const TakeOutfit& command);

/// Puts what is in a slot in the locker, and pays to reload it. Then it fits `outfit` from the locker, unless that is
/// null.
struct Equip {
  static constexpr std::array kForm{"equip", "slot", "outfit"};
  static constexpr Needs kNeeds = Needs::kPort;
  int slot = 0;
  std::shared_ptr<const OutfitDef> outfit;
};
Refusal check(const World& world, const Equip& command);
void apply(World& world, const Equip& command);

/// Sells an outfit from the locker, at a port with an outfitter.
struct SellOutfit {
  static constexpr std::array kForm{"sell_outfit", "outfit"};
  static constexpr Needs kNeeds = Needs::kPort;
  std::shared_ptr<const OutfitDef> outfit;

  [[nodiscard]] bool valid() const { return outfit != nullptr; }
};
Refusal check(const World& world, const SellOutfit& command);
void apply(World& world, const SellOutfit& command);

}  // namespace towline
