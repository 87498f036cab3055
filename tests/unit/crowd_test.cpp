#include "physics/island/crowd.hpp"

#include "physics/body/flags.hpp"
#include "physics/collision/counting_sorts.hpp"
#include "physics/collision/neighbours.hpp"
#include "physics/solver/crowd_solver.hpp"
#include "yard.hpp"

namespace towline::test {
namespace {

/// Boxes that fly about, and now and then leap, vanish or become fixed.
struct Swarm {
  struct Member {
    Vec2 pos;
    Vec2 travel;
    double radius = 0;
    Layer layer = Layer::kMoving;

    [[nodiscard]] Box box() const { return swept_box(pos, pos + travel, radius); }
  };

  Swarm(Random& random, double spread) : members(150) {
    for (Member& member : members) {
      const Vec2 way = random.heading();
      member.pos = way * random.between(0, spread);
      const Vec2 course = random.heading();
      member.travel = course * exponential(random.between(-5, 1));
      member.radius = exponential(random.between(1, 4));
    }
  }

  void fly(Random& random) {
    for (Member& member : members) {
      member.pos += member.travel;
      if (random.up_to(400) == 0) member.pos = member.pos * -1;
      if (random.up_to(400) == 0) member.layer = static_cast<Layer>(random.up_to(2));
    }
    if (random.up_to(10) == 0) members.push_back(members[0]);
  }

  void enter_in(NeighbourList& list) const {
    list.begin(static_cast<BodyIndex>(members.size()));
    for (BodyIndex i = 0; i < members.size(); ++i) list.place(i, members[i].layer, members[i].box(), members[i].travel);
    list.finish();
  }

  [[nodiscard]] std::vector<BodyIndex> overlapping(BodyIndex near, Layer layer) const {
    std::vector<BodyIndex> found;
    for (BodyIndex i = 0; i < members.size(); ++i) {
      if (i != near && members[i].layer == layer && members[i].box().overlaps(members[near].box())) found.push_back(i);
    }
    return found;
  }

  std::vector<Member> members;
};

std::vector<BodyIndex> found_by(NeighbourList& list, const Swarm& swarm, BodyIndex near, Layer layer,
                                std::size_t most) {
  const std::span<BodyIndex> found = list.find(swarm.members[near].box(), layer, most, near);
  std::ranges::sort(found);
  return {found.begin(), found.end()};
}

void check_round(NeighbourList& kept, NeighbourList& fresh, const Swarm& swarm, BodyIndex i) {
  for (const Layer layer : {Layer::kMoving, Layer::kFixed}) {
    const std::vector<BodyIndex> expected = swarm.overlapping(i, layer);
    ASSERT_EQ(found_by(kept, swarm, i, layer, 1000), expected);
    ASSERT_TRUE(expected.empty() || std::ranges::binary_search(kept.suspects(), i));
    // A loaded game has a fresh list, and must leave out the same bodies when there are too many.
    ASSERT_EQ(found_by(kept, swarm, i, layer, 4), found_by(fresh, swarm, i, layer, 4));
  }
}

TEST(Neighbours, AreWhatASearchOfEveryBoxFindsHoweverOldTheListIs) {
  for_seeds(8, [](Random& random) {
    Swarm swarm(random, exponential(random.between(4, 8.5)));
    NeighbourList kept;
    for (int tick = 0; tick < 60 && !testing::Test::HasFailure(); ++tick, swarm.fly(random)) {
      NeighbourList fresh;
      swarm.enter_in(kept);
      swarm.enter_in(fresh);
      for (BodyIndex i = 0; i < swarm.members.size(); ++i) {
        if (swarm.members[i].layer == Layer::kMoving) check_round(kept, fresh, swarm, i);
      }
    }
  });
}

TEST(Flags, AreFoundWhereALoopFindsThemInAColumnOfAnyLength) {
  for_seeds(200, [](Random& random) {
    std::vector<std::uint8_t> flags(1 + random.up_to(40));
    const std::uint64_t rarity = random.up_to(12);
    std::vector<BodyIndex> expected;
    for (BodyIndex i = 0; i < flags.size(); ++i) {
      if (random.up_to(rarity) != 0) continue;
      flags[i] = static_cast<std::uint8_t>(1 + random.up_to(254));
      expected.push_back(i);
    }
    std::vector<BodyIndex> found;
    for_each_set(flags, [&](BodyIndex i) { found.push_back(i); });
    EXPECT_EQ(found, expected);
    const auto end = static_cast<BodyIndex>(random.up_to(flags.size()));
    const auto begin = static_cast<BodyIndex>(random.up_to(end));
    EXPECT_EQ(first_clear(flags, begin, end), std::find(flags.begin() + begin, flags.begin() + end, 0) - flags.begin());
  });
}

TEST(CountingSorts, OrderGapsAsTheUsualSortDoesWithTiesOrNone) {
  for_seeds(20, [](Random& random) {
    for (BodyIndex size = 0; size < 40; ++size) {
      const double spread = random.up_to(1) == 0 ? 10 : 1e9;
      std::vector<std::pair<double, BodyIndex>> gaps;
      for (BodyIndex i = size; i > 0; --i) gaps.emplace_back(std::round(random.between(-spread, spread)), i);
      auto expected = gaps;
      std::ranges::sort(expected);
      sort_by_gap(gaps);
      ASSERT_EQ(gaps, expected);
    }
  });
}

TEST(CountingSorts, OrderPairsAsTheUsualSortDoesHoweverManyThereAre) {
  PairSorter sorter;
  for_seeds(40, [&](Random& random) {
    const auto last = static_cast<BodyIndex>(random.up_to(50));
    std::vector<BodyPair> pairs(random.up_to(std::uint64_t{4} * last));
    for (BodyPair& pair : pairs) {
      pair.b = static_cast<BodyIndex>(random.up_to(last));
      pair.a = static_cast<BodyIndex>(random.up_to(pair.b));
    }
    auto expected = pairs;
    std::ranges::sort(expected);
    sorter.sort(pairs, last + 1);
    EXPECT_EQ(pairs, expected);
  });
}

constexpr BodyIndex kThrong = 100;

/// Bodies of any shape, on a grid on which none touches another, that all head for the middle.
Yard any_throng(Random& random, double fastest) {
  Yard yard;
  yard.dt = 1 / std::round(random.between(30, 120));
  yard.restitution = random.between(0, 1);
  for (BodyIndex i = 0; i < kThrong; ++i) {
    const BodyIndex row = i / 10;
    const Vec2 pos = Vec2{i % 10 - 4.5, row - 4.5} * 33;
    const double mass = exponential(random.between(3, 7));
    const Polygon outline = random.up_to(2) == 0 ? Polygon{} : box(22, random.between(12, 22));
    const BodyIndex body = yard.add_loose(mass, pos, outline, 14);
    yard.bodies.vel.set(body, pos * (-fastest / 210));
    yard.bodies.heading[body] = random.between(-kPi, kPi);
    yard.bodies.spin[body] = random.between(-1, 1);
  }
  return yard;
}

/// The crowd's solver gives the bodies that it has moved its own number of substeps.
bool is_in_a_crowd(const Yard& yard) {
  return std::ranges::count(yard.bodies.substeps, CrowdSolver::kSubsteps) >= std::ptrdiff_t{kFewestInCrowd};
}

TEST(Crowds, KeepTheirMomentumGainNoEnergyAndHardlyOverlap) {
  int crowded_ticks = 0;
  for_seeds(6, [&](Random& random) {
    Yard yard = any_throng(random, random.between(40, 150));
    Totals last = yard.totals();
    yard.run(2, [&] {
      const Totals now = yard.totals();
      ASSERT_LE(distance(now.momentum, last.momentum), 1e-12 * last.scale);
      ASSERT_LE(now.energy, last.energy * (1 + 1e-12));
      last = now;
      ASSERT_LT(yard.overlap(), kDeepOverlap);
      crowded_ticks += is_in_a_crowd(yard) ? 1 : 0;
    });
    EXPECT_LT(yard.overlap(), 0.1);
  });
  EXPECT_GT(crowded_ticks, 20);
}

TEST(Crowds, PressNobodyThroughAThinWallAtAnySpeed) {
  for_seeds(6, [](Random& random) {
    constexpr double kHalf = 170;
    Yard yard = any_throng(random, 0);
    const Vec2 way = random.heading();
    const Vec2 rush = way * exponential(random.between(4, 8));
    for (BodyIndex i = 0; i < kThrong; ++i) yard.bodies.vel.set(i, rush);
    for (const double side : {-kHalf, kHalf}) {
      yard.add_fixed({side, 0}, box(0.5, 3 * kHalf));
      yard.add_fixed({0, side}, box(3 * kHalf, 0.5));
    }
    yard.run(1.5, [&] {
      for (BodyIndex i = 0; i < kThrong; ++i)
        ASSERT_LT(std::max(std::abs(yard.bodies.pos.x[i]), std::abs(yard.bodies.pos.y[i])), kHalf);
    });
  });
}

}  // namespace
}  // namespace towline::test
