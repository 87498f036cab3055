#include <box2d/box2d.h>

#include "physics/collision/manifold.hpp"
#include "yard.hpp"

namespace towline::test {
namespace {

/// Nine bodies of any shape, mass and spin, which head for the middle from a grid on which none touches another.
Yard any_pile_up(Random& random, double fastest) {
  Yard yard;
  yard.dt = 1 / std::round(random.between(30, 240));
  yard.restitution = random.between(0, 1);
  const double size = exponential(random.between(1, 4.5));
  for (int i = 0; i < 9; ++i) {
    const int row = i / 3;
    const Vec2 pos = Vec2{i % 3 - 1.0, row - 1.0} * (3.3 * size);
    const double radius = size * random.between(0.2, 1);
    const double mass = exponential(random.between(0, 9));
    const BodyIndex body = yard.add_loose(mass, pos, any_outline(random, radius), radius);
    const Vec2 aim = random.heading() * size;
    yard.bodies.vel.set(body, unit(aim - pos) * (fastest * random.between(0.1, 1)));
    yard.bodies.heading[body] = random.between(-kPi, kPi);
    yard.bodies.spin[body] = random.between(-1, 1);
    yard.bodies.friction[body] = random.between(0, 1);
  }
  return yard;
}

TEST(Contacts, ShapesKeepTheirMomentaGainNoEnergyAndDoNotOverlap) {
  int collisions = 0;
  for_seeds(60, [&](Random& random) {
    const double fastest = exponential(random.between(2, 8));
    Yard yard = any_pile_up(random, fastest);
    const Totals first = yard.totals();
    Totals last = first;
    yard.run(std::clamp(600 / fastest, 0.5, 8.0), [&] {
      const Totals now = yard.totals();
      ASSERT_LE(distance(now.momentum, first.momentum), 1e-10 * first.scale);
      ASSERT_NEAR(now.spin, first.spin, 2e-3 * first.spin_scale);
      ASSERT_LE(now.energy, last.energy * (1 + 1e-12));
      ASSERT_LT(yard.overlap(), 0.01);
      last = now;
      collisions += static_cast<int>(yard.stepper.impacts().size());
    });
  });
  EXPECT_GT(collisions, 500);
}

TEST(Contacts, NothingLeavesABoxOfThinWallsAtAnySpeed) {
  for_seeds(40, [](Random& random) {
    const double fastest = exponential(random.between(3, 12));
    Yard yard = any_pile_up(random, fastest);
    const double half = -1.6 * yard.bodies.pos.x[0];
    for (const double side : {-half, half}) {
      yard.add_fixed({side, 0}, box(0.5, 3 * half));
      yard.add_fixed({0, side}, box(3 * half, 0.5));
    }
    const double energy = yard.totals().energy;
    yard.run(1, [&] {
      for (BodyIndex i = 0; i < 9; ++i)
        ASSERT_LT(std::max(std::abs(yard.bodies.pos.x[i]), std::abs(yard.bodies.pos.y[i])), half);
      ASSERT_LE(yard.totals().energy, energy * (1 + 1e-12));
    });
    EXPECT_EQ(yard.bodies.pos[9], Vec2(-half, 0));
  });
}

b2Body* copy_to_box2d(const Yard& yard, BodyIndex i, b2World& world) {
  const Bodies& bodies = yard.bodies;
  const auto narrow = [](Vec2 v) { return b2Vec2(static_cast<float>(v.x), static_cast<float>(v.y)); };
  b2BodyDef def;
  def.type = b2_dynamicBody;
  def.position = narrow(bodies.pos[i]);
  def.angle = static_cast<float>(bodies.heading[i]);
  def.linearVelocity = narrow(bodies.vel[i]);
  def.angularVelocity = static_cast<float>(bodies.spin[i]);
  b2CircleShape disc;
  b2PolygonShape polygon;
  b2FixtureDef fixture;
  // Each shape is fattened so that the two touch at our skin. Box2D works the inertia out for itself, from a density.
  const auto skin = static_cast<float>(kSkin / 2);
  double area = kPi * square(bodies.radius[i] + skin);
  disc.m_radius = static_cast<float>(bodies.radius[i]) + skin;
  fixture.shape = &disc;
  if (bodies.shape[i]) {
    std::vector<b2Vec2> points;
    for (const Vec2 point : bodies.shape[i]->outlines[0]) points.push_back(narrow(point));
    polygon.Set(points.data(), static_cast<int>(points.size()));
    polygon.m_radius = skin;
    fixture.shape = &polygon;
    area = signed_area(bodies.shape[i]->outlines[0]);
  }
  fixture.density = static_cast<float>(bodies.mass[i] / area);
  fixture.friction = static_cast<float>(bodies.friction[i]);
  fixture.restitution = static_cast<float>(yard.restitution);
  fixture.restitutionThreshold = 15;
  b2Body* body = world.CreateBody(&def);
  body->CreateFixture(&fixture);
  return body;
}

/// Two convex bodies that are about to collide, at 25 to 60 m/s.
Yard any_single_collision(Random& random) {
  Yard yard;
  yard.restitution = random.between(0, 0.6);
  const double friction = random.between(0, 0.6);
  for (const double side : {-1, 1}) {
    const double radius = random.between(10, 20);
    const int corners = static_cast<int>(random.between(2, 9));
    Polygon outline;
    for (int i = 0; i < corners && corners > 2; ++i) {
      const Vec2 way = direction(kTau * i / corners);
      outline.push_back({way.x * radius, way.y * radius * 0.7});
    }
    const double mass = exponential(random.between(3, 6));
    const BodyIndex i = yard.add_loose(mass, {side * 22, random.between(-5, 5)}, outline, radius);
    yard.bodies.vel.x[i] = -side * random.between(12.5, 30);
    yard.bodies.heading[i] = random.between(-kPi, kPi);
    yard.bodies.spin[i] = random.between(-0.3, 0.3);
    yard.bodies.friction[i] = friction;
  }
  return yard;
}

/// Box2D is an independent answer. It takes steps of a millisecond, so that it finds the touch as exactly as we do.
TEST(Contacts, ASingleCollisionEndsAsItDoesInBox2d) {
  std::vector<double> errors;
  for_seeds(200, [&](Random& random) {
    Yard yard = any_single_collision(random);
    const double closing = yard.bodies.vel.x[0] - yard.bodies.vel.x[1];
    b2World world({0, 0});
    const std::array<b2Body*, 2> theirs{copy_to_box2d(yard, 0, world), copy_to_box2d(yard, 1, world)};
    const b2Vec2 before = theirs[0]->GetLinearVelocity();
    for (int step = 0; step < 3000 && theirs[0]->GetLinearVelocity() == before; ++step) world.Step(0.001F, 50, 3);
    for (int tick = 0; tick < 180 && yard.stepper.impacts().empty(); ++tick) yard.run(yard.dt);
    ASSERT_EQ(yard.stepper.impacts().empty(), theirs[0]->GetLinearVelocity() == before);
    // A second hit within our tick is one that Box2D has not yet come to.
    if (yard.stepper.impacts().size() != 1) return;
    double error = 0;
    for (BodyIndex i = 0; i < 2; ++i) {
      const b2Vec2 vel = theirs[i]->GetLinearVelocity();
      error =
          std::max(error, distance(yard.bodies.vel[i], {vel.x, vel.y}) +
                              std::abs(yard.bodies.spin[i] - theirs[i]->GetAngularVelocity()) * yard.bodies.radius[i]);
    }
    errors.push_back(error / closing);
  });
  ASSERT_GT(errors.size(), 180);
  std::ranges::sort(errors);
  std::printf("%zu collisions differ by a median of %.3f%% of the closing speed, and 95%% by under %.2f%%\n",
              errors.size(), 100 * errors[errors.size() / 2], 100 * errors[errors.size() * 95 / 100]);
  EXPECT_LT(errors[errors.size() / 2], 0.005);
  // The rest are hits on two corners at once, or all but flat, where centimetres decide which face is struck.
  EXPECT_LT(errors[errors.size() * 95 / 100], 0.03);
}

/// A floor along y = 0, with gravity of 30 m/s² toward it.
Yard yard_with_floor() {
  Yard yard;
  yard.fields.wells.push_back({.pos = {0, -1e9}, .radius = 1e9, .gravity = 30});
  yard.add_fixed({0, -50}, box(4000, 100));
  return yard;
}

TEST(Contacts, APileComesToRestSleepsAndFallsWhenItsFloorGoes) {
  Yard yard = yard_with_floor();
  for (int row = 0; row < 5; ++row) {
    for (int i = 0; i <= 4 - row; ++i)
      yard.add_loose(row % 2 == 0 ? 50 : 500, {i * 21 + row * 10.5, 6 + row * 11.0}, box(20, 10));
  }
  yard.run(6);
  const Bodies rested = yard.bodies;
  int solved = 0;
  yard.run(16, [&] { solved += yard.bodies.substeps[1] > 0 ? 1 : 0; });
  EXPECT_LE(solved, 60);
  for (BodyIndex i = 1; i < rested.size(); ++i) {
    EXPECT_EQ(yard.bodies.pos[i], rested.pos[i]);
    EXPECT_EQ(yard.bodies.vel[i], Vec2{});
    EXPECT_GE(yard.bodies.still_ticks[i], kTicksToSleep);
  }
  EXPECT_NEAR(yard.bodies.pos.y[15], 45, 0.5);
  yard.bodies.present[0] = 0;
  yard.run(2);
  EXPECT_LT(yard.bodies.pos.y[15], 5);
}

TEST(Contacts, FrictionHoldsOnAGentleSlopeAndSlowsOnASteepOne) {
  for (const double slope : {0.25, 0.4}) {
    Yard yard = yard_with_floor();
    const Vec2 down = unit({slope, -1});
    yard.fields.wells[0].pos = down * 1e9;
    const BodyIndex crate = yard.add_loose(100, {0, 5 + kSkin}, box(20, 10));
    yard.run(5);
    EXPECT_NEAR(yard.bodies.vel.x[crate], 5 * 30 * std::max(down.x + 0.3 * down.y, 0.0), 0.01);
  }
}

TEST(Contacts, AHullSlidesOverTheJointsOfAWallWithoutABump) {
  for (const bool round : {false, true}) {
    for (const double speed : {0.5, 20.0, 300.0}) {
      Yard yard = yard_with_floor();
      std::vector<Polygon> blocks(100, box(30, 100));
      for (std::size_t i = 0; i < blocks.size(); ++i) {
        for (Vec2& point : blocks[i]) point.x += 30.0 * static_cast<double>(i);
      }
      yard.bodies.shape[0] = std::make_shared<Shape>(make_shape(blocks));
      yard.bodies.friction[0] = 0;
      const BodyIndex hull = yard.add_loose(100, {round ? 13.0 : 3.0, 5 + kSkin}, round ? Polygon{} : box(20, 10), 5);
      yard.bodies.vel.x[hull] = speed;
      yard.run(8, [&] { ASSERT_LT(distance(yard.bodies.vel[hull], {speed, 0}), 0.01) << round << ' ' << speed; });
    }
  }
}

TEST(Contacts, AShipThatPushesOnAWallStandsStill) {
  Yard yard;
  yard.add_fixed({50, 0}, box(20, 400));
  const BodyIndex ship = yard.add_tug({20, 0}, 1e5);
  yard.run(3);
  const Vec2 rest = yard.bodies.pos[ship];
  yard.run(3, [&] {
    ASSERT_LT(length(yard.bodies.vel[ship]), 1e-6);
    ASSERT_TRUE(yard.stepper.impacts().empty());
  });
  EXPECT_LT(distance(yard.bodies.pos[ship], rest), 1e-6);
  ASSERT_EQ(yard.contacts.size(), 1);
  EXPECT_NEAR(yard.contacts[0].force, 1e5, 1);
}

TEST(Contacts, AShipCannotTurnInACorridorThatIsNarrowerThanItIsLong) {
  Yard yard;
  for (const double side : {-21, 21}) yard.add_fixed({0, side}, box(2000, 2));
  const BodyIndex ship = yard.add_loose(100, {}, box(80, 20));
  yard.bodies.free_spin[ship] = 0;
  yard.bodies.spin[ship] = 3;
  yard.run(5, [&] { ASSERT_LT(yard.overlap(), 0.01); });
  EXPECT_GT(yard.bodies.heading[ship], 0.2);
  EXPECT_LT(yard.bodies.heading[ship], 0.3);
  EXPECT_EQ(yard.bodies.vel[ship], Vec2{});
}

TEST(Contacts, WhatAppearsInsideSomethingComesClearAndGainsNoSpeed) {
  for_seeds(100, [](Random& random) {
    Yard yard;
    const double size = exponential(random.between(2, 7));
    yard.add_loose(1000, {}, any_outline(random, size), size);
    yard.bodies.fixed[0] = random.between(0, 1) < 0.5 && size < 200 ? 0 : 1;
    const double radius = exponential(random.between(-1, 4));
    const Vec2 way = random.heading();
    const Vec2 pos = way * (size * random.between(0, 0.8));
    yard.add_loose(10, pos, any_outline(random, radius), radius);
    yard.run(yard.bodies.fixed[0] != 0 ? 0.1 : 8, [&] { ASSERT_TRUE(yard.stepper.impacts().empty()); });
    EXPECT_LT(yard.overlap(), 0.01);
    EXPECT_EQ(yard.totals().energy, 0);
  });
}

TEST(Contacts, AHeapChangesNothingInACollisionElsewhere) {
  std::vector<Vec2> ends;
  for (const int heaped : {0, 1000}) {
    Yard yard;
    const BodyIndex bullet = yard.add(100, {5e4, 3}, {2000, 0});
    yard.add_loose(9000, {5e4 + 125, 0}, box(60, 80));
    for (int i = 1; i <= heaped; ++i)
      yard.add(290, direction(i * 2.4) * (10 * std::sqrt(i)), direction(i * 2.4) * -100, 20);
    yard.run(0.25);
    EXPECT_LT(yard.bodies.vel.x[bullet], 0);
    ends.push_back(yard.bodies.pos[bullet]);
  }
  EXPECT_EQ(ends[0], ends[1]);
}

TEST(Contacts, ACrowdKeepsItsMomentumGainsNoEnergyAndNobodyPassesThrough) {
  expect_property([] {
    Yard yard;
    const bool in_line = any_chance(0.5);
    const double fastest = any_scale(10, 1e6);
    for (int i = 0; i < 12; ++i) {
      const double mass = any_scale(1, 1e5);
      const Vec2 vel = any_vector(1, fastest);
      const int row = i / 4;
      const Vec2 pos = in_line ? Vec2{i * 50.0, 0} : Vec2{i % 4 * 50.0, row * 50.0};
      const BodyIndex body = yard.add(mass, pos, in_line ? Vec2{vel.x, 0} : vel, any_between(1, 25));
      yard.bodies.free_spin[body] = any_chance(0.5) ? 1 : 0;
    }
    Totals last = yard.totals();
    yard.run(1, [&] {
      const Totals now = yard.totals();
      RC_ASSERT(distance(now.momentum, last.momentum) <= 1e-12 * last.scale);
      RC_ASSERT(now.energy <= last.energy * (1 + 1e-12));
      last = now;
      const Bodies& bodies = yard.bodies;
      for (BodyIndex i = 1; i < bodies.size(); ++i) {
        RC_ASSERT(!in_line || bodies.pos.x[i - 1] < bodies.pos.x[i]);
        for (BodyIndex j = 0; j < i; ++j)
          RC_ASSERT(distance(bodies.pos[i], bodies.pos[j]) > bodies.radius[i] + bodies.radius[j] - 0.01);
      }
    });
  });
}

TEST(Contacts, AHeapOnOneSpotSpreadsOutAndGainsNoSpeed) {
  Yard yard;
  for (int i = 0; i < 30; ++i) yard.add(100, {});
  yard.run(10);
  EXPECT_EQ(yard.totals().energy, 0);
  for (BodyIndex i = 1; i < yard.bodies.size(); ++i) EXPECT_GT(distance(yard.bodies.pos[0], yard.bodies.pos[i]), 19);
}

TEST(Grid, FindsExactlyWhatASearchOfEveryBoxFinds) {
  Random random{5};
  const auto any_box = [&] {
    const Vec2 heading = random.heading();
    const Vec2 from = heading * random.between(0, 3000);
    const Vec2 way = random.heading();
    return swept_box(from, from + way * exponential(random.between(0, 9)), 20);
  };
  std::vector<Box> boxes;
  Grid grid(100);
  for (std::uint32_t i = 0; i < 500; ++i) grid.add(i, boxes.emplace_back(any_box()));
  grid.build();
  std::vector<Box> asked(300);
  std::ranges::generate(asked, any_box);
  std::vector<std::vector<std::uint32_t>> found_at_once(asked.size());
  grid.query_all(asked, [&](std::span<const Grid::Overlap> overlaps) {
    for (const auto [place, id] : overlaps) found_at_once[place].push_back(id);
  });
  for (std::size_t place = 0; place < asked.size(); ++place) {
    const Box& box = asked[place];
    std::vector<std::uint32_t> found;
    std::vector<std::uint32_t> expected;
    grid.query(box, [&](std::uint32_t id) { found.push_back(id); });
    for (std::uint32_t i = 0; i < boxes.size(); ++i) {
      if (boxes[i].overlaps(box)) expected.push_back(i);
    }
    std::ranges::sort(found);
    ASSERT_EQ(found, expected);
    ASSERT_THAT(found_at_once[place], testing::UnorderedElementsAreArray(expected));
  }
}

}  // namespace
}  // namespace towline::test
