#include "physics/body/bodies.hpp"

#include "core/assert.hpp"
#include "core/maths.hpp"

namespace towline {

void grow_unsaved_columns(Bodies& bodies) {
  bodies.shape.resize(bodies.size());
  bodies.friction.resize(bodies.size());
  bodies.fixed.resize(bodies.size());
}

void reset_body(Bodies& bodies, BodyIndex i) {
  for_each_column(
      [i](const char* /*name*/, auto& column) {
        if (column.size() <= i) column.resize(i + 1);
        column[i] = {};
      },
      bodies);
  bodies.present[i] = 1;
}

BodyIndex append_body(Bodies& to, const Bodies& from, BodyIndex i) {
  TOWLINE_ASSERT(i < from.size());
  for_each_column([i](const char* /*name*/, auto& copy, const auto& column) { copy.push_back(column[i]); }, to, from);
  return to.size() - 1;
}

void place_body(Bodies& bodies, BodyIndex i, Vec2 pos, double heading) {
  TOWLINE_ASSERT(i < bodies.size());
  bodies.pos.set(i, pos);
  bodies.last_pos.set(i, pos);
  bodies.heading[i] = bodies.last_heading[i] = wrap_angle(heading);
}

}  // namespace towline
