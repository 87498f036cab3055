#pragma once

#include <cstdint>
#include <vector>

#include "physics/body/bodies.hpp"

namespace towline {

/// Holds points that fly straight until their time is up, as one array for each field. The arrays have no gaps.
struct Tracks {
  Vec2Column pos;
  Vec2Column last_pos;
  Vec2Column vel;
  std::vector<double> time_left;
  // A point flies from `start` to `end`, which are fractions of the current tick.
  std::vector<double> start;
  std::vector<double> end;

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(time_left.size()); }
};

template <class Visit>
void fields(Tracks& tracks, Visit& visit) {
  visit("x", tracks.pos.x);
  visit("y", tracks.pos.y);
  visit("last_x", tracks.last_pos.x);
  visit("last_y", tracks.last_pos.y);
  visit("vx", tracks.vel.x);
  visit("vy", tracks.vel.y);
  visit("time_left", tracks.time_left);
  visit("start", tracks.start);
  visit("end", tracks.end);
}

}  // namespace towline
