#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/missions/markers.hpp"

namespace towline {

struct World;

// What the player is shown of a mission: it follows from the stage, with no code.

struct Guidance {
  OwnerId mission = kNoOwner;
  Text title;
  Text objective;
  std::vector<std::string> keys;
  bool is_banner = false;  ///< The objective is shown at the top of the screen, with its keys.
  std::optional<double> time_left;
  bool suspended = false;
  bool load_in_danger = false;  ///< A thief has a line on the load, and the objective says so.
  std::vector<Marker> markers;  ///< The marker to go to first is at the front.
};

Guidance guidance_for(const World& world, const Mission& mission);
/// The guidance for each mission that is under way and not quiet, newest first.
std::vector<Guidance> all_guidance(const World& world);

}  // namespace towline
