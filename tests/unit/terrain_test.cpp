// Wells, currents and structures in the game, and the forecasts that allow for them.

#include "game/game.hpp"
#include "game/scenario_host.hpp"
#include "sim/hashing.hpp"
#include "snapshot/braking.hpp"
#include "snapshot/forecast.hpp"
#include "support.hpp"

namespace towline::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* kTerrainPrelude = R"(
  local WELL = { pos = { 0, 1e6 }, radius = 1000, gravity = 8, reach = 5000 }
  local function pull() return world.pull({ 0, 1e6 - 1000 }).y end
  local function walls()
    local places = {}
    for _, one in ipairs(player.ship:nearby({ range = 1e5, most = 100 })) do
      if one.name == "Yard wall" then places[#places + 1] = one.pos.x end
    end
    table.sort(places)
    return table.concat(places, " ")
  end
)";

std::string run_on_terrain(const std::string& script, const Files& mod = {}) {
  return run_lua(kTerrainPrelude + script, mod);
}

Files alder_with(const std::string& fields) {
  return {{"systems/alder.lua", "return { based_on = 'alder', " + fields + " }"}};
}

constexpr const char* kWellAndWall = R"(
  wells = { deep = { pos = { 0, 1e6 }, radius = 1000, gravity = 8 } },
  structures = { mole = { object = "yard_wall", pos = { 9000, 0 } } })";

TEST(Terrain, AHandleRemovesOnlyItsOwnFieldAndIsSafeAfterwards) {
  EXPECT_EQ(run_on_terrain(R"(
    local first = world.well(WELL)
    first:remove()
    local second = world.well(WELL)
    first:remove()
    print(first.exists, second.exists, pull()))"),
            "false\ttrue\t8.0\n");
}

TEST(Terrain, BadFiguresAndTooManyFieldsAreRefusedWithTheReason) {
  EXPECT_THAT(run_lua("world.well({ pos = { 0, 0 }, radius = 50, gravity = 1, reach = 50 })"),
              HasSubstr("must be more than the 'radius' of 50 m"));
  EXPECT_THAT(run_lua("world.current({ pos = { 0, 0 }, radius = 50 })"), HasSubstr("'drag'"));
  EXPECT_THAT(run_on_terrain("for _ = 1, 64 do world.well(WELL) end print('ok') world.well(WELL)"),
              testing::AllOf(HasSubstr("ok\n"), HasSubstr("the limit of 64 wells and currents")));
  EXPECT_THAT(Loaded({alder_with("structures = { a = { object = 'hulk', pos = { 0, 0 } } }")}).faults,
              testing::Contains(HasSubstr("alder.lua:1: error: a structure must be fixed")));
}

TEST(Terrain, AMissionsFieldStaysInItsSystemSurvivesASaveAndEndsWithTheMission) {
  const Files mod{{"missions/sink.lua", R"(return { offer = { at = "script" }, stages = { { land = "tern",
    start = function(m) m.well = world.well({ pos = { 0, 1e6 }, radius = 1000, gravity = 8, reach = 5000 }) end } } })"}};
  EXPECT_EQ(run_on_terrain(R"(
    game.new({ danger = false })
    assert(player.takeoff() and player.begin_mission("sink"))
    print(pull())
    assert(player.travel("verge"))
    print(pull())
    game.save("away")
    game.load("away")
    assert(player.travel("alder"))
    print(pull(), require("autoplay").find("sink").m.well.exists)
    player.abort("sink")
    print(pull()))",
                           mod),
            "8.0\n0.0\n8.0\ttrue\n0.0\n");
}

TEST(Terrain, AFailedHandlerLeavesNoFieldBehind) {
  const Files mod{{"missions/sink.lua", R"(return { offer = { at = "script" }, stages = { { land = "tern",
    start = function() world.well({ pos = { 0, 1e6 }, radius = 1000, gravity = 8 }) error("oops") end } } })"}};
  const Loaded loaded({mod});
  Game game(loaded.data, {});
  int faults = 0;
  game.report = [&](const Diagnostic& fault) { faults += fault.message.find("oops") != std::string::npos ? 1 : 0; };
  run_scenario({"test.lua", "game.new() player.begin_mission('sink')"}, loaded.data, host_for(game));
  EXPECT_EQ(faults, 1);
  EXPECT_TRUE(game.world().force_fields.wells.empty());
  EXPECT_EQ(game.world().field_slots.used(), 0U);
}

TEST(Terrain, ASystemsTerrainIsThereOnceOnEveryVisitAndFollowsChanges) {
  EXPECT_EQ(run_on_terrain(R"(
    game.new({ danger = false })
    assert(player.takeoff())
    game.save("here")
    game.load("here")
    print(pull(), walls())
    assert(player.travel("verge"))
    print(pull(), walls())
    assert(player.travel("alder"))
    print(pull(), walls())
    world.change("alder", { wells = { deep = false }, structures = {
      mole = { pos = { 9500, 0 } }, pier = { object = "yard_wall", pos = { -9000, 0 } } } })
    print(pull(), walls())
    player.begin_free_flight()
    print(pull(), walls()))",
                           alder_with(kWellAndWall)),
            "8.0\t9000.0\n0.0\t\n8.0\t9000.0\n0.0\t-9000.0 9500.0\n8.0\t9000.0\n");
}

TEST(Terrain, AReloadChangesNothingButWhatWasEdited) {
  const Loaded before({alder_with(kWellAndWall)});
  const Loaded after({alder_with("structures = { mole = { object = 'yard_wall', pos = { 7000, 0 } } }")});
  Game game(before.data, {});
  run_scenario({"test.lua", R"(player.begin_free_flight()
                               world.current({ pos = { 0, 0 }, radius = 900, vel = { 9, 0 }, drag = 1 })
                               sim.wait(1))"},
               before.data, host_for(game));
  const std::uint64_t hash = digest(game.world());
  game.adopt(game.data());
  EXPECT_EQ(digest(game.world()), hash);
  EXPECT_EQ(game.world().force_fields.wells.size(), 1U);

  const std::size_t ships = game.world().ship_slots.used();
  const std::size_t currents = game.world().force_fields.currents.size();
  game.adopt({std::shared_ptr<const GameData>(), &after.data});
  const World& world = game.world();
  EXPECT_EQ(world.force_fields.wells.size(), 0U);
  EXPECT_EQ(world.force_fields.currents.size(), currents);
  EXPECT_EQ(world.ship_slots.used(), ships);
  EXPECT_TRUE(std::ranges::any_of(
      world.structures, [&](const auto& structure) { return world.bodies.pos[structure.ship.slot] == Vec2{7000, 0}; }));
}

TEST(Courses, ATaskThatNamesNothingIsAFault) {
  const auto faults = [](const std::string& fields) {
    return Loaded({{{"courses/mine.lua", "return { based_on = 'yard_bollard', " + fields + " }"}}}).faults;
  };
  EXPECT_THAT(faults("tasks = { { goal = 'wrap', structure = 'bolard' } }"),
              ElementsAre(HasSubstr("unknown structure 'bolard'")));
  EXPECT_THAT(faults("tasks = { { goal = 'cut', seam = 'waist' } }"), ElementsAre(HasSubstr("unknown seam 'waist'")));
  EXPECT_THAT(faults("load = { section = 'bow' }"), ElementsAre(HasSubstr("unknown section 'bow'")));
}

TEST(Courses, TheBayWaitsForTheTasks) {
  const auto progress = [](int spin) {
    return run_lua(R"(
      player.begin_course("yard_tumbler")
      player.course.load:place({ pos = player.course.bay, vel = { 1, 0 } })
      for _ = 1, 2 do
        sim.wait(1.2)
        print(player.course.tasks, player.course.finished)
      end)",
                   {{"courses/yard_tumbler.lua",
                     "return { based_on = 'yard_tumbler', load = { spin = " + std::to_string(spin) + " } }"}});
  };
  EXPECT_EQ(progress(70), "1\tfalse\n1\tfalse\n");
  EXPECT_EQ(progress(0), "1\tfalse\n0\ttrue\n");
}

class Forecasts : public testing::Test {
 protected:
  /// The script finds the player's ship in `tug`, at the origin with its stabilizers off.
  void set_up(const std::string& lua) {
    run_scenario({"test.lua", "local tug = world.spawn('dray', { assist = 'off' }) player.fly(tug)\n" + lua},
                 loaded_.data, host_for(game_));
  }
  void run(double seconds) {
    for (int tick = 0; tick < std::lround(seconds * 60); ++tick) game_.tick();
  }
  [[nodiscard]] PlayerView player() const { return *game_.snapshot().player; }

  Loaded loaded_;
  Game game_{loaded_.data, {}};
};

TEST_F(Forecasts, ThePathBendsWithWellsAndCurrents) {
  set_up(R"(tug:place({ vel = { 120, 0 } })
            world.well({ pos = { 200, 400 }, radius = 200, gravity = 90 })
            world.current({ pos = { 300, 0 }, radius = 200, vel = { 0, 60 }, drag = 0.5 }))");
  const Forecast predicted = forecast(player());
  EXPECT_FALSE(predicted.hit);
  EXPECT_GT(predicted.ship.back().y, 100);
  run(kForecastSeconds);
  EXPECT_LT(distance(predicted.ship.back(), player().ship.pos), 1e-3);
}

TEST_F(Forecasts, TheFirstHitIsFoundBehindACrowdOfNearerThings) {
  set_up(R"(tug:place({ vel = { 200, 0 } })
            for i = 1, 40 do world.spawn("cargo_pod", { pos = { -100 - 30 * (i % 8), 30 * (i // 8) } }) end
            world.spawn("yard_bollard", { pos = { 500, 0 } })
            world.spawn("yard_bollard", { pos = { 650, 0 } }))");
  EXPECT_LE(player().rig.size(), 13U);
  const ForecastHit hit = forecast(player()).hit.value();
  EXPECT_TRUE(hit.by_ship && !hit.by_load);
  EXPECT_NEAR(hit.pos.x, 430, 3);
  EXPECT_NEAR(hit.speed, 200, 10);
  EXPECT_NEAR(static_cast<double>(hit.point), 20.5, 1);
}

TEST_F(Forecasts, ALoadIsSaidToHitWhatTheShipClears) {
  set_up(R"(tug:place({ vel = { 100, 0 } })
            world.tether(tug, world.spawn("hulk", { pos = { 0, 200 }, vel = { 100, 0 } }))
            world.spawn("yard_bollard", { pos = { 300, 200 } }))");
  const ForecastHit hit = forecast(player()).hit.value();
  EXPECT_TRUE(hit.by_load && !hit.by_ship);
  EXPECT_NEAR(hit.pos.x, 230, 5);
}

TEST_F(Forecasts, ABumpFromTheLoadDoesNotHideARockAhead) {
  set_up(R"(tug:place({ vel = { 100, 0 } })
            world.tether(tug, world.spawn("lifeboat", { pos = { -50, 0 }, vel = { 112, 0 } }))
            world.spawn("yard_bollard", { pos = { 360, 0 } }))");
  EXPECT_GT(forecast(player()).hit.value().speed, 80);
}

TEST_F(Forecasts, TheLoadFollowsItsLineRoundABollard) {
  set_up(R"(world.spawn("cargo_pod", { pos = { 9000, 0 } })
            world.spawn("yard_bollard", { pos = { -100, 150 } })
            local load = world.spawn("hulk", { pos = { -600, 230 } })
            world.tether(tug, load, { via = { { -40, 230 } }, length = 760 })
            tug:place({ heading = -70 })
            tug:control({ thrust = 0.25 })
            sim.wait(2))");
  ASSERT_FALSE(game_.world().ropes.at(0).wraps.empty());
  const Forecast predicted = forecast(player());
  run(kForecastSeconds);
  EXPECT_GT(distance(predicted.load.front(), predicted.load.back()), 50);
  EXPECT_LT(distance(predicted.load.back(), player().tow->load.pos), 3);
}

TEST_F(Forecasts, ALoadThatLiesOnTheGroundHitsNothing) {
  game_.submit(BeginCourse{loaded_.data.catalog.get<CourseDef>("yard_well")});
  run(5);
  run_scenario({"test.lua",
                "player.ship:place({ pos = { 0, 600 } }) player.ship:control({ thrust = 0.04 })"
                "world.tether(player.ship, player.course.load, { length = 400 })"},
               loaded_.data, host_for(game_));
  EXPECT_FALSE(forecast(player()).hit);
}

TEST_F(Forecasts, TheWorkIsBoundedInTheStiffestFields) {
  set_up("for _ = 1, 64 do world.well({ pos = { 0, 0 }, radius = 10, gravity = 1e5 }) end");
  EXPECT_LT(forecast(player()).ship.size(), 15U);
}

TEST(Braking, GravityLengthensShortensOrPreventsAStop) {
  const auto stop = [](double gravity, double speed, double delay) {
    return braking_stop({.wells = {{{1e9, 0}, 1e9, gravity}}}, {}, {speed, 0}, 50, delay).distance;
  };
  EXPECT_NEAR(stop(30, 100, 0), 100.0 * 100 / (2 * 20), 0.1);
  EXPECT_NEAR(stop(30, -100, 0), 100.0 * 100 / (2 * 80), 0.1);
  EXPECT_NEAR(stop(30, 100, 2), 260 + 160.0 * 160 / (2 * 20), 0.1);
  EXPECT_EQ(stop(51, 100, 0), HUGE_VAL);
  EXPECT_EQ(stop(60, -100, 0), HUGE_VAL) << "it stops for an instant, and then falls back";
}

}  // namespace
}  // namespace towline::test
