#include <gmock/gmock.h>

#include <fstream>

#include "core/version.hpp"
#include "files/archive.hpp"
#include "game/mod_reloader.hpp"
#include "game/scenario_host.hpp"
#include "game/sim_channel.hpp"
#include "script/tools/code_check.hpp"
#include "script/tools/console.hpp"
#include "support.hpp"
#include "view/art/tracing.hpp"
#include "waiting.hpp"

namespace towline::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string skiff_with(const std::string& more = "") {
  return "return { name = 'Skiff', mass = 40, thrust = 6000, speed = 300, turn = 140, " + more + " }";
}

TEST(Versions, CompareByTheirNumbers) {
  EXPECT_TRUE(std::is_gt(compare_versions("1.10", "1.9")));
  EXPECT_TRUE(std::is_eq(compare_versions("v1.0.0", "1")));
  EXPECT_TRUE(std::is_lt(compare_versions("2.0-beta", "2.0")));
  EXPECT_TRUE(std::is_lt(compare_versions("", "0.1")));
}

TEST(Mods, ADependencyMayAskForAVersion) {
  const auto faults = [](const std::string& depends) {
    return Loaded({{{"mod.lua", "return { depends = " + depends + " }"}},
                   {{"mod.lua", "return { id = 'boats', version = '1.10' }"}}})
        .faults;
  };
  EXPECT_THAT(faults("{ 'boats >= 1.9', 'boats<2', 'base' }"), IsEmpty());
  EXPECT_THAT(faults("{ boats = '1.2' }"), IsEmpty());
  EXPECT_THAT(faults("{ 'base = 0.1', 'base <= 0.1.0', 'base < 0.2' }"), IsEmpty());
  EXPECT_THAT(faults("{ 'base >= 99' }"), ElementsAre(HasSubstr("this mod needs 'base' >= 99")));
  EXPECT_THAT(faults("{ 'boats > 1.10' }"),
              ElementsAre("a/mod.lua:1: error: this mod needs 'boats' > 1.10, but the one that is loaded is 1.10"));
  EXPECT_THAT(faults("{ 'boats >=' }"), ElementsAre(HasSubstr("'depends' must be a list such as")));
}

TEST(Mods, ABrokenOneIsLeftOutWithWhatNeedsItAndTheRestLoad) {
  Scratch scratch;
  const std::vector<std::string> paths{
      scratch.write("needy", {{"mod.lua", "return { depends = { 'broken' } }"}}),
      scratch.write("broken", {{"ships/x.lua", "return {"}}),
      scratch.write("spoiler", {{"systems/alder.lua", "return { based_on = 'alder', stations = { haven = false } }"}}),
      (scratch.path / "absent.zip").string(), scratch.write("sound", {{"ships/skiff.lua", skiff_with()}})};
  const ModSet set = load_what_works(base_game_path(), list_mods("", {}, paths), trace_silhouette);
  ASSERT_TRUE(set.data);
  EXPECT_TRUE(set.data->catalog.find<ShipDef>("skiff"));
  std::vector<std::string> verdicts;
  for (const ModEntry& entry : set.entries) verdicts.push_back(entry.loaded ? "loaded" : entry.faults.at(0).message);
  EXPECT_THAT(verdicts, ElementsAre(HasSubstr("depends on 'broken'"), HasSubstr("<eof>"),
                                    HasSubstr("the base game has errors"), HasSubstr("cannot open"), "loaded"));
}

TEST(Mods, ThePlayersChoicesTurnThemOffAndPutThemInOrder) {
  Scratch scratch;
  for (const char* name : {"a", "b", "c"})
    scratch.write(name, {{"ships/dray.lua", std::string("return { based_on = 'dray', name = '") + name + "' }"}});
  const auto name_with = [&](const std::vector<ModChoice>& choices) {
    return load_what_works(base_game_path(), list_mods(scratch.path, choices, {}), trace_silhouette)
        .data->catalog.get<ShipDef>("dray")
        ->name;
  };
  EXPECT_EQ(name_with({}), "c");
  EXPECT_EQ(name_with({{"c"}, {"gone"}, {"b"}, {"a"}}), "a");
  EXPECT_EQ(name_with({{"a"}, {"b"}, {"c", false}}), "b");
}

TEST(Mods, CheckReadsHandlersForIdsThatDoNotExist) {
  const Loaded loaded({{{"missions/job.lua", R"(return { stages = { { land = true }, { id = "end", start = function(m)
    world.spawn("shrike", { faction = "wrekers", outfits = { "pulse_gun", "puls_gun" }, cargo = { grian = 1 } })
    if player.port == "havn" then mission.go("ned") end
    mission.timer(5, "late"); world.spwan("hulk")
    world.spawn("hu" .. m.rest, { memory = { faction = "mine" } }); m.world.anything = "fine" -- world.spawn("no")
  end } } })"}}});
  ASSERT_THAT(loaded.faults, IsEmpty());
  Diagnostics faults;
  check_code(loaded.data, faults);
  std::vector<std::string> found;
  for (const Diagnostic& fault : faults.sorted())
    found.push_back(std::to_string(fault.origin.line) + " " + fault.message);
  EXPECT_THAT(found, ElementsAre(HasSubstr("2 unknown faction 'wrekers'"),
                                 HasSubstr("2 unknown outfit 'puls_gun' (did you mean 'pulse_gun'?)"),
                                 HasSubstr("2 unknown commodity 'grian'"), HasSubstr("3 unknown port 'havn'"),
                                 HasSubstr("3 unknown stage 'ned'"), HasSubstr("4 there is no handler 'late'"),
                                 HasSubstr("4 'world' has no 'spwan' (did you mean 'spawn'?)")));
}

TEST(Mods, CheckFindsAMisspeltModuleAndOneThatIsOutOfReach) {
  const Loaded loaded(
      {{{"missions/job.lua",
         "return { stages = { { start = function() local players = {}; players.x = 1; mision.next() end } } }"},
        {"ships/skiff.lua", skiff_with("on = { pulse = function(ship) player.tell('x'); ship:ad{} end }")}}});
  Diagnostics faults;
  check_code(loaded.data, faults);
  std::vector<std::string> found;
  for (const Diagnostic& fault : faults.sorted()) found.push_back(fault.message);
  EXPECT_THAT(found,
              ElementsAre("unknown name 'mision' (did you mean 'mission'?)",
                          "'player' can be used only by missions and scenarios", HasSubstr("a ship has no 'ad'")));
}

TEST(Patches, TwoModsEachAddAHandlerToOneMission) {
  const auto patch = [](const std::string& event) {
    return Files{{"missions/job.lua",
                  "return { based_on = 'job', on = { " + event + " = function(m) m." + event + " = true end } }"}};
  };
  const Loaded loaded({{{"missions/job.lua", "return { stages = { { start = function(m) m.start = true end } } }"}},
                       patch("takeoff"),
                       patch("land")});
  EXPECT_EQ(
      play(loaded,
           "game.new(); player.travel('tern'); for key in pairs(require('autoplay').find('job').m) do print(key) end",
           loaded.scratch.path),
      "land\nstart\ntakeoff\n");
}

TEST(Mods, OfTwoCopiesTheLaterIsLoaded) {
  const auto copy = [](const std::string& more) {
    return Files{{"mod.lua", "return { id = 'boats' }"}, {"ships/skiff.lua", skiff_with(more)}};
  };
  const Loaded loaded({copy("cargo = 1"), copy("cargo = 2")});
  EXPECT_THAT(loaded.faults, ElementsAre("a: warning: this is not loaded, because b has the same id, 'boats'"));
  EXPECT_EQ(loaded.ship("skiff").cargo, 2);
}

TEST(Mods, AThousandEndlessFilesAreNotAThousandWaits) {
  Files files;
  for (int i = 0; i < 1000; ++i) files["ships/s" + std::to_string(i) + ".lua"] = "while true do end";
  const Loaded loaded({files});
  EXPECT_LE(loaded.faults.size(), 6);
  EXPECT_THAT(loaded.faults, testing::Contains(HasSubstr("a: error: its files together ran past the limit")));
}

TEST(Mods, ALibraryThatWillNotCompileIsFoundThoughNothingHasRequiredIt) {
  EXPECT_THAT(Loaded({{{"lib/x.lua", "\nreturn = 1"}}}).faults, ElementsAre(HasSubstr("a/lib/x.lua:2: error")));
}

TEST(ShipScriptRunner, OutfitsAndHullsHearOfEventsAndTheirMemoryIsSaved) {
  const Files mod{
      {"outfits/leech.lua", R"(return { name = "Leech", kind = "gun", damage = 1, delay = 0.5, speed = 900, range = 900,
                     on = { strike = function(ship, e, memory) memory.hits = (memory.hits or 0) + 1; e.target:add{ fuel = -memory.hits } end } })"},
      {"ships/hydra.lua", skiff_with(R"(on = { pulse = function(ship) ship:add{ energy = -1e9 } end,
                     destroyed = function(_, e) world.spawn("shrike", { pos = e.pos }) end })")}};
  EXPECT_EQ(run_lua(R"(
    local gun, mark = world.spawn("dray", { outfits = { "leech" } }), world.spawn("hydra", { pos = { 200, 0 } })
    local full = mark.fuel
    gun:control{ fire = true }; sim.wait(0.9); game.save("s"); game.load("s"); sim.wait(1)
    print(full - mark.fuel, mark.energy < 10)
    gun:hold(); mark:damage(1e6); sim.tick()
    print(gun:nearest{ kind = "ship" }.hull)
  )",
                    mod),
            "10.0\ttrue\nshrike\n");
}

TEST(ShipScriptRunner, AShipThatAScriptBasedOnOneWithHandlersKeepsThemThroughASave) {
  EXPECT_EQ(run_lua(R"(
    local ships = { world.spawn{ based_on = "skiff", mass = 50 }, world.fleet{ ship = "skiff", name = "Bob", pos = { 0, 500 } }[1] }
    game.save("s")
    local before = sim.hash()
    game.load("s"); assert(sim.hash() == before); sim.wait(1)
    print(ships[1].fuel, ships[2].fuel, ships[2].name)
  )",
                    {{"ships/skiff.lua",
                      skiff_with("fuel = 10, on = { pulse = function(ship) ship:add{ fuel = -1 } end }")}}),
            "6.0\t6.0\tBob\n");
}

TEST(ShipScriptRunner, AnEndlessHandlerIsReportedOnceAndTheShipsFlyOn) {
  EXPECT_THAT(run_lua(R"(
    local last
    for i = 1, 300 do last = world.spawn("skiff", { pos = { 0, 100 * i }, vel = { 10, 0 } }) end
    sim.wait(2); print(last.pos.x > 19)
  )",
                      {{"ships/skiff.lua", skiff_with("on = { pulse = function() while true do end end }")}}),
              testing::MatchesRegex("a/ships/skiff.lua:1: error: the script ran past its limit of 200,000 instructions "
                                    ".is there an endless loop..\ntrue\n"));
}

class Editing : public testing::Test {
 protected:
  void start(const Files& files) {
    workshop_.emplace(ModReloader::Sources{base_game_path(), "", {}, {scratch_.write("mod", files)}, trace_silhouette},
                      channel_);
    first_ = workshop_->status()->set.data;
    game_.emplace(*first_, GameOptions{});
    game_->report = [](const Diagnostic& /*fault*/) {};
  }

  /// Returns the first error, if it was refused.
  std::string edit(const std::string& file, const std::string& text) {
    const std::uint64_t before = workshop_->status()->reloads;
    // As an editor saves, so that no half-written file is seen.
    std::ofstream(scratch_.path / "draft") << text;
    fs::rename(scratch_.path / "draft", scratch_.path / "mod" / file);
    EXPECT_TRUE(eventually(file + " to be reloaded", [&] { return workshop_->status()->reloads != before; }));
    channel_.step(*game_, true);
    return workshop_->status()->refused.empty() ? "" : workshop_->status()->refused[0].message;
  }

  std::string ask(const std::string& line) {
    std::string output;
    for (const Console::Line& said : Console(*game_->data(), host_for(*game_)).run(line)) output += said.text + "\n";
    return output;
  }

  void run(int ticks) {
    for (; ticks > 0; --ticks) game_->tick();
  }

  Scratch scratch_;
  SimChannel channel_;
  std::optional<ModReloader> workshop_;
  std::shared_ptr<const GameData> first_;
  std::optional<Game> game_;
};

TEST_F(Editing, AShipInFlightFollowsItsFileAndABrokenEditKeepsTheLastGoodOne) {
  start({{"ships/skiff.lua", skiff_with()}});
  ask("fly('skiff'):control{ thrust = 1 }");
  run(60);
  EXPECT_EQ(edit("ships/skiff.lua",
                 skiff_with("stabilization = 1, armour = 500, slots = { { kind = 'gun', outfit = 'pulse_gun' } }")),
            "");
  EXPECT_EQ(ask("player.ship.top_speed > 400, player.ship.armour, player.ship.outfits, player.ship.vel.x > 140"),
            "true\n500.0\n{ \"pulse_gun\" }\ntrue\n");
  EXPECT_THAT(edit("ships/skiff.lua", skiff_with("armor = 1")), HasSubstr("unknown field 'armor'"));
  EXPECT_EQ(ask("player.ship.armour"), "500.0\n");
  EXPECT_EQ(edit("ships/skiff.lua", skiff_with()), "");
  EXPECT_EQ(ask("player.ship.top_speed"), "350.0\n");
}

TEST_F(Editing, AMissionAPilotAndASystemChangeUnderWay) {
  const auto job = [](const std::string& body) {
    return "return { stages = { { start = function(m) m.n = 1; m.ship = world.spawn('dray', { ai = 'x', pos = { 0, "
           "3000 } }) end,\n"
           "on = { takeoff = function(m) " +
           body + " end } } } }";
  };
  start({{"missions/job.lua", job("error('oops')")},
         {"ai/x.lua", "return { think = function(ship) ship:hold() end }"},
         {"systems/alder.lua", "return { based_on = 'alder' }"}});
  EXPECT_EQ(ask("game.new(), player.takeoff(), player.mission('job')"), "true\ntrue\nsuspended\n");
  EXPECT_EQ(edit("missions/job.lua", job("m.n = m.n + 1")), "");
  EXPECT_EQ(ask("player.mission('job'), m('job')"), "active\n{ n = 2, ship = <Dray> }\n");
  EXPECT_EQ(edit("ai/x.lua", "return { think = function(ship) ship:move_to{ 0, 9000 } end }"), "");
  EXPECT_EQ(edit("systems/alder.lua", "return { based_on = 'alder', planets = { tern = { name = 'Auk' } } }"), "");
  run(30);
  EXPECT_EQ(ask("m('job').ship.order, world.port('tern').name"), "move\nAuk\n");
}

TEST_F(Editing, ABerthAFindAndAPanelChangeUnderWay) {
  const auto haven = [](const std::string& berths) {
    return "return { based_on = 'alder', stations = { haven = { port = { berths = " + berths + " } } } }";
  };
  const auto find = [](const std::string& step) {
    return "return { name = 'Bees', kind = 'find', on = { pulse = function(_, _, memory) memory.n = " + step +
           " end } }";
  };
  const auto panel = [](const std::string& text) {
    return "return { show = function() return { { text = '" + text + "' } } end }";
  };
  start({{"systems/alder.lua", haven("{ { pos = { 0, 9000 } } }")},
         {"outfits/bees.lua", find("1")},
         {"hud/x.lua", panel("One")}});
  ask("game.new(), player.takeoff(), player.ship:place({ pos = { 0, 9000 } })");
  ask("world.spawn('lifeboat', { pos = { 0, 9500 } }):add_find('bees')");
  run(30);
  const std::string look =
      "#player.ship:nearby({ kind = 'structure' }), player.ship:nearest().finds[1].memory.n, player.panel('x')[1]";
  EXPECT_EQ(ask(look), "2\n1\nOne\n");
  EXPECT_EQ(edit("systems/alder.lua", haven("{}")), "");
  EXPECT_EQ(edit("outfits/bees.lua", find("math.min(memory.n + 1, 2)")), "");
  EXPECT_EQ(edit("hud/x.lua", panel("Two")), "");
  run(30);
  EXPECT_EQ(ask(look), "0\n2\nTwo\n");
}

TEST_F(Editing, TheConsoleTeleportsStartsAStageAndSurvivesAnything) {
  start({{"missions/job.lua",
          "return { offer = { at = 'script' }, stages = { { land = 'tern' }, { id = 'late', land = 'haven' } } }"}});
  EXPECT_EQ(ask("game.new(); go('verge_station'); start('job', 'late'); print(player.port, "
                "require('autoplay').find('job').stage)"),
            "verge_station\t2\n");
  EXPECT_THAT(ask("while true do end"), HasSubstr("ran past its limit"));
  EXPECT_THAT(ask("sim.wait(1)"), HasSubstr("time stands still"));
  EXPECT_THAT(ask("go('nowhere')"), HasSubstr("unknown port"));
  EXPECT_EQ(complete("x = world.spa", first_->catalog).line, "x = world.spawn");
  EXPECT_EQ(complete("go(\"verge_s", first_->catalog).line, "go(\"verge_station");
  EXPECT_THAT(complete("player.ship:set_f", first_->catalog).candidates, ElementsAre("set_faction"));
}

}  // namespace

}  // namespace towline::test
