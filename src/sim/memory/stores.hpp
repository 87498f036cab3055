#pragma once

#include <array>

#include "sim/state/command.hpp"
#include "sim/state/company.hpp"

namespace towline {

// A port's stores, where the player can leave loads that have been towed in.

/// The share of its armour that a kept load has now, after any mending.
double kept_condition(const World& world, const KeptLoad& load);

/// Puts a load that has been towed in into the port's stores.
struct StoreLoad {
  static constexpr std::array kForm{"store_load", "load"};
  static constexpr Needs kNeeds = Needs::kPort;
  ShipId load;
};
Refusal check(const World& world, const StoreLoad& command);
void apply(World& world, const StoreLoad& command);

/// Takes a load out of the port's stores, as if it had just been towed in.
struct FetchLoad {
  static constexpr std::array kForm{"fetch_load", "serial"};
  static constexpr Needs kNeeds = Needs::kPort;
  Serial serial = 0;
};
Refusal check(const World& world, const FetchLoad& command);
void apply(World& world, const FetchLoad& command);

}  // namespace towline
