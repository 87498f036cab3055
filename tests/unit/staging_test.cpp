// What scripts can do to ships and to the scene, and how all of it is released.
#include <gmock/gmock.h>

#include "support.hpp"

namespace towline::test {
namespace {

using testing::HasSubstr;

/// Plays a mission called "scene" from flight in open space. `facts()` gives its entry in `player.missions`.
std::string with_scene(const std::string& fields, const std::string& script, Files mod = {}) {
  mod["missions/scene.lua"] = "return { offer = { at = 'script' }, " + fields + " }";
  return run_lua(R"(
    local function facts() return require("autoplay").find("scene") end
    local function reload() local before = sim.hash() game.save("a") game.load("a") assert(sim.hash() == before) end
    game.new() player.takeoff() player.ship:place({ pos = { 0, 2e4 } })
    local me = player.ship
    assert(player.begin_mission("scene")) )" +
                     script,
                 mod);
}

constexpr const char* kStagedEverything = R"(stages = { { id = "held", survive = 1000, traffic = false,
    spawn = { a = { ship = "mule", faction = "guild", near = "player" } },
    start = function(m)
      m.a:set({ hostile = true, invulnerable = true, hidden = true, name = "Ghost" })
      player.ship:modify("slow", { multiply = { armour = 2 } })
      player.lock_controls(true)
      player.allow({ landing = false })
    end } },
  signals = { finish = function() mission.finish() end, fail = function() mission.fail() end,
    crash = function() assert(campaign.mended) end })";

constexpr const char* kShowStaging = R"(local a = facts().m.a
  local function show()
    print(a:attitude(me), a.invulnerable, a.hidden, me.max_armour, (me:hold()), (player.engage("tern")))
  end )";
constexpr const char* kInForce = "hostile\ttrue\ttrue\t640.0\tfalse\tfalse\n";
constexpr const char* kReleased = "neutral\tfalse\tfalse\t320.0\ttrue\ttrue\n";

TEST(Staging, IsReleasedHoweverTheMissionEnds) {
  for (const char* ending : {"world.signal('finish')", "world.signal('fail')", "player.abort('scene')"}) {
    EXPECT_EQ(
        with_scene(kStagedEverything, std::string(kShowStaging) + "world.add_standing('guild', -25) reload() show() " +
                                          ending + " show() print(a.name)"),
        std::string(kInForce) + kReleased + "Ghost\n")
        << ending;
  }
}

TEST(Staging, IsReleasedWhileTheMissionIsSuspendedAndComesBack) {
  EXPECT_THAT(with_scene(kStagedEverything, std::string(kShowStaging) + R"(world.add_standing("guild", -25)
                world.signal("crash") reload() show()
                campaign.mended = true assert(player.retry("scene")) show() print(player.autopilot))"),
              testing::EndsWith(std::string(kReleased) + kInForce + "false\n"));
}

TEST(Staging, IsReleasedWhenTheModIsGone) {
  const Scratch saves;
  const Loaded with({{{"missions/scene.lua", std::string("return { ") + kStagedEverything + " }"}}});
  ASSERT_EQ(play(with, "game.new() player.takeoff() game.save('a')", saves.path), "");
  constexpr const char* kLook = "game.load('a') print(player.ship.max_armour, (player.ship:hold())) game.save('a')";
  EXPECT_THAT(play(Loaded(), kLook, saves.path), testing::EndsWith("320.0\ttrue\n"));
  EXPECT_EQ(play(with, kLook, saves.path), "640.0\tfalse\n");
}

TEST(Staging, AHandlerThatFailsStagesNothing) {
  EXPECT_THAT(
      with_scene(
          R"(stages = { { survive = 9 } }, signals = { go = function()
                player.ship:push({ 1e4, 0 }) player.ship:add_cargo({ ore = 1 }) player.ship:set({ hidden = true })
                player.give_outfit("gyro") player.lock_controls(true) error("no") end })",
          R"(world.signal("go") print(me.vel.x, me.hidden, player.cargo.ore, player.has_outfit("gyro"), me:hold()))"),
      testing::EndsWith("0.0\tfalse\t0\tfalse\ttrue\n"));
}

TEST(Staging, LockedControlsAreDroppedAndTheMissionsOrdersEndWithTheLock) {
  EXPECT_EQ(with_scene(R"(stages = { { survive = 99 } }, signals = {
                lock = function() player.lock_controls(true) end, free = function() player.lock_controls(false) end,
                fly = function() player.ship:move_to({ 5000, 2e4 }) end })",
                       R"(me:control({ thrust = 1 }) world.signal("lock") sim.wait(1) print(me.vel:length())
                          world.signal("fly") sim.wait(1) print(me.order, me.vel.x > 10)
                          world.signal("free") print(me.order))"),
            "0.0\nmove\ttrue\nnone\n");
}

TEST(Staging, WithNoAutopilotThePlayerCanStillLandAndJumpFromCloseBy) {
  EXPECT_EQ(with_scene("stages = { { survive = 999, start = function() player.allow({ autopilot = false }) end } }", R"(
    print(player.engage("haven"))
    me:place({ pos = world.port("haven").pos + { 0, 250 } })
    print(player.travel("haven"), player.engage("verge"))
    player.takeoff()
    for _, beacon in ipairs(world.beacons) do if beacon.id == "verge" then me:place({ pos = beacon }) end end
    player.travel("verge_station") print(world.system, player.port))"),
            "false\tthere is no autopilot now, so fly to the port by hand\n"
            "true\tfalse\tthere is no autopilot now, so fly to the beacon by hand\nverge\tnil\n");
}

TEST(Staging, AStageWithNoTrafficEmptiesItsSystemUntilItEnds) {
  EXPECT_EQ(with_scene("stages = { { survive = 100, traffic = false, system = 'alder' } }", R"(
    local function count() return #me:nearby({ kind = "ship", range = 1e5 }) end
    print(count()) sim.wait(99) print(count()) sim.wait(60) print(count() > 0))"),
            "0\n0\ntrue\n");
}

TEST(Staging, OnlyAMissionCanSetWhatEndsWithOne) {
  EXPECT_THAT(run_lua("world.music('music_port')"), HasSubstr("only a mission that has begun"));
}

TEST(Traits, AHiddenShipIsLostToRadarPilotsMissilesAndTheHarpoon) {
  EXPECT_EQ(run_lua(R"(
    local prey = world.spawn("mule", { faction = "guild" })
    local hunter = world.spawn("dray", { faction = "wreckers", ai = "fighter", pos = { 900, 0 }, heading = 180,
      outfits = { "dart_rack", "pulse_turret", "harpoon" } })
    local function missile_hits(hide)
      prey:repair() prey:place({ pos = { 0, 0 }, vel = { 0, 0 } }) hunter:place({ pos = { 900, 0 }, heading = 180 })
      hunter:set_target(prey) hunter:control({ secondary = true }) sim.tick() hunter:control({})
      prey:set({ hidden = hide }) prey:place({ pos = { 0, 250 } }) sim.wait(6)
      return prey.health < 1
    end
    sim.wait(0.5) print(hunter.target == prey)
    prey:set({ hidden = true }) sim.wait(0.5)
    print(hunter.target, hunter.order, hunter:nearest(), hunter:attack(prey))
    hunter:place({ pos = { 150, 0 }, vel = { 0, 0 }, heading = 90 }) hunter:harpoon() sim.wait(1) print(#prey.tethers)
    hunter:set_ai(nil) prey:set({ hidden = false }) sim.wait(8)
    print(missile_hits(false), missile_hits(true)))"),
            "true\nnil\thold\tnil\tfalse\tthe other ship is hidden\n0\ntrue\tfalse\n");
}

TEST(Traits, AFriendStaysOneAnInvulnerableShipStaysWholeAndAStagedEnemyCostsNoStanding) {
  EXPECT_EQ(with_scene("stages = { { survive = 99 } }", R"(
    local raider = world.spawn("shrike", { faction = "wreckers", ai = "fighter", near = me })
    sim.wait(0.5) raider:set({ friendly = true, invulnerable = true }) raider:damage(1e6, me) sim.wait(0.5)
    print(raider:attitude(me), raider.order, raider.health)
    local guard, before = world.spawn("mule", { faction = "guild", near = me }), world.standing("guild")
    guard:set({ hostile = true }) guard:damage(1e6, me)
    print(guard.disabled, world.standing("guild") == before))"),
            "friendly\thold\t1.0\ntrue\ttrue\n");
}

TEST(Modifiers, AddThenMultiplyReplaceByNameWearOffAndHaveALimit) {
  EXPECT_EQ(run_lua(R"(local ship = world.spawn("dray")
    local mass = ship.mass
    ship:modify("a", { add = { fuel = 10 } }) ship:modify("b", { multiply = { fuel = 2, mass = 2 }, seconds = 1 })
    print(ship.max_fuel, ship.mass / mass)
    ship:modify("a", { add = { fuel = -1e9 } }) print(ship.max_fuel)
    ship:modify("a") sim.wait(1.1) print(ship.max_fuel, ship.mass == mass)
    for i = 1, 32 do assert(ship:modify("m" .. i, { add = { fuel = 1 } })) end
    print(ship:modify("m1", { add = { fuel = 2 } }), ship:modify("more", { add = { fuel = 1 } })))"),
            "220.0\t2.0\n0.0\n100.0\ttrue\ntrue\tfalse\tthe limit of 32 traits and modifiers on one ship is reached\n");
}

TEST(Pushes, ChangeMomentumAndSpinByTheImpulse) {
  EXPECT_EQ(run_lua(R"(local hulk = world.spawn("hulk")
    hulk:push({ 0, 500 }, hulk.pos + { 20, 0 })
    print(("%.6f %.6f"):format(hulk.vel.y * hulk.mass, math.rad(hulk.spin) * hulk.inertia)))"),
            "500.000000 10000.000000\n");
}

TEST(Journeys, AShipTakesItsTowAndWaitsUnderTheSameHandle) {
  EXPECT_EQ(with_scene(R"(stages = { { survive = 9999, start = function(m)
                m.tug = world.spawn("dray", { pos = { 1500, 1500 }, ai = "trader" })
                m.pod = world.spawn("cargo_pod", { pos = { 1400, 1500 } })
                world.tether(m.tug, m.pod) m.tug:travel("verge_station") end } },
              on = { arrive = function(m, e) campaign.arrived = e.port end })",
                       R"(local m = facts().m
    sim.wait(2) reload() print(m.tug.order, m.tug.system)
    sim.wait(90) reload() print(m.tug.system, m.pod.system, campaign.arrived, #m.tug.tethers)
    assert(m.tug:travel("haven")) print(m.tug.system, m.tug.arriving)
    sim.wait(90) print(campaign.arrived, m.tug:travel("alder"))
    m.tug:travel("pippin") player.teleport("verge") print(m.tug.system))"),
            "travel\talder\nverge\tverge\tverge_station\t1\nalder\ttrue\nhaven\tfalse\tit is already there\npippin\n");
}

TEST(Speech, TheRadioDoesNotStopTimeIsLoggedAndEndsAStageThatHasNothingElse) {
  EXPECT_EQ(with_scene(R"(stages = { { radio = { { odile = "One." }, "Two." } }, { survive = 99 } })", R"(
    print(player.talk) sim.wait(1) reload() print(player.message:sub(-6), facts().stage)
    sim.wait(2) print(player.message, facts().stage) sim.wait(2) print(facts().stage))"),
            "nil\n: One.\t1\nTwo.\t1\n2\n");
}

TEST(Speech, AnAbortedCutsceneFallsSilentAndGivesBackThePanels) {
  EXPECT_EQ(with_scene("stages = { { radio = { 'One.', 'Two.' }, start = function() player.lock_controls(true) end } }",
                       R"(sim.wait(0.5) print(player.message, player.panel("stores"))
                          player.abort("scene") sim.wait(10) print(player.message, #player.panel("stores")))"),
            "One.\tnil\nGiven up: scene.\t1\n");
}

TEST(Vectors, HaveArithmeticAndStayVectorsInSavedTables) {
  EXPECT_EQ(run_lua(R"(local v = vec(3, 4)
    print(v + { 1, 1 }, { x = 1, y = 1 } - v, 2 * v, v / 2, -v, v:length(), v:dot({ 1, 1 }), vec(0, 0):unit())
    print(vec(0, 2):angle(), math.floor(v:rotated(90).x + 0.5), getmetatable(v), pcall(function() return v * v end) == false)
    print(setmetatable(v, { __index = { length = 7 } }).length, vec(1, 0):length()))"),
            "vec(4.0, 5.0)\tvec(-2.0, -3.0)\tvec(6.0, 8.0)\tvec(1.5, 2.0)\tvec(-3.0, -4.0)\t5.0\t7.0\tvec(0.0, 0.0)\n"
            "90.0\t-4\tnil\ttrue\n7\t1.0\n");
  EXPECT_EQ(
      with_scene("stages = { { survive = 9, start = function(m) m.v, m.t = player.ship.pos, { x = 1, y = 2 } end } }",
                 "reload() print(facts().m.v:length(), facts().m.t.length)"),
      "20000.0\tnil\n");
}

TEST(Definitions, AreReadWithPatchesAndDefaultsAndNoFunctions) {
  EXPECT_EQ(run_lua(R"(local dray = world.def("ships", "dray")
    print(dray.id, dray.mass, dray.fuel, dray.slots[2].size, dray.on.pulse, world.def("ships", "nothing"))
    dray.mass = 1 print(world.def("ships", "dray").mass, world.rules.travel.jump_fuel, world.rules.towing.snag_time > 0)
    for _, kind in ipairs({ "ships", "objects", "outfits", "systems", "missions", "courses", "skirmishes", "ai", "hud" }) do
      for _, id in ipairs(world.ids(kind)) do assert(world.def(kind, id).id == id) end
    end)",
                    {{"ships/dray.lua", "return { based_on = 'dray', mass = 99, on = { pulse = function() end } }"},
                     {"rules/game.lua", "return { based_on = 'game', travel = { jump_fuel = 7 } }"}}),
            "dray\t99\t100\tsmall\tnil\tnil\n99\t7\ttrue\n");
}

TEST(Calendar, CountsMonthsAndOffersWaitTheirDays) {
  EXPECT_EQ(
      with_scene("stages = { { survive = 15 } }", R"(
    sim.wait(39) print(player.mission("sequel"), campaign.days)
    sim.wait(2) print(player.mission("sequel"))
    sim.wait(30) print(world.date.days, world.date.year, world.date.month, world.date.day, campaign.days))",
                 {{"rules/game.lua", R"(return { based_on = "game",
                          calendar = { day = 10, year = 5, months = { { name = "A", days = 2 }, { name = "B", days = 3 } } } })"},
                  {"missions/sequel.lua", R"(return { offer = { at = "auto", after = { "scene" }, after_days = 3 },
                          on = { day = function() campaign.days = (campaign.days or 0) + 1 end } })"}}),
      "nil\tnil\nactive\n7\t6\t2\t1\t3\n");
}

TEST(Factions, AChangeTakesEffectIsSavedAndEndsWithTheCareer) {
  EXPECT_EQ(with_scene("stages = { { survive = 99 } }", R"(
    local function show()
      local a, b = world.spawn("mule", { faction = "guild" }), world.spawn("mule", { faction = "salvors" })
      print(a:attitude(b), a.faction, world.def("factions", "guild").name, world.standing("guild"))
    end
    world.add_standing("guild", 5)
    world.change_faction("guild", { name = "Old Guild", enemies = { "salvors" } })
    show() reload() show()
    print(pcall(world.change_faction, "guild", { enemies = { "nobody" } }) == false)
    game.new() show())"),
            "hostile\tguild\tOld Guild\t30.0\nhostile\tguild\tOld Guild\t30.0\ntrue\nneutral\tguild\tGuild\t25.0\n");
}

TEST(Contraband, IsSeizedWithAFineOnlyInRangeAndInSight) {
  EXPECT_EQ(
      with_scene("on = { scan = function(m, e) campaign.found = e.contraband and e.contraband.spirits or 0 end }", R"(
    local guard = world.spawn("harrier", { faction = "guild", pos = me.pos + { 600, 0 } })
    player.pay(10000) assert(me:add_cargo({ spirits = 2, ore = 1 }) and not me:add_cargo({ ore = 99 }))
    local credits, standing = player.credits, world.standing("guild")
    print(guard:scan(me)) guard:place({ pos = me.pos + { 300, 0 } })
    me:set({ hidden = true }) print(guard:scan(me)) me:set({ hidden = false })
    print(guard:scan(me), campaign.found, player.cargo.spirits, player.cargo.ore, standing - world.standing("guild"))
    print(credits - player.credits == world.def("commodities", "spirits").price, guard:scan(me), campaign.found))",
                 {{"factions/guild.lua", "return { based_on = 'guild', illegal = { 'spirits' } }"}}),
      "false\tit is out of range\nfalse\tthere is nothing to scan\ntrue\t2\t0\t1\t5.0\ntrue\ttrue\t0\n");
}

TEST(Locker, TakesWhatCannotBeFittedAndSwapsWithSlots) {
  EXPECT_EQ(run_lua(R"(game.new()
    local function show() print(player.ship.slots[2].outfit, table.concat(player.locker, " ")) end
    player.give_outfit("gyro") player.give_outfit("shield_coil") player.give_outfit("anchor_winch") show()
    game.save("a") game.load("a")
    print(player.press("locker", "Fit in place of")) show() print(player.equip(2, "anchor_winch"))
    local credits = player.credits
    assert(player.sell_outfit("anchor_winch")) print(player.credits - credits == world.resale("anchor_winch"))
    assert(player.take_outfit("gyro") and player.take_outfit("shield_coil")) show()
    print(player.take_outfit("gyro"), player.panel("locker")))"),
            "gyro\tshield_coil anchor_winch\ntrue\nshield_coil\tanchor_winch gyro\nfalse\tthat does not fit this slot\n"
            "true\nnil\t\nfalse\tnil\n");
}

TEST(Locker, TakingAnOutfitInFlightKeepsTheOtherHarpoonsLine) {
  EXPECT_EQ(with_scene("stages = { { survive = 99 } }", R"(
    local hulk = world.spawn("hulk", { pos = me.pos + { 180, 0 } })
    me:harpoon(hulk) sim.wait(1)
    assert(player.take_outfit("rivet_gun")) sim.wait(1) reload() print(#me.tethers)
    assert(player.take_outfit("harpoon")) sim.wait(1) print(#me.tethers))"),
            "1\n0\n");
}

TEST(Talk, FunctionsMakePagesAndLeaveOutChoicesWhichKeepTheirNumbers) {
  EXPECT_EQ(with_scene(R"(stages = {
      { start = function(m) m.n = 7 end, talk = function(m) return { tr("Page {}", m.n) } end,
        choices = { { text = "A", when = function(m) return m.n ~= 7 end }, { text = "B" } } },
      { talk = function() end },
      { start = function() mission.say({ "Again" }, { { text = "C", when = false }, { text = "D", when = function(m) return m.n end } }) end,
        on = { answer = function() mission.next() end } },
      { start = function() mission.ask({ kind = "number", text = "How many?", least = 2, most = 9 }) end } },
    on = { answer = function(m, e) campaign.said = e.value or e.choice end })",
                       R"(
    for _ = 1, 2 do
      reload() print(player.talk.pages[1], table.concat(player.talk.choices)) player.answer(1) print(campaign.said)
    end
    reload() print(player.talk.asks, player.answer(10)) print(player.answer("3x") == false, player.answer(4), campaign.said))"),
            "Page 7\tB\n2\nAgain\tD\n2\nnumber\tfalse\tgive a whole number from 2 to 9\ntrue\ttrue\t4\n");
}

TEST(Talk, AnOffersChoiceCanDeclineOrChooseTheFirstStage) {
  const Files mod{{"missions/deal.lua", R"(return {
    offer = { at = "bar", port = "haven", talk = function(m) return { tr("Hello, {}.", verbatim(player.name)) } end,
      choices = { { text = "No", decline = true }, { text = "Rich", when = function() return player.credits > 1e9 end },
        { text = "Later", next = "b" } } },
    on = { answer = function(m, e) m.choice = e.choice end },
    stages = { { survive = 9 }, { id = "b", survive = 9, start = function(m) campaign.seen = m.choice end } } })"}};
  EXPECT_EQ(run_lua(R"(game.new({ pilot = "Ada" }) game.save("a") game.load("a")
    for _, offer in ipairs(player.offers) do
      if offer.id == "deal" then print(offer.pages[1], table.concat(offer.choices, " ")) end
    end
    print(player.accept("deal", 1), player.mission("deal"))
    game.load("a") print(player.accept("deal"), require("autoplay").find("deal").stage_id, campaign.seen))",
                    mod),
            "Hello, Ada.\tNo Later\ntrue\tnil\ntrue\tb\t3\n");
}

/// A stage with a pod beside the player, who has a line on it.
std::string with_pod(const std::string& stage, const std::string& script) {
  return with_scene(R"(stages = { { system = "alder", )" + stage + R"(, start = function(m)
      m.pod, m.spot = world.spawn("cargo_pod", { pos = { 100, 2e4 } }), vec(3000, 2e4)
      m.line = world.tether(player.ship, m.pod)
    end } },
    signals = { say = function(_, data) mission.objective(data.text, data.keys) end })",
                    "sim.tick() local m = facts().m " + script);
}

TEST(Guidance, ThePointerLeadsOnlyWhereTheStageWantsTheLoad) {
  const std::string show = "print(player.cue ~= nil and player.cue.change.x > 0)";
  EXPECT_EQ(with_pod("tow = 'm.pod', pos = 'm.spot'", show), "true\n");
  EXPECT_EQ(with_pod("tow = 'm.pod', pos = 'm.spot', pointer = false", "print(player.cue)"), "nil\n");
  EXPECT_EQ(with_pod("mark = { 'm.spot' }, on = { day = function() end }", show), "true\n");
  EXPECT_EQ(with_pod("mark = { 'm.pod' }, on = { day = function() end }", "print(player.cue)"), "nil\n");
}

TEST(Guidance, AHandlersKeysReplaceTheStagesAndAreSaved) {
  EXPECT_EQ(with_pod("tow = 'm.pod', pos = 'm.spot', keys = { 'thrust', 'left' }", R"(
    local function say(data)
      world.signal("say", data) sim.tick() reload()
      print(table.concat(facts().keys, " "), player.cue ~= nil)
    end
    say({ text = "Wait", keys = {} })
    say({ text = "Go", keys = { "thrust" } })
    say({})
    me:let_go()
    print(facts().keys[1]))"),
            "\tfalse\nthrust\ttrue\nthrust left\ttrue\nharpoon\n");
  EXPECT_THAT(with_pod("survive = 9", "world.signal('say', { keys = { 'thurst' } }) sim.tick() print(facts().fault)"),
              HasSubstr("unknown key 'thurst' (did you mean 'thrust'?)"));
}

TEST(Guidance, ALoadThatIsTooFastInItsRingDoesNotCountAndTheObjectiveSaysSo) {
  EXPECT_EQ(with_pod("tow = 'm.pod', pos = 'm.spot', speed = 10, objective = 'Park it'", R"(
    me:place({ pos = m.spot, vel = { 20, 0 } }) sim.tick()
    print(facts().objective)
    me:place({ vel = { 5, 0 } }) sim.tick()
    print(player.mission("scene")))"),
            "Slow the load to under 10 m/s in the ring. Now 20 m/s\ndone\n");
}

TEST(Staging, AFailureTellsItsHandlerWhy) {
  EXPECT_EQ(with_scene(R"(stages = { { survive = 9, start = function() mission.fail(tr("Lost {}", 2)) end } },
    on = { fail = function(_, e) campaign.why = e.reason end })",
                       "sim.tick() print(campaign.why)"),
            "Lost 2\n");
}

TEST(Staging, AFixedObjectRefusesToBeMovedButMayBeTurned) {
  EXPECT_EQ(run_lua(R"(local post = world.spawn("site_dolphin")
    print(post:place({ pos = { 50, 0 } }))
    print(post:place({ heading = 90 }), post.pos.x, post.heading))"),
            "false\tit cannot be moved\ntrue\t0.0\t90.0\n");
}

/// Saves a mission at version 1, and loads it twice under the given file.
std::string after_update(const std::string& fields) {
  const Scratch saves;
  const auto mod = [](const std::string& text) { return Files{{"missions/old.lua", "return { " + text + " }"}}; };
  play(Loaded({mod("stages = { { id = 'first', survive = 99, start = function(m) m.n = 1 end } }")}),
       "game.new() game.save('a')", saves.path);
  return play(Loaded({mod(fields)}), R"(game.load("a") game.save("b") game.load("b")
    local old = require("autoplay").find("old")
    print(player.mission("old"), old and old.stage_id, old and old.m.n))",
              saves.path);
}

TEST(MissionVersions, MigrateRunsOnceAndCanRenameRestartOrEnd) {
  const std::string stages =
      "version = 3, stages = { { id = 'new', survive = 9, start = function(m) m.n = m.n + 100 end } }, ";
  EXPECT_EQ(after_update(stages +
                         "migrate = function(m, from) m.n = m.n + from return mission.stage == 'first' and 'new' end"),
            "active\tnew\t2\n");
  EXPECT_EQ(after_update(stages + "migrate = function() mission.go('new') end"), "active\tnew\t101\n");
  EXPECT_EQ(after_update(stages + "migrate = function() mission.finish() end"), "done\tnil\tnil\n");
  EXPECT_EQ(after_update(stages), "suspended\tfirst\t1\n");
  EXPECT_EQ(after_update("version = 2, stages = { { id = 'first', survive = 9 } }"), "active\tfirst\t1\n");
  EXPECT_THAT(
      after_update(
          "version = 2, stages = { { id = 'first', survive = 9 } }, migrate = function(m) m.n = 5 error('x') end"),
      testing::EndsWith("suspended\tfirst\t1\n"));
}

}  // namespace
}  // namespace towline::test
