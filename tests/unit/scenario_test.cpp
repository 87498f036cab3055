#include "support.hpp"

namespace towline::test {
namespace {

using testing::HasSubstr;

TEST(Scenario, SpawnsByIdOrTableAndReadsState) {
  EXPECT_EQ(run_lua(R"(
    local a = world.spawn("dray", { pos = { 1, 2 }, vel = { x = 3, y = 4 }, heading = 90, assist = "drift" })
    local b = world.spawn({ based_on = "dray", name = "Heavy", armour = 7 }, { pos = a.vel })
    print(a.pos.x, a.pos.y, a.vel.y, a.heading, a.assist, a.alive, b.name, b.armour, b.pos.x, a == b, ({ [a] = 1 })[a])
  )"),
            "1.0\t2.0\t4.0\t90.0\tdrift\ttrue\tHeavy\t7.0\t3.0\tfalse\t1\n");
}

TEST(Scenario, WaitsTheNearestWholeNumberOfTicks) {
  EXPECT_EQ(run_lua("sim.wait(0.26); sim.tick(); print(sim.time, sim.dt)", {}, 10), "0.4\t0.1\n");
}

TEST(Scenario, ControlsLeftOutAreOffAndExcessIsLimited) {
  EXPECT_EQ(run_lua(R"(
    local ship = world.spawn({ name = "S", mass = 1, thrust = 60, speed = 1000, turn = 30 })
    ship:control({ thrust = 5 }); sim.wait(1)
    ship:control({ turn = 1 }); sim.wait(1)
    print(("%.6f %.6f"):format(ship.vel.x, ship.heading))
  )"),
            "60.000000 30.000000\n");
}

TEST(Scenario, ADisabledShipIgnoresItsControlsAndHasNoSpeedLimit) {
  EXPECT_EQ(run_lua("local s = world.spawn('dray', { disabled = true, vel = { 900, 0 } })\n"
                    "s:control({ thrust = 1, turn = 1 }); sim.wait(1); print(s.vel.x, s.heading)"),
            "900.0\t0.0\n");
}

TEST(Scenario, NearPlacesAShipClearOfAnother) {
  EXPECT_EQ(run_lua("local a = world.spawn('dray', { pos = { 5000, 0 }, vel = { 9, 0 } })\n"
                    "local b = world.spawn('dray', { near = a })\n"
                    "print(('%.0f'):format(math.sqrt((b.pos.x - 5000) ^ 2 + b.pos.y ^ 2)), b.vel.x)"),
            "355\t9.0\n");
}

TEST(Scenario, NanAndInfinityAreRefusedByName) {
  for (const std::string bad : {"0/0", "math.huge", "-math.huge"}) {
    const auto fault = [&](const std::string& call) { return run_lua("local x = " + bad + "\n" + call); };
    EXPECT_THAT(fault("world.spawn('dray', { pos = { x, 0 } })"), HasSubstr("test.lua:2: error: world.spawn: 'pos'"));
    EXPECT_THAT(fault("world.spawn('dray', { vel = { 0, x } })"), HasSubstr("'vel'"));
    EXPECT_THAT(fault("world.spawn('dray', { heading = x })"), HasSubstr("'heading'"));
    EXPECT_THAT(fault("world.spawn({ based_on = 'dray', mass = x })"), HasSubstr("'mass'"));
    for (const std::string axis : {"thrust", "strafe", "turn"}) {
      EXPECT_THAT(fault("world.spawn('dray'):control({ " + axis + " = x })"), HasSubstr("'" + axis + "'"));
    }
    EXPECT_THAT(fault("sim.wait(x)"), HasSubstr("the time to wait"));
  }
}

TEST(Scenario, MistakesGetSuggestions) {
  EXPECT_EQ(run_lua("world.spawn('drey')"), "test.lua:1: error: unknown ship 'drey' (did you mean 'dray'?)");
  EXPECT_THAT(run_lua("world.spawn('dray', { headnig = 1 })"), HasSubstr("did you mean 'heading'?"));
  EXPECT_THAT(run_lua("print(world.spawn('dray').armor)"), HasSubstr("did you mean 'armour'?"));
  EXPECT_THAT(run_lua("sim.wiat(1)"), HasSubstr("did you mean 'wait'?"));
  EXPECT_THAT(run_lua("world.spawn('dray').pos = 1"), HasSubstr("can only be read"));
  EXPECT_THAT(run_lua("world.spawn('dray').control({})"), HasSubstr("ship expected"));
}

TEST(Scenario, TheHashRepeatsAndSeesEveryKindOfChange) {
  const auto hash = [](const std::string& options, const std::string& then = "") {
    return run_lua("local s = world.spawn('dray', {" + options + "}); sim.wait(1); " + then + " print(sim.hash())");
  };
  const std::string plain = hash("");
  EXPECT_EQ(plain.size(), 17);
  EXPECT_EQ(hash("", "math.random()"), plain);
  EXPECT_NE(hash("vel = { 1e-300, 0 }"), plain);
  EXPECT_NE(hash("assist = 'off'"), plain);
  EXPECT_NE(hash("", "s:control({ fire = true })"), plain);
  EXPECT_NE(hash("", "player.fly(s)"), plain);
  EXPECT_NE(hash("", "sim.tick()"), plain);
}

TEST(Scenario, AScreenshotStaysInTheWorkingDirectory) {
  EXPECT_EQ(run_lua("sim.screenshot('a'); sim.screenshot('b.png')"), "screenshot a.png\nscreenshot b.png\n");
  for (const std::string name : {"../x", "/tmp/x", "", "a\\0.lua"}) {
    EXPECT_THAT(run_lua("sim.screenshot('" + name + "')"), HasSubstr("plain file name"));
  }
}

}  // namespace
}  // namespace towline::test
