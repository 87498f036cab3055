// Ships that mods change or multiply: slots after an update, beams' reports, breeding, and limits reached in a tick.

#include <gmock/gmock.h>

#include "game/game.hpp"
#include "script/api/given_defs.hpp"
#include "support.hpp"

namespace towline::test {
namespace {

using testing::HasSubstr;

Files punt_with(const std::string& slots) {
  return {{"ships/punt.lua",
           "return { name = 'Punt', mass = 40, thrust = 6000, speed = 300, turn = 140, price = 10, "
           "sold_at = { 'haven' }, slots = { " +
               slots + " } }"},
          {"outfits/tin.lua", "return { name = 'Tin', kind = 'system', price = 100, sold_at = { 'haven' } }"},
          {"outfits/vat.lua",
           "return { name = 'Vat', kind = 'system', size = 'large', price = 700, sold_at = { 'haven' } }"},
          {"outfits/barb.lua", "return { based_on = 'harpoon', name = 'Barb', sold_at = { 'haven' } }"}};
}

/// Buys a punt with the old slots and runs `before`, and then loads that game with the new slots and runs `after`.
std::string across_update(const std::string& old_slots, const std::string& before, const std::string& new_slots,
                          const std::string& after) {
  const Scratch saves;
  const std::string output = play(Loaded({punt_with(old_slots)}),
                                  "game.new(); player.pay(1e5); assert(player.buy_ship('punt'))\n" + before +
                                      "\ncampaign.credits = player.credits; game.save('old')",
                                  saves.path);
  return output + play(Loaded({punt_with(new_slots)}),
                       "game.load('old'); local function show() print(table.concat(player.ship.outfits, ' '), "
                       "player.credits - campaign.credits) end\n" +
                           after,
                       saves.path);
}

constexpr const char* kTwoLargeSlots = "{ kind = 'system', size = 'large' }, { kind = 'system', size = 'large' }";
constexpr const char* kFitBoth = "assert(player.fit(1, 'tin') and player.fit(2, 'vat'))";

TEST(SlotChanges, OutfitsChangePlacesSoThatAllOfThemFit) {
  EXPECT_EQ(across_update(kTwoLargeSlots, kFitBoth, "{ kind = 'system', size = 'large' }, { kind = 'system' }",
                          "show(); assert(player.fit(1)); print(player.ship.outfits[1])"),
            "vat tin\t0\ntin\n");
}

TEST(SlotChanges, AnOutfitWithNoSlotIsPaidBackOnce) {
  EXPECT_EQ(across_update(kTwoLargeSlots, kFitBoth, "{ kind = 'system' }",
                          "print(player.message); game.save('new'); game.load('new'); show()"),
            "Your Punt no longer has a slot for its Vat, so you are paid back 700 cr.\ntin\t700\n");
}

TEST(SlotChanges, AStoredShipIsMendedToo) {
  EXPECT_EQ(across_update(kTwoLargeSlots, std::string(kFitBoth) + "; assert(player.switch_ship(1))",
                          "{ kind = 'gun' }, { kind = 'gun' }, { kind = 'system' }",
                          "assert(player.switch_ship(1)); show(); print(player.fit(3))"),
            "tin\t700\ntrue\n");
}

TEST(SlotChanges, ALineStaysWithItsHarpoonAndGoesWithIt) {
  const auto lines_with = [](const std::string& slots) {
    return across_update("{ kind = 'system' }, { kind = 'tow', size = 'large' }", R"(
      assert(player.fit(1, "tin") and player.fit(2, "barb") and player.takeoff())
      player.ship:place({ pos = { 9000, 0 }, heading = 0 })
      assert(player.ship:harpoon(world.spawn("hulk", { pos = { 9150, 0 } })))
      sim.wait(1))",
                         slots, "sim.tick(); print(#player.ship.tethers, player.ship:let_go()); sim.tick()");
  };
  EXPECT_EQ(lines_with("{ kind = 'tow', size = 'large' }"), "1\ttrue\n");
  EXPECT_EQ(lines_with("{ kind = 'system' }"), "0\tfalse\tthere is no line to let go\n");
}

TEST(SlotChanges, ALiveReloadMendsAShipThatIsNotThePlayers) {
  const Loaded before({punt_with("{ kind = 'system' }, { kind = 'system' }")});
  const Loaded after({punt_with("{ kind = 'gun' }, { kind = 'system', at = { 0.5, 0 } }")});
  Game game(before.data, {});
  const auto tin = before.data.catalog.get<OutfitDef>("tin");
  const Mount first{.outfit = tin, .slot = 0};
  const Mount second{.outfit = tin, .slot = 1};
  const ShipId id =
      game.submit(Spawn{{.def = before.data.catalog.get<ShipDef>("punt"), .mounts = std::vector{first, second}}}).ship;
  game.adopt({std::shared_ptr<const GameData>(), &after.data});
  const std::vector<Mount>& mounts = game.world().ships[id.slot].mounts;
  ASSERT_EQ(mounts.size(), 1);
  EXPECT_EQ(mounts[0].slot, 1);
  EXPECT_EQ(mounts[0].at.x, 0.5);
}

TEST(Beams, TellOfAllTheirDamageHoweverShortTheBurst) {
  EXPECT_EQ(run_lua(R"(
    game.new(); player.takeoff()
    local gunner = world.spawn("dray", { outfits = { "lance" }, pos = { 9000, 0 } })
    local mark = world.spawn("hulk", { pos = { 9200, 0 } })
    for _, ticks in ipairs({ 1, 4, 31 }) do
      local fuel, armour = gunner.fuel, mark.armour
      gunner:control({ fire = true })
      for _ = 1, ticks do sim.tick() end
      gunner:control({})
      game.save("s"); game.load("s"); sim.wait(0.2)
      print(("%.3f %.3f"):format(fuel - gunner.fuel, armour - mark.armour))
    end
  )",
                    {{"outfits/lance.lua", R"(return { name = "Lance", kind = "beam", damage = 60, range = 400,
                       on = { strike = function(ship, e) ship:add({ fuel = -e.damage }) end } })"}}),
            "1.000 1.000\n4.000 4.000\n31.000 31.000\n");
}

TEST(Breeding, AnObjectOrAPilotThatCopiesItselfIsStoppedByName) {
  const Files mod{{"objects/spore.lua", R"(return { name = "Spore", kind = "rock", mass = 1, on = { pulse = function(s)
                     world.fleet({ object = "spore", count = 30, spread = 1e5, near = s }) end } })"},
                  {"ai/queen.lua", R"(return { think = function(s)
                     world.fleet({ ship = "dray", ai = "queen", count = 30, spread = 1e5, near = s }) end })"}};
  const std::string limit = ".lua:2: error: the limit of 1,000 ships bred by other ships' scripts is reached";
  EXPECT_THAT(run_lua("world.spawn('spore'); sim.wait(1.5)", mod), HasSubstr("spore" + limit));
  EXPECT_THAT(run_lua("world.spawn('dray', { ai = 'queen' }); sim.wait(1.5)", mod), HasSubstr("queen" + limit));
}

TEST(Breeding, WhatAShipSpawnsDirectlyIsNotHeldToTheLimit) {
  EXPECT_EQ(
      run_lua("world.spawn('layer'); sim.wait(0.6)",
              {{"objects/mine.lua", "return { name = 'Mine', kind = 'rock', mass = 1, on = { hit = function() end } }"},
               {"objects/layer.lua", R"(return { name = "Layer", kind = "rock", mass = 1, on = { pulse = function()
                        world.fleet({ object = "mine", count = 700, spread = 1e6 }) end } })"}}),
      "");
}

TEST(GivenDefinitions, AreDroppedOnceNothingUsesThem) {
  const Loaded loaded;
  const Game game(loaded.data, {});
  Api api{game.world(), {}};
  const auto rock = [&](int mass) {
    Value table;
    table.set({.type = Value::Type::kText, .text = "ore_rock", .key = "based_on"});
    table.set({.type = Value::Type::kNumber, .number = 1.0 * mass, .key = "mass"});
    return definition_from<ObjectDef>(api, table);
  };
  const auto kept = rock(1);
  const std::weak_ptr<const ObjectDef> dropped = rock(2);
  for (int mass = 3; mass < 300; ++mass) rock(mass);
  EXPECT_TRUE(dropped.expired());
  EXPECT_LT(api.given_defs.size(), 100);
  EXPECT_EQ(rock(1), kept);
}

TEST(SilentLimits, AHarpoonThatCannotHoldIsReportedOnce) {
  EXPECT_THAT(
      run_lua(R"(
    local hub, tug = world.spawn("hulk"), world.spawn("dray", { pos = { -150, 0 } })
    for i = 1, 128 do world.tether(hub, world.spawn("debris", { pos = { 300 + 20 * i, 0 } }), { nodes = 1 }) end
    for _ = 1, 2 do assert(tug:harpoon(hub)); sim.wait(2.5) end
  )"),
      testing::Eq("this game: warning: the limit of 128 lines joined together is reached, so harpoons do not hold\n"));
}

}  // namespace
}  // namespace towline::test
