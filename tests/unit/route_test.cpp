#include "game/game.hpp"
#include "sim/state/world.hpp"
#include "support.hpp"

namespace towline::test {
namespace {

Files two_ways() {
  return {{"systems/east.lua", R"(return { name = "East", pos = { 5, 24 }, links = { "alder" } })"},
          {"systems/west.lua", R"(return { name = "West", pos = { 9, 28 }, links = { "alder" } })"},
          {"systems/far.lua", R"(return { name = "Far", pos = { 5, 34 }, links = { "east", "west" },
             stations = { far_dock = { name = "Far Dock", pos = { 400, 0 }, port = {} } } })"}};
}

TEST(Route, TheAutopilotGoesRoundALaneThatCloses) {
  EXPECT_EQ(run_lua(R"(
    game.new({ danger = false })
    assert(player.engage("far_dock"))
    sim.wait(3)
    world.change("far", { links = { "west" } })
    print(player.message)
    local seen = {}
    while not player.port and sim.time < 900 do seen[world.system] = true sim.wait(1) end
    print(player.port, seen.east, seen.west)
  )",
                    two_ways()),
            "A lane has closed. The autopilot is taking another way to Far, of 2 jumps.\nfar_dock\tnil\ttrue\n");
}

TEST(Route, TheAutopilotSaysWhyItCannotGoOn) {
  const auto after = [](const std::string& patch) {
    return run_lua("game.new() assert(player.engage('far_dock')) sim.wait(1) world.change('far', " + patch +
                       ") print(player.autopilot, player.message)",
                   two_ways());
  };
  EXPECT_EQ(after("{ links = {} }"), "false\tAutopilot off: no lane leads to Far.\n");
  EXPECT_EQ(after("{ stations = { far_dock = false } }"),
            "false\tAutopilot off: the place that it was making for is gone.\n");
}

Files two_jobs() {
  return {{"missions/fetch.lua", R"(return { title = "Fetch", stages = { { tow = "m.load", to = "verge_station",
             start = function(m) m.load = world.spawn("hulk", { pos = { 200, 30000 } }) end } } })"},
          {"missions/call.lua", R"(return { title = "Call", stages = { { land = "meridian_exchange" } } })"}};
}

/// The player is in open space, with a mission's load in reach, and has since taken a second mission.
class WithTwoJobs : public testing::Test {
 protected:
  void SetUp() override {
    game_.submit(BeginCareer{{.name = "Test"}});
    game_.submit(TakeOff{});
    game_.submit(Place{.ship = ship(), .pos = Vec2{0, 30000}, .heading = 0});
    for (const char* id : {"fetch", "call"}) {
      game_.submit(StartMission{loaded_.data.catalog.get<MissionDef>(id)});
      game_.tick();
    }
  }

  [[nodiscard]] ShipId ship() const { return game_.world().player; }
  [[nodiscard]] std::string route() const { return game_.snapshot().career->destination.value_or(Destination{}).port; }

  ShipId spawn_wreck(Vec2 pos) {
    return game_.submit(Spawn{{.def = loaded_.data.catalog.get<ObjectDef>("hulk"), .pos = pos}}).ship;
  }

  ShipId hook() {
    game_.submit(FireHarpoon{ship()});
    for (int tick = 0; tick < 60; ++tick) game_.tick();
    return game_.snapshot().player->tow.value().load.id;
  }

  Loaded loaded_{two_jobs()};
  Game game_{loaded_.data, {}};
};

TEST_F(WithTwoJobs, TheHarpoonPrefersAMissionsLoadToNearerSalvage) {
  const ShipId wreck = spawn_wreck({0, 30120});
  EXPECT_NE(hook(), wreck);
  EXPECT_TRUE(game_.snapshot().player->tow->load.wanted);
}

TEST_F(WithTwoJobs, TheHarpoonPrefersTheTargetToAMissionsLoad) {
  const ShipId wreck = spawn_wreck({0, 30220});
  game_.submit(SetTarget{ship(), wreck});
  EXPECT_EQ(hook(), wreck);
}

TEST_F(WithTwoJobs, TheRouteAndTheObjectiveFollowTheLoadThatWasHooked) {
  EXPECT_EQ(route(), "meridian_exchange");
  game_.submit(ChooseDestination{Destination{"alder", "tern"}});
  EXPECT_EQ(route(), "tern");
  hook();
  EXPECT_EQ(route(), "verge_station");
  EXPECT_EQ(english(game_.snapshot().career->missions.at(0).title), "Fetch");
  game_.submit(ChooseDestination{Destination{"alder", "tern"}});
  EXPECT_EQ(route(), "tern");
}

TEST_F(WithTwoJobs, FollowingTheRouteStopsAtABerthThatPaysAndLandsALoadThatHasNoBonus) {
  const auto follow_route = [&] {
    game_.submit(Travel{.stop_at_berth = true});
    for (int tick = 0; tick < 60 * 900 && game_.world().career->voyage; ++tick) game_.tick();
    return game_.world().career->port;
  };
  game_.submit(SetTarget{ship(), spawn_wreck({0, 30120})});
  const ShipId wreck = hook();
  EXPECT_EQ(follow_route(), "");
  const Berth berth = loaded_.data.catalog.port("haven").berths.at(0);
  EXPECT_LT(distance(game_.world().bodies.pos[wreck.slot], berth.pos), 1000);

  game_.submit(LetGo{ship()});
  game_.submit(Place{.ship = ship(), .pos = Vec2{0, 30000}, .vel = Vec2{}, .heading = 0});
  game_.submit(SetTarget{ship(), {}});
  for (int tick = 0; tick < 120; ++tick) game_.tick();
  hook();
  EXPECT_EQ(follow_route(), "verge_station");
}

TEST_F(WithTwoJobs, ALoadAimedAtTheMiddleOfABerthAtASlantIsSaidToMeetAnArm) {
  game_.submit(SetTarget{ship(), spawn_wreck({0, 30120})});
  const ShipId wreck = hook();
  const Berth berth = loaded_.data.catalog.port("haven").berths.at(0);
  const auto hits_arm = [&](double degrees) {
    const Vec2 way = rotate(berth.axis(), direction(to_radians(degrees)));
    game_.submit(Place{.ship = wreck, .pos = berth.pos - way * 900, .vel = way * 60});
    return game_.snapshot().player->cue.value().hits_arm;
  };
  EXPECT_FALSE(hits_arm(5));
  EXPECT_TRUE(hits_arm(40));
}

TEST_F(WithTwoJobs, ARockInTowLeavesTheRouteToTheMission) {
  const Spawn rock{{.def = loaded_.data.catalog.get<ObjectDef>("ore_rock"), .pos = {0, 30150}}};
  game_.submit(SetTarget{ship(), game_.submit(rock).ship});
  hook();
  EXPECT_EQ(route(), "meridian_exchange");
}

TEST_F(WithTwoJobs, SalvageInTowLeadsToAYard) {
  game_.submit(SetTarget{ship(), spawn_wreck({0, 30120})});
  hook();
  const PortEntry* port = loaded_.data.catalog.atlas.find_port(route());
  ASSERT_NE(port, nullptr);
  EXPECT_GT(port->port().salvage, 0);
  EXPECT_EQ(port->system->id, "alder");
  game_.submit(LetGo{ship()});
  EXPECT_EQ(route(), "meridian_exchange");
}

}  // namespace
}  // namespace towline::test
