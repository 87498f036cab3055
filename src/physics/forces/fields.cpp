#include "physics/forces/fields.hpp"

#include <cmath>

#include "physics/forces/field_laws.hpp"

namespace towline {
namespace {

struct OneLane {
  using V = double;
  using Pair = Vec2;

  static double broadcast(double value) { return value; }
  static double root(double value) { return std::sqrt(value); }
  static double choose(bool condition, double yes, double no) { return condition ? yes : no; }
  static bool any(bool condition) { return condition; }
};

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
