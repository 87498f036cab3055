#include <complex>

#include "physics/integrate/flight.hpp"
#include "physics/integrate/integrators.hpp"
#include "properties.hpp"

namespace towline::test {
namespace {

Bodies one_ship(double acceleration, double vmax, double k = 3) {
  Bodies bodies;
  reset_body(bodies, 0);
  bodies.mass[0] = 1;
  bodies.forward_thrust[0] = acceleration;
  bodies.reverse_thrust[0] = bodies.strafe_thrust[0] = acceleration / 2;
  bodies.vmax[0] = vmax;
  bodies.stabilization[0] = k;
  return bodies;
}

void fly_for(Bodies& bodies, double seconds, int rate = 60) {
  for (long tick = std::lround(seconds * rate); tick > 0; --tick) {
    begin_tick(bodies);
    fly(bodies, 0, 1.0 / rate);
  }
}

/// With vmax = 0 the equation is linear, v' = a exp(iwt) - k v, and has a closed form.
double error_with_steps(Motion (*step)(const Drive&, const Surroundings&, const Motion&, double), int steps) {
  using Complex = std::complex<double>;
  constexpr double kTime = 2;
  const Drive drive{.input = {1, 0}, .forward = 150, .stabilization = 1.5, .spin = 2};
  Motion motion{{}, {}, {1, 0}};
  for (int i = 0; i < steps; ++i) motion = step(drive, {}, motion, kTime / steps);
  const Complex iw(0, 2);
  const Complex exact = 150.0 / (1.5 + iw) * ((std::exp(iw * kTime) - 1.0) / iw - (1 - std::exp(-1.5 * kTime)) / 1.5);
  return distance(motion.pos, {exact.real(), exact.imag()});
}

TEST(Integrators, Rk4IsFourthOrderAndEulerIsFirst) {
  for (const int steps : {40, 80, 160, 320}) {
    EXPECT_NEAR(std::log2(error_with_steps(rk4_step, steps) / error_with_steps(rk4_step, 2 * steps)), 4, 0.1);
    EXPECT_NEAR(std::log2(error_with_steps(euler_step, steps) / error_with_steps(euler_step, 2 * steps)), 1, 0.1);
  }
}

/// The equations of flight written out again, and solved another way: Bogacki-Shampine with error control, in long
/// double, with the C library's trigonometry.
struct Reference {
  using Complex = std::complex<long double>;
  Complex pos;
  Complex vel;
  long double heading = 0;

  void fly(Complex thrust, long double spin, long double vmax, long double k, long double time) {
    const auto force = [&](long double t, Complex v) {
      const long double speed = std::sqrt(std::norm(v));
      const auto angle = static_cast<double>(heading + spin * t);
      return thrust * Complex(std::cos(angle), std::sin(angle)) -
             (speed > vmax ? v * (k * (speed - vmax) / speed) : Complex());
    };
    for (long double t = 0, h = 1e-6L; t < time;) {
      h = std::min({h, 5e-4L, time - t});
      const Complex a1 = force(t, vel);
      const Complex a2 = force(t + h / 2, vel + a1 * (h / 2));
      const Complex a3 = force(t + h * 0.75L, vel + a2 * (h * 0.75L));
      const Complex next = vel + (a1 * 2.0L + a2 * 3.0L + a3 * 4.0L) * (h / 9);
      const long double error = std::abs((a1 * -5.0L + a2 * 6.0L + a3 * 8.0L - force(t + h, next) * 9.0L) * (h / 72));
      if (error < 1e-8L) {
        pos += vel * h + (a1 + a2 * 2.0L) * (h * h / 6);
        vel = next;
        t += h;
      }
      h *= error < 1e-9L ? 1.5L : (error < 1e-8L ? 1.0L : 0.5L);
    }
    heading += spin * time;
  }
};

/// Ten seconds of random flying, with new controls every two. Returns the distance from the true path.
double error_after_ten_seconds(Random& random, double highest_acceleration, double highest_turn) {
  const auto scale = [&](double low, double high) { return std::exp(random.between(std::log(low), std::log(high))); };
  const double acceleration = scale(10, highest_acceleration);
  const double vmax = scale(1, 3000);
  const double k = scale(0.1, 30);
  const double turn = to_radians(scale(10, highest_turn));
  Bodies bodies = one_ship(acceleration, vmax, k);
  const Vec2 heading = random.heading();
  bodies.vel.set(0, heading * scale(1, 20'000));
  Reference truth{{}, {bodies.vel.x[0], bodies.vel.y[0]}};
  for (int leg = 0; leg < 5; ++leg) {
    const double thrust = std::clamp(random.between(-1.5, 2.5), -1.0, 1.0);
    const double strafe = random.between(-1, 1);
    bodies.input.set(0, {thrust, strafe});
    bodies.spin[0] = turn * std::round(random.between(-1.4, 1.4));
    fly_for(bodies, 2);
    truth.fly({thrust * acceleration / (thrust < 0 ? 2 : 1), strafe * acceleration / 2}, bodies.spin[0], vmax, k, 2);
  }
  return distance(bodies.pos[0], {static_cast<double>(truth.pos.real()), static_cast<double>(truth.pos.imag())});
}

TEST(Flight, OrdinaryShipsStayWithinAMillimetreOfTheTruePath) {
  Random random{1};
  double worst = 0;
  for (int flight = 0; flight < 150; ++flight) worst = std::max(worst, error_after_ten_seconds(random, 500, 360));
  std::cout << "worst error: " << worst * 1000 << " mm\n";
  EXPECT_LT(worst, 1e-3);
}

TEST(Flight, ExtremeShipsStayWithinAMillimetreOfTheTruePath) {
  Random random{2};
  double worst = 0;
  for (int flight = 0; flight < 60; ++flight) worst = std::max(worst, error_after_ten_seconds(random, 1e5, 3600));
  std::cout << "worst error: " << worst * 1000 << " mm\n";
  EXPECT_LT(worst, 1e-3);
}

TEST(Flight, NoValidShipOrInputGivesANonFiniteState) {
  expect_property([] {
    Bodies bodies = one_ship(0, 0);
    bodies.mass[0] = any_scale(0.001, 1e9);
    for (auto* thrust : {&bodies.forward_thrust, &bodies.reverse_thrust, &bodies.strafe_thrust}) {
      (*thrust)[0] = any_chance(0.2) ? 0 : any_scale(1e-6, 1e5) * bodies.mass[0];
    }
    bodies.vmax[0] = any_chance(0.2) ? 0 : any_scale(1e-9, 1e5);
    bodies.stabilization[0] = any_scale(0.1, 30);
    bodies.integrator[0] = any_chance(0.5) ? Integrator::kRk4 : Integrator::kEuler;
    bodies.vel.set(0, any_chance(0.2) ? Vec2{} : any_vector(1e-300, 1e7));
    const int rate = static_cast<int>(any_scale(10, 1000));
    for (int leg = 0; leg < 6; ++leg) {
      bodies.assist[0] = static_cast<Assist>(any_between(0, 3.99));
      bodies.arriving[0] = any_chance(0.2) ? 1 : 0;
      bodies.input.x[0] = any_chance(0.3) ? 0 : any_between(-1, 1);
      bodies.input.y[0] = any_chance(0.3) ? 1e-300 : any_between(-1, 1);
      bodies.spin[0] = any_chance(0.3) ? 0 : to_radians(any_between(-3600, 3600));
      const double speed_before = length(bodies.vel[0]);
      fly_for(bodies, 0.3, rate);
      RC_ASSERT(is_finite(bodies.pos[0]) && is_finite(bodies.vel[0]) && std::abs(bodies.heading[0]) <= kPi);
      RC_ASSERT(length(bodies.vel[0]) <= speed_before * (1 + 1e-9) + 2e5 * 0.35);
    }
  });
}

TEST(Flight, TopSpeedDoesNotDependOnTheTickRate) {
  for (const int rate : {10, 24, 60, 144, 1000}) {
    Bodies bodies = one_ship(150, 300);
    bodies.input.set(0, {1, 0});
    fly_for(bodies, 15, rate);
    EXPECT_NEAR(bodies.vel.x[0], 350, 1e-9) << rate;
  }
}

TEST(Flight, SubstepsFollowSpeedStiffnessAndTickLength) {
  const auto substeps = [](double speed, double k, int rate) {
    Bodies bodies = one_ship(150, 300, k);
    bodies.vel.set(0, {speed, 0});
    fly_for(bodies, 1.0 / rate, rate);
    return bodies.substeps[0];
  };
  EXPECT_EQ(substeps(100, 3, 60), 1);
  EXPECT_EQ(substeps(100, 3, 10), 6);
  EXPECT_EQ(substeps(100, 30, 60), 5);
  EXPECT_EQ(substeps(20'000, 3, 60), 11);
  EXPECT_EQ(substeps(1e6, 3, 60), 256);
}

TEST(Assists, ADemandKeepsItsDirectionAndNoThrusterExceedsItsForce) {
  const Drive drive{.assist = Assist::kMatch, .forward = 100, .reverse = 40, .strafe = 10, .vmax = 300};
  const Vec2 push = thruster_acceleration(drive, {1, 0}, {200, -100});
  EXPECT_DOUBLE_EQ(push.x, -20);
  EXPECT_DOUBLE_EQ(push.y, 10);
}

TEST(Assists, AShipWithNoSideThrustersStillFliesInMatch) {
  Bodies bodies = one_ship(150, 300);
  bodies.strafe_thrust[0] = 0;
  bodies.assist[0] = Assist::kMatch;
  bodies.vel.set(0, {0, 5});
  bodies.input.set(0, {1, 0});
  fly_for(bodies, 5);
  EXPECT_NEAR(bodies.vel.x[0], 300, 1e-6);
  EXPECT_EQ(bodies.vel.y[0], 5);
}

TEST(Assists, AnArrivalSlowsInEveryAssistAndThenEnds) {
  for (const Assist assist : {Assist::kStabilized, Assist::kDrift, Assist::kMatch, Assist::kOff}) {
    for (const Vec2 input : {Vec2{}, Vec2{1, 1}}) {
      Bodies bodies = one_ship(150, 300);
      bodies.assist[0] = assist;
      bodies.input.set(0, input);
      bodies.vel.set(0, {20'000, 0});
      bodies.arriving[0] = 1;
      for (int tick = 0; tick < 6 * 60 && bodies.arriving[0] != 0; ++tick) fly_for(bodies, 1.0 / 60);
      EXPECT_EQ(bodies.arriving[0], 0);
      EXPECT_NEAR(length(bodies.vel[0]), 350, 7);
    }
  }
}

}  // namespace
}  // namespace towline::test
