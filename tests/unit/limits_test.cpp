#include <gmock/gmock.h>

#include "game/game.hpp"
#include "support.hpp"

namespace towline::test {
namespace {

using testing::HasSubstr;

TEST(Limits, WhatAScriptCanPileUpInAGameIsRefusedByName) {
  const Files mod{{"missions/job.lua", "return { offer = { at = 'script' }, stages = { { land = 'tern' } } }"}};
  const std::vector<std::pair<std::string, std::string>> cases{
      {"for i = 1, 6000 do campaign['v' .. i] = i end", "limit of 5,000 campaign variables"},
      {"for _ = 1, 2000 do assert(player.give_ship('dray')) end", "limit of 1,000 stored ships"},
      {"for _ = 1, 11 do world.fleet{ object = 'debris', count = 10000, system = 'verge' } end",
       "limit of 100,000 ships"},
      {"local tags = {}; for i = 1, 30000 do tags[i] = 'x' end\n"
       "world.change('alder', { stations = { haven = { port = { tags = tags } } } })",
       "limit of 20,000 values"},
      {"for _ = 1, 200 do player.begin_mission('job') end; player.accept(player.offers[1]); "
       "error(player.offers[1].refusal)",
       "limit of 200 missions"},
      {"player.tell(('x'):rep(701))", "limit of 700 bytes"},
      {"local list = {}; for i = 1, 60000 do list[i] = i end; world.spawn('dray', { memory = list })",
       "limit of 50,000 values"},
      {"world.spawn('dray', { memory = { ('x'):rep(5 << 20) } })", "limit of 4 MiB of text"},
      {"local t = {}; t.t = t; world.spawn('dray', { memory = t })", "limit of 32 deep"},
      {"local a = world.spawn('hulk'); for _ = 1, 200 do world.tether(a, world.spawn('hulk')) end",
       "limit of 128 lines joined"},
      {"for _ = 1, 10001 do world.tether(world.spawn('debris'), world.spawn('debris')) end", "limit of 10,000 lines"}};
  for (const auto& [text, limit] : cases) EXPECT_THAT(run_lua("game.new()\n" + text, mod), HasSubstr(limit));
}

TEST(Limits, AShipsHandlerIsHeldToItsMemory) {
  const auto fault = [](const std::string& body) {
    return run_lua("world.spawn('skiff'); sim.wait(1)",
                   {{"ships/skiff.lua",
                     "return { based_on = 'dray', on = { pulse = function(_, _, memory) " + body + " end } }"}});
  };
  EXPECT_THAT(fault("for i = 1, 2000 do memory[i] = i end"), HasSubstr("limit of 1,000 values"));
  EXPECT_THAT(fault("local s = ('x'):rep(1 << 20); s = s .. s .. s .. s .. s .. s .. s .. s; memory.s = s"),
              HasSubstr("limit"));
}

TEST(Limits, AnOversizedFileIsRefusedByName) {
  const std::string padding(std::size_t{1} << 20U, ' ');
  EXPECT_THAT(Loaded({{{"ships/big.lua", padding + "return {}"}}}).faults.at(0), HasSubstr("limit of 1 MiB"));
  EXPECT_THAT(Loaded({{{"ships/big.lua", "return { based_on = 'dray', sprite = 'big.svg' }"},
                       {"gfx/big.svg", "<svg>" + padding + "</svg>"}}})
                  .faults.at(0),
              HasSubstr("limit of 1 MiB"));
  EXPECT_THAT(Loaded({{{"ships/big.lua", std::string(kMaxFileSize + 1, ' ')}}}).faults.at(0),
              HasSubstr("limit of 32 MiB"));
}

TEST(Limits, ShotsStopAtTheirLimit) {
  const Loaded loaded(
      {{{"outfits/hose.lua",
         "return { name = 'Hose', kind = 'gun', damage = 0, delay = 1e-4, speed = 100, range = 1e5 }"}}});
  Game game(loaded.data, {});
  std::vector<std::string> warnings;
  game.report = [&](const Diagnostic& fault) { warnings.push_back(fault.message); };
  const Catalog& catalog = loaded.data.catalog;
  const ShipId ship = game.submit(Spawn{{.def = catalog.get<ShipDef>("dray"),
                                         .mounts = std::vector(64, Mount{catalog.get<OutfitDef>("hose")})}})
                          .ship;
  game.submit(SetControls{ship, {.fire = true}});
  for (int tick = 0; tick < 55; ++tick) game.tick();
  EXPECT_EQ(game.world().shots.size(), 500'000);
  EXPECT_THAT(warnings, testing::ElementsAre(HasSubstr("limit of 500,000 shots in flight")));
}

}  // namespace

}  // namespace towline::test
