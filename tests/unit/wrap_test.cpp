#include "physics/rope/chain.hpp"
#include "physics/rope/wrapping.hpp"
#include "yard.hpp"

namespace towline::test {
namespace {

constexpr RopeMaterial kLightLine{.density = 1e-5, .stiffness = 2e6};

double total_bend(const Rope& rope) {
  double angle = 0;
  for (const Wrap& wrap : rope.wraps) angle += wrap.side * wrap.angle;
  return angle;
}

Rope& lay(Yard& yard, RopeEnd a, RopeEnd b, const std::vector<Vec2>& via) {
  Rope trial = make_rope(yard.bodies, a, b, kLightLine, 100, 1);
  Wrapper().lay(yard.bodies, trial, via);
  Rope& rope = yard.join(a, b, path_length(yard.bodies, trial), kLightLine);
  Wrapper().lay(yard.bodies, rope, via);
  lay_chain(yard.bodies, rope);
  return rope;
}

/// Returns where a harpoon fired from `from` would hold a body.
RopeEnd bite(const Yard& yard, BodyIndex i, Vec2 from) {
  const Vec2 local = unrotate(from - yard.bodies.pos[i], direction(yard.bodies.heading[i]));
  if (!yard.bodies.shape[i]) return {i, unit(local) * (yard.bodies.radius[i] + 0.02)};
  const Vec2 nearest = nearest_surface(*yard.bodies.shape[i], local).at;
  return {i, nearest + unit(local - nearest) * 0.02};
}

/// A tug with a harpoon in a tumbling load, and up to six tumbling things of any shape that are heading for the line.
Yard any_tangle(Random& random, bool with_fixed) {
  Yard yard;
  yard.dt = 1 / std::round(random.between(30, 240));
  const double fastest = exponential(random.between(2, 5.5));
  const auto add_any = [&](Vec2 pos, Vec2 way) {
    const double radius = random.between(4, 25);
    const double mass = exponential(random.between(3, 8));
    const BodyIndex i = yard.add_loose(mass, pos, any_outline(random, radius), radius);
    const Vec2 stray = random.heading();
    yard.bodies.vel.set(i, (way + stray * 0.5) * (fastest * random.between(0, 1)));
    yard.bodies.heading[i] = random.between(-kPi, kPi);
    yard.bodies.spin[i] = random.between(-2, 2);
    yard.bodies.friction[i] = random.between(0, 1);
    return i;
  };
  const BodyIndex tug = add_any({-170, 0}, {-0.3, 0});
  const BodyIndex load = add_any({170, 0}, {0.3, 0});
  for (int i = 0; i < 6; ++i) {
    const double side = i % 2 == 0 ? 1 : -1;
    const int column = i / 2 - 1;
    const BodyIndex body = add_any({column * 85.0, side * 45}, {0, -side});
    if (!with_fixed || random.between(0, 1) < 0.6) continue;
    yard.bodies.fixed[body] = 1;
    yard.bodies.vel.set(body, {});
    yard.bodies.spin[body] = 0;
  }
  const RopeEnd far = bite(yard, load, yard.bodies.pos[tug]);
  const double length = distance(yard.bodies.pos[tug], anchor_pos(yard.bodies, far)) * random.between(1, 1.1);
  yard.join({tug}, far, length, {.density = 1e-5, .stiffness = exponential(random.between(9, 16))});
  return yard;
}

TEST(Wraps, ATangleKeepsItsMomentaGainsNoEnergyAndStaysOutsideEveryHull) {
  int bends = 0;
  for_seeds(30, [&](Random& random) {
    Yard yard = any_tangle(random, false);
    const Totals first = yard.totals();
    std::size_t most = 0;
    yard.run(8, [&] {
      const Totals now = yard.totals();
      ASSERT_LE(distance(now.momentum, first.momentum), 1e-9 * first.scale);
      ASSERT_NEAR(now.spin, first.spin, 5e-3 * first.spin_scale);
      ASSERT_LE(now.inner_energy(), first.inner_energy() * 1.001);
      ASSERT_LT(yard.overlap(), 0.01);
      assert_line_is_sound(yard, yard.ropes[0]);
      most = std::max(most, yard.ropes[0].wraps.size());
    });
    bends += static_cast<int>(most);
  });
  EXPECT_GT(bends, 100);
}

TEST(Wraps, AWinchAndAnEngineCannotForceALineOrAHullIntoAnything) {
  int stalls = 0;
  for_seeds(20, [&](Random& random) {
    Yard yard = any_tangle(random, true);
    Rope& rope = yard.ropes[0];
    rope.reel_to = kMinRopeLength;
    rope.reel_speed = random.between(20, 80);
    yard.bodies.free_spin[0] = 0;
    yard.bodies.forward_thrust[0] = 100 * yard.bodies.mass[0];
    yard.bodies.input.set(0, {1, 0});
    yard.run(12, [&] {
      ASSERT_LT(yard.overlap(), 0.01);
      assert_line_is_sound(yard, rope);
    });
    stalls += rope.stalled ? 1 : 0;
  });
  EXPECT_GT(stalls, 5);
}

TEST(Wraps, ALineWindsOnSeveralTimesAndUnwindsAgain) {
  for_seeds(12, [](Random& random) {
    Yard yard;
    const BodyIndex post = yard.add_fixed({}, any_outline(random, 8), 8);
    yard.bodies.friction[post] = random.between(0, 0.5);
    const BodyIndex bob = yard.add(100, {300, 0}, {0, 150}, 2);
    Rope& rope = yard.join({bob}, bite(yard, post, {300, 0}), 300, kLightLine);
    const auto check = [&] { assert_line_is_sound(yard, rope); };
    int ticks = 0;
    for (; std::abs(total_bend(rope)) < 3 * kTau && ticks < 3600; ++ticks) yard.run(yard.dt, check);
    ASSERT_LT(ticks, 3600);
    yard.bodies.vel.set(bob, -yard.bodies.vel[bob]);
    std::size_t fewest = SIZE_MAX;
    yard.run(1.1 * ticks * yard.dt, [&] {
      check();
      fewest = std::min(fewest, rope.wraps.size());
    });
    EXPECT_EQ(fewest, 0);
    // Each corner changes the tension at a stroke, and the line's damping takes a little.
    EXPECT_LE(length(yard.bodies.vel[bob]), 150);
    EXPECT_GT(length(yard.bodies.vel[bob]), 138);
  });
}

TEST(Wraps, ALineThatIsPinchedBetweenTwoHullsStaysBetweenThem) {
  for_seeds(30, [](Random& random) {
    Yard yard;
    const BodyIndex tug = yard.add_tug({200, 0}, 500);
    const Rope& rope = yard.join({tug}, {yard.add(300, {-200, 0})}, 400, kLightLine);
    for (const double side : {-1, 1}) {
      const Vec2 pos{random.between(-8, 8), side * random.between(35, 50)};
      const BodyIndex jaw = yard.add_loose(200, pos, any_outline(random, 20), 20);
      yard.bodies.free_spin[jaw] = random.between(0, 1) < 0.5 ? 1 : 0;
      yard.bodies.heading[jaw] = -side * kPi / 2;
      yard.bodies.forward_thrust[jaw] = random.between(1000, 2000);
      yard.bodies.input.set(jaw, {1, 0});
    }
    bool touched = false;
    yard.run(6, [&] {
      assert_line_is_sound(yard, rope);
      ASSERT_LT(yard.overlap(), 0.01);
      touched = touched || !rope.wraps.empty();
    });
    EXPECT_TRUE(touched);
  });
}

TEST(Wraps, NoSpeedLetsAThinThingThroughALine) {
  for (const double speed : {10.0, 3e3, 3e5}) {
    for (const double strength : {5000.0, kUnbreakable}) {
      Yard yard;
      const BodyIndex post = yard.add_fixed({-200, 0}, {});
      const Rope& rope = yard.join({post}, {yard.add_fixed({200, 0}, {})}, 400, {.strength = strength});
      const BodyIndex dart = yard.add_loose(100, {30, -20}, box(4, 0.2));
      yard.bodies.free_spin[dart] = 0;
      yard.bodies.vel.set(dart, {0, speed});
      yard.run(6, [&] { ASSERT_TRUE(!rope.intact || yard.bodies.pos.y[dart] < 100) << speed; });
      EXPECT_EQ(rope.intact, speed < 100 || strength == kUnbreakable) << speed;
      EXPECT_EQ(yard.bodies.vel.y[dart] <= 0, rope.intact) << speed;
    }
  }
}

TEST(Wraps, FrictionFollowsTheCapstanLawRoundCornersAndOverSeveralTurns) {
  for (const bool square_post : {false, true}) {
    for (const int extra_turns : {0, 2}) {
      Yard yard;
      const BodyIndex post = yard.add_fixed({}, square_post ? box(40, 40) : Polygon{}, 20);
      yard.bodies.friction[post] = 0.1;
      const BodyIndex strong = yard.add_tug({400, 20}, 8000);
      const BodyIndex weak = yard.add_tug({400, -20}, 1000);
      std::vector<Vec2> via;
      for (int i = 0; i < 2 + 4 * extra_turns; ++i) via.push_back(direction(kPi * (0.75 + i / 2.0)) * 40);
      const Rope& rope = lay(yard, {strong}, {weak}, via);
      const double angle = kPi + kTau * extra_turns;
      EXPECT_NEAR(total_bend(rope), angle, 1e-3);
      yard.run(2);
      const double before = yard.bodies.vel.x[strong];
      yard.run(1);
      const double grip = std::exp(0.1 * angle);
      EXPECT_NEAR(yard.bodies.vel.x[strong] - before, (8000 - 1000 * grip) / (100 + 100 * grip), 0.05);
      EXPECT_NEAR(rope.winch_tension / rope.wraps.back().tension, grip, 1e-3 * grip);
      EXPECT_NEAR(rope.wraps[0].slip, yard.bodies.vel.x[strong], 0.5);
    }
  }
}

TEST(Wraps, ATumblingLoadReelsItsTugInAndAPullStopsIt) {
  for (const double thrust : {0.0, 2000.0}) {
    Yard yard;
    const BodyIndex tug = yard.add_tug({400, 0}, thrust);
    const BodyIndex wreck = yard.add_loose(3000, {}, box(100, 40));
    yard.bodies.spin[wreck] = 0.5;
    const Rope& rope = yard.join({tug}, bite(yard, wreck, {400, 0}), 350, kLightLine);
    double nearest = HUGE_VAL;
    double slowest = HUGE_VAL;
    yard.run(thrust > 0 ? 30 : 10, [&] {
      assert_line_is_sound(yard, rope);
      nearest = std::min(nearest, distance(yard.bodies.pos[tug], yard.bodies.pos[wreck]));
      slowest = std::min(slowest, yard.bodies.spin[wreck]);
    });
    EXPECT_LT(nearest, 350);
    EXPECT_EQ(slowest <= 0, thrust > 0);
  }
}

TEST(Wraps, ALineCannotDragAHullThroughAGapThatIsTooSmall) {
  for (const double gap : {36.0, 44.0}) {
    Yard yard;
    for (const double side : {-1, 1}) yard.add_fixed({0, side * (200 + gap / 2)}, box(2, 400));
    const BodyIndex tug = yard.add_tug({150, 0}, 15'000);
    const BodyIndex load = yard.add_loose(300, {-40, 0}, {}, 20);
    Rope& rope = yard.join({tug}, {load}, 190);
    rope.reel_to = 100;
    rope.reel_speed = 10;
    yard.run(15, [&] { ASSERT_LT(yard.overlap(), 0.01); });
    EXPECT_EQ(yard.bodies.pos.x[load] > 0, gap > 40);
  }
}

TEST(Wraps, ABlockedWinchStallsAndDoesNotPartItsLine) {
  Yard yard;
  const BodyIndex tug = yard.add(100, {}, {}, 38);
  Rope& rope = yard.join({tug}, {yard.add(100, {90, 0}, {}, 38)}, 90, {.strength = 8000});
  rope.reel_to = 20;
  rope.reel_speed = 10;
  yard.run(10);
  EXPECT_TRUE(rope.intact && rope.stalled);
  EXPECT_NEAR(rope.tension, 6000, 10);
  EXPECT_NEAR(yard.span(rope), 76 + 0.06, 0.03);
}

TEST(Wraps, ALineSlipsOffWhatIsGoneAndCatchesOnWhatLayBehind) {
  for (const bool moved : {false, true}) {
    Yard yard;
    const BodyIndex outer = yard.add_fixed({0, 100}, box(30, 30));
    const BodyIndex inner = yard.add_fixed({10, 40}, {}, 15);
    const BodyIndex tug = yard.add(100, {-200, 0});
    const Rope& rope = lay(yard, {tug}, {yard.add(100, {200, 0})}, {{0, 150}});
    ASSERT_EQ(rope.wraps.size(), 2);
    yard.run(0.5);
    moved ? place_body(yard.bodies, outer, {0, 900}, 0) : void(yard.bodies.present[outer] = 0);
    yard.run(0.5, [&] { assert_line_is_sound(yard, rope); });
    ASSERT_EQ(rope.wraps.size(), 1);
    EXPECT_EQ(rope.wraps[0].body, inner);
    EXPECT_LT(length(yard.bodies.vel[tug]), 0.01);
  }
}

TEST(Wraps, ALineThatStartsInsideSomethingIgnoresItUntilItIsClear) {
  Yard yard;
  const BodyIndex post = yard.add_fixed({-200, 0}, {});
  const Rope& rope = yard.join({post}, {yard.add_fixed({200, 0}, {})}, 400);
  const BodyIndex rock = yard.add_loose(100, {}, {{-20, -20}, {25, -15}, {0, 0}, {15, 25}, {-18, 22}});
  yard.bodies.vel.set(rock, {0, 20});
  yard.run(3, [&] { ASSERT_TRUE(rope.wraps.empty()); });
  yard.bodies.vel.set(rock, {0, -20});
  std::size_t snags = 0;
  yard.run(8, [&] { snags += yard.stepper.snags().size(); });
  EXPECT_GE(snags, 1);
  EXPECT_GT(yard.bodies.pos.y[rock], 0);
}

}  // namespace
}  // namespace towline::test
