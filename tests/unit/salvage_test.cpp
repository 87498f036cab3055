// What a mission pays for a load, and salvage with a gamepad. tests/scenarios has the rest.
#include <SDL.h>
#include <gmock/gmock.h>

#include "client_fixture.hpp"
#include "support.hpp"

namespace towline::test {
namespace {

constexpr const char* kBerthIt = R"(
  local berth = world.port("haven").berths[1]
  local way = vec(1, 0):rotated(berth.heading)
  load:place({ pos = berth.pos - way * 200, vel = way * 30 })
  player.ship:place({ pos = berth.pos - way * 90, vel = way * 30 })
  world.tether(player.ship, load)
  sim.tick()
  load:add({ armour = -load.armour / 2 })
  sim.wait(10))";

constexpr const char* kLandIt = R"(
  player.ship:place({ pos = load.pos + { 0, 120 } })
  world.tether(player.ship, load)
  sim.tick()
  load:add({ armour = -load.armour / 2 })
  assert(player.travel("haven")))";

/// Plays a tow whose load loses half its armour on the way, and prints the pay and the lines of any receipt.
std::string pay_for_tow(const std::string& fields, const std::string& way_in) {
  return run_lua(R"(game.new() assert(player.begin_mission("tow") and player.takeoff())
    local credits, load = player.credits, require("autoplay").find("tow").m.load)" +
                     way_in + R"(
    print(player.mission("tow"), player.credits - credits)
    for _, line in ipairs(player.receipt and player.receipt.lines or {}) do
      if line.credits ~= 0 then print(line.text, line.credits) end
    end)",
                 {{"missions/tow.lua", "return { offer = { at = 'script' }, reward = 1000, " + fields +
                                           " stages = { { spawn = { load = { object = 'lifeboat', pos = { 0, -900 } } "
                                           "}, tow = 'm.load', to = 'haven' } } }"}});
}

/// Returns a mod with a wreck in two sections, which leaves its mass and price to be added up.
Files varied_wreck(const std::string& profile) {
  return {{"objects/pair.lua", "return require('wrecks').varied({ logs = { 'Oh.' }, " + profile + R"( }, {
    name = "Pair", radius = 30, kind = "wreck",
    sections = {
      bow = { mass = 20, price = 300, shape = { { 0, -0.5 }, { 1, 0 }, { 0, 0.5 } } },
      stern = { mass = 50, price = 100, shape = { { 0, 0.5 }, { -1, 0 }, { 0, -0.5 } } },
    },
    seams = { waist = { between = { "bow", "stern" } } },
    on = { pulse = function(wreck) wreck:add_find("find_spent") end },
  }))"}};
}

TEST(ModsWrecks, KeepTheirOwnHandlersAndAreTowedByRivals) {
  EXPECT_EQ(run_lua(R"(
    local wreck, def = world.spawn("pair", { pos = { 1500, 0 } }), world.def("objects", "pair")
    world.spawn("capstan", { ai = "tug" })
    while #wreck.tethers == 0 and sim.time < 60 do sim.wait(0.5) end
    print(def.mass == 70, def.price == 400, wreck.finds[#wreck.finds].id, #wreck.tethers)
    print(select(2, pcall(wreck.add_find, wreck, "find_venting", "strn")):match("the hull.*")))",
                    varied_wreck("prize = 'bow'")),
            "true\ttrue\tfind_spent\t1\nthe hull has no section 'strn' (did you mean 'stern'?)\n");
}

TEST(ModsWrecks, AMistakeInAProfileNamesTheModsFile) {
  for (const auto& [profile, cause] : {std::pair{"prize = 'bwo'", "no section 'bwo'"},
                                       {"hazards = { venting = 'strn' }", "no section 'strn' for 'venting'"},
                                       {"hazard = {}", "unknown field 'hazard'"},
                                       {"cargo = 3", "'cargo' in the wreck's profile must be a table"}}) {
    EXPECT_THAT(
        Loaded({varied_wreck(profile)}).faults,
        testing::ElementsAre(testing::AllOf(testing::HasSubstr(cause), testing::HasSubstr("objects/pair.lua"))));
  }
}

TEST(TowingMissions, OneWithNoBonusPaysItsRewardHoweverTheLoadComesIn) {
  EXPECT_EQ(pay_for_tow("", kLandIt), "done\t1000\n");
  EXPECT_EQ(pay_for_tow("", kBerthIt), "done\t1000\n");
}

TEST(TowingMissions, OneWithABonusDocksForDamageAndPaysForABerth) {
  EXPECT_EQ(pay_for_tow("bonus = 1,", kLandIt), "done\t625\nAgreed fee\t1000\nDamage on the way\t-375\n");
  EXPECT_THAT(pay_for_tow("bonus = 2,", kBerthIt),
              testing::HasSubstr("Damage on the way\t-375\nBerthed by hand\t375\nSoft arrival\t625\n"));
}

TEST(TowingMissions, AnAdjustmentReplacesItsNamesakeAndAJobNeverCostsMoney) {
  const auto adjusting = [](const std::string& body) {
    return pay_for_tow("bonus = 1, on = { deliver = function() " + body + " end },", kLandIt);
  };
  EXPECT_THAT(adjusting("mission.adjust('Tip', 5) mission.adjust('Tip', 75)"),
              testing::AllOf(testing::StartsWith("done\t700\n"), testing::EndsWith("-375\nTip\t75\n")));
  EXPECT_THAT(adjusting("mission.adjust('Fine', -1000)"),
              testing::AllOf(testing::StartsWith("done\t0\n"), testing::EndsWith("Written off\t375\n")));
}

using Salvaging = ClientFixture;

TEST_F(Salvaging, AGamepadFliesToAWreckHooksItAndClosesTheReceipt) {
  start();
  plug_in_gamepad();
  press({SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A});
  run_line("game.new() assert(player.takeoff())");
  run_line("player.ship:set_target(world.spawn('lifeboat', { pos = player.ship.pos + { 0, -700 } }))");
  press({SDL_CONTROLLER_BUTTON_DPAD_RIGHT});
  ASSERT_TRUE(now()->career->voyage.value().spot);
  await("the autopilot to arrive", [](const Snapshot& snapshot) { return !snapshot.career->voyage; });
  press({SDL_CONTROLLER_BUTTON_X});
  await("the harpoon to bite", [](const Snapshot& snapshot) { return snapshot.player->tow.has_value(); });
  press({SDL_CONTROLLER_BUTTON_Y});
  await("the autopilot to land", [](const Snapshot& snapshot) { return !snapshot.career->port.empty(); });
  run_line("assert(player.press('salvage_yard', 'Sell'))");
  await("the receipt to be printed", [&](const Snapshot& /*snapshot*/) { return shown().shows("Paid"); });
  press({SDL_CONTROLLER_BUTTON_A});
  EXPECT_EQ(shown().screen, "port");
}

TEST_F(Salvaging, AGamepadChoosesABarePointOnTheSystemMap) {
  start();
  plug_in_gamepad();
  press({SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A});
  run_line("game.new() assert(player.takeoff())");
  press({SDL_CONTROLLER_BUTTON_BACK, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, SDL_CONTROLLER_BUTTON_DPAD_LEFT,
         SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_A,
         SDL_CONTROLLER_BUTTON_A});
  const Spot mark = now()->career->mark.value();
  EXPECT_EQ(english(mark.name), "the mark");
  press({SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_DPAD_RIGHT});
  EXPECT_EQ(now()->career->voyage.value().spot.value().pos, mark.pos);
}

}  // namespace
}  // namespace towline::test
