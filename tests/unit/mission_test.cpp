#include <gmock/gmock.h>

#include "support.hpp"

namespace towline::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Runs a scenario in a new game, with one mission called "job".
std::string with_job(const std::string& mission, const std::string& scenario, Files more = {}) {
  more["missions/job.lua"] = mission;
  return run_lua(
      "local autoplay = require('autoplay'); game.new{}\n"
      "local function job() return autoplay.find('job') end\n" +
          scenario,
      more);
}

constexpr const char* kSeedGrain = R"(return {
  title = "Seed grain for Tern", offer = { at = "board", port = "haven" },
  cargo = { grain = 8 }, deadline = 600, reward = 4000, stages = { { land = "tern" } },
})";

TEST(Missions, ACargoJobPaysOnceAndItsCargoCannotBeSold) {
  EXPECT_EQ(with_job(kSeedGrain, R"(
    print(player.mission("job"), player.accept("job"))
    print(player.cargo.grain, player.sell("grain", 1))
    print(job().objective, job().markers[1].port, job().time_left)
    assert(player.travel("tern") and player.travel("haven"))
    print(player.mission("job"), player.credits, player.cargo.grain, player.accept("job"))
    player.travel("tern")
    print(player.credits)
  )"),
            "nil\ttrue\n8\tfalse\tyou have 0 t of it to sell\nLand at Tern\ttern\t600.0\n"
            "done\t6500\t0\tfalse\tthat is not on offer here\n6500\n");
}

TEST(Missions, AJobThatDoesNotFitSaysWhyAndOneThatFailsIsOfferedAgain) {
  EXPECT_EQ(with_job(kSeedGrain, R"(
    player.buy("grain", 15)
    print(player.accept("job"))
    player.sell("grain", 10)
    assert(player.accept("job") and player.abort("job"))
    print(player.mission("job"), player.cargo.grain, player.accept("job"))
    sim.wait(599.9)
    print(player.mission("job"))
    sim.wait(0.2)
    print(player.mission("job"), player.message)
    assert(player.accept("job"))
    player.ship:unload()
    print(player.message)
  )"),
            "false\tit needs 8 t of room, and the hold has 5 t\nfailed\t5\ttrue\nactive\n"
            "failed\tFailed: Seed grain for Tern. Time ran out.\nFailed: Seed grain for Tern. The cargo was lost.\n");
}

TEST(Missions, OffersFollowTheirConditions) {
  const auto offer = [](const std::string& fields) {
    return "return { offer = { " + fields + " }, stages = { { land = 'tern' } } }";
  };
  EXPECT_EQ(with_job(offer("port = 'haven'"), R"(
    local function show()
      local ids = {}
      for _, offer in ipairs(player.offers) do ids[#ids + 1] = offer.id:match('^x_(.*)') end
      table.sort(ids)
      print(table.concat(ids, " "))
    end
    show()
    player.accept("job"); campaign.ready = true; show()
    world.add_standing("guild", 30); player.travel("tern"); show()
    player.takeoff(); show()
  )",
                     {{"missions/x_after.lua", offer("after = { 'job' }")},
                      {"missions/x_unless.lua", offer("unless = { 'job' }")},
                      {"missions/x_farm.lua", offer("ports = { 'farm' }")},
                      {"missions/x_never.lua", offer("chance = 0")},
                      {"missions/x_theirs.lua", offer("faction = 'wreckers'")},
                      {"missions/x_liked.lua", offer("at = 'bar', standing = { guild = 50 }")},
                      {"missions/x_when.lua", offer("port = 'haven', when = function() return campaign.ready end")},
                      {"missions/x_risky.lua", offer("danger = true")},
                      {"missions/x_hail.lua", offer("at = 'hail', system = 'alder'")}}),
            "unless\nwhen\nafter farm liked\nhail\n");
}

TEST(Missions, EveryEventReachesItsHandler) {
  EXPECT_EQ(with_job(R"(
    local on = {}
    for _, name in ipairs{ "land", "takeoff", "enter", "leave", "near", "hail", "board", "attacked", "disabled",
        "destroyed", "impact", "tether", "parted", "let_go", "deliver", "trade", "answer" } do
      on[name] = function(m, e) m.seen[name] = m.seen[name] or e.port or e.system or e.choice or e.ship ~= nil end
    end
    on.abort = function() mission.signal("gone", { n = 7 }) end
    return { on = on, stages = { { start = function(m)
      m.seen = {}
      m.mark = world.spawn("barge", { pos = { -330, 400 }, disabled = true })
      mission.watch(player.ship, m.mark, 400)
      mission.say({ "Well?" }, { { text = "No" }, { text = "Yes", id = "yes" } })
    end } } })",
                     R"(
    local me, mark = player.ship, job().m.mark
    player.answer("yes"); player.buy("grain", 1); player.takeoff(); player.hail(mark)
    me:board(mark); sim.wait(10)
    me:attack(mark); sim.wait(3); me:hold()
    world.spawn("cargo_pod", { pos = { me.pos.x - 90, me.pos.y }, vel = { 150, 0 } }); sim.wait(2)
    local pod = world.spawn("lifeboat", { near = me, vel = { 300, 300 } })
    world.tether(me, pod, { strength = 1 }); sim.wait(6)
    pod:damage(1e6); world.spawn("shrike"):disable(); sim.tick()
    world.tether(me, world.spawn("lifeboat", { near = me })):cut()
    world.tether(me, world.spawn("lifeboat", { near = me }))
    assert(player.travel("verge_station"))
    for name, what in pairs(job().m.seen) do print(name, what) end
    player.abort("job"); print(campaign.heard, mark.alive)
  )",
                     {{"missions/ear.lua", "return { signals = { gone = function(_, e) campaign.heard = e.n end } }"}}),
            "answer\tyes\nattacked\ttrue\nboard\ttrue\ndeliver\tverge_station\ndestroyed\ttrue\ndisabled\ttrue\n"
            "enter\tverge\nhail\ttrue\nimpact\ttrue\nland\tverge_station\nleave\talder\nlet_go\ttrue\nnear\ttrue\n"
            "parted\ttrue\ntakeoff\thaven\ntether\ttrue\ntrade\thaven\n7\tfalse\n");
}

TEST(Missions, ALineGoesAlongOrIsLetGoWhenAnEndLandsJumpsOrDiesAndTheyAreTold) {
  const auto after = [](const std::string& ends, const std::string& action) {
    return with_job(
        R"(return { on = { let_go = function(m) m.told = true end }, stages = { { start = function() end } } })",
        R"(
      player.takeoff()
      local me, other = player.ship, world.spawn("shrike", { near = player.ship })
      local line = world.tether()" +
            ends + ")\n" + action + R"(
      sim.wait(1)
      print(line.intact, #me.tethers, job().m.told))");
  };
  const std::string kept = "true\t1\tnil\n";
  const std::string dropped = "false\t0\ttrue\n";
  for (const std::string travel : {"assert(player.travel('tern'))", "assert(player.travel('verge'))"})
    EXPECT_EQ(after("me, other", "other:disable(); " + travel), kept) << travel;
  for (const std::string leave : {"assert(player.travel('haven'))", "assert(other:jump())", "other:damage(1e9)"})
    EXPECT_EQ(after("other, me", leave), dropped) << leave;
  EXPECT_EQ(after("me, other", "assert(other:jump()); for _ = 1, 60 do sim.wait(1) end"), dropped);
}

constexpr const char* kEveryGoal = R"(return { offer = { port = "haven" }, reward = 100, stages = {
  { deliver = "tern", cargo = { grain = 3 } },
  { visit = "alder", pos = { 0, -900 } },
  { spawn = { boat = { object = "lifeboat", name = "Bob", near = "player" } }, approach = "m.boat" },
  { hail = "m.boat" }, { board = "m.boat" }, { hook = "m.boat" },
  { tow = "m.boat", system = "alder", pos = { 0, -2000 } },
  { tow = "m.boat", to = "haven" },
  { spawn = { sitter = { ship = "coracle", near = "player" } }, disable = "m.sitter" },
  { destroy = "m.sitter" },
  { survive = 3 },
  { spawn = { mules = { ship = "mule", count = 2, near = "player" } }, escort = "m.mules", to = "verge_station" },
  { talk = { "Done?" }, choices = { { text = "No" }, { text = "Yes", next = "home" } } },
  { start = function() mission.fail() end },
  { id = "home", land = true },
} })";

TEST(Missions, EveryGoalCanBeMetAndSavingAtEachStageChangesNothing) {
  const auto played = [](const std::string& saving) {
    return with_job(kEveryGoal,
                    "player.accept('job')\nprint(autoplay.play('job', { choices = { [13] = 2 }, saving = " + saving +
                        ", on_stage = function(m) print(m.objective) end }))\nprint(player.credits, sim.hash())");
  };
  const std::string straight = played("false");
  EXPECT_THAT(straight, HasSubstr("Deliver 3 t of grain to Tern\nFly to the marker in Alder\nApproach the Bob\n"));
  EXPECT_THAT(straight, HasSubstr("Escort the 2 that are marked to Verge Station\n\ntrue\n"));
  EXPECT_EQ(played("true"), straight);
}

TEST(Missions, ItsShipsAndLinesWaitInTheirSystemAndATimerOutlivesThem) {
  EXPECT_EQ(with_job(R"(return { stages = { {
    start = function(m)
      m.a, m.b = world.spawn("hulk", { pos = { 0, 3000 } }), world.spawn("hulk", { pos = { 200, 3000 } })
      m.line, m.dead = world.tether(m.a, m.b), world.spawn("shrike", { pos = { 0, 900 } })
      m.dead:damage(1e6)
      mission.timer(40, "late")
    end,
    timers = { late = function(m)
      m.dead:attack(player.ship)
      m.late = { world.system, m.dead.alive, world.spawn("shrike", { near = m.dead }).alive, m.a.system }
    end },
  } } })",
                     R"(
    assert(player.travel("verge_station")); game.save("s"); game.load("s")
    print(table.unpack(job().m.late))
    assert(player.travel("haven"))
    print(job().m.line.intact, job().m.a.pos.y, player.mission("job"))
  )"),
            "verge\tfalse\ttrue\talder\ntrue\t3000.0\tactive\n");
}

TEST(Missions, ADeadShipAndACycleAreSavedAndAFunctionIsReportedByItsKey) {
  EXPECT_EQ(
      with_job(
          R"(return { stages = { { start = function(m)
    m.dead = world.spawn("shrike"); world.remove(m.dead)
    m.loop = { again = m, plan = print }
  end } } })",
          "game.save('s'); game.load('s'); local m = job().m; print(m.dead.alive, m.loop.again == m, m.loop.plan)"),
      "a/missions/job.lua:1: warning: m.loop.plan is a function, which cannot be saved, so it is left out\n"
      "false\ttrue\tnil\n");
}

TEST(Missions, StateOutsideMIsAnErrorThatSaysToUseM) {
  const auto fault = [](const std::string& top, const std::string& body) {
    return with_job(top + "\nreturn { stages = { { start = function()\n" + body + "\nend } } }",
                    "print(player.mission('job'))");
  };
  EXPECT_THAT(fault("", "count = 1"),
              HasSubstr("job.lua:3: error: cannot set the global 'count', which would not be saved: keep it in m"));
  EXPECT_THAT(fault("count = 0", "count = count + 1"), HasSubstr("job.lua:3: error: cannot set the global 'count'"));
  EXPECT_THAT(fault("local n = 0", "n = n + 1"),
              HasSubstr("job.lua:2: error: this handler changed the file-level local 'n'"));
  EXPECT_THAT(fault("local t = { u = {} }", "table.insert(t.u, 1)"), HasSubstr("changed the file-level local 't'"));
  EXPECT_THAT(fault("", "rawset(_G, 'x', 1)"), HasSubstr("changed a global"));
  EXPECT_EQ(fault("local t = { 1 }", "local copy = { t[1] }; copy[1] = 2"), "active\n");
}

TEST(Missions, AFailingHandlerSuspendsItsMissionAloneAndARetryDoesNotPayTwice) {
  EXPECT_EQ(
      with_job(R"(local function check()
  assert(campaign.mended, "not yet")
end
return { deadline = 50, stages = { { on = { takeoff = function(m)
  player.pay(10); m.ship = world.spawn("shrike", { pos = { 0, 2000 } })
  check()
end } } } })",
               R"(
    player.takeoff(); sim.wait(100)
    print(player.mission("job"), player.mission("other"), player.credits, job().m.ship)
    game.save("s"); game.load("s"); campaign.mended = true
    print(player.retry("job"), player.mission("job"), player.credits, job().time_left)
  )",
               {{"missions/other.lua", "return { stages = { { land = 'tern' } } }"}}),
      "a/missions/job.lua:2: error: not yet\n  traceback:\n  a/missions/job.lua:2: in 'check'\n"
      "  a/missions/job.lua:6: in the function on line 4\nsuspended\tactive\t2500\tnil\ntrue\tactive\t2510\t50.0\n");
}

TEST(Missions, EveryKindOfRunawayIsStoppedAndAbortingStillWorks) {
  for (const char* body :
       {"while true do end", "mission.go(1)", "mission.signal('s')", "while true do world.spawn('hulk') end",
        "for i = 1, 1e5 do m[i] = i end", "while true do mission.timer(1, 't') end",
        "while true do mission.say{ 'x' } end", "local s = 'x' while true do s = s .. s end"}) {
    const std::string output = with_job(
        std::string("local function f(m) ") + body +
            " end\nreturn { signals = { s = f }, timers = { t = f }, on = { abort = function() error('no') end },"
            " stages = { { start = f } } }",
        "print(player.mission('job'), player.abort('job'), player.mission('job'))");
    EXPECT_THAT(output, HasSubstr("limit")) << body;
    EXPECT_THAT(output, HasSubstr("suspended\ttrue\tfailed\n")) << body;
  }
  EXPECT_THAT(with_job("return { stages = { { start = function() mission.start('job'); mission.finish() end } } }", ""),
              HasSubstr("limit"));
}

TEST(Missions, CheckFindsFaultsInLateStages) {
  const Loaded loaded({{{"missions/job.lua", R"(return { stages = {
    { land = "tern", next = "hom" },
    { id = "home", land = "havn" },
    { on = { destoyed = function() end } },
    { spawn = { x = { ship = "shrik" } }, destroy = "m.x", survive = 2 },
    { talk = { { odil = "Hello." } } },
  } })"}}});
  EXPECT_THAT(loaded.faults,
              ElementsAre(HasSubstr(":2: error: unknown stage 'hom' (did you mean 'home'?)"),
                          HasSubstr(":3: error: unknown port 'havn' (did you mean 'haven'?)"),
                          HasSubstr(":4: error: unknown event 'destoyed' (did you mean 'destroyed'?)"),
                          HasSubstr(":5: error: a stage has one goal"), HasSubstr(":5: error: unknown ship 'shrik'"),
                          HasSubstr(":6: error: unknown character 'odil' (did you mean 'odile'?)")));
}

TEST(Missions, AChangeToTheUniverseIsSavedAndNothingCarriesIntoANewGame) {
  EXPECT_EQ(with_job(R"(return { offer = { port = "haven" }, stages = { { start = function()
    campaign.built = true
    world.change("verge", { faction = "compact", planets = { kerb = { port = { tags = { "mine" } } } } })
    world.add_standing("compact", 9)
    mission.finish()
  end } } })",
                     R"(
    player.accept("job"); game.save("s"); game.load("s")
    print(player.travel("kerb"), world.chart("verge").faction, campaign.built, world.standing("compact"))
    print(pcall(world.change, "verge", { planets = { kerb = { port = false } } }))
    game.new{}
    print(pcall(world.port, "kerb"), world.chart("verge").faction, campaign.built, player.mission("job"), world.standing("compact"))
  )"),
            "true\tcompact\ttrue\t9.0\nfalse\tthe player is in that port\nfalse\tguild\tnil\tnil\t0.0\n");
}

TEST(Missions, WithoutItsModOrItsStageItWaitsAndThenGoesOn) {
  const Scratch scratch;
  const auto run = [&](const Files& mod, const std::string& text) { return play(Loaded({mod}), text, scratch.path); };
  const auto mod = [](const std::string& stages) {
    return Files{{"ships/skiff.lua", "return { based_on = 'coracle' }"},
                 {"missions/job.lua",
                  "return { offer = { port = 'haven' }, reward = 9, deadline = 200, stages = { " + stages + " } }"}};
  };
  const std::string tow =
      "{ id = 'tow', spawn = { s = { ship = 'skiff', disabled = true, pos = { 0, -600 } } }, tow = 'm.s', to = 'haven' "
      "}";
  ASSERT_EQ(run(mod(tow), "game.new{}; player.accept('job'); game.save('s')"), "");
  const std::string without = run({},
                                  "game.load('s'); print(player.mission('job'), player.retry('job'))\n"
                                  "player.travel('verge_station'); sim.wait(300); game.save('s')");
  EXPECT_THAT(without, HasSubstr("this save used mods that are not loaded: a"));
  EXPECT_THAT(without, HasSubstr("suspended\tfalse\tits mod is not loaded"));
  EXPECT_EQ(run(mod("{ land = true }"), "game.load('s'); print(player.mission('job'))"), "suspended\n");
  EXPECT_EQ(run(mod("{ survive = 1e6 }, " + tow),
                "game.load('s'); print(require('autoplay').play('job'), player.credits > 2300)"),
            "true\ttrue\n");
}

TEST(Missions, GivingUpATowDoesNotMakeTheHullThePlayersToSell) {
  EXPECT_THAT(with_job(R"(return { offer = { port = "haven" }, stages = {
    { spawn = { s = { ship = "mule", disabled = true, pos = { 0, -600 } } }, tow = "m.s", to = "tern" } } })",
                       R"(
    player.accept("job")
    local hull = job().m.s
    while not autoplay.hook(hull) do assert(sim.time < 3600, "never hooked the hull"); sim.wait(0.25) end
    player.abort("job"); player.travel("haven")
    print(player.sell_salvage(hull))
  )"),
              HasSubstr("false\tit is somebody else's"));
}

}  // namespace

}  // namespace towline::test
