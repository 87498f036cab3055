#pragma once

#include <array>
#include <vector>

#include "sim/state/career.hpp"
#include "sim/state/command.hpp"

namespace towline {

// The salvage yard at the port where the player is landed.

/// The loads that came into port on the lines of the player's party.
std::vector<ShipId> towed_in(const World& world);

/// Why a load cannot be the player's to dispose of, wherever it is taken.
Refusal title_refusal(const Ship& ship);

/// Why a yard would not buy this if it were towed in, or empty if it would.
Refusal purchase_refusal(const World& world, const PortEntry& yard, const Ship& ship);

/// What a yard usually pays for the hull alone, as it would be with no damage. A ship's includes its outfits.
double sound_hull_worth(const World& world, const Ship& ship);

/// What a yard usually pays for something in its present condition, with its cargo and its finds.
double salvage_worth(const World& world, const Ship& ship);

enum class Deal : std::uint8_t { kSell, kStrip, kReturn, kRestore };
inline constexpr std::array<std::string_view, 4> kDealNames{"sell", "strip", "return", "restore"};

/// The receipt that this port's yard would give now. `deal` is not `kRestore`.
Receipt quote_deal(const World& world, ShipId id, Deal deal);

/// What stripping a load would put in the player's locker and hold.
struct Strippings {
  std::vector<std::shared_ptr<const OutfitDef>> outfits;
  Cargo cargo;
};
Strippings strippings_of(const World& world, const Ship& ship);

/// The faction that would take a load back, or null if none would.
const FactionDef* owner_of(const World& world, const Ship& ship);

/// The ship that a yard could make of a load, or null if it could make none.
std::shared_ptr<const ShipDef> restored_hull(const World& world, const Ship& ship);

/// To make a hull fit to fly. It is what the ship would then sell for, less what the yard offers for it as it is, so
/// that there is no gain in repairing one only to sell it. The load must have a `restored_hull`.
Credits restoration_cost(const World& world, ShipId id);

/// Event: the player has dealt with a load at a yard, and the load is gone.
struct SalvageDealt {
  struct Details {
    Deal deal = Deal::kSell;
    Text name;
    std::string hull;
    std::string faction;
    bool stolen = false;
    Credits credits = 0;
    double price = 0;  ///< This is the price of the ship when new, or the object's own.
  };
  std::shared_ptr<const Details> details;
};

struct SellSalvage {
  static constexpr std::array kForm{"sell_salvage", "load"};
  static constexpr Needs kNeeds = Needs::kPort;
  ShipId load;
};
Refusal check(const World& world, const SellSalvage& command);
void apply(World& world, const SellSalvage& command);

/// Takes a load's outfits and as much cargo as fits, and sells what is left.
struct StripSalvage {
  static constexpr std::array kForm{"strip_salvage", "load"};
  static constexpr Needs kNeeds = Needs::kPort;
  ShipId load;
};
Refusal check(const World& world, const StripSalvage& command);
void apply(World& world, const StripSalvage& command);

/// Hands a load to its owner, for a finder's fee and some goodwill. The player gets neither for a ship that the player
/// disabled.
struct ReturnSalvage {
  static constexpr std::array kForm{"return_salvage", "load"};
  static constexpr Needs kNeeds = Needs::kPort;
  ShipId load;
};
Refusal check(const World& world, const ReturnSalvage& command);
void apply(World& world, const ReturnSalvage& command);

/// Makes a towed ship fit to fly, and puts it in the player's hangar here. Its cargo goes to the yard.
struct RestoreHull {
  static constexpr std::array kForm{"restore_hull", "load"};
  static constexpr Needs kNeeds = Needs::kPort;
  ShipId load;
};
Refusal check(const World& world, const RestoreHull& command);
void apply(World& world, const RestoreHull& command);

}  // namespace towline
