#include <atomic>
#include <cstdlib>
#include <new>

#include "core/assert.hpp"
#include "core/hash.hpp"
#include "game/game.hpp"
#include "game/scenario_host.hpp"
#include "game/thread_pool.hpp"
#include "persist/save_file.hpp"
#include "physics/integrate/flight.hpp"
#include "physics/integrate/simd.hpp"
#include "sim/combat/volleys.hpp"
#include "sim/flight/hits.hpp"
#include "support.hpp"

namespace {

std::atomic<std::size_t> allocations = 0;

}  // namespace

// The whole test program allocates through these, so that a test can count. A sanitizer's own take their place.
[[gnu::weak]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations;
  return std::malloc(std::max<std::size_t>(size, 1));
}

[[gnu::weak]] void* operator new(std::size_t size) {
  void* block = operator new(size, std::nothrow);
  return block != nullptr ? block : throw std::bad_alloc();
}

[[gnu::weak]] void operator delete(void* block) noexcept { std::free(block); }
[[gnu::weak]] void operator delete(void* block, std::size_t /*size*/) noexcept { std::free(block); }

namespace towline::test {

std::size_t allocations_so_far() { return allocations; }

namespace {

/// An odd number, so that some are left over at every width.
Bodies assorted_bodies() {
  Bodies bodies;
  Random random{7};
  const auto sometimes = [&](double value) { return random.up_to(4) == 0 ? 0 : value; };
  for (BodyIndex i = 0; i < 4003; ++i) {
    reset_body(bodies, i);
    bodies.pos.set(i, random.heading() * 5000);
    const double speed = sometimes(exponential(random.between(3, 8)));
    bodies.vel.set(i, random.heading() * speed);
    bodies.heading[i] = sometimes(random.between(-kPi, kPi));
    bodies.spin[i] = sometimes(random.between(-9, 9));
    bodies.mass[i] = random.between(10, 500);
    bodies.forward_thrust[i] = sometimes(random.between(0, 50'000));
    bodies.reverse_thrust[i] = sometimes(random.between(0, 20'000));
    bodies.strafe_thrust[i] = sometimes(random.between(0, 20'000));
    bodies.vmax[i] = sometimes(random.up_to(3) == 0 ? speed : random.between(0, 400));
    bodies.stabilization[i] = random.between(0.1, 7);
    bodies.input.x[i] = sometimes(random.between(-1, 1));
    bodies.input.y[i] = bodies.input.x[i] == 0 ? 0 : sometimes(random.between(-1, 1));
    bodies.assist[i] = static_cast<Assist>(sometimes(1) == 0 ? random.up_to(3) : 0);
    bodies.integrator[i] = random.up_to(2) == 0 ? Integrator::kEuler : Integrator::kRk4;
    bodies.arriving[i] = random.up_to(20) == 0 ? 1 : 0;
    bodies.present[i] = random.up_to(20) == 0 ? 0 : 1;
  }
  return bodies;
}

TEST(Simd, EveryWidthFliesToTheSameBitsAsThePlainCode) {
  for (const std::string& name : instruction_sets()) {
    use_instruction_set(name);
    Bodies plain = assorted_bodies();
    Bodies wide = plain;
    for (int tick = 0; tick < 40; ++tick) {
      const double dt = tick % 2 == 0 ? 1.0 / 60 : 1.0 / 240;
      begin_tick(plain);
      begin_tick(wide);
      fly_simd(wide, wide.present, 0, wide.size(), dt);
      ASSERT_GT(std::ranges::count(wide.substeps, 1), 1000) << name << " flew too few for the test to mean much";
      for (BodyIndex i = 0; i < plain.size(); ++i) {
        if (plain.present[i] == 0) continue;
        fly(plain, i, dt);
        if (wide.substeps[i] == 0) fly(wide, i, dt);
      }
      ASSERT_EQ(hash_of(wide), hash_of(plain)) << name << " in tick " << tick;
    }
  }
  use_instruction_set(instruction_sets().front());
}

TEST(Threads, EveryItemIsDoneOnce) {
  ThreadPool pool(4);
  std::vector<int> done(10'001);
  for (int round = 0; round < 200; ++round) {
    pool.share(done.size(), 64, [&](std::uint32_t begin, std::uint32_t end) {
      for (std::uint32_t i = begin; i < end; ++i) ++done[i];
    });
  }
  EXPECT_THAT(done, testing::Each(200));
}

void set_up(Game& game, const std::string& lua) { run_scenario({"test.lua", lua}, *game.data(), host_for(game)); }

TEST(Threads, ABattleIsTheSameWithAnyNumber) {
  const Loaded loaded;
  std::vector<std::uint64_t> hashes;
  for (const int threads : {1, 2, 5}) {
    Game game(loaded.data, {.threads = threads});
    set_up(game, "require('benchmarks').battle(4000); require('benchmarks').tow_lines(3); sim.wait(2)");
    ASSERT_GT(game.world().shots.size(), 8192) << "too few to be shared";
    hashes.push_back(game.digest());
  }
  EXPECT_THAT(hashes, testing::Each(hashes[0]));
}

TEST(Simd, EveryWidthSteersABattleToTheSameBits) {
  const Loaded loaded;
  std::vector<std::uint64_t> hashes;
  for (const std::string& name : instruction_sets()) {
    use_instruction_set(name);
    Game game(loaded.data, {.threads = 1});
    set_up(game, "require('benchmarks').battle(101, 40); require('benchmarks').rock_field(30); sim.wait(4)");
    ASSERT_GT(game.world().shots.size(), 100);
    hashes.push_back(game.digest());
  }
  use_instruction_set(instruction_sets().front());
  EXPECT_THAT(hashes, testing::Each(hashes[0]));
}

/// Volleys of any length, with paths of any length, among the bodies. Some shots fly for only a part of the tick.
Shots assorted_shots(const Bodies& bodies) {
  Shots shots;
  Random random{11};
  Tracks& tracks = shots.tracks;
  const auto grow = [](const char* /*name*/, auto& column) { column.emplace_back(); };
  Vec2 muzzle;
  for (std::uint32_t i = 0; i < 2003; ++i) {
    fields(shots, grow);
    if (random.up_to(4) == 0) muzzle = bodies.pos[static_cast<BodyIndex>(random.up_to(bodies.size() - 1))];
    const Vec2 side = random.heading();
    tracks.last_pos.set(i, muzzle + side * random.between(0, 40));
    const Vec2 way = random.heading();
    tracks.pos.set(i, tracks.last_pos[i] + way * (random.up_to(9) == 0 ? 0 : exponential(random.between(0, 5))));
    tracks.start[i] = std::max(random.between(-2, 1), 0.0);
    tracks.end[i] = std::min(random.between(tracks.start[i], 3), 1.0);
  }
  shots.close.resize(shots.size());
  return shots;
}

TEST(Simd, EveryWidthMarksTheShotsThatMeetAHullAndHardlyAnyOthers) {
  Bodies bodies;
  Random random{3};
  Grid hulls(96);
  for (BodyIndex i = 0; i < 300; ++i) {
    reset_body(bodies, i);
    const Vec2 way = random.heading();
    bodies.pos.set(i, way * random.between(0, 3000));
    bodies.last_pos.set(i, bodies.pos[i] + random.heading() * (i % 3 * 15.0));
    bodies.radius[i] = exponential(random.between(1, 4.5));
    hulls.add(i, swept_box(bodies.last_pos[i], bodies.pos[i], bodies.radius[i]));
  }
  hulls.build();
  Shots shots = assorted_shots(bodies);
  const Tracks& tracks = shots.tracks;
  std::vector<BodyIndex> expected(shots.size(), kCloseToNothing);
  for (std::uint32_t i = 0; i < shots.size(); ++i) {
    for (BodyIndex hull = 0; hull < bodies.size(); ++hull) {
      if (meets_circle(bodies, hull, {tracks.last_pos[i], tracks.pos[i], tracks.start[i], tracks.end[i]}))
        expected[i] = expected[i] == kCloseToNothing ? hull : kCloseToSeveral;
    }
  }
  ASSERT_GT(std::ranges::count(expected, kCloseToNothing), 200);
  ASSERT_GT(std::ranges::count(expected, kCloseToSeveral), 100);
  for (const std::string& name : instruction_sets()) {
    use_instruction_set(name);
    mark_close(shots, 0, shots.size(), {bodies, hulls, Grid(512)});
    int needless = 0;
    for (std::uint32_t i = 0; i < shots.size(); ++i) {
      if (shots.close[i] == expected[i]) continue;
      EXPECT_TRUE(expected[i] == kCloseToNothing || shots.close[i] == kCloseToSeveral) << name << ", shot " << i;
      ++needless;
    }
    EXPECT_LT(needless, 10) << name;
  }
  use_instruction_set(instruction_sets().front());
}

TEST(Threads, ACrowdIsTheSameWithAnyNumberAndAfterASave) {
  const Loaded loaded;
  for (const std::string scene : {"packed_battle(200)", "falling_hulls(200)"}) {
    Game game(loaded.data, {.threads = 1});
    set_up(game, "require('benchmarks')." + scene + "; sim.wait(3)");
    Game resumed(loaded.data, {.threads = 3});
    resumed.load(decode_save(game.encode("crowd"), "crowd.json", loaded.data.catalog));
    for (int tick = 0; tick < 90; ++tick) {
      game.tick();
      resumed.tick();
      ASSERT_EQ(resumed.digest(), game.digest()) << scene << " in tick " << tick;
    }
  }
}

/// Lua has an allocator of its own, which this does not count.
int ticks_that_allocate(const std::string& lua) {
  const Loaded loaded;
  Game game(loaded.data, {.threads = 1});
  set_up(game, lua);
  // The check of the whole world allocates, and is no part of a player's tick.
  assertions_enabled = false;
  int ticks = 0;
  for (int i = 0; i < 300; ++i) {
    const std::size_t before = allocations;
    game.tick();
    ticks += allocations != before ? 1 : 0;
  }
  assertions_enabled = true;
  return ticks;
}

TEST(SteadyState, TicksAllocateNothing) {
  if (allocations == 0) GTEST_SKIP() << "a sanitizer is doing the allocating";
  // The battle starts larger than it is measured, so that no array has a new greatest size to reach.
  EXPECT_EQ(ticks_that_allocate(R"(
    require("benchmarks").battle(300)
    sim.wait(30)
    for _, ship in ipairs(world.spawn("cargo_pod"):nearby({ range = 1e6, most = 100 })) do world.remove(ship) end
    sim.wait(2))"),
            0);
  EXPECT_EQ(ticks_that_allocate("require('benchmarks').tow_lines(5); sim.wait(5)"), 0);
  EXPECT_EQ(ticks_that_allocate("require('benchmarks').wrapped_lines(5); sim.wait(8)"), 0);
  EXPECT_EQ(ticks_that_allocate("require('benchmarks').rock_field(200); sim.wait(20)"), 0);
  EXPECT_EQ(ticks_that_allocate("require('benchmarks').heap(60); sim.wait(30)"), 0);
}

TEST(Options, OneThatIsRememberedIsNotTakenForAnother) {
  EXPECT_EQ(run_lua(R"(
    local ship = world.spawn("dray")
    for i = 1, 5 do world.spawn("dray", { pos = { 100 * i, 0 } }) end
    local filter = { most = 2 }
    print(#ship:nearby(filter), #ship:nearby(), #ship:nearby({ range = 2 }))
    filter.most = 3
    print(#ship:nearby(filter), (pcall(ship.nearby, ship, { most = "3" })), (pcall(ship.nearby, ship, { most = "3" })))
  )"),
            "2\t5\t0\n3\tfalse\tfalse\n");
}

}  // namespace
}  // namespace towline::test
