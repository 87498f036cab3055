#pragma once

#include <optional>
#include <string>

#include "physics/rope/rope.hpp"
#include "sim/state/ship.hpp"

namespace towline {

/// The share of a line's strength that a pilot can pull with and keep it whole.
inline constexpr double kWorkingLoad = 0.68;

/// What a line has beyond its rope.
struct Tether {
  ShipId a;
  ShipId b;
  Vec2 drawn_a;  ///< Where it is drawn from on each hull, in radii.
  Vec2 drawn_b;
  std::optional<std::uint32_t> harpoon;  ///< The mount on `a` that fired it, if one did.
  double winch_rate = 0;                 ///< m/s, positive when hauling in.
  double toughness = kDefaultToughness;  ///< The damage that it can still take.
};

template <class Visit>
void fields(Tether& tether, Visit& visit) {
  visit("a", tether.a);
  visit("b", tether.b);
  visit("drawn_a", tether.drawn_a);
  visit("drawn_b", tether.drawn_b);
  visit("harpoon", tether.harpoon);
  visit("winch_rate", tether.winch_rate);
  visit("toughness", tether.toughness);
}

using TetherId = Id<Tether>;

/// Why a line cannot join these two, or empty if it can.
std::string tether_refusal(const World& world, ShipId a, ShipId b);

TetherId add_tether(World& world, const Tether& tether, Rope rope);

/// Removes a line. It is reported as parted if its rope broke, and otherwise as let go.
void remove_tether(World& world, TetherId id);

/// Removes the lines whose ropes broke in this tick.
void remove_parted_tethers(World& world);

/// The lines that have this ship at either end.
std::vector<TetherId> tethers_on(const World& world, ShipId ship);

/// Turns each pilot's winch control and tow assist into settings on the ropes, for the coming tick.
void update_winches(World& world);

}  // namespace towline
