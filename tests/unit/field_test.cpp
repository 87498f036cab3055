// The physics of wells and currents. terrain_test.cpp has their part in the game.

#include <cmath>
#include <complex>

#include "core/hash.hpp"
#include "core/maths.hpp"
#include "core/random.hpp"
#include "physics/integrate/flight.hpp"
#include "physics/integrate/simd.hpp"
#include "support.hpp"

namespace towline::test {
namespace {

Bodies lone_body(Vec2 pos, Vec2 vel, Integrator integrator = Integrator::kRk4) {
  Bodies bodies;
  reset_body(bodies, 0);
  bodies.mass[0] = 1;
  bodies.assist[0] = Assist::kOff;
  bodies.integrator[0] = integrator;
  bodies.pos.set(0, pos);
  bodies.vel.set(0, vel);
  return bodies;
}

void coast(Bodies& bodies, const ForceFields& fields, double seconds, int rate) {
  for (int tick = 0; tick < std::lround(seconds * rate); ++tick) {
    begin_tick(bodies);
    fly(bodies, 0, 1.0 / rate, fields);
  }
}

TEST(Fields, AWellIsASpringInsideAndAnInverseSquareOutsideUntilItFades) {
  const auto pull = [](double reach, double r) {
    return -field_acceleration({.wells = {{{0, 0}, 100, 40, reach}}}, {r, 0}, {}).x;
  };
  for (const double reach : {0.0, 900.0}) {
    EXPECT_EQ(pull(reach, 0), 0);
    EXPECT_DOUBLE_EQ(pull(reach, 25), 10);
    EXPECT_DOUBLE_EQ(pull(reach, 100), 40);
    EXPECT_DOUBLE_EQ(pull(reach, 400), 2.5);
  }
  EXPECT_DOUBLE_EQ(pull(900, 700), pull(0, 700) / 2);
  EXPECT_GT(pull(900, 899), 0);
  EXPECT_LT(pull(900, 899), 1e-6);
  EXPECT_EQ(pull(900, 900), 0);
}

/// Integrates the laws as the manual gives them, in extended precision. It shares no code with the game: it takes
/// short midpoint-extrapolated steps, and far shorter ones wherever an edge is near.
struct ReferenceFlight {
  using Point = std::complex<long double>;
  const ForceFields& fields;

  static Point point(Vec2 v) { return {v.x, v.y}; }
  static long double size(Point p) { return std::sqrt(std::norm(p)); }

  [[nodiscard]] Point acceleration(Point pos, Point vel) const {
    Point total;
    for (const Well& well : fields.wells) {
      const long double r = size(point(well.pos) - pos);
      long double pull =
          r > well.radius ? well.gravity * (well.radius / r) * (well.radius / r) : well.gravity * r / well.radius;
      const long double t = std::clamp(2 * (well.reach - r) / (well.reach - well.radius), 0.0L, 1.0L);
      if (well.reach != 0) pull *= 10 * t * t * t - 15 * t * t * t * t + 6 * t * t * t * t * t;
      total += (point(well.pos) - pos) * (pull / r);
    }
    for (const Current& current : fields.currents) {
      if (size(point(current.pos) - pos) < current.radius) total += (point(current.vel) - vel) * (1.0L * current.drag);
    }
    return total;
  }

  [[nodiscard]] long double to_nearest_edge(Point pos) const {
    long double nearest = HUGE_VALL;
    for (const Well& well : fields.wells)
      nearest = std::min(nearest, std::abs(size(point(well.pos) - pos) - well.radius));
    for (const Current& one : fields.currents)
      nearest = std::min(nearest, std::abs(size(point(one.pos) - pos) - one.radius));
    return nearest;
  }

  [[nodiscard]] std::pair<Point, Point> midpoint(std::pair<Point, Point> from, long double h) const {
    const auto [pos, vel] = from;
    const Point half = vel + acceleration(pos, vel) * (h / 2);
    return {pos + half * h, vel + acceleration(pos + vel * (h / 2), half) * h};
  }

  [[nodiscard]] Vec2 end_of(Vec2 pos, Vec2 vel, long double time) const {
    std::pair state(point(pos), point(vel));
    while (time > 0) {
      const long double h =
          std::min(time, std::clamp(to_nearest_edge(state.first) / (2 * size(state.second) + 1), 1e-10L, 5e-4L));
      const auto rough = midpoint(state, h);
      const auto fine = midpoint(midpoint(state, h / 2), h / 2);
      state = {fine.first + (fine.first - rough.first) / 3.0L, fine.second + (fine.second - rough.second) / 3.0L};
      time -= h;
    }
    return {static_cast<double>(state.first.real()), static_cast<double>(state.first.imag())};
  }
};

TEST(Fields, Rk4KeepsItsMillimetreAcrossSurfacesFadesAndEdges) {
  Random random{11};
  double worst = 0;
  for (int flight = 0; flight < 60; ++flight) {
    Well well{.radius = exponential(random.between(3.5, 6.5))};
    well.gravity = random.between(5, 200);
    if (flight % 2 == 0) well.reach = well.radius * random.between(1.05, 4);
    Current current{.pos = random.heading() * 200};
    current.radius = random.between(150, 600);
    current.vel = random.heading() * 150;
    current.drag = exponential(random.between(-3, 2));
    ForceFields fields;
    if (flight % 3 != 0) fields.wells.push_back(well);
    if (flight % 3 != 1) fields.currents.push_back(current);
    // Each flight starts outside, and is aimed to pass through the well.
    const Vec2 pos = random.heading() * 800;
    const Vec2 way = unit(random.heading() * (0.8 * std::min(well.radius, 100.0)) - pos);
    const Vec2 vel = way * exponential(random.between(5, 7.5));
    const Vec2 exact = ReferenceFlight{fields}.end_of(pos, vel, 10);
    ASSERT_GT(distance(exact, pos + vel * 10), 0.1) << "flight " << flight << " missed the fields";
    for (const int rate : {30, 60, 240}) {
      Bodies bodies = lone_body(pos, vel);
      coast(bodies, fields, 10, rate);
      EXPECT_LT(distance(bodies.pos[0], exact), 1e-3) << "flight " << flight << " at " << rate << " Hz";
      worst = std::max(worst, distance(bodies.pos[0], exact));
    }
  }
  std::cout << "worst error in fields: " << worst * 1000 << " mm\n";
}

TEST(Fields, TheStrongestAllowedFieldsAreStable) {
  ForceFields currents;
  currents.currents.assign(128, {{0, 0}, 1e9, {1e5, 0}, Current::kDrag.high});
  ForceFields wells;
  wells.wells.assign(128, {{0, 0}, kFieldRadius.low, Well::kGravity.high});
  for (const Integrator integrator : {Integrator::kRk4, Integrator::kEuler}) {
    Bodies swept = lone_body({}, {0, -1e6}, integrator);
    coast(swept, currents, 1, 10);
    EXPECT_LT(distance(swept.vel[0], {1e5, 0}), 1e-6);
    Bodies trapped = lone_body({0.3, 0}, {}, integrator);
    coast(trapped, wells, 1, 10);
    EXPECT_LT(length(trapped.pos[0]), 1);
  }
}

TEST(Fields, ABodyThatIsPressedAgainstACurrentsEdgeStaysThere) {
  const ForceFields fields{{{{-1e9, 0}, 1e9, 30}}, {{{-500, 0}, 500, {100, 0}, 20}}};
  Bodies bodies = lone_body({1, 0}, {});
  coast(bodies, fields, 20, 60);
  EXPECT_NEAR(bodies.pos.x[0], 0, 0.1);
}

TEST(Fields, AnArrivalEndsThoughTheShipIsFalling) {
  Bodies bodies = lone_body({}, {5000, 0});
  bodies.vmax[0] = 100;
  bodies.stabilization[0] = 3;
  bodies.arriving[0] = 1;
  coast(bodies, {.wells = {{{1e9, 0}, 1e9, 60}}}, 6, 60);
  EXPECT_EQ(bodies.arriving[0], 0);
}

Bodies bodies_among_fields() {
  Bodies bodies;
  Random random{5};
  for (BodyIndex i = 0; i < 1003; ++i) {
    reset_body(bodies, i);
    const double out = random.between(0, 3000);
    bodies.pos.set(i, random.heading() * out);
    const double speed = random.between(0, 500);
    bodies.vel.set(i, random.heading() * speed);
    bodies.spin[i] = random.between(-2, 2);
    bodies.mass[i] = 100;
    bodies.forward_thrust[i] = 9000;
    bodies.vmax[i] = 300;
    bodies.stabilization[i] = 3;
    bodies.input.x[i] = static_cast<double>(random.up_to(1));
    bodies.assist[i] = random.up_to(1) == 0 ? Assist::kOff : Assist::kStabilized;
    bodies.integrator[i] = random.up_to(2) == 0 ? Integrator::kEuler : Integrator::kRk4;
    bodies.fixed[i] = i % 50 == 7 ? 1 : 0;
  }
  return bodies;
}

TEST(Fields, EveryWidthGivesTheSameBitsAndLeavesFixedBodiesAlone) {
  const ForceFields fields{
      {{{0, 0}, 500, 60}, {{1500, 0}, 200, 30, 700}, {{-900, 900}, 20, 400, 300}},
      {{{0, -1200}, 900, {80, 10}, 0.3}, {{400, -1200}, 700, {}, 1}, {{-1500, -300}, 300, {0, 50}, 40}}};
  const Bodies start = bodies_among_fields();
  for (const std::string& name : instruction_sets()) {
    use_instruction_set(name);
    Bodies plain = start;
    Bodies wide = start;
    for (int tick = 0; tick < 40; ++tick) {
      const double dt = tick % 2 == 0 ? 1.0 / 60 : 1.0 / 240;
      begin_tick(plain);
      begin_tick(wide);
      fly_simd(wide, wide.present, 0, wide.size(), dt, fields);
      ASSERT_GT(std::ranges::count(wide.substeps, 1), 700) << name << " flew too few for the test to mean much";
      for (BodyIndex i = 0; i < plain.size(); ++i) {
        fly(plain, i, dt, fields);
        if (wide.substeps[i] == 0) fly(wide, i, dt, fields);
      }
      ASSERT_EQ(hash_of(wide), hash_of(plain)) << name << " in tick " << tick;
    }
    for (BodyIndex i = 0; i < start.size(); ++i) ASSERT_EQ(wide.pos[i] == start.pos[i], start.fixed[i] != 0) << i;
  }
  use_instruction_set(instruction_sets().front());
}

}  // namespace
}  // namespace towline::test
