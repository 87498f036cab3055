#pragma once

#include <string>

#include "sim/state/ship.hpp"

namespace towline {

/// One in flight. Its line has no pull until it bites.
struct Harpoon {
  ShipId owner;
  std::uint32_t mount = 0;
  Vec2 pos;
  Vec2 last_pos;
  Vec2 vel;
  double time_left = 0;
};

template <class Visit>
void fields(Harpoon& harpoon, Visit& visit) {
  visit("owner", harpoon.owner);
  visit("mount", harpoon.mount);
  visit("pos", harpoon.pos);
  visit("last_pos", harpoon.last_pos);
  visit("vel", harpoon.vel);
  visit("time_left", harpoon.time_left);
}

/// What the ship's next harpoon would aim at: its target if that is in reach, or else the nearest thing, favouring what
/// lies ahead. It looks at every ship, so it is for the player's one ship; a script names its target.
ShipId harpoon_target(const World& world, ShipId ship);

/// Fires at `target`, or with none at `harpoon_target`, or failing that straight ahead. Returns why not, if it cannot.
std::string fire_harpoon(World& world, ShipId ship, ShipId target);

/// Moves each harpoon through the tick, and makes a line of each that bites. The hulls must have been indexed.
void fly_harpoons(World& world);

/// Takes back those that are in flight. Returns how many.
int recall_harpoons(World& world, ShipId ship);

/// Drops every line and harpoon that this ship is at the near end of. Returns how many.
int let_go(World& world, ShipId ship);

/// The same, and every line that others have on it too.
void detach_all_lines(World& world, ShipId ship);

/// Makes a mount's harpoon ready again, after its delay.
void reload_harpoon(World& world, ShipId ship, std::uint32_t mount);

/// Where a mount's line is drawn from, in radii.
Vec2 tow_point(const Ship& ship, std::uint32_t mount);

}  // namespace towline
