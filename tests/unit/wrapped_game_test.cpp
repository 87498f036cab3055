// Wrapped lines in a whole game: what happens to the thing that a line is bent round, events, and saves.

#include <fmt/format.h>

#include "game/game.hpp"
#include "game/scenario_host.hpp"
#include "physics/integrate/simd.hpp"
#include "support.hpp"
#include "yard.hpp"

namespace towline::test {
namespace {

void run_in(Game& game, const std::string& lua) { run_scenario({"test.lua", lua}, *game.data(), host_for(game)); }

/// Copies a world's bodies and ropes, so that the checks of the bare physics can be used on them.
Yard yard_of(const World& world) { return {.bodies = world.bodies, .ropes = world.ropes}; }

bool is_bent(const World& world) { return !world.ropes.at(0).wraps.empty(); }

/// Two pods fly past a tumbling tanker, one on each side, so that the line between them catches on it.
std::string tanker_in_a_line(Random& random) {
  const double speed = random.between(20, 60);
  const double heading = random.between(-180, 180);
  const double spin = random.between(-40, 40);
  return fmt::format(R"(
    local pod = {{ name = "Pod", kind = "pod", shape = "disc", radius = 4, mass = 150, armour = 1e12 }}
    local a = world.spawn(pod, {{ pos = {{ -100, 330 }}, vel = {{ {0}, 0 }} }})
    local b = world.spawn(pod, {{ pos = {{ -100, -300 }}, vel = {{ {0}, 0 }} }})
    world.spawn({{ based_on = "tanker_wreck", armour = 1e9 }}, {{ heading = {1}, spin = {2} }})
    world.tether(a, b, {{ mass = 0.01 }}))",
                     speed, heading, spin);
}

const std::string kFindTanker = R"(
  local probe = world.spawn("dray", { pos = { 0, 1e4 } })
  local tanker = probe:nearest({ kind = "wreck", range = 1e6 })
  world.remove(probe)
)";

/// Runs until the line is bent round the tanker, and for a moment more.
void run_until_wrapped(Game& game, Random& random) {
  run_in(game, tanker_in_a_line(random));
  for (int tick = 0; tick < 600 && !is_bent(game.world()); ++tick) game.tick();
  for (int ticks = static_cast<int>(random.between(5, 90)); ticks > 0; --ticks) game.tick();
}

TEST(WrappedThings, ALineStaysRoundThePiecesOfWhatIsCutAndNothingIsGainedOrLost) {
  const Loaded loaded;
  int kept = 0;
  for_seeds(12, [&](Random& random) {
    Game game(loaded.data, {.threads = 1});
    run_until_wrapped(game, random);
    const bool was_bent = is_bent(game.world());
    const Totals first = yard_of(game.world()).totals();
    run_in(game, kFindTanker + "tanker:cut('fore'); tanker:cut('aft')");
    game.tick();
    kept += was_bent && is_bent(game.world()) ? 1 : 0;
    for (int tick = 0; tick < 240 && !testing::Test::HasFailure(); ++tick) {
      const Yard yard = yard_of(game.world());
      const Totals now = yard.totals();
      ASSERT_LE(distance(now.momentum, first.momentum), 1e-9 * first.scale);
      ASSERT_NEAR(now.spin, first.spin, 5e-3 * first.spin_scale);
      ASSERT_LT(yard.overlap(), 0.01);
      assert_line_is_sound(yard, yard.ropes[0]);
      game.tick();
    }
  });
  EXPECT_GE(kept, 10);
}

TEST(WrappedThings, ALineThatLosesWhatItWasBentRoundGoesSlackAndJerksNothing) {
  const Loaded loaded;
  for (const char* loss : {"world.remove(tanker)", "tanker:damage(1e10)", "tanker:place({ pos = { 5000, 0 } })"}) {
    SCOPED_TRACE(loss);
    for_seeds(6, [&](Random& random) {
      Game game(loaded.data, {.threads = 1});
      run_until_wrapped(game, random);
      const Vec2 before = game.world().bodies.vel[0];
      run_in(game, kFindTanker + loss);
      game.tick();
      game.tick();
      EXPECT_LT(distance(game.world().bodies.vel[0], before), 3);
      for (int tick = 0; tick < 180 && !testing::Test::HasFailure(); ++tick) {
        game.tick();
        const Rope& rope = game.world().ropes[0];
        ASSERT_TRUE(rope.intact);
        ASSERT_LE(path_length(game.world().bodies, rope), max_span(rope) + 0.01);
        for (const Wrap& wrap : rope.wraps) ASSERT_TRUE(is_solid(game.world().bodies, wrap.body));
      }
    });
  }
}

TEST(WrappedThings, ALineComesThroughAJumpStraightAndLeavesItsBollardBehind) {
  EXPECT_EQ(run_lua(R"(
    game.new{}
    assert(player.takeoff())
    local ship, beacon = player.ship, world.beacons[1]
    local x, y = beacon.x, beacon.y
    ship:place({ pos = { x, y }, vel = { 0, 0 } })
    local post = world.spawn({ name = "Post", kind = "rock", fixed = true, radius = 10, shape = "disc" },
      { pos = { x + 60, y + 60 } })
    local load = world.spawn("cargo_pod", { pos = { x + 120, y } })
    local line = world.tether(ship, load, { via = { { x + 60, y + 90 } }, length = 220 })
    sim.tick()
    print(#line.path > 2)
    local from = world.system
    assert(player.engage(beacon.id))
    while world.system == from and player.autopilot do sim.tick() end
    sim.wait(10)
    print(world.system == beacon.id, load.system == beacon.id, post.system == beacon.id, line.intact, #line.path))",
                    {{"rules/game.lua", "return { based_on = 'game', towing = { snag_time = 60 } }"}}),
            "true\ntrue\ttrue\tfalse\ttrue\t2\n");
}

TEST(WrappedThings, AMissionAndTheShipsHandlersHearOfASnagOnce) {
  const Files mod{{"ships/dray.lua",
                   "return { based_on = 'dray', on = { snag = function(ship, e) print('ship', e.target.name, "
                   "e.tether.intact) end } }"},
                  {"missions/watch.lua", R"(return { offer = { at = "script" }, stages = { { objective = "Wait", on = {
        snag = function(m, e) print("mission", e.ship == player.ship, e.target.name, #e.tether.path > 2) end } } } })"}};
  EXPECT_EQ(run_lua_with_prints(R"(
    game.new{}
    assert(player.takeoff() and player.begin_mission("watch"))
    player.ship:place({ pos = { -50, 9200 }, vel = { 30, 0 } })
    world.spawn({ name = "Post", kind = "rock", fixed = true, radius = 10, shape = "disc" }, { pos = { 0, 9000 } })
    world.tether(player.ship, world.spawn("hulk", { pos = { -50, 8800 }, vel = { 30, 0 } }))
    sim.wait(4))",
                                mod),
            "ship\tPost\ttrue\nmission\ttrue\tPost\ttrue\n");
}

/// A line runs over a bollard, another winds on to a tumbling tanker that is then cut, and rocks settle on a planetoid.
/// The rocks in the distance are enough for the threads to share.
constexpr const char* kBusyYard = R"(
  game.new{}
  assert(player.takeoff())
  local post = { name = "Post", kind = "rock", fixed = true, radius = 40, shape = "disc" }
  world.spawn(post, { pos = { 0, 20000 } })
  local tug = world.spawn("dray", { pos = { 200, 20060 } })
  local running = world.tether(tug, world.spawn("hulk", { pos = { 600, 19900 } }),
    { via = { { -60, 20060 }, { -60, 19940 } } })
  tug:control({ thrust = 0.6 })
  local tanker = world.spawn("tanker_wreck", { pos = { 0, 24000 }, spin = 90 })
  local wound = world.spawn("dray", { pos = { 330, 24000 }, heading = 180 })
  assert(wound:harpoon(tanker))
  world.spawn({ based_on = "yard_core" }, { pos = { 0, 28000 } })
  world.well({ pos = { 0, 28000 }, radius = 260, gravity = 40, reach = 1500 })
  world.current({ pos = { 0, 28400 }, radius = 200, vel = { 10, 0 }, drag = 0.2 })
  for i = 1, 6 do world.spawn("small_rock", { pos = { 5 * i, 28240 + 60 * i } }) end
  for i = 1, 2500 do world.spawn("small_rock", { pos = { 300 * (i % 50), 4e4 + 6 * i }, vel = { i % 7, i % 5 } }) end
  sim.wait(2.5)
  assert(#running.path > 2 and running.tension > 0 and #wound.tethers[1].path > 2)
  pause()
  sim.wait(0.3)
  tanker:cut("fore")
  pause()
  sim.wait(2)
)";

TEST(WrappedThings, ASaveInTheMiddleOfAWrapGoesOnBitForBitAtEveryWidthAndThreadCount) {
  const Loaded loaded;
  const auto digest = [&](int threads, const std::string& pause) {
    const Scratch saves;
    Game game(loaded.data, {.saves = SaveFolder(saves.path), .threads = threads});
    run_in(game, "local function pause() " + pause + " end" + kBusyYard);
    EXPECT_FALSE(game.world().contacts.empty());
    return game.digest();
  };
  const std::uint64_t unbroken = digest(1, "");
  int threads = 0;
  for (const std::string& name : instruction_sets()) {
    use_instruction_set(name);
    EXPECT_EQ(digest(++threads, "game.save('s'); game.load('s')"), unbroken) << name;
  }
  use_instruction_set(instruction_sets().front());
}

}  // namespace
}  // namespace towline::test
