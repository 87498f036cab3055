#pragma once

#include "sim/state/career.hpp"
#include "sim/state/journal.hpp"

namespace towline {

struct World;

// What the player is shown of a mission: it follows from the stage, with no code.

struct Marker {
  std::string system;
  std::string port;
  ShipId ship;
  std::optional<Vec2> pos;  ///< Empty for a system as a whole.
  double radius = 0;
  bool is_zone = false;  ///< Something is to be brought within its radius.
  std::string label;
};

struct Guidance {
  OwnerId mission = kNoOwner;
  std::string title;
  std::string objective;
  std::vector<std::string> keys;
  std::optional<double> time_left;
  bool suspended = false;
  std::vector<Marker> markers;  ///< The one to go to first is first.
};

Guidance guidance_for(const World& world, const Mission& mission);
/// For each mission that is under way and not quiet, newest first.
std::vector<Guidance> all_guidance(const World& world);

/// Where a marker would have the autopilot go, unless the player is there.
std::optional<Destination> destination_for(const World& world, const Marker& marker);
/// The place that is marked on the map, or else the one that the newest mission leads to.
std::optional<Destination> heading_of(const World& world);

}  // namespace towline
