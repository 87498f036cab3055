// What goes wrong for a player in flight: pirates, thieves, failed missions and crashes, and what is said of each.

#include "game/game.hpp"
#include "game/scenario_host.hpp"
#include "script/tools/console.hpp"
#include "support.hpp"
#include "ui/hud/prompts.hpp"

namespace towline::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::MatchesRegex;

/// Starts a pilot in empty space, far from the traffic, at the point `at(0, 0)`.
constexpr const char* kAdrift = R"(
  game.new()
  assert(player.takeoff())
  function at(x, y) return { 1e5 + x, 1e5 + y } end
  player.ship:place({ pos = at(0, 0), vel = { 0, 0 }, heading = 0 })
  player.ship:set_assist("off")
)";

std::string run_adrift(const std::string& script, const Files& mod = {}) { return run_lua(kAdrift + script, mod); }

Files script_mission(const std::string& fields) {
  return {{"missions/job.lua", "return { title = 'Job', offer = { at = 'script' }, " + fields + " }"}};
}

/// A game whose state can be looked at, which is begun by `kAdrift`.
struct AdriftGame {
  explicit AdriftGame(const Files& mod = {}) : loaded({mod}), game(loaded.data, GameOptions{}) {
    EXPECT_THAT(loaded.faults, testing::IsEmpty());
    run(kAdrift);
  }

  void run(const std::string& script) {
    const std::string helpers = "local function at(x, y) return { 1e5 + x, 1e5 + y } end ";
    for (const Console::Line& line : Console(loaded.data, host_for(game)).run(helpers + script))
      EXPECT_FALSE(line.is_error) << line.text;
  }

  void wait(double seconds) {
    for (const double until = game.world().time() + seconds; game.world().time() < until;) game.tick();
  }

  [[nodiscard]] const Career& career() const { return game.world().career.value(); }

  [[nodiscard]] std::vector<std::string> logged() const {
    std::vector<std::string> lines;
    for (const Message& message : career().messages) {
      if (message.logged() && !english(message.text).starts_with("News")) lines.push_back(english(message.text));
    }
    return lines;
  }

  std::string death_screen() {
    wait(1);
    BestTimes times;
    return english(run_result(game.snapshot(), times).value().lines.at(0));
  }

  Loaded loaded;
  Game game;
};

constexpr const char* kCountDefeats = R"(
  local function defeats_in(seconds)
    local times, was = 0, false
    for _ = 1, seconds * 2 do
      sim.wait(0.5)
      times, was = times + (player.ship.disabled and not was and 1 or 0), player.ship.disabled
    end
    return times
  end
  player.ship:set_assist("stabilized")
  local pirate = world.spawn("magpie", { pos = at(400, 0), faction = "wreckers", ai = "pirate" })
)";

TEST(Pirates, TakeTheGoodsOnceAndLeaveThePassengers) {
  const auto carrying = [](const std::string& cargo) {
    Files mod = script_mission("cargo = { passengers = 5 }, stages = { { land = 'tern' } }");
    return run_lua("game.new() " + cargo + std::string(kAdrift).substr(sizeof "\n  game.new()") + kCountDefeats + R"(
      assert(player.begin_mission("job"))
      print(player.ship.loot, defeats_in(120), player.cargo.grain, player.cargo.passengers))",
                   mod);
  };
  EXPECT_EQ(carrying(""), "0.0\t0\t0\t5\n");
  EXPECT_EQ(carrying("assert(player.buy('grain', 2))"), "2.0\t1\t0\t5\n");
}

TEST(Pirates, BeatAnEmptyHandedAttackerOnlyOnce) {
  EXPECT_EQ(run_adrift(std::string(kCountDefeats) + R"(
    player.ship:set_target(pirate)
    player.ship:control({ fire = true })
    for _ = 1, 300 do sim.wait(pirate.enemy and 0 or 1 / 60) end
    player.ship:control({})
    print(pirate.enemy == player.ship, defeats_in(90)))"),
            "true\t1\n");
}

constexpr const char* kTowJob = R"(
  stages = { { tow = "m.load", to = "haven",
    start = function(m) m.load = world.spawn({ based_on = "hulk", name = "Hulk" }, { pos = { 1e5 + 150, 1e5 } }) end } })";

TEST(Thefts, ThePlayerIsToldWhoAndTheObjectiveSaysSoWhileItLasts) {
  EXPECT_EQ(
      run_adrift(R"(
    assert(player.begin_mission("job"))
    local load = player.missions[1].m.load
    local function show() print(player.message, "|", player.missions[1].objective) end
    local own = world.tether(player.ship, load)
    local theirs = world.tether(world.spawn("magpie", { pos = at(300, 0), faction = "wreckers" }), load)
    show()
    own:cut()
    show()
    assert(game.save("robbed") and game.load("robbed"))
    show()
    theirs:cut()
    print(player.missions[1].objective))",
                 script_mission(kTowJob)),
      "Job: Magpie has a line on the Hulk too.\t|\tMagpie has a line on the Hulk too. Shoot its line to get it back\n"
      "Job: Magpie has taken the Hulk.\t|\tMagpie has taken the Hulk. Shoot its line to get it back\n"
      "Job: Magpie has taken the Hulk.\t|\tMagpie has taken the Hulk. Shoot its line to get it back\n"
      "Tow the Hulk to Haven\n");
}

TEST(Thefts, EscortsAndTheMissionsOwnHelpersAreNoThieves) {
  EXPECT_EQ(run_adrift(R"(
    assert(player.begin_mission("job"))
    player.tell("Quiet.")
    local m = player.missions[1].m
    world.tether(m.helper, m.load)
    world.tether(world.spawn("dray", { pos = at(150, 150), leader = player.ship }), m.load)
    world.tether(world.spawn("hulk", { pos = at(150, -150) }), m.load)
    world.tether(world.spawn("magpie", { pos = at(900, 0) }), world.spawn("hulk", { pos = at(1100, 0) }))
    print(player.message, player.missions[1].objective))",
                       script_mission(R"(stages = { { tow = "m.load", to = "haven", start = function(m)
      m.load = world.spawn({ based_on = "hulk", name = "Hulk" }, { pos = { 1e5 + 150, 1e5 } })
      m.helper = world.spawn("bollard", { pos = { 1e5 + 350, 1e5 }, faction = "compact" })
    end } })")),
            "Quiet.\tTow the Hulk to Haven\n");
}

TEST(MissionLog, KeepsAFailureAndItsReasonThroughAFloodOfMessages) {
  AdriftGame adrift(script_mission("deadline = 1, stages = { { land = 'tern' } }"));
  adrift.run("assert(player.begin_mission('job'))");
  adrift.game.submit(ChooseDestination{Destination{"alder", "tern"}});
  adrift.wait(1.5);
  EXPECT_EQ(adrift.career().messages.back().kind, MessageKind::kSetback);
  EXPECT_FALSE(adrift.career().destination);

  adrift.run("for i = 1, 100 do player.tell('Ease off.', true) end");
  EXPECT_THAT(adrift.logged(), ElementsAre("Failed: Job. Time ran out.", "Ease off."));
  adrift.run("for i = 1, 100 do player.tell('Chatter ' .. i) end");
  ASSERT_EQ(adrift.career().ended_missions.size(), 1U);
  EXPECT_EQ(adrift.career().ended_missions[0].ending, Ending::kFailed);
  EXPECT_EQ(english(adrift.career().ended_missions[0].detail), "Time ran out.");

  adrift.run("for i = 1, 60 do assert(player.begin_mission('job') and player.abort('job')) end");
  EXPECT_EQ(adrift.career().ended_missions.size(), 50U);
}

TEST(MissionLog, LeavesOutTheAutopilotStopping) {
  AdriftGame adrift;
  for (int time = 0; time < 3; ++time) {
    adrift.run("assert(player.engage('haven'))");
    adrift.wait(0.1);
    adrift.run("world.spawn('shrike', { near = player.ship, faction = 'wreckers' })");
    adrift.wait(0.1);
    EXPECT_THAT(english(adrift.career().messages.back().text), testing::StartsWith("Autopilot off"));
    adrift.run("world.remove(player.ship:nearest({ attitude = 'hostile' }))");
  }
  EXPECT_THAT(adrift.logged(), testing::IsEmpty());
  EXPECT_EQ(std::ranges::count(adrift.career().messages, MessageKind::kStatus, &Message::kind), 1);
}

TEST(ChanceEncounters, NoneComesOrStaysOnOfferWhileADeadlineRuns) {
  EXPECT_EQ(run_lua(R"(
    local function calls_in(jumps)
      local calls = 0
      for i = 1, jumps do
        assert(player.teleport(i % 2 == 1 and "verge" or "alder"))
        sim.wait(0.05)
        calls = calls + (campaign.encounter and 1 or 0)
      end
      return calls
    end
    game.new({ danger = true })
    assert(player.takeoff() and not player.time_left)
    campaign.encounter = "mayday"
    assert(player.offers[1].id == "mayday")
    assert(player.begin_mission("job"))
    print(player.time_left, #player.offers, calls_in(40))
    assert(player.abort("job"))
    print(calls_in(40) > 0))",
                    script_mission("deadline = 900, stages = { { land = 'tern' } }")),
            "900.0\t0\t0\ntrue\n");
}

TEST(Crashes, OneCrashLeavesASoundShipAliveAndTheNextDoesNot) {
  const std::string script = R"(
    local ship, full = player.ship, player.ship.armour
    local function crash()
      ship:place({ pos = at(0, 0), vel = { 3000, 0 } })
      local rock = world.spawn({ based_on = "large_rock", armour = 1e12 }, { pos = at(300, 0) })
      sim.wait(0.3)
      world.remove(rock)
    end
    crash()
    crash()
    print(ship.alive, ("%.2f"):format(ship.armour / full))
    sim.wait(2)
    if ship.alive then crash() end
    print(ship.alive))";
  EXPECT_EQ(run_adrift(script), "true\t0.30\nfalse\n");
  const auto rule = [](const std::string& share) {
    return Files{{"rules/game.lua", "return { based_on = 'game', contacts = { most_player_loss = " + share + " } }"}};
  };
  EXPECT_EQ(run_adrift(script, rule("0.25")), "true\t0.75\ntrue\n");
}

/// A mod whose mission says who each impact and each loss of a ship was by.
Files crash_witness() {
  return script_mission(R"(on = {
    impact = function(m, e) campaign["hit " .. e.ship.name] = e.by and e.by.name end,
    destroyed = function(m, e) campaign.killer = e.by and e.by.name end })");
}

constexpr const char* kTrader = R"(
  assert(player.begin_mission("job"))
  local before = world.standing("traders")
  local function trader(shield, armour, options)
    options.faction, options.assist = "traders", "off"
    return world.spawn({ based_on = "mule", name = "Trader", shield = shield, armour = armour }, options)
  end
  local function lost() return math.floor(before - world.standing("traders") + 0.5) end
)";

TEST(Crashes, RammingIsAnAttackButBumpsAndBeingRammedAreNot) {
  const auto outcome = [](const std::string& script) { return run_adrift(kTrader + script, crash_witness()); };
  EXPECT_EQ(outcome(R"(
    local other = trader(5000, 100, { pos = at(200, 0) })
    for _ = 1, 6 do
      other:place({ pos = at(200, 0), vel = { 0, 0 } })
      player.ship:place({ pos = at(0, 0), vel = { 140, 0 } })
      player.ship:repair()
      sim.wait(1.5)
    end
    print(other.health < 1, other:attitude(player.ship), lost(), campaign["hit Trader"], campaign["hit Dray"]))"),
            "true\tneutral\t0\tDray\tTrader\n");
  EXPECT_EQ(outcome(R"(
    local other = trader(0, 10, { pos = at(200, 0) })
    player.ship:place({ vel = { 200, 0 } })
    sim.wait(1.5)
    print(other.alive, lost(), campaign.killer))"),
            "false\t12\tDray\n");
  EXPECT_EQ(outcome(R"(
    local other = trader(0, 10, { pos = at(200, 0), vel = { -200, 0 } })
    sim.wait(1.5)
    print(other.alive, lost(), campaign.killer))"),
            "false\t0\tDray\n");
}

TEST(Crashes, ATugAnswersForItsLoadUntilAWhileAfterLettingGo) {
  const auto thrown = [](const std::string& wait) {
    return run_adrift(std::string(kTrader) + R"(
      local rock = world.spawn({ based_on = "ore_rock", name = "Rock" }, { pos = at(0, 200) })
      local line = world.tether(player.ship, rock)
      sim.tick()
      line:cut()
      sim.wait()" + wait + R"()
      trader(0, 10, { pos = at(250, 200) })
      rock:place({ vel = { 200, 0 } })
      sim.wait(1.5)
      print(lost(), campaign.killer))",
                      crash_witness());
  };
  EXPECT_EQ(thrown("1"), "12\tDray\n");
  EXPECT_EQ(thrown("20"), "0\tRock\n");
}

TEST(Crashes, AHullsHandlersGetTheAttacker) {
  EXPECT_EQ(
      run_adrift(R"(
    local probe = world.spawn("probe", { pos = at(200, 0) })
    player.ship:place({ vel = { 100, 0 } })
    sim.wait(2)
    print(probe.target == player.ship))",
                 {{"ships/probe.lua",
                   "return { based_on = 'mule', on = { impact = function(ship, e) ship:set_target(e.by) end } }"}}),
      "true\n");
}

TEST(DeathScreen, SaysWhatHitTheShip) {
  const auto killed_by = [](const std::string& script, const Files& mod = {}) {
    AdriftGame adrift(mod);
    adrift.run("player.ship:damage(player.ship.shield + player.ship.armour * 0.6) " + script);
    return adrift.death_screen();
  };
  const std::string rock =
      "local rock = world.spawn({ based_on = 'large_rock', name = 'Rock' }, { pos = at(300, 0), vel = { -400, 0 } }) ";
  EXPECT_EQ(killed_by(rock), "Collided at 400 m/s with: Rock.");
  EXPECT_THAT(killed_by(rock + "world.tether(player.ship, rock)"), MatchesRegex("Hit at .* by your own load: Rock."));
  EXPECT_THAT(killed_by(rock + "world.tether(world.spawn('mule', { pos = at(0, 300) }), rock)"),
              MatchesRegex("Hit at .* by: Rock, the load of: Mule."));
  EXPECT_EQ(killed_by("player.begin_mission('job')",
                      script_mission("stages = { { land = true, start = function() player.ship:damage(1e6) end } }")),
            "Destroyed by: Job.");
  EXPECT_EQ(killed_by("world.spawn('mine', { pos = at(200, 0) })",
                      {{"objects/mine.lua",
                        "return { based_on = 'cargo_pod', name = 'Mine', on = { pulse = function(ship)"
                        " local near = ship:nearest({}) if near then near:damage(1e6) end end } }"}}),
            "Destroyed by: Mine.");
  EXPECT_EQ(killed_by("player.ship:damage(1e6)"), "Destroyed by a script or the console.");
}

TEST(SalvageYards, RefuseTheirOwnFactionsShipsAndThoseStolenFromAllies) {
  const auto offer_for = [](const std::string& faction, bool by_player) {
    return run_adrift("local faction, by_player = '" + faction + "', " + (by_player ? "true" : "false") + R"(
      local prize = world.spawn({ based_on = "petrel", shield = 0, armour = 30 },
        { pos = at(200, 0), faction = faction })
      player.ship:set_target(prize)
      player.ship:control({ fire = by_player })
      if not by_player then prize:disable() end
      for _ = 1, 600 do sim.wait(prize.disabled and 0 or 1 / 60) end
      player.ship:control({})
      world.tether(player.ship, prize)
      local port = world.port("haven").pos
      player.ship:place({ pos = { port.x, port.y - 600 } })
      assert(prize.disabled and player.travel("haven") and player.towed[1] == prize and player.pay(1e6))
      assert(game.save("towed") and game.load("towed"))
      local restored = player.restore(prize)
      assert(game.load("towed"))
      print(restored, player.sell_salvage(prize)))");
  };
  EXPECT_EQ(offer_for("guild", true), "false\tfalse\tit belongs to this yard's own faction, Guild\n");
  EXPECT_EQ(offer_for("guild", false), "false\tfalse\tit belongs to this yard's own faction, Guild\n");
  EXPECT_EQ(offer_for("traders", true), "false\tfalse\tit was stolen from this yard's ally, Free Traders\n");
  EXPECT_EQ(offer_for("traders", false), "true\ttrue\n");
  EXPECT_EQ(offer_for("wreckers", true), "true\ttrue\n");
}

TEST(CountedCargo, IsShownInItsOwnUnit) {
  Files mod = script_mission("cargo = { tea = 1, passengers = 3, grain = 2 }, stages = { { deliver = 'tern' } }");
  mod["commodities/tea.lua"] = "return { name = 'Tea', price = 5, unit = { 'crate of tea', 'crates of tea' } }";
  mod["missions/crowd.lua"] =
      "return { offer = { port = 'haven' }, cargo = { passengers = 30 }, stages = { { deliver = 'tern' } } }";
  EXPECT_EQ(run_lua(R"(
    game.new()
    print(player.accept("crowd"))
    assert(player.begin_mission("job"))
    for _, job in ipairs(player.missions) do
      if job.id == "job" then print(job.objective) end
    end)",
                    mod),
            "false\tit needs room for 30 passengers, and the hold has room for 20\n"
            "Deliver 2 t of grain and 3 passengers and 1 crate of tea to Tern\n");
  for (const std::string unit : {"'crate'", "{ 'crate' }", "{ 'crate', 2 }", "{ '', 'crates' }"}) {
    const Loaded loaded({{{"commodities/tea.lua", "return { name = 'Tea', price = 5,\n unit = " + unit + " }"}}});
    EXPECT_THAT(loaded.faults, ElementsAre(HasSubstr("tea.lua:2: error: 'unit' must"))) << unit;
  }
}

}  // namespace
}  // namespace towline::test
