#pragma once

#include <vector>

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
  double time_to_speed = 0;      ///< The seconds from rest to the speed at which the stabilizers cut in.
  double half_turn_time = 0;     ///< The seconds to turn through 180°.
  double stopping_distance = 0;  ///< The metres to stop from top speed on reverse thrust, with the stabilizers on.
  double line_strength = 0;      ///< The strength of the best harpoon's line, in kN.
  double towing_power = 0;       ///< The force that it can keep on a load, in kN.
  double firepower = 0;          ///< Damage each second, with every weapon firing.
};

/// The figures of a hull with its stock outfits, or with the outfits given.
DerivedStats derived_stats(const ShipDef& def);
DerivedStats derived_stats(const ShipDef& def, const std::vector<Mount>& mounts);

}  // namespace towline
