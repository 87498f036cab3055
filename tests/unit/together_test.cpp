// Mods that change the same data, and that bring files and libraries of the same names.
#include <gmock/gmock.h>

#include "support.hpp"

namespace towline::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string speed_from_library(const std::string& name) {
  return "return { based_on = 'dray', speed = require('" + name + "').speed }";
}

TEST(ListEdits, ApplyInTurnToPatchesAndToVariantsOfPatchedLists) {
  const Loaded loaded({{{"ships/gig.lua", "return { based_on = 'dray', sold_at = append{ 'farm', 'tug_yard' } }"}},
                       {{"ships/gig.lua", "return { based_on = 'gig', sold_at = without{ 'light_yard' } }"},
                        {"ships/dray.lua",
                         "return { based_on = 'dray', sold_at = append{ 'city' }, "
                         "slots = without{ { kind = 'gear' } } }"},
                        {"ships/raft.lua",
                         "return { name = 'Raft', mass = 1, thrust = 1, speed = 9, turn = 9, "
                         "sold_at = append{ 'farm' } }"}}});
  ASSERT_THAT(loaded.faults, IsEmpty());
  EXPECT_THAT(loaded.ship("gig").sold_at, ElementsAre("tug_yard", "city", "farm"));
  EXPECT_THAT(loaded.ship("raft").sold_at, ElementsAre("farm"));
  EXPECT_EQ(loaded.ship("gig").slots.size(), 5);
}

TEST(ListEdits, WorkInAChangeToTheWorldAndAreSaved) {
  EXPECT_EQ(run_lua(R"(game.new()
    for _, tag in ipairs({ "farm", "mine" }) do
      world.change("alder", { stations = { haven = { port = { tags = append{ tag } } } } })
    end
    game.save("a") game.load("a")
    local tags = world.port("haven").tags
    print(tags.city, tags.farm, tags.mine))"),
            "true\ttrue\ttrue\n");
}

TEST(ListEdits, AMistakeIsNamed) {
  const auto faults_of = [](const std::string& fields) {
    return Loaded({{{"ships/dray.lua", "return { based_on = 'dray',\n" + fields + " }"}}}).faults;
  };
  EXPECT_THAT(faults_of("slots = append{ kind = 'system' }"), ElementsAre(HasSubstr("dray.lua:2: error: bad arg")));
  EXPECT_THAT(faults_of("mass = append{ 5 }"), ElementsAre(HasSubstr("dray.lua:2: error: 'mass' must be a number")));
  EXPECT_THAT(faults_of("slots = append{ { at = print } }"), ElementsAre(HasSubstr("cannot hold functions")));
}

TEST(Removal, LeavesVariantsAndSaysWhoRemovedWhatIsNeeded) {
  const Loaded loaded(
      {{{"ships/gig.lua", "return { based_on = 'shrike' }"}}, {{"ships/shrike.lua", "return { remove = true }"}}});
  EXPECT_THAT(loaded.faults, IsEmpty());
  EXPECT_EQ(loaded.data.catalog.find<ShipDef>("shrike"), nullptr);
  EXPECT_NE(loaded.data.catalog.find<ShipDef>("gig"), nullptr);
  const Scratch saves;
  EXPECT_EQ(play(loaded, "game.new() player.teleport('meridian') sim.wait(5) print(world.system)", saves.path),
            "meridian\n");
  EXPECT_THAT(
      loaded.data.catalog.get<SkirmishDef>("a_first_fight")->waves,
      testing::Each(testing::Field(&Wave::groups, testing::Each(testing::Field(&Group::hull, testing::NotNull())))));
  EXPECT_THAT(run_lua("world.spawn('shrike')", {{"ships/shrike.lua", "return { remove = true }"}}),
              HasSubstr("'shrike'"));
  EXPECT_THAT(Loaded({{{"ships/dray.lua", "return { remove = true }"}}}).faults,
              testing::Contains(HasSubstr("the ship 'dray' has been removed by the mod 'a'")));
  EXPECT_THAT(Loaded({{{"ships/dary.lua", "return { remove = true }"}}}).faults,
              ElementsAre(HasSubstr("this file removes 'dary', which no earlier mod defines")));
}

TEST(Renames, AFinishedMissionStaysFinishedAndOneUnderWayGoesOn) {
  const Scratch saves;
  const std::string job = "offer = { at = 'script' }, stages = { { survive = 1 } } }";
  play(Loaded({{{"missions/one.lua", "return { " + job}, {"missions/two.lua", "return { " + job}}}),
       R"(game.new() player.takeoff() player.begin_mission("one") sim.wait(2) player.begin_mission("two")
          game.save("a"))",
       saves.path);
  const Loaded renamed({{{"missions/first.lua", "return { formerly = { 'one' }, " + job},
                         {"missions/second.lua", "return { formerly = { 'two' }, " + job}}});
  EXPECT_EQ(play(renamed, "game.load('a') print(player.mission('first'), player.mission('second'))", saves.path),
            "done\tactive\n");
}

TEST(Formulas, SeeDefaultsRunOnceOnVariantsAndLeaveFunctionsAlone) {
  const Files formula{{"patches/all.lua", R"(return {
    ships = function(id, def) def.mass, def.cargo = def.mass * 2, def.cargo + 1 def.description = nil end,
    missions = function(id, def) if id == "job" then def.reward = def.reward + 5 end end })"}};
  const Files boats{{"ships/gig.lua", "return { name = 'Gig', mass = 10, thrust = 100, speed = 9, turn = 9 }"},
                    {"ships/big_gig.lua", "return { based_on = 'gig' }"},
                    {"missions/job.lua",
                     "return { offer = { at = 'script' }, reward = 10, "
                     "stages = { { start = function() mission.finish() end } } }"}};
  const Loaded loaded({formula, boats});
  ASSERT_THAT(loaded.faults, IsEmpty());
  EXPECT_EQ(loaded.ship("big_gig").mass, 20);
  EXPECT_EQ(loaded.ship("gig").cargo, 1);
  EXPECT_EQ(loaded.ship("dray").description, "");
  const Scratch saves;
  EXPECT_EQ(play(loaded, "game.new() player.begin_mission('job') sim.tick() print(player.credits)", saves.path),
            "2515\n");
}

TEST(Formulas, AFaultNamesTheFormulaAndTheDefinition) {
  const auto faults_of = [](const std::string& text) { return Loaded({{{"patches/p.lua", text}}}).faults; };
  EXPECT_THAT(faults_of("return {\n ships = function(id, def) if id == 'dray' then def.mass = -1 end end }"),
              ElementsAre(testing::AllOf(HasSubstr("p.lua:2: error: 'mass'"), HasSubstr("(in the ship 'dray')"))));
  EXPECT_THAT(faults_of("return { ships = function() while true do end end }"),
              ElementsAre(HasSubstr("past its limit of 200,000 instructions")));
  EXPECT_THAT(faults_of("return { ship = function() end }"), ElementsAre(HasSubstr("did you mean 'ships'?")));
}

TEST(Clashes, AreReportedBetweenStrangersOnly) {
  const Files first{{"ships/dray.lua", "return { based_on = 'dray', turn = 50, mass = 99 }"}};
  Files second{{"ships/dray.lua", "return { based_on = 'dray', turn = 60, mass = 99, speed = 9 }"}};
  EXPECT_THAT(Loaded({first, second}).faults, ElementsAre(HasSubstr("warning: the mods 'a' and 'b' both set 'turn'")));
  second["mod.lua"] = "return { optional = { 'a' } }";
  EXPECT_THAT(Loaded({first, second}).faults, IsEmpty());
  const std::string tag = "return { based_on = 'alder', stations = { haven = { port = { tags = { 'x' } } } } }";
  EXPECT_THAT(Loaded({{{"systems/alder.lua", tag}}}).faults, testing::Contains(HasSubstr("write append{")));
}

TEST(Manifests, ConflictsVersionsAndTheIdBaseAreRefused) {
  const auto faults_of = [](const std::string& fields) {
    return Loaded({{{"mod.lua", "return { version = '2' }"}}, {{"mod.lua", "return { " + fields + " }"}}}).faults;
  };
  EXPECT_THAT(faults_of("conflicts = { 'a' }"), ElementsAre(HasSubstr("conflicts with 'a'")));
  EXPECT_THAT(faults_of("conflicts = { 'a < 2', 'absent' }, optional = { 'gone' }"), IsEmpty());
  EXPECT_THAT(faults_of("optional = { 'a >= 3' }"), ElementsAre(HasSubstr("needs 'a' >= 3")));
  EXPECT_THAT(faults_of("game = '>= 99'"), ElementsAre(HasSubstr("needs 'base' >= 99")));
  EXPECT_THAT(faults_of("id = 'base'"), ElementsAre(HasSubstr("belongs to the base game")));
  EXPECT_THAT(faults_of("options = { x = { name = 'X', default = 7, min = 1, max = 5 } }"),
              ElementsAre(HasSubstr("the default, 7, is not one of")));
}

TEST(OwnFiles, ALibraryIsTheAskersOwnUnlessAModThatBuildsOnItReplacesIt) {
  const Files first{{"lib/util.lua", "return { speed = 11 }"}, {"ships/one.lua", speed_from_library("util")}};
  const auto speeds_with = [&](const std::string& manifest) {
    const Loaded loaded({first,
                         {{"mod.lua", "return { " + manifest + " }"},
                          {"lib/util.lua", "return { speed = 22 }"},
                          {"ships/two.lua", speed_from_library("util")}}});
    return std::tuple(loaded.ship("one").speed, loaded.ship("two").speed, loaded.faults.size());
  };
  EXPECT_EQ(speeds_with(""), std::tuple(11, 22, 0));
  EXPECT_EQ(speeds_with("depends = { 'a' }"), std::tuple(22, 22, 1));
  EXPECT_EQ(speeds_with("depends = { 'a' }, game = '0.2'"), std::tuple(11, 22, 0));
  EXPECT_EQ(speeds_with("depends = { 'a' }, game = '0.2', overrides = { 'lib/util.lua' }"), std::tuple(22, 22, 0));
}

TEST(OwnFiles, ALibraryOfAStrangersIsStillFoundAndTheBaseGameKeepsItsOwn) {
  const Loaded loaded({{{"ships/one.lua", speed_from_library("kit")}},
                       {{"mod.lua", "return { game = '>= 0.2' }"},
                        {"lib/kit/init.lua", "return { speed = 33 }"},
                        {"lib/hull.lua", "return { speed = 44 }"},
                        {"ships/two.lua", speed_from_library("hull")}}});
  ASSERT_THAT(loaded.faults, IsEmpty());
  EXPECT_EQ(loaded.ship("one").speed, 33);
  EXPECT_EQ(loaded.ship("two").speed, 44);
}

TEST(OwnFiles, EachModHasItsOwnImageInItsFilesAndItsScripts) {
  const auto mod = [](const std::string& id, const std::string& height) {
    const std::string boat = "{ based_on = 'dray', radius = 100, sprite = 'hull.svg' }";
    return Files{
        {"gfx/hull.svg", "<svg viewBox='0 0 64 64'><rect x='28' y='28' width='8' height='" + height + "'/></svg>"},
        {"ships/" + id + ".lua", "return " + boat},
        {"missions/" + id + ".lua",
         "return { offer = { at = 'script' }, stages = { { survive = 9, "
         "start = function(m) m.boat = world.spawn(" +
             boat + ") end } } }"}};
  };
  const Scratch saves;
  EXPECT_EQ(play(Loaded({mod("short", "8"), mod("long", "30")}), R"(game.new() player.takeoff()
    player.begin_mission("short") player.begin_mission("long") game.save("a") game.load("a")
    for _, id in ipairs({ "short", "long" }) do
      print(world.spawn(id).reach > 50, require("autoplay").find(id).m.boat.reach > 50)
    end)",
                 saves.path),
            "false\tfalse\ntrue\ttrue\n");
}

TEST(OwnFiles, EachModHasItsOwnSoundWhateverItsFormatOrCase) {
  const auto mod = [](const std::string& ship, const std::string& file) {
    return Files{{"snd/" + file, ship}, {"ships/" + ship + ".lua", "return { based_on = 'dray', sound = 'hum' }"}};
  };
  const Loaded loaded({mod("one", "hum.WAV"), mod("two", "hum.ogg")});
  ASSERT_THAT(loaded.faults, IsEmpty());
  EXPECT_EQ(loaded.data.mods->keep("snd/" + loaded.ship("one").sound + ".wav")->bytes, "one");
  EXPECT_EQ(loaded.data.mods->keep("snd/" + loaded.ship("two").sound + ".ogg")->bytes, "two");
}

TEST(OrdinaryLua, ALibraryGetsItsNameMayTestForAGlobalAndMayHaveAWeakTable) {
  const Loaded loaded({{{"lib/kit/main.lua", "return require((...):gsub('main$', 'part'))"},
                        {"lib/kit/part.lua", R"(local kept = setmetatable({}, { __mode = "v" })
                           kept[1] = { speed = (unpack or table.unpack)({ 55 }) }
                           for i = 1, 200000 do local _ = { i } end
                           return kept[1])"},
                        {"ships/one.lua", speed_from_library("kit.main")}}});
  ASSERT_THAT(loaded.faults, IsEmpty());
  EXPECT_EQ(loaded.ship("one").speed, 55);
}

TEST(OrdinaryLua, TheStandardLibraryBehavesAsLuasOwn) {
  EXPECT_EQ(run_lua(R"(math.randomseed(4)
    print(math.type(math.random(0)), require("math") == math, tostring(setmetatable({}, { __name = "Boat" })):sub(1, 5))
    for _, name in pairs({ [math.min] = "min", [math.max] = "max", [assert] = "assert" }) do print(name) end
    local list = setmetatable({ 1, 3 }, { __len = rawlen })
    table.insert(list, 2, 2)
    print(table.remove(list, 1), table.concat(list, " "))
    local step, t = pairs({ 5, 6 })
    print(step(t), step(t), step(t, 1), step({ a = 1 }))
    print(pcall(function() error("x") end)))"),
            "integer\ttrue\tBoat:\nassert\nmax\nmin\n1\t2 3\n1\t1\t2\ta\t1\nfalse\ttest.lua:9: x\n");
}

TEST(Renames, AreFollowedByKeysAndARemovedKeyIsDropped) {
  const Loaded loaded({{{"commodities/pills.lua", "return { name = 'Pills', price = 9 }"},
                        {"commodities/tonic.lua", "return { name = 'Tonic', price = 9, formerly = { 'potion' } }"},
                        {"objects/chest.lua",
                         "return { name = 'Chest', kind = 'pod', mass = 1, contents = { potion = 2, pills = 3 } }"}},
                       {{"commodities/pills.lua", "return { remove = true }"}}});
  ASSERT_THAT(loaded.faults, IsEmpty());
  const Cargo& contents = loaded.data.catalog.get<ObjectDef>("chest")->contents;
  ASSERT_EQ(contents.size(), 1);
  EXPECT_EQ(contents[0].commodity->id, "tonic");
  EXPECT_EQ(contents[0].tonnes, 2);
}

TEST(OwnFiles, ASoundInAnotherFormatReplacesAStockOneOnlyByOverrides) {
  const auto provider_with = [](const std::string& fields) {
    const Loaded loaded({{{"mod.lua", "return { " + fields + " }"}, {"snd/engine.WAV", "RIFF"}}});
    return loaded.data.mods->provider("snd/engine.ogg")->id;
  };
  EXPECT_EQ(provider_with(""), "a");
  EXPECT_EQ(provider_with("game = '0.2'"), "base");
  EXPECT_EQ(provider_with("game = '0.2', overrides = { 'snd/engine.WAV' }"), "a");
}

TEST(OwnFiles, AFormulaNamesItsOwnImageAndLeavesOthersAlone) {
  const std::string square = R"(<svg viewBox="0 0 9 9"><rect width="9" height="9"/></svg>)";
  const Loaded loaded(
      {{{"gfx/hull.svg", square},
        {"patches/paint.lua",
         "return { ships = function(id, def) if id == 'dray' then def.sprite = 'hull.svg' end end }"}},
       {{"gfx/hull.svg", square}, {"ships/gig.lua", "return { based_on = 'dray', sprite = 'hull.svg' }"}}});
  ASSERT_THAT(loaded.faults, IsEmpty());
  EXPECT_EQ(loaded.data.mods->provider(loaded.ship("dray").sprite)->id, "a");
  EXPECT_EQ(loaded.data.mods->provider(loaded.ship("gig").sprite)->id, "b");
}

TEST(ManyMods, AreAllReadThoughFewStayMounted) {
  Scratch scratch;
  std::vector<std::string> paths;
  paths.reserve(40);
  for (int i = 0; i < 40; ++i) paths.push_back(scratch.write(std::to_string(i), {{"lib/n.lua", std::to_string(i)}}));
  Diagnostics faults;
  const Mods mods(paths, {"lib"}, faults);
  ASSERT_EQ(mods.all.size(), 40);
  for (const Mod& mod : mods.all) EXPECT_EQ(mod.read("lib/n.lua"), mod.id);
}

TEST(Sprites, MayFaceUpAndBeOneFrameOfASheet) {
  // The third frame is a wedge that points up, and the others are full.
  const std::string sheet = R"(<svg viewBox="0 0 20 20"><path d="M0 0H20V20H10V10H0Z M5 11 L8 19 H2Z"/></svg>)";
  const auto with_frame = [&](const char* frame) {
    std::string gig = "return { based_on = 'dray', sprite = 'sheet.svg', sprite_faces = 'up',\n";
    gig.append("sprite_frame = { columns = 2, rows = 2, frame = ").append(frame).append(" } }");
    return Loaded({{{"gfx/sheet.svg", sheet},
                    {"ships/gig.lua", gig},
                    {"ships/raft.lua", "return { based_on = 'gig', sprite = 'ships/dray.svg' }"}}});
  };
  const Loaded loaded = with_frame("3");
  ASSERT_THAT(loaded.faults, IsEmpty());
  const Polygon& outline = loaded.ship("gig").outlines.at(0);
  EXPECT_TRUE(contains(outline, {0.5, 0}));
  EXPECT_TRUE(contains(outline, {-0.6, 0.35}));
  EXPECT_FALSE(contains(outline, {0.5, 0.35}));
  EXPECT_EQ(loaded.ship("raft").sprite_layout, SpriteLayout{});
  EXPECT_THAT(with_frame("5").faults,
              ElementsAre(HasSubstr("gig.lua:2: error: 'sprite_frame.frame' must be from 1 to")));
}

}  // namespace
}  // namespace towline::test
