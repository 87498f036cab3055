#include <utility>

#include "physics/rope/winch.hpp"
#include "properties.hpp"
#include "yard.hpp"

namespace towline::test {
namespace {

RopeEnd any_end(const Yard& yard, BodyIndex i) {
  return {i, yard.bodies.free_spin[i] != 0 ? any_vector(0.1, 1) * yard.bodies.radius[i] : Vec2{}};
}

/// Up to four bodies from 1 t to 100,000 t, each tied to an earlier one by a line that is not stretched. They
/// pass through each other, since most of the lines are too short for hulls of that size.
Yard any_rig() {
  Yard yard{.hollow = true};
  yard.dt = 1 / any_scale(30, 240);
  const int count = any_chance(0.5) ? 2 : static_cast<int>(any_between(3, 4.99));
  for (int i = 0; i < count; ++i) {
    const double mass = any_scale(1, 1e5);
    const Vec2 vel = any_vector(1, 1000);
    const BodyIndex body = yard.add(mass, {}, vel, any_scale(3, 100));
    if (any_chance(0.5)) {
      yard.bodies.free_spin[body] = 1;
      yard.bodies.spin[body] = any_between(-2, 2);
    }
    if (i == 0) continue;
    const RopeEnd a = any_end(yard, static_cast<BodyIndex>(any_between(0, i - 0.01)));
    const RopeEnd b = any_end(yard, body);
    const double length = any_scale(kMinRopeLength, 2000);
    const Vec2 gap = any_vector(0.3, 1) * length;
    place_body(yard.bodies, body, anchor_pos(yard.bodies, a) + gap - b.anchor, 0);
    RopeMaterial material;
    material.stiffness = any_scale(1e3, 1e8);
    material.damping = any_between(0, 1.5);
    material.max_stretch = any_scale(0.01, 0.5);
    material.density = any_scale(0.001, 0.02);
    yard.join(a, b, length, material);
  }
  return yard;
}

void assert_sound(const Yard& yard, const Totals& before) {
  const Totals now = yard.totals();
  RC_ASSERT(distance(now.momentum, before.momentum) <= 1e-9 * std::max(before.scale, now.scale));
  for (const Rope& rope : yard.ropes) RC_ASSERT(yard.span(rope) <= max_span(rope) * (1 + 1e-6));
}

TEST(Rope, AnUnpoweredRigKeepsItsMomentumAndLengthAndGainsNoEnergy) {
  expect_property([] {
    Yard yard = any_rig();
    const Totals before = yard.totals();
    yard.run(4, [&] {
      assert_sound(yard, before);
      RC_ASSERT(yard.totals().inner_energy() <= before.inner_energy() * 1.001);
    });
  });
}

TEST(Rope, WinchingKeepsMomentumMassAndLengthAndPayingOutGainsNoEnergy) {
  expect_property([] {
    Yard yard = any_rig();
    Rope& rope = yard.ropes[0];
    const Totals before = yard.totals();
    // The drum holds half the ship's mass in line.
    const double most =
        std::min(rope.length + 0.499 * yard.bodies.mass[rope.a.body] / rope.material.density, kMaxRopeLength);
    bool powered = false;
    for (int leg = 0; leg < 3; ++leg) {
      rope.reel_to = any_scale(kMinRopeLength, most);
      rope.reel_speed = any_scale(1, 1000);
      powered = powered || rope.reel_to < rope.length;
      yard.run(1.5, [&] {
        assert_sound(yard, before);
        RC_ASSERT(powered || yard.totals().inner_energy() <= before.inner_energy() * 1.001);
      });
      double mass = 0;
      double length = rope.last_rest;
      for (const RopeNode& node : rope.nodes) {
        RC_ASSERT(node.mass > 0 && node.rest > 0);
        mass += node.mass;
        length += node.rest;
      }
      RC_ASSERT(std::abs(length / rope.length - 1) < 1e-9);
      RC_ASSERT(std::abs(mass / (rope.length * rope.material.density) - 1) < 1e-9);
      RC_ASSERT(std::abs(yard.totals().mass / before.mass - 1) < 1e-9);
    }
  });
}

TEST(Rope, AnyValidRigStaysFinite) {
  expect_property([] {
    Yard yard;
    yard.dt = 1 / any_scale(10, 1000);
    for (int i = 0; i < 3; ++i) {
      const double mass = any_scale(0.001, 1e9);
      const Vec2 vel = any_vector(0.01, 1e6);
      const BodyIndex body = yard.add(mass, {}, vel, any_scale(0.1, 5000));
      yard.bodies.forward_thrust[body] = mass * any_scale(1, 1e5);
      yard.bodies.input.set(body, {any_between(0, 1), 0});
      yard.bodies.assist[body] = static_cast<Assist>(any_between(0, 3.99));
    }
    for (BodyIndex i = 0; i < 3; ++i) {
      const RopeMaterial material{any_scale(1e-6, 1e3), any_scale(1, 1e12), any_between(0, 10), any_scale(0.001, 10)};
      const double length = any_scale(kMinRopeLength, kMaxRopeLength);
      Rope& rope = yard.ropes.emplace_back(
          make_rope(yard.bodies, {i}, {(i + 1) % 3}, material, length, static_cast<int>(any_scale(1, 50))));
      rope.reel_to = any_scale(kMinRopeLength, 500);
      rope.reel_speed = any_scale(0.01, 1e4);
    }
    yard.run(20 * yard.dt);
    RC_ASSERT(std::isfinite(yard.totals().energy + yard.totals().spin));
  });
}

TEST(Rope, ATautLineIsStraightForAnyLoadEvenInATurn) {
  for (const double load : {1.0, 100.0, 1e5}) {
    for (const double thrust : {1e4, 1e6}) {
      Yard yard;
      const BodyIndex tug = yard.add_tug({200, 0}, thrust);
      yard.bodies.spin[tug] = 0.1;
      Rope& rope = yard.join({tug}, {yard.add(load, {})}, 200);
      for (std::size_t i = 0; i < rope.nodes.size(); ++i) rope.nodes[i].vel.y = i % 2 == 0 ? 20 : -20;
      yard.run(5);
      yard.run(5, [&] { ASSERT_LT(yard.sag(rope), load > 1 ? 0.5 : 2) << load << " t at " << thrust << " kN"; });
    }
  }
}

TEST(Rope, AWhirlAtTheMaximumLengthKeepsItsSpin) {
  Yard yard;
  const BodyIndex a = yard.add(100, {100, 0}, {0, 400});
  const Rope& rope = yard.join({a}, {yard.add(100, {-100, 0}, {0, -400})}, 200);
  const double spin = yard.totals().spin;
  yard.run(30);
  EXPECT_NEAR(yard.span(rope), 220, 0.01);
  EXPECT_NEAR(yard.totals().spin / spin, 1, 1e-3);
}

TEST(Rope, ATrainOfLightPodsPassesTheWholePullToAHeavyRock) {
  Yard yard;
  BodyIndex last = yard.add_tug({});
  for (int i = 1; i <= 6; ++i) {
    const BodyIndex next = yard.add(i < 6 ? 1 : 1e5, {-50.0 * i, 0});
    yard.join({last}, {next}, 50, {.stiffness = 1e7});
    last = next;
  }
  yard.run(20);
  for (const Rope& rope : yard.ropes) {
    EXPECT_NEAR(rope.tension, 1e4, 100);
    EXPECT_NEAR(yard.span(rope), 50.05, 0.005);
  }
}

TEST(Rope, TwoTugsShareOneHulk) {
  Yard yard;
  const BodyIndex hulk = yard.add(1800, {});
  for (int i = 0; i < 2; ++i) yard.join({yard.add_tug({200, 0})}, {hulk}, 200);
  yard.run(10);
  for (const Rope& rope : yard.ropes) EXPECT_NEAR(rope.tension, 9000, 50);
  EXPECT_NEAR(yard.totals().momentum.x, 2e5, 1e-4);
}

TEST(Rope, AHarpoonedLoadSwingsRoundAndTrails) {
  Yard yard;
  const BodyIndex tug = yard.add_tug({200, 0});
  const BodyIndex hulk = yard.add(300, {}, {}, 40);
  yard.bodies.free_spin[hulk] = 1;
  const Rope& rope = yard.join({tug}, {hulk, {-10, 35}}, 215);
  yard.run(12);
  const Vec2 bite = anchor_pos(yard.bodies, rope.b);
  EXPECT_GT(dot(unit(bite - yard.bodies.pos[hulk]), unit(yard.bodies.pos[tug] - bite)), direction(to_radians(5)).x);
  EXPECT_EQ(yard.bodies.heading[tug], 0);
}

TEST(Rope, AShipOnASlackLineFliesAsAFreeOneDoes) {
  Yard yard{.hollow = true};
  const BodyIndex free = yard.add_tug({});
  const BodyIndex tied = yard.add_tug({});
  for (const BodyIndex i : {free, tied}) {
    yard.bodies.assist[i] = Assist::kStabilized;
    yard.bodies.vmax[i] = 60;
    yard.bodies.spin[i] = 1;
  }
  yard.join({tied}, {yard.add(100, {})}, 2000, {.density = 1e-12});
  yard.run(10);
  EXPECT_LT(distance(yard.bodies.pos[free], yard.bodies.pos[tied]), 1e-3);
}

TEST(Rope, NodesComeAndGoWithoutAJolt) {
  for (const double target : {60.0, 400.0}) {
    Yard yard;
    const BodyIndex tug = yard.add_tug({200, 0});
    Rope& rope = yard.join({tug}, {yard.add(300, {})}, 200);
    rope.reel_to = target;
    rope.reel_speed = 10;
    yard.run(5);
    const std::size_t nodes = rope.nodes.size();
    double last = rope.tension;
    yard.run(8, [&] { ASSERT_NEAR(std::exchange(last, rope.tension), rope.tension, 0.005 * rope.tension); });
    EXPECT_NEAR(static_cast<double>(rope.nodes.size()), static_cast<double>(nodes) + (target > 200 ? 8 : -8), 1);
  }
}

TEST(Rope, ALoadArrivesFromAJumpWithItsTug) {
  Yard yard;
  const BodyIndex tug = yard.add(100, {200, 0}, {20'000, 0});
  const BodyIndex hulk = yard.add(5000, {}, {20'000, 0});
  const Rope& rope = yard.join({tug}, {hulk}, 200, {.strength = 100});
  yard.bodies.arriving[tug] = 1;
  yard.run(1);
  EXPECT_TRUE(in_transit(yard.bodies, hulk));
  yard.run(4);
  EXPECT_TRUE(rope.intact);
  EXPECT_FALSE(in_transit(yard.bodies, hulk));
  EXPECT_NEAR(yard.bodies.vel.x[hulk], 300, 1);
  EXPECT_NEAR(yard.span(rope), 200, 0.1);
}

TEST(TowAssist, SavesALineThatRandomFlyingWouldPart) {
  int parted_without = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    for (const bool assisted : {false, true}) {
      Random random{seed};
      Yard yard;
      const BodyIndex tug = yard.add_tug({60, 0}, 18'000);
      yard.bodies.reverse_thrust[tug] = yard.bodies.strafe_thrust[tug] = 12'000;
      const BodyIndex load = yard.add(exponential(random.between(3, 11)), {});
      Rope& rope =
          yard.join({tug}, {load}, random.between(60, 400), {.stiffness = 1e5, .max_stretch = 0.3, .strength = 16'000});
      rope.eases_throttle = assisted;
      for (int leg = 0; leg < 12; ++leg) {
        yard.bodies.spin[tug] = std::round(random.between(-1, 1)) * 2;
        yard.bodies.input.x[tug] = std::round(random.between(-1, 1.49));
        yard.run(random.between(0.5, 3));
      }
      EXPECT_TRUE(rope.intact || !assisted) << seed;
      parted_without += rope.intact ? 0 : 1;
    }
  }
  EXPECT_GT(parted_without, 50);
}

TEST(Winches, FinishWindingARopeFromAnEditedSave) {
  for (const bool has_tiny_link : {false, true}) {
    Yard yard;
    const BodyIndex tug = yard.add(100, {});
    Rope& rope = yard.join({tug}, {yard.add(100, {50, 0})}, 50);
    rope.spacing = 1e-3;
    if (has_tiny_link) rope.nodes[0].rest = 1e-300;
    wind_to(yard.bodies, rope, kMaxRopeLength);
    EXPECT_EQ(rope.length, has_tiny_link ? 50 : kMaxRopeLength);
    EXPECT_LE(rope.nodes.size(), 4000);
  }
}

TEST(Winches, IgnoreAGoalThatIsNotANumber) {
  Yard yard;
  const BodyIndex tug = yard.add(100, {});
  Rope& rope = yard.join({tug}, {yard.add(100, {50, 0})}, 50);
  wind_to(yard.bodies, rope, std::nan(""));
  EXPECT_EQ(rope.length, 50);
}

TEST(Winches, PayOutNoMoreThanALineCanHoldToMakeRoom) {
  Yard yard;
  const BodyIndex tug = yard.add(100, {});
  const BodyIndex load = yard.add(100, {50, 0});
  yard.add(100, {1, 0});
  yard.add_fixed({25, 30}, {}, 25);
  const Rope& rope = yard.join({tug}, {load}, 50, {.strength = HUGE_VAL});
  place_body(yard.bodies, load, {1e8, 0}, 0);
  yard.run(0.1);
  EXPECT_LE(rope.length, 2 * kMaxRopeLength);
}

}  // namespace
}  // namespace towline::test
