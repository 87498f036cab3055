// What a mission does when it cannot go ahead: refusals, waiting, failed handlers and places that have gone.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "game/game.hpp"
#include "sim/hashing.hpp"
#include "support.hpp"

namespace towline::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

std::string run_errand(const std::string& fields, const std::string& scenario, Files more = {}) {
  more["missions/errand.lua"] = "return { title = 'Errand', " + fields + " }";
  return run_lua("game.new(); local function errand() return require('autoplay').find('errand') end\n" + scenario,
                 more);
}

constexpr const char* kCove = R"(return { name = "Cove", pos = { 5, 24 }, links = { "alder" },
  stations = { cove_dock = { name = "Cove Dock", pos = { 400, 0 }, port = {} } } })";

TEST(Wards, AreFriendsOfThePlayersSideWhateverTheirFactionsThink) {
  EXPECT_EQ(run_errand(R"(offer = { port = "haven" }, stages = {
      { spawn = { a = { ship = "shrike", faction = "wreckers", near = "player" } }, survive = 1 },
      { start = function(m) m.all = { m.a, world.spawn("barge", { faction = "traders", near = m.a }) } end,
        escort = "m.all", to = "tern" } })",
                       R"(
    player.pay(20000)
    assert(player.hire("harrier") and player.takeoff() and player.begin_mission("errand"))
    local ward, guard, me = errand().m.a, player.escorts[1], player.ship
    print(ward:attitude(me))
    ward:attack(me)
    sim.wait(1.5)
    print(ward:attitude(me), ward:attitude(guard), ward:attitude(errand().m.all[2]), ward.order)
    local kin = world.spawn("shrike", { faction = "wreckers", near = ward })
    kin:call_allies(me)
    print(ward.enemy == me, kin:attitude(me))
    player.abort("errand")
    print(ward:attitude(me))
  )"),
            "hostile\nfriendly\tfriendly\tfriendly\tfollow\nfalse\thostile\nhostile\n");
}

TEST(Obstructions, AnOfferSaysThatItsPortIsClosedOrOutOfReach) {
  EXPECT_EQ(run_errand("offer = { port = 'haven' }, stages = { { land = 'tern' }, { land = 'cove_dock' } }", R"(
    print(player.accept("errand"))
    world.change("cove", { links = { "alder" }, faction = "wreckers" })
    print(player.accept("errand"))
    world.add_standing("wreckers", 100)
    print(player.accept("errand"))
  )",
                       {{"systems/cove.lua", R"(return { name = "Cove", pos = { 5, 24 },
                          stations = { cove_dock = { name = "Cove Dock", pos = { 400, 0 }, port = {} } } })"}}),
            "false\tno route leads to Cove Dock\nfalse\tCove Dock will not let you land\ntrue\n");
}

TEST(Obstructions, AMissionThatMayOpenItsOwnPortOnlyWarns) {
  EXPECT_EQ(run_errand(R"(offer = { port = "haven" },
      stages = { { start = function() world.add_standing("wreckers", 100) end, land = "cove_dock" } })",
                       R"(
    world.change("cove", { faction = "wreckers" })
    for _, offer in ipairs(player.offers) do
      if offer.id == "errand" then print(offer.refusal, offer.warning) end
    end
    print(player.accept("errand"), world.port("cove_dock").closed)
  )",
                       {{"systems/cove.lua", kCove}}),
            "nil\tCove Dock will not let you land\ntrue\tfalse\n");
}

TEST(Verdicts, AStartedMissionWaitsForRoomAndThenBegins) {
  const Files sequel{{"missions/sequel.lua", R"(return { title = "Sequel", offer = { at = "script" }, deadline = 50,
    cargo = { textiles = 4 }, stages = { { deliver = "tern" } } })"}};
  const std::string starts = "stages = { { start = function() assert(mission.start('sequel')) end } }";
  EXPECT_EQ(run_errand("offer = { port = 'haven' }, " + starts, R"(
    assert(player.buy("grain", 20) and player.accept("errand"))
    print(player.mission("sequel"), player.message)
    print(player.retry("sequel"))
    sim.wait(5); game.save("s"); game.load("s")
    assert(player.sell("grain", 4))
    print(player.mission("sequel"), player.cargo.textiles, require("autoplay").find("sequel").time_left)
  )",
                       sequel),
            "suspended\tSequel cannot begin yet: it needs 4 t of room, and the hold has 0 t.\n"
            "false\tit needs 4 t of room, and the hold has 0 t\nactive\t4\t50.0\n");
}

TEST(Verdicts, BeginMissionSaysWhetherTheMissionBegan) {
  const auto begin = [](const std::string& fields) {
    return run_errand("offer = { at = 'script' }, " + fields,
                      "print(player.begin_mission('errand')); print(player.mission('errand'))");
  };
  const std::string stages = ", stages = { { land = 'tern' } }";
  EXPECT_EQ(begin("cargo = { grain = 30 }" + stages), "false\tit needs 30 t of room, and the hold has 20 t\nnil\n");
  EXPECT_EQ(begin("setup = function() return false end" + stages), "false\tits setup declined or failed\nnil\n");
  EXPECT_EQ(begin("stages = { { land = 'haven' } }"), "true\ndone\n");
}

TEST(Verdicts, MissionsThatAreAboutToBeginCountAgainstTheLimit) {
  EXPECT_EQ(run_errand(R"(offer = { at = "script" }, stages = { { start = function()
      campaign.started = 0
      while mission.start("idle") do campaign.started = campaign.started + 1 end
    end } })",
                       R"(
    local before = #player.missions
    player.begin_mission("errand")
    print(#player.missions, #player.missions - before - 1 == campaign.started, player.begin_mission("idle"))
  )",
                       {{"missions/idle.lua", "return { offer = { at = 'script' }, stages = { { land = 'tern' } } }"}}),
            "200\ttrue\tfalse\tthe limit of 200 missions at once is reached\n");
}

TEST(Verdicts, AnOrderThatCanNeverBeCarriedOutIsRefused) {
  EXPECT_EQ(run_lua(R"(
    local ship, rock, gone = world.spawn("shrike", { outfits = {} }), world.spawn("hulk"), world.spawn("hulk")
    world.remove(gone)
    print(ship:set_target(gone)); print(ship:set_leader(gone)); print(ship:tow(rock, { 0, 0 }))
    print(rock:move_to({ 9, 9 })); print(rock:set_ai("fighter"))
    world.tether(ship, rock)
    print(ship:tow(rock, { 0, 0 }))
  )"),
            "false\tthe other ship is gone\nfalse\tthe other ship is gone\nfalse\tthis ship has no harpoon\n"
            "false\tan object cannot fly\nfalse\tan object cannot fly\ntrue\n");
}

TEST(FailedHandlers, LeaveTheWorldAsAHandlerThatFailsAtOnceDoes) {
  const Loaded loaded({{{"missions/errand.lua", R"lua(
    local deeds = {
      function() end,
      function() player.tell("Hello"); world.news("Extra"); player.pay(5); campaign.x = 1; player.give_ship("dray") end,
      function() world.add_standing("guild", 30); mission.load({ grain = 1 }); mission.say({ "Hm" }) end,
      function(m) m.tug:damage(40); m.tug:disable(); m.tug:add({ fuel = -5 }); m.tug:unload(); mission.release(m.tug) end,
      function(m) m.tug:set_ai("fighter"); m.tug:set_faction("guild"); m.tug:attack(m.load); m.tug:set_assist("off") end,
      function(m) m.tug:control({ thrust = 1 }); m.tug:place({ pos = { 9, 9 } }); m.tug:damage(9); m.line:reel(5, 5) end,
      function(m) m.line:cut(); world.tether(m.load, m.tug); m.tug:harpoon(); m.tug:set_leader(player.ship) end,
      function(m) m.tug:disable(); world.remove(m.load); m.tug:repair(); m.tug:jump(); world.remove(player.ship) end,
      function() player.ship:hold() end,
      function() player.pay(5); player.teleport("verge_station"); world.change("alder", { name = "Z" }) end,
    }
    return { offer = { at = "script" }, stages = { { start = function(m)
      m.tug = world.spawn("dray", { pos = { 3000, 0 }, cargo = { grain = 2 } })
      m.load = world.spawn("hulk", { pos = { 3200, 0 } })
      m.line = world.tether(m.tug, m.load)
    end } },
    signals = { go = function(m, e) deeds[e.deed](m); error("typo") end } })lua"}}});
  const auto digest_after = [&](int deed) {
    Game game(loaded.data, {});
    std::string faults;
    game.report = [&](const Diagnostic& fault) { faults += fault.message; };
    game.submit(BeginCareer{{.name = "Pilot"}});
    game.submit(StartMission{loaded.data.catalog.get<MissionDef>("errand")});
    const OwnerId number = game.world().career->journal.last_number;
    game.submit(Travel{Destination{"alder", "tern"}});
    EXPECT_TRUE(game.world().career->voyage);
    const Random random = game.world().random;
    game.submit(Signal{"go", {.members = {{.type = Value::Type::kNumber, .number = 1.0 * deed, .key = "deed"}}}});
    EXPECT_EQ(faults, "typo");
    World world = game.world();
    EXPECT_EQ(world.system->name, "Alder");
    world.random = random;
    find_mission(world, number)->held.clear();
    return digest(world);
  };
  const std::uint64_t untouched = digest_after(1);
  for (int deed = 2; deed <= 10; ++deed) EXPECT_EQ(digest_after(deed), untouched) << deed;
}

TEST(LostPlaces, AMissionWaitsForALaterStagesPortAndThenGoesOn) {
  const Files errand{{"missions/errand.lua", R"(return { title = "Errand", offer = { at = "script" }, deadline = 100,
    setup = function(m) m.port = "cove_dock" end,
    stages = { { land = "tern" }, { start = function(m) world.port(m.port) end, land = "m.port" } } })"}};
  const Loaded with({errand, {{"systems/cove.lua", kCove}}});
  const Loaded without({errand});
  const Scratch saves;
  ASSERT_EQ(play(with, "game.new(); assert(player.begin_mission('errand')); game.save('a')", saves.path), "");
  EXPECT_THAT(
      play(without, "game.load('a'); print(player.message); sim.wait(2); print(player.retry('errand')); game.save('b')",
           saves.path),
      EndsWith("Suspended: Errand. It needs the place 'cove_dock', which is gone. It goes on when that is back.\n"
               "false\ta place that it needs is gone\n"));
  EXPECT_EQ(play(with, "game.load('b'); print(player.mission('errand'), require('autoplay').find('errand').time_left)",
                 saves.path),
            "active\t100.0\n");
}

TEST(LostPlaces, AnIdThatNeverNamedAPlaceIsTheScriptsFault) {
  EXPECT_THAT(
      run_errand("offer = { at = 'script' }, setup = function(m) m.port = 'tren' end, stages = { { land = 'm.port' } }",
                 "player.begin_mission('errand'); game.save('s'); game.load('s'); print(errand().fault)"),
      EndsWith("the stage needs m.port to be the id of a port\n"));
}

TEST(LongNames, EveryStockJobIsOfferedAndBegunWithTheLongestNames) {
  Files mod;
  const Loaded stock;
  for (const auto& system : stock.data.catalog.all<SystemDef>()) {
    std::string stations;
    std::string planets;
    const Value* written = stock.data.catalog.def_table<SystemDef>().tables.at(system->id).find("planets");
    for (const Landmark* landmark : system->landmarks()) {
      const bool is_planet = written != nullptr && written->find(landmark->id) != nullptr;
      (is_planet ? planets : stations) += landmark->id + " = { name = name }, ";
    }
    mod["systems/" + system->id + ".lua"] = fmt::format(
        "local name = ('N'):rep(100); return {{ based_on = '{}', name = name, stations = {{ {} }}, planets = {{ {} }} "
        "}}",
        system->id, stations, planets);
  }
  for (const auto& ship : stock.data.catalog.all<ShipDef>())
    mod["ships/" + ship->id + ".lua"] = "return { based_on = '" + ship->id + "', name = ('S'):rep(100) }";
  EXPECT_EQ(run_lua(R"(
    game.new()
    local begun, kinds = {}, 0
    for _, port in ipairs(world.ids("ports")) do
      player.teleport(port)
      for _, offer in ipairs(player.offers) do
        if offer.id:find("^job_") and player.accept(offer) and player.abort(offer) and not begun[offer.id] then
          begun[offer.id], kinds = true, kinds + 1
        end
      end
    end
    print(kinds)
  )",
                    mod),
            "15\n");
  EXPECT_THAT(run_lua("game.new(); local n = ('x'):rep(100); player.tell(tr(('{}'):rep(13), n, n, n, n, n, n, n, n, n, "
                      "n, n, n, n))"),
              HasSubstr("at most 700 bytes"));
}

}  // namespace
}  // namespace towline::test
