#pragma once

#include <optional>

#include "content/defs/atlas.hpp"
#include "sim/state/handling.hpp"

namespace towline {

struct World;

// A berth takes a load that the player brings between its arms by hand, stops it, and then lands the player.

/// A berth, with the port that it belongs to.
struct PortBerth {
  const PortEntry* port = nullptr;
  Berth berth;
};

/// The berth in this system that a load should go to, if any would take it. That is the nearest of those that the
/// load's mission or a buyer is at.
std::optional<PortBerth> berth_for(const World& world, ShipId load);

/// The first load in tow that has yet to pass through a berth, or else the load that the player has just thrown.
ShipId load_to_berth(const World& world);

/// Returns the point on a berth's centre line from which a load should begin its run in.
Vec2 berth_approach(const World& world, const Berth& berth, ShipId load);

/// Watches for loads that come into berths, and settles one that has. Call it once in each tick.
void update_berthing(World& world);

/// Event: a berth has taken `ship`.
struct LoadBerthed {
  ShipId ship;
  Vec2 pos;
  double radius = 0;
};

/// Event: `ship` went through a berth too fast to be taken.
struct BerthMissed {
  ShipId ship;
  Vec2 pos;
  double speed = 0;
};

}  // namespace towline
