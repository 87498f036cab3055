// Shapes and sections as mods give them: their faults, what is inherited, handlers, missions and saves.

#include "support.hpp"

namespace towline::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const Files kBargeMod{{"objects/lighter.lua", R"(
  local function box(left, right) return { { left, -0.2 }, { right, -0.2 }, { right, 0.2 }, { left, 0.2 } } end
  local function report(what)
    return function(piece, e, memory)
      memory.count = (memory.count or 0) + 1
      print(what, table.concat(piece.sections, "+"), e.seam or "-", memory.count)
    end
  end
  return {
    name = "Lighter", kind = "wreck", radius = 100, armour = 1e6,
    sections = {
      bow = { shape = box(0, 1), mass = 100, on = { hit = report("bow hit"), seam = report("bow seam") } },
      stern = { shape = box(-1, 0), mass = 300, on = { hit = report("stern hit") } },
    },
    seams = { waist = { between = { "bow", "stern" }, toughness = 25, strength = 1e6 } },
    on = { seam = report("whole seam") },
  })"}};

/// `shoot(x)` fires one shot of 10 damage up through x = `x`, at the lighter that is spawned at y = 9000.
constexpr const char* kShoot = R"(
  local function shoot(x)
    local gun = { name = "Gun", kind = "gun", damage = 10, range = 400, delay = 9, speed = 1000 }
    local ship = world.spawn("dray", { pos = { x, 8850 }, heading = 90, outfits = { gun } })
    ship:control({ fire = true })
    sim.wait(0.5)
    world.remove(ship)
  end
)";

std::string fault_in_object(const std::string& fields) {
  const Loaded loaded({{{"objects/x.lua",
                         "local tri = { { 0, 0 }, { 1, 0 }, { 0, 1 } }; local part = { shape = tri, mass = 1 }\n"
                         "return { name = 'X', kind = 'wreck', " +
                             fields + " }"}}});
  return loaded.faults.size() == 1 ? loaded.faults[0] : testing::PrintToString(loaded.faults);
}

TEST(Sections, EachMistakeInAShapeGetsOneErrorThatNamesIt) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"mass = 1, shape = 'circle'", "'shape' must be \"disc\" or a list of points"},
      {"mass = 1, shape = { { 0, 0 }, { 1, 0 }, { 0, 0 } }", "'shape' must have at least 3 different points"},
      {"mass = 1, shape = { { 0, 0 }, { 1, 1 }, { 2, 2 } }", "'shape' must enclose some area"},
      {"mass = 1, shape = { { 0, 0 }, { 1, 1 }, { 1, 0 }, { 0, 2 } }", "'shape' must not cross or touch itself"},
      {"mass = 1, shape = { { 0, 0 }, { 30, 0 }, { 0, 1 } }", "'shape' must be from -2 to 2 radii"},
      {"shape = tri", "missing field 'mass'"},
      {"sections = {}", "missing field 'mass'"},
      {"sections = { a = { mass = 1 } }", "missing field 'sections.a.shape'"},
      {"sections = { bow = part, aft = part }, seams = { s = { between = { 'bow', 'afr' } } }",
       "unknown section 'afr' (did you mean 'aft'?)"},
      {"sections = { a = part }, seams = { s = { between = { 'a', 'a' } } }",
       "'seams.s.between' must name two different sections"},
      {"sections = { a = part, b = part, c = part }, seams = { s = { between = { 'a', 'b' } } }",
       "no seams join the section 'c' to 'a'"},
  };
  for (const auto& [fields, message] : cases) {
    const std::string fault = fault_in_object(fields);
    EXPECT_TRUE(fault.starts_with("a/objects/x.lua:2: error: " + message)) << fields << " gave " << fault;
  }
  EXPECT_EQ(fault_in_object("fixed = true, shape = { { 0, 0 }, { 0, 1 }, { 1, 0 }, { 0, 0 } }"), "{}");
}

TEST(Sections, ANewSpriteDropsTheInheritedShapeAndANewMassScalesTheSections) {
  const Loaded loaded({{
      {"objects/tanker_wreck.lua", "return { based_on = 'tanker_wreck', mass = 450, price = 7600 }"},
      {"objects/redrawn.lua", "return { based_on = 'tanker_wreck', sprite = 'objects/hulk.svg' }"},
      {"objects/same.lua", "return { based_on = 'tanker_wreck', sprite = 'objects/tanker_wreck.svg' }"},
      {"objects/round.lua", "return { based_on = 'tanker_wreck', shape = 'disc' }"},
      {"ships/dray.lua", "return { based_on = 'dray', sprite = false }"},
  }});
  ASSERT_THAT(loaded.faults, IsEmpty());
  const auto object = [&](const char* id) { return loaded.data.catalog.get<ObjectDef>(id); };
  EXPECT_EQ(object("tanker_wreck")->sections.at(0).mass, 55);
  EXPECT_EQ(object("tanker_wreck")->sections.at(0).price, 1800);
  EXPECT_EQ(object("same")->seams.size(), 2U);
  EXPECT_TRUE(object("redrawn")->sections.empty() && object("redrawn")->seams.empty());
  EXPECT_NEAR(signed_area(object("redrawn")->outlines.at(0)), signed_area(object("hulk")->outlines.at(0)), 0.25);
  EXPECT_TRUE(object("round")->sections.empty() && !object("round")->shape);
  EXPECT_FALSE(loaded.ship("dray").shape);
}

TEST(Sections, EveryStockHullWithASpriteGivesItsOwnShape) {
  const Loaded loaded;
  const auto check = [](const auto& def_table) {
    for (const auto& [id, table] : def_table.tables)
      EXPECT_TRUE(!table.find("sprite") || table.find("shape") || table.find("sections")) << id;
  };
  check(loaded.data.catalog.def_table<ShipDef>());
  check(loaded.data.catalog.def_table<ObjectDef>());
}

TEST(Sections, ASectionHearsOfItsOwnHitsAndKeepsItsMemoryWhenItComesAway) {
  for (const char* hull : {"'lighter'", "{ based_on = 'lighter', mass = 800 }"}) {
    EXPECT_EQ(
        run_lua_with_prints(kShoot + ("world.spawn(" + std::string(hull) + ", { pos = { -25, 9000 } })") +
                                "shoot(-60); shoot(60); shoot(5); shoot(5); shoot(5)",
                            kBargeMod),
        "stern hit\tbow+stern\t-\t1\nbow hit\tbow+stern\t-\t1\nbow hit\tbow+stern\t-\t2\nbow hit\tbow+stern\t-\t3\n"
        "bow hit\tbow\t-\t4\nwhole seam\tstern\twaist\t1\nbow seam\tbow\twaist\t5\n");
  }
}

TEST(Sections, AMissionHearsOfTheCutAndCanStillDeliverItsLoad) {
  const Files mod{{"missions/carve.lua", R"(return { offer = { at = "script" }, reward = 100, stages = { {
    start = function(m) m.load = world.spawn("tanker_wreck", { near = player.ship }) end,
    tow = "m.load", to = "haven",
    on = { seam = function(m, e) print(e.ship == m.load, e.seam, e.piece.name, e.piece.reserved) end } } } })"}};
  EXPECT_EQ(run_lua_with_prints(R"(
    game.new{}
    assert(player.takeoff() and player.begin_mission("carve"))
    local load = player.ship:nearest({ kind = "wreck" })
    load:cut("fore")
    world.tether(player.ship, load)
    assert(player.travel("haven"))
    print(player.credits)
  )",
                                mod),
            "true\tfore\tTanker's bow\ttrue\n2600\n");
}

TEST(Sections, ASaveInTheMiddleOfACutGoesOnBitForBit) {
  const auto hashes = [](const std::string& pause) {
    return run_lua_with_prints(std::string("game.new{}; assert(player.takeoff())") + kShoot +
                                   "local function pause() " + pause +
                                   R"( print(sim.hash()) end
      local wreck = world.spawn({ based_on = "lighter", contents = { ore = 7 } }, { pos = { -25, 9000 }, spin = 0.5 })
      local tug = world.spawn("dray", { pos = { 260, 9000 }, heading = 180 })
      assert(tug:harpoon(wreck))
      shoot(5); pause(); shoot(5); pause()
      assert(wreck.seams.waist == 0.8 and #wreck.tethers == 1)
      shoot(5); pause()
      assert(#wreck.sections == 1 and #tug.tethers == 1)
      tug:control({ thrust = -1 })
      local tanker = world.spawn("tanker_wreck", { pos = { 0, 12000 }, spin = 20 })
      tanker:cut("aft"); pause()
      tanker:damage(1e9)
      world.spawn("barge", { pos = { 0, 14000 } }):damage(1e9)
      sim.wait(0.2); pause(); sim.wait(3); pause()
    )",
                               kBargeMod);
  };
  const std::string unbroken = hashes("");
  EXPECT_THAT(unbroken, testing::Not(HasSubstr("error")));
  EXPECT_EQ(hashes("game.save('s'); game.load('s')"), unbroken);
}

TEST(Sections, APieceWaitsOutOfPlayWhileItsModIsAway) {
  const Scratch saves;
  const Loaded modded({kBargeMod});
  const std::string count = "print(#player.ship:nearby({ kind = 'wreck', range = 600 }))";
  EXPECT_THAT(play(modded,
                   R"(game.new{}; assert(player.takeoff()); player.ship:place({ pos = { 0, 9000 } })
    world.spawn("lighter", { pos = { 0, 9200 } }):cut("waist"); game.save("s"))" +
                       count,
                   saves.path),
              "2\n");
  EXPECT_THAT(play(Loaded(), "game.load('s'); sim.wait(1); game.save('s')" + count, saves.path),
              testing::EndsWith("until they are back\n0\n"));
  EXPECT_EQ(play(modded, "game.load('s')" + count, saves.path), "2\n");
}

TEST(Sections, AModsOwnDebrisIsStillLeftAndItsRulesCanTurnFragmentsOff) {
  const auto remains = [](const std::string& wreckage) {
    return run_lua(R"(
      local watcher = world.spawn("dray", { pos = { 0, 500 } })
      world.spawn({ based_on = "mule", radius = 36 }):damage(1e9)
      sim.wait(0.1)
      print(#watcher:nearby({ kind = "debris" }), #watcher:nearby({ kind = "pod" })))",
                   {{"rules/game.lua", "return { based_on = 'game', wreckage = { " + wreckage + " } }"}});
  };
  EXPECT_THAT((std::vector{remains(""), remains("debris = 'cargo_pod'"), remains("debris = false"),
                           remains("most_pieces = 1")}),
              ElementsAre("3\t0\n", "3\t3\n", "0\t0\n", "1\t0\n"));
}

}  // namespace
}  // namespace towline::test
