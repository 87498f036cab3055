#pragma once

#include <vector>

#include "core/vec2.hpp"

namespace towline {

struct Well {
  Vec2 pos;
  double radius = 0;
  double gravity = 0;  ///< This is the acceleration at `radius`, in m/s².
};

/// Holds the forces that depend on where a thing is. They act on every body that is not fixed, and on the nodes of
/// lines.
struct ForceFields {
  std::vector<Well> wells;

  [[nodiscard]] bool empty() const { return wells.empty(); }
};

/// Returns the acceleration that the fields give a thing at `pos` that moves at `vel`.
inline Vec2 field_acceleration(const ForceFields& fields, Vec2 pos, Vec2 /*vel*/) {
  Vec2 total;
  for (const Well& well : fields.wells) {
    const double far = std::max(distance(pos, well.pos), well.radius);
    total += (well.pos - pos) * (well.gravity * square(well.radius / far) / far);
  }
  return total;
}

}  // namespace towline
