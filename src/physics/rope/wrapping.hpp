#pragma once

#include <span>
#include <vector>

#include "physics/rope/catches.hpp"

namespace towline {

/// Returns whether a rope can catch on a body. It never meets the ship with its winch, nor a body to whose centre it is
/// tied.
bool meets(const Bodies& bodies, const Rope& rope, BodyIndex i);

/// Keeps ropes' wraps up to date. Only working memory is kept from one call to the next.
class Wrapper {
 public:
  /// Gives a rope the shortest path that passes everything on the same side as a line through the points `via` does.
  void lay(const Bodies& bodies, Rope& rope, std::span<const Vec2> via);

  /// Allows for whatever has happened to the bodies between ticks. A rope slips off a body that is gone, or has been
  /// moved or cut, and catches on whatever lay behind. It loses all its wraps if one of its own ends has been moved.
  void catch_up(const Bodies& bodies, Rope& rope);

  /// Follows the bodies from where they were when the rope last did so, which for each obstacle is its pose `now`. The
  /// obstacles include every body that the rope is bent round. A rope that gets too many wraps parts.
  void follow(const Bodies& bodies, Rope& rope, std::span<Obstacle> obstacles);

 private:
  void release_with_all_bodies(const Bodies& bodies, Rope& rope, bool roughly);
  void release(const Bodies& bodies, Rope& rope, std::span<const Obstacle> obstacles, bool roughly);

  CatchFinder finder_;
  std::vector<Wrap> before_;
  std::vector<Obstacle> everything_;
};

}  // namespace towline
