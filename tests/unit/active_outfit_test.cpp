// Active outfits, and the signals that pilots, missions and handlers send each other.
#include <gmock/gmock.h>

#include "support.hpp"

namespace towline::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

std::string with_gadget(const std::string& fields, const std::string& script) {
  return run_lua(
      "game.new() assert(player.give_outfit('gadget') and player.takeoff()) local me = player.ship " + script,
      {{"outfits/gadget.lua", "return { name = 'Gadget', kind = 'system', " + fields + " }"}});
}

constexpr const char* kCloak = R"(active = { cooldown = 2, energy = 30, duration = 5, use = "flee" },
  on = { activate = function(ship) ship:set({ hidden = true }) end,
         deactivate = function(ship) ship:set({ hidden = false }) end,
         fire = function(ship, e) assert(world.def("outfits", e.weapon)) ship:deactivate("gadget") end })";

TEST(ActiveOutfits, TakeEnergyRunTheirTimeAndCoolDown) {
  EXPECT_EQ(with_gadget(kCloak, R"(
    print(me:activate("gadget"), me.max_energy - me.energy, me:activate("gadget"))
    sim.wait(4.9) print(me.hidden) sim.wait(0.2) print(me.hidden, me:activate("gadget"))
    sim.wait(2) me:add({ energy = -1e9 }) print(me:activate("gadget")) print(me:activate("winch")))"),
            "true\t30.0\tfalse\tit is already on\ntrue\nfalse\tfalse\tit is ready in 2 s\nfalse\tit needs 30 energy\n"
            "false\tthe ship has no such active outfit\n");
}

TEST(ActiveOutfits, GoOffWhenTheShipFiresIsDisabledLandsOrLosesThem) {
  for (const char* cause : {"me:control({ fire = true })", "me:disable()", "player.take_outfit('gadget')",
                            "player.teleport('haven') sim.tick() player.takeoff()"}) {
    EXPECT_EQ(with_gadget(kCloak, std::string("me:activate('gadget') sim.tick() print(me.hidden) ") + cause +
                                      " sim.wait(0.1) print(me.hidden)"),
              "true\nfalse\n")
        << cause;
  }
}

TEST(ActiveOutfits, AShipSaysWhetherItHasAny) {
  EXPECT_EQ(with_gadget("active = { cooldown = 9 }",
                        "print(me.has_actives, world.spawn('mule', { pos = { 900, 0 } }).has_actives)"),
            "true\tfalse\n");
}

TEST(ActiveOutfits, ADrainEndsThemWhenTheEnergyRunsOut) {
  EXPECT_EQ(
      with_gadget("active = { duration = 99, drain = 70 }",
                  "me:activate('gadget') sim.wait(1.9) print(me.actives[1].on) sim.wait(0.2) print(me.actives[1].on)"),
      "true\nfalse\n");
}

TEST(ActiveOutfits, AUseThatTheHandlerDeclinesCostsNothing) {
  EXPECT_EQ(
      with_gadget("active = { cooldown = 9, energy = 90 }, on = { activate = function() return false, 'No.' end }",
                  "me:activate('gadget') sim.tick() print(me.energy == me.max_energy, me.actives[1].ready)"),
      "true\ttrue\n");
}

TEST(ActiveOutfits, WhatAFailedHandlerStagedIsReleased) {
  EXPECT_THAT(
      with_gadget("active = {}, on = { activate = function(ship) ship:set({ invulnerable = true }) error('x') end }",
                  "me:activate('gadget') sim.tick() print(me.invulnerable)"),
      EndsWith("false\n"));
}

TEST(ActiveOutfits, StockPilotsUseThem) {
  EXPECT_EQ(with_gadget(kCloak, R"(
    local trader = world.spawn("mule", { faction = "traders", ai = "trader", near = me, outfits = {} })
    assert(trader:fit("gadget")) sim.wait(1) print(trader.hidden)
    trader:damage(1, world.spawn("shrike", { faction = "wreckers", near = trader })) sim.wait(1) print(trader.hidden))"),
            "false\ntrue\n");
}

TEST(Signals, GoFromAMissionToAPilotToAnOutfitAndBack) {
  EXPECT_EQ(run_lua(R"(game.new() player.takeoff()
    world.spawn("dray", { ai = "relay", outfits = { "relay" } })
    world.signal("begin") sim.tick() game.save("a") game.load("a") print(campaign.heard) sim.tick() print(campaign.heard))",
                    {{"missions/relay.lua",
                      R"(return { signals = { begin = function() mission.signal("one", { at = vec(3, 4) }) end,
                       three = function(m, e) campaign.heard = e.n .. e.from.hull end } })"},
                     {"ai/relay.lua", R"(return { think = function() end,
                       signals = { one = function(ship, data, memory) ship:signal("two", { n = data.at:length() }) end } })"},
                     {"outfits/relay.lua", R"(return { name = "Relay", kind = "system",
                       signals = { two = function(ship, data) world.signal("three", { n = data.n, from = ship }) end } })"}}),
            "nil\n5dray\n");
}

TEST(Signals, AStormOfThemIsLimited) {
  EXPECT_THAT(
      run_lua(R"(for i = 1, 100 do world.spawn("echo", { pos = { 100 * i, 0 } }) end
    world.signal("echo") sim.tick() sim.tick() sim.tick() print(world.signal("echo")))",
              {{"objects/echo.lua",
                "return { based_on = 'cargo_pod', signals = { echo = function() world.signal('echo') end } }"}}),
      testing::AllOf(HasSubstr("the limit of 20,000 signals heard in one tick"),
                     HasSubstr("the limit of 1,000 signals waiting")));
}

}  // namespace
}  // namespace towline::test
