#pragma once

#include "content/defs/ship_def.hpp"
#include "sim/state/ship.hpp"

namespace towline {

/// What follows from a hull and its outfits. A time or distance is infinite if the ship can never do the
/// thing.
struct DerivedStats : Stats {
  double price = 0;
  double acceleration = 0;
  double reverse_acceleration = 0;
  double strafe_acceleration = 0;
  double top_speed = 0;
  double time_to_speed = 0;      ///< From rest to where the stabilizers cut in.
  double half_turn_time = 0;     ///< To turn round.
  double stopping_distance = 0;  ///< From top speed on reverse thrust, with the stabilizers on.
  double line_strength = 0;      ///< Of its best harpoon.
  double towing_power = 0;       ///< The force that it can keep on a load, in kN.
  double firepower = 0;          ///< Damage each second, with every weapon firing.
};

/// With its stock outfits.
DerivedStats derived_stats(const ShipDef& def);
DerivedStats derived_stats(const ShipDef& def, const std::vector<Mount>& mounts);

}  // namespace towline
