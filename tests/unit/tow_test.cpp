#include "game/game.hpp"
#include "snapshot/forecast.hpp"
#include "support.hpp"

namespace towline::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* kPrelude = R"(
  local function apart(a, b) return math.sqrt((a.pos.x - b.pos.x) ^ 2 + (a.pos.y - b.pos.y) ^ 2) end
  local tug = world.spawn("dray")
  local hulk = world.spawn("hulk", { pos = { -200, 0 } })
)";

std::string with_tug(const std::string& script) { return run_lua(kPrelude + script); }

TEST(Tether, BadArgumentsAreRefusedByName) {
  EXPECT_THAT(with_tug("world.tether(tug, tug)"), HasSubstr("cannot be tethered to itself"));
  EXPECT_THAT(with_tug("world.tether(tug, 5)"), HasSubstr("ship expected"));
  EXPECT_THAT(with_tug("world.tether(tug, hulk, { length = 100 })"),
              HasSubstr("200 m apart, but the line's length and max_stretch reach only 110 m"));
  for (const std::string bad : {"0/0", "math.huge", "-1"}) {
    for (const std::string field : {"length", "nodes", "mass", "stiffness", "damping", "max_stretch", "strength"}) {
      EXPECT_THAT(with_tug("world.tether(tug, hulk, { " + field + " = " + bad + " })"),
                  HasSubstr("'" + field + "' must be"));
    }
    EXPECT_THAT(with_tug("world.tether(tug, hulk):reel(" + bad + ", 1)"), HasSubstr("the length to reel to"));
    EXPECT_THAT(with_tug("world.tether(tug, hulk):reel(50, " + bad + ")"), HasSubstr("the reel speed"));
  }
  EXPECT_THAT(with_tug("for _ = 1, 129 do world.tether(tug, hulk) end"), HasSubstr("limit of 128 lines"));
}

TEST(Tether, HasTheStatedDefaults) {
  EXPECT_EQ(with_tug(R"(
    local line, mass = world.tether(tug, hulk), 0
    for _, node in ipairs(line.nodes) do mass = mass + node.mass end
    print(line.length, #line.nodes, ("%.9f"):format(mass), line.strength, line.a == tug, line.nodes[1].pos.x > line.nodes[2].pos.x)
  )"),
            "200.0\t20\t1.000000000\tinf\ttrue\ttrue\n");
}

TEST(Tether, TwoShipsAtOnePointStayFiniteAndComeApart) {
  EXPECT_EQ(with_tug(R"(
    local a, b = world.spawn("dray", { pos = { 0, 1e4 } }), world.spawn("dray", { pos = { 0, 1e4 } })
    local line = world.tether(a, b)
    local c = world.spawn("dray")
    a:control({ thrust = 1, turn = 1 })
    sim.wait(5)
    print(line.length > 20, apart(a, b) <= line.length * 1.1, apart(tug, c) > 20, a.armour == tug.armour,
          b.armour == tug.armour, c.armour == tug.armour)
  )"),
            "true\ttrue\ttrue\ttrue\ttrue\ttrue\n");
}

TEST(Tether, AShipWithNoEnginesLoadsAndCanBeTowed) {
  EXPECT_EQ(with_tug(R"(
    local brick = world.spawn({ name = "Brick", mass = 50, thrust = 0, speed = 1000, turn = 0 }, { pos = { 0, 150 } })
    world.tether(tug, brick)
    tug:control({ thrust = 1 })
    sim.wait(5)
    print(brick.pos.x > 500)
  )"),
            "true\n");
}

TEST(Tether, LettingGoOfASpinningRigChangesNoVelocity) {
  EXPECT_EQ(with_tug(R"(
    local rock = world.spawn("small_rock", { pos = { 150, 0 }, vel = { 0, 120 } })
    local line = world.tether(tug, rock)
    sim.wait(3)
    line:cut()
    local before = rock.vel
    line:cut(); line:reel(50, 1)
    sim.tick()
    print(line.intact, line.tension, #line.nodes, line.a, rock.vel.x == before.x and rock.vel.y == before.y)
  )"),
            "false\t0.0\t0\tnil\ttrue\n");
}

TEST(Tether, ALineLetsGoCleanlyWhenEitherEndIsDestroyed) {
  for (const std::string ends : {"tug, pod", "pod, tug"}) {
    EXPECT_EQ(
        with_tug("local pod = world.spawn('cargo_pod', { pos = { 0, 150 } })\nlocal line = world.tether(" + ends + R"()
      world.spawn("ore_rock", { pos = { 500, 150 }, vel = { -3000, 0 } })
      sim.wait(0.5)
      local next_in_slot = world.spawn("cargo_pod", { pos = { 0, 900 } })
      pod:control({ thrust = 1 })
      print(pod.alive, pod.pos.x, line.intact, #tug.tethers, tug.alive, world.tether(tug, pod).intact, pod == next_in_slot)
    )"),
        "false\t0.0\tfalse\t0\ttrue\tfalse\tfalse\n");
  }
}

TEST(Harpoon, FliesBitesOnTheHullAndTows) {
  EXPECT_EQ(with_tug(R"(
    print(tug:harpoon()); print(tug:harpoon())
    sim.wait(0.1); print(#tug.tethers)
    sim.wait(0.4)
    local line = tug.tethers[1]
    print(line.b == hulk, line.length > 155 and line.length < 195, line.strength)
    tug:control({ thrust = 1 }); sim.wait(4)
    print(hulk.vel.x > 150, tug:let_go()); print(tug:harpoon()); print(tug:let_go())
  )"),
            "true\nfalse\tevery harpoon is out; let go first\n0\ntrue\ttrue\t36000.0\n"
            "true\ttrue\nfalse\tthe harpoon is reloading\nfalse\tthere is no line to let go\n");
}

TEST(Harpoon, LeadsAMovingTargetAndMissesBeyondItsRangeOrArc) {
  const auto bites = [](const std::string& ship, const std::string& options) {
    return run_lua("local s = world.spawn('" + ship + "'); s:harpoon(world.spawn('cargo_pod', " + options +
                   "))\nfor _ = 1, 60 do sim.tick(); if #s.tethers > 0 then print('bit') return end end\nsim.wait(1); "
                   "print(s:harpoon())");
  };
  EXPECT_EQ(bites("dray", "{ pos = { 250, 0 }, vel = { 0, 200 } }"), "bit\n");
  EXPECT_EQ(bites("dray", "{ pos = { 340, 0 } }"), "true\n");
  EXPECT_EQ(bites("petrel", "{ pos = { 100, 100 } }"), "bit\n");
  EXPECT_EQ(bites("petrel", "{ pos = { -100, 100 } }"), "true\n");
}

TEST(Harpoon, ABiteOffCentreSpinsAWreckButNotAShipUnderPower) {
  for (const std::string disabled : {"true", "false"}) {
    EXPECT_EQ(run_lua("local tug, load = world.spawn('dray'), world.spawn('barge', { pos = { 0, 200 }, disabled = " +
                      disabled + R"( })
      tug:harpoon(); sim.wait(0.5); tug:control({ thrust = 1 }); sim.wait(6)
      print(math.abs(load.heading) > 10))"),
              disabled + "\n");
  }
}

TEST(Winch, HaulsInPaysOutAndStopsAtItsLimits) {
  EXPECT_EQ(with_tug(R"(
    local mass = tug.mass
    tug:harpoon(); sim.wait(0.5)
    local line = tug.tethers[1]
    tug:control({ winch = 1, thrust = 1 }); sim.wait(8)
    print(line.length < 70, line.intact, hulk.armour == world.spawn("hulk", { pos = { 0, 1e5 } }).armour, tug.mass > mass)
    tug:control({ winch = -1 }); sim.wait(15)
    print(line.length, tug.mass < mass)
    tug:let_go(); print(tug.mass == mass)
  )"),
            "true\ttrue\ttrue\ttrue\n500.0\ttrue\ntrue\n");
}

TEST(Impacts, ANudgeIsHarmlessAndASlungRockIsAWeapon) {
  EXPECT_EQ(run_lua(R"(
    local function hit(speed, lane)
      local ship = world.spawn("shrike", { pos = { 0, lane } })
      local full = ship.armour + ship.shield
      world.spawn("ore_rock", { pos = { -70, lane }, vel = { speed, 0 } })
      sim.wait(0.5)
      return ship.alive and ship.armour + ship.shield == full, ship.alive, ship.vel.x > speed
    end
    print(hit(40, 0)); print(hit(150, 1e4)); print(hit(450, 2e4))
  )"),
            "true\ttrue\ttrue\nfalse\ttrue\ttrue\nfalse\tfalse\tfalse\n");
}

TEST(Outfits, FaultsAreNamed) {
  EXPECT_THAT(
      Loaded({{{"outfits/x.lua", "return { name = 'X', kind = 'winch', reel_speed = 1,\n range = 5 }"}}}).faults,
      ElementsAre("a/outfits/x.lua:2: error: unknown field 'range'"));
  EXPECT_THAT(Loaded({{{"outfits/x.lua", "return { name = 'X', kind = 'wench', reel_speed = 1 }"}}}).faults,
              ElementsAre(HasSubstr("did you mean 'winch'?")));
  EXPECT_THAT(Loaded({{{"outfits/winch.lua", "return { based_on = 'winch',\n mass = -200 }"}}}).faults,
              ElementsAre(testing::StartsWith("a/outfits/winch.lua:2: error: 'mass'")));
  EXPECT_THAT(Loaded({{{"ships/x.lua",
                        "return { based_on = 'dray', slots = {\n { kind = 'tow', outfit = 'heavy_winch' } } }"}}})
                  .faults,
              ElementsAre("a/ships/x.lua:2: error: 'heavy_winch' does not fit here: it needs a large tow slot"));
}

TEST(Silhouette, APathFindsTheThinnestPartAndPassesThroughGaps) {
  Silhouette shape;
  shape.rows[40] = std::uint64_t{1} << 48U;
  EXPECT_NEAR(shape.first_hit({-1e4, 0.26}, {2e4, 0}, 0.49995).value_or(-1), (1e4 + 0.5) / 2e4, 1e-12);
  EXPECT_NEAR(shape.first_hit({0.51, 1}, {0, -2}, 0).value_or(-1), (1 - 9.0 / 32) / 2, 1e-12);
  EXPECT_FALSE(shape.first_hit({-1, 0.29}, {2, 0}, 0));
  EXPECT_FALSE(shape.first_hit({-1, 0.26}, {1, 0}, 0));
}

class InTheYard : public testing::Test {
 protected:
  void SetUp() override {
    tug_ = game_.submit(BeginCourse{loaded_.data.catalog.get<CourseDef>("practice_yard")}).ship;
    game_.submit(FireHarpoon{tug_});
    run(30);
  }

  void run(int ticks) {
    for (; ticks > 0; --ticks) game_.tick();
  }

  [[nodiscard]] PlayerView player() const { return *game_.snapshot().player; }

  Loaded loaded_;
  Game game_{loaded_.data, {}};
  ShipId tug_;
};

TEST_F(InTheYard, TheLoadGoesWhereItsForecastSays) {
  game_.submit(SetControls{tug_, {.thrust = 1, .strafe = 0.5}});
  run(60);
  const Vec2 predicted = forecast(player()).load.back();
  run(kForecastSeconds * 60);
  EXPECT_LT(distance(predicted, player().tow->load.pos), 0.5);
}

TEST_F(InTheYard, TheWarningComesBeforeTheLineParts) {
  game_.submit(SetTowAssist{tug_, false});
  game_.submit(SetControls{tug_, {.winch = -1}});
  run(200);
  EXPECT_FALSE(forecast(player()).parts_in);
  game_.submit(SetControls{tug_, {.thrust = 1}});
  EXPECT_TRUE(forecast(player()).parts_in);
  run(30);
  EXPECT_TRUE(player().tow);
  run(120);
  EXPECT_FALSE(player().tow);
  EXPECT_THAT(game_.snapshot().events, testing::Contains(testing::Truly([](const Event& event) {
                return event.is<LineRemoved>() && event.as<LineRemoved>()->parted;
              })));
}

TEST_F(InTheYard, TheStoppingDistanceIsAboutWhereBrakingStopsALoadThatOverruns) {
  const Catalog& catalog = loaded_.data.catalog;
  for (const double speed : {100.0, 200.0}) {
    for (const char* load : {"small_rock", "hulk", "ore_rock"}) {
      game_.submit(BeginFreeFlight{});
      tug_ = game_
                 .submit(Spawn{
                     {.def = catalog.get<ShipDef>("dray"), .pos = {0, 1e4}, .vel = {speed, 0}, .tow_assist = true}})
                 .ship;
      game_.submit(TakeHelm{tug_});
      // To one side, so that it passes the tug instead of hitting it.
      game_.submit(Spawn{{.def = catalog.get<ObjectDef>(load), .pos = {-150, 1e4 + 90}, .vel = {speed, 0}}});
      game_.submit(FireHarpoon{tug_});
      run(30);
      const TowView tow = player().tow.value();
      game_.submit(SetControls{tug_, {.thrust = -1}});
      double furthest = 0;
      for (int tick = 0; tick < 900; ++tick, run(1))
        furthest = std::max(furthest, player().tow.value().load.pos.x - tow.load.pos.x);
      EXPECT_NEAR(furthest / tow.stopping_distance, 1, 0.2) << load << " at " << speed;
    }
  }
}

/// Each case throws the tug about on a line of some length, and then holds its controls for as long as a forecast runs.
TEST_F(InTheYard, TheLinePartsWhenTheForecastSaysAndOnlyThen) {
  const Catalog& catalog = loaded_.data.catalog;
  Random random;
  int warned = 0;
  constexpr int kCases = 60;
  for (int i = 0; i < kCases; ++i) {
    const Vec2 at{0, 2e4 * (i + 1)};
    tug_ = game_.submit(Spawn{{.def = catalog.get<ShipDef>("dray"), .pos = at, .tow_assist = i % 2 == 0}}).ship;
    game_.submit(TakeHelm{tug_});
    const ShipId load = game_.submit(Spawn{{.def = catalog.get<ObjectDef>("hulk"), .pos = at + Vec2{-200, 0}}}).ship;
    game_.submit(FireHarpoon{tug_});
    game_.submit(SetControls{tug_, {.winch = -1}});
    run(30 + 8 * (i % 30));
    const double thrust = random.between(0, 1);
    game_.submit(SetControls{tug_, {.thrust = thrust, .strafe = random.between(-1, 1)}});
    run(i % 7 * 8);
    if (!player().tow) continue;
    const std::optional<double> parts_in = forecast(player()).parts_in;
    int ticks = 0;
    for (; ticks < (kForecastSeconds + 1) * 60 && player().tow; ++ticks) run(1);
    if (parts_in) {
      ++warned;
      EXPECT_NEAR(ticks / 60.0, *parts_in, 0.15) << "case " << i;
    } else {
      EXPECT_GT(ticks / 60.0, kForecastSeconds - 0.15) << "case " << i;
    }
    game_.submit(LetGo{tug_});
    game_.submit(Remove{load});
  }
  EXPECT_GT(warned, 5);
  EXPECT_LT(warned, kCases - 5);
}

TEST_F(InTheYard, ThereIsNoWarningOfWhatAPilotWillNotDo) {
  game_.submit(SetTowAssist{tug_, false});
  game_.submit(SetControls{tug_, {.winch = -1}});
  run(200);
  game_.submit(SetControls{tug_, {.thrust = 1}});
  PlayerView flown = player();
  ASSERT_TRUE(forecast(flown).parts_in);
  flown.state.autopilot = true;
  EXPECT_FALSE(forecast(flown).parts_in);
}

TEST_F(InTheYard, ALoadThatCirclesIsNotSaidToBeStopping) {
  const Catalog& catalog = loaded_.data.catalog;
  const auto rig = [&](double y, Vec2 load_vel) {
    const auto pod = catalog.get<ObjectDef>("lifeboat");
    const auto dray = catalog.get<ShipDef>("dray");
    const Vec2 vel = load_vel * (-pod->mass / player().rig.mass[0]);
    tug_ = game_.submit(Spawn{{.def = dray, .pos = {0, y}, .vel = vel}}).ship;
    game_.submit(TakeHelm{tug_});
    const ShipId load = game_.submit(Spawn{{.def = pod, .pos = {-100, y}, .vel = load_vel}}).ship;
    game_.submit(Tie{.a = tug_, .b = load, .length = load_vel.x == 0 ? 100.0 : 300.0, .nodes = 10});
    return player().tow.value();
  };
  const TowView circling = rig(1e4, {0, 40});
  EXPECT_NEAR(circling.swing.value_or(0), 40, 1);

  const TowView drifting = rig(2e4, {-40, 0});
  EXPECT_FALSE(drifting.swing);
  double furthest = 0;
  for (int tick = 0; tick < 600; ++tick, run(1))
    furthest = std::max(furthest, drifting.load.pos.x - player().tow.value().load.pos.x);
  EXPECT_NEAR(drifting.stopping_distance / furthest, 1, 0.1);
}

TEST_F(InTheYard, AGateCountsOnlyForTheLoadAndOnlyBetweenItsPosts) {
  game_.submit(LetGo{tug_});
  game_.submit(SetControls{tug_, {.thrust = 1}});
  run(240);
  EXPECT_GT(player().ship.pos.x, game_.world().course->goal().x);
  EXPECT_EQ(game_.world().course->gates_passed, 0);

  game_.submit(BeginCourse{game_.world().course->def});
  tug_ = game_.world().player;
  EXPECT_EQ(game_.world().course->ticks, 0);
  game_.submit(FireHarpoon{tug_});
  game_.submit(SetControls{tug_, {.thrust = 0.6, .strafe = 0.7}});
  run(450);
  EXPECT_GT(game_.snapshot().course->load->pos.x, game_.world().course->goal().x);
  EXPECT_EQ(game_.world().course->gates_passed, 0);
}

TEST_F(InTheYard, AJumpTakesTheTowAlongAndNothingTouchesItOnTheWay) {
  const Catalog& catalog = loaded_.data.catalog;
  tug_ = game_.submit(BeginFreeFlight{}).ship;
  game_.submit(Spawn{{.def = catalog.get<ObjectDef>("hulk"), .pos = {0, -200}}});
  game_.submit(Spawn{{.def = catalog.get<ObjectDef>("large_rock"), .pos = {0, -4000}}});
  game_.submit(FireHarpoon{tug_});
  run(30);
  game_.submit(JumpIn{tug_});
  run(300);
  ASSERT_TRUE(player().tow);
  EXPECT_EQ(player().ship.armour, player().ship.def->armour);
  EXPECT_LT(length(player().tow->load.vel), 300);
}

}  // namespace
}  // namespace towline::test
