#include "physics/forces/fields.hpp"

#include "physics/forces/field_laws.hpp"
#include "physics/forces/one_lane.hpp"

namespace towline {
namespace {

using ScalarLaws = scalar::FieldLaws<OneLane>;

}  // namespace

Vec2 field_acceleration(const ForceFields& fields, Vec2 pos, Vec2 vel) {
  return ScalarLaws::acceleration(fields, pos, vel);
}

double field_substep_rate(const ForceFields& fields, Vec2 pos, Vec2 vel) {
  return ScalarLaws::substep_rate(fields, pos, vel);
}

bool fields_need_halving(const ForceFields& fields, Vec2 from, Vec2 travel, Vec2 before, Vec2 after, double h) {
  return ScalarLaws::step_error(fields, from, travel, before, after, h) > ScalarLaws::kTolerance;
}

}  // namespace towline
