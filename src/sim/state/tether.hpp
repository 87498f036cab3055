#pragma once

#include <cstdint>
#include <optional>

#include "sim/state/ship.hpp"

namespace towline {

/// What a line has beyond its rope.
struct Tether {
  ShipId a;
  ShipId b;
  Vec2 drawn_a;  ///< Where it is drawn from on each hull, in radii about the centre of mass.
  Vec2 drawn_b;
  std::optional<std::uint32_t> harpoon;  ///< The mount on `a` that fired it, if one did.
  double winch_rate = 0;                 ///< m/s, positive when hauling in.
  double toughness = kDefaultToughness;  ///< The damage that it can still take.
  double contested = 0;                  ///< For how many seconds another tug has pulled against it.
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
  visit("contested", tether.contested);
}

using TetherId = Id<Tether>;

/// A harpoon in flight. Its line has no pull until it bites.
struct Harpoon {
  ShipId owner;
  std::uint32_t mount = 0;
  Vec2 pos;
  Vec2 last_pos;
  Vec2 vel;
  double time_left = 0;
  ShipId target;  ///< What it was fired at, if anything.
};

template <class Visit>
void fields(Harpoon& harpoon, Visit& visit) {
  visit("owner", harpoon.owner);
  visit("mount", harpoon.mount);
  visit("pos", harpoon.pos);
  visit("last_pos", harpoon.last_pos);
  visit("vel", harpoon.vel);
  visit("time_left", harpoon.time_left);
  visit("target", harpoon.target);
}

}  // namespace towline
