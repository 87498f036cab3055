#pragma once

#include <span>

#include "core/vec2.hpp"

namespace towline {

class Schema;

/// A place between two solid arms, where a yard takes a load that is flown in by hand. Either end is open.
struct Berth {
  Vec2 pos;
  double heading = 0;   ///< The arms lie along this direction, in degrees.
  double radius = 120;  ///< Each arm stands this many metres from the centre line.

  /// Returns a point in the berth's frame: x is along the arms, and y is to their left.
  [[nodiscard]] Vec2 local(Vec2 point) const;
  /// Returns the unit vector along the arms.
  [[nodiscard]] Vec2 axis() const;
};

void walk_berth(Schema& schema, Berth& berth);

/// All that lies within `radius` of a segment, which a berth should stand clear of.
struct KeepClear {
  Vec2 from;
  Vec2 to;
  double radius = 0;
};

/// Places a berth off a port, pointing at it, on the bearing that leaves the most room.
Berth place_berth(Vec2 port, double port_radius, std::span<const KeepClear> others);

}  // namespace towline
