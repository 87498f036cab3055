#include "sim/navigation/field_hazards.hpp"

#include <cmath>

namespace towline {

Vec2 gravity_at(const ForceFields& fields, Vec2 pos) { return field_acceleration(fields, pos, {}); }

std::size_t count_fields(const ForceFields& fields) { return fields.wells.size(); }

Barrier field_hazard(const ForceFields& fields, std::size_t index, double lift, const Box& /*box*/) {
  const Well& well = fields.wells[index];
  const double radius = well.gravity > lift && lift > 0 ? well.radius * std::sqrt(well.gravity / lift) : 0;
  return {.kind = Barrier::Kind::kField, .from = well.pos, .to = well.pos, .radius = radius};
}

}  // namespace towline
