#include "game/game.hpp"
#include "support.hpp"
#include "ui/hud/prompts.hpp"
#include "view/hud/combat_hud.hpp"

namespace towline::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

Files ai(const std::string& body) {
  return {{"ai/x.lua", "return { think = function(ship, memory, settings)\n" + body + "\nend }"}};
}

TEST(PilotRunner, AFaultyScriptIsReportedOnceAndTheGameGoesOn) {
  const std::map<std::string, std::string> faults{
      {"error('no')", "a/ai/x.lua:2: error: no"},
      {"while true do pcall(ship.hold, ship) end", "a/ai/x.lua:2: error: the script ran past its limit of 200,000"},
      {"while true do world.spawn('debris', { pos = { math.random(1e6), 9e6 } }) end",
       "a/ai/x.lua:2: error: the script ran past"},
      {"ship:atack(ship)", "a/ai/x.lua:2: error: a ship has no 'atack' (did you mean 'attack'?)"},
      {"ship:move_to({ 0/0, 0 })", "a/ai/x.lua:2: error: bad argument #1 to 'move_to' (a vector must be two finite"},
      {"count = 1", "a/ai/x.lua:2: error: cannot set the global 'count'"},
      {"memory.plan = print", "a/ai/x.lua: error: a pilot's memory must be plain data, but 'plan' is a function"},
      {"memory.me = memory", "a/ai/x.lua: error: a pilot's memory is limited"},
      {"memory.big = ('x'):rep(2e6)", "a/ai/x.lua: error: a pilot's memory is limited"},
  };
  for (const auto& [body, message] : faults) {
    const std::string output = run_lua(R"(
      for i = 1, 20 do world.spawn("dray", { ai = "x", pos = { i * 500, 9000 } }) end
      world.spawn("shrike", { ai = "fighter", faction = "guild" })
      local victim = world.spawn("dray", { faction = "wreckers", pos = { 400, 0 } })
      sim.wait(5)
      print(victim.health < 1, #sim.hash()))",
                                       ai(body));
    EXPECT_THAT(output, StartsWith(message)) << body;
    EXPECT_EQ(output.substr(output.find('\n')), "\ntrue\t16\n") << body;
  }
}

TEST(PilotRunner, ThinkFourTimesASecondOnTicksOfTheirOwn) {
  EXPECT_EQ(run_lua(R"(
    local ships = {}
    for i = 1, 150 do ships[i] = world.spawn("dray", { ai = "x", pos = { i * 500, 0 }, memory = { thoughts = 0 } }) end
    local function holding()
      local count = 0
      for _, ship in ipairs(ships) do count = count + (ship.order == "hold" and 1 or 0) end
      return count
    end
    sim.wait(0.75); print(holding()); sim.tick(); print(holding()); sim.wait(14 / 60); print(holding()))",
                    ai("memory.thoughts = memory.thoughts + 1; if memory.thoughts == 4 then ship:hold() end")),
            "0\n10\n150\n");
}

TEST(PilotRunner, MemoryIsPartOfTheHashAndANewShipStartsAfresh) {
  const auto hash = [](const std::string& value) {
    return run_lua("world.spawn('dray', { ai = 'x' }); sim.wait(1); print(sim.hash())",
                   {{"ai/x.lua", "return { think = function(_, memory) memory.a = require('n') end }"},
                    {"lib/n.lua", "return " + value}});
  };
  EXPECT_EQ(hash("1"), hash("1"));
  EXPECT_NE(hash("1"), hash("2"));
  EXPECT_EQ(run_lua(R"(
    world.remove((function() local s = world.spawn("dray", { ai = "x" }); sim.wait(1); return s end)())
    local second = world.spawn("dray", { ai = "x" }); sim.wait(0.25); print(second.order))",
                    ai("if not memory.seen then ship:hold() end memory.seen = true")),
            "hold\n");
}

TEST(PilotRunner, AnotherModCanPatchTheSettings) {
  const std::string script =
      "local s = world.spawn('shrike', { ai = 'fighter', faction = 'guild' })\n"
      "world.spawn('dray', { faction = 'wreckers', pos = { 500, 0 } }); sim.wait(0.5); print(s.order)";
  EXPECT_EQ(run_lua(script), "attack\n");
  EXPECT_EQ(run_lua(script, {{"ai/fighter.lua", "return { based_on = 'fighter', settings = { flee_below = 2 } }"}}),
            "flee\n");
}

TEST(PilotRunner, AShipWithNoThrustOrNoTurnTakesEveryOrderAndStaysFinite) {
  EXPECT_EQ(run_lua(R"(
    local lane, finite = 0, true
    for _, lacks in ipairs({ "thrust", "reverse_thrust", "strafe_thrust", "turn", "speed" }) do
      for _, order in ipairs({ "attack", "flee", "follow", "board", "tow" }) do
        lane = lane + 1e4
        local ship = world.spawn({ based_on = "magpie", [lacks] = 0 }, { pos = { 0, lane } })
        local other = world.spawn("hulk", { pos = { 0, lane } })
        assert(ship[order](ship, other, order == "tow" and { 500, lane } or nil))
        sim.wait(3)
        finite = finite and math.abs(ship.pos.x + ship.pos.y + ship.heading) < 1e6
      end
    end
    print(finite))"),
            "true\n");
}

TEST(CombatData, FaultsAreNamed) {
  EXPECT_THAT(Loaded({{{"ai/x.lua", "return { think = 5 }"}}}).faults,
              ElementsAre(HasSubstr("'think' must be a function")));
  EXPECT_THAT(Loaded({{{"factions/x.lua", "return { name = 'X',\n enemies = { 'gild' } }"}}}).faults,
              ElementsAre("a/factions/x.lua:2: error: unknown faction 'gild' (did you mean 'guild'?)"));
  EXPECT_THAT(
      Loaded({{{"outfits/x.lua", "return { name = 'X', kind = 'system', multiply = { mass = 0 } }"},
               {"ships/x.lua", "return { based_on = 'dray',\n slots = { { kind = 'system', outfit = 'x' } } }"}}})
          .faults,
      ElementsAre(StartsWith("a/ships/x.lua:2: error: with its outfits the ship's 'mass' must be")));
  EXPECT_THAT(run_lua("world.spawn('dray', { cargo = { grian = 1 } })"), HasSubstr("did you mean 'grain'?"));
  EXPECT_THAT(run_lua("world.spawn('dray', { cargo = { grain = 21 } })"), HasSubstr("the hold takes 20 t"));
}

class InAFight : public testing::Test {
 protected:
  ShipId spawn(const char* id, Vec2 pos, const char* faction) {
    const Catalog& catalog = loaded_.data.catalog;
    return game_
        .submit(Spawn{{.def = catalog.get<ShipDef>(id), .pos = pos, .faction = catalog.find<FactionDef>(faction)}})
        .ship;
  }

  void SetUp() override {
    own_ = spawn("shrike", {}, "");
    game_.submit(TakeHelm{own_});
  }

  template <class Done>
  void run_until(Done done) {
    for (int tick = 0; tick < 6000 && !done(); ++tick) game_.tick();
    ASSERT_TRUE(done());
  }

  ShipId choose(TargetChoice choice) {
    game_.submit(ChooseTarget{own_, choice});
    return game_.world().ships[own_.slot].target;
  }

  Loaded loaded_;
  Game game_{loaded_.data, {}};
  ShipId own_;
};

TEST_F(InAFight, TargetsAreChosenByKeyOrClick) {
  const ShipId far_enemy = spawn("dray", {900, 0}, "wreckers");
  const ShipId near_friend = spawn("dray", {0, 200}, "guild");
  const ShipId near_enemy = spawn("dray", {-500, 0}, "wreckers");
  spawn("dray", {9000, 0}, "wreckers");
  EXPECT_EQ(choose(TargetChoice::kNearest), near_friend);
  EXPECT_EQ(choose(TargetChoice::kNearestHostile), near_enemy);
  for (const ShipId next : {far_enemy, near_friend, near_enemy}) EXPECT_EQ(choose(TargetChoice::kNext), next);
  const ViewTransform view{.screen = {1280, 720}};
  EXPECT_EQ(ship_at(game_.snapshot(), view, {650, 150}), near_friend);
  EXPECT_EQ(ship_at(game_.snapshot(), view, {640, 360}), ShipId{});
}

TEST_F(InAFight, PointingAtTheLeadMarkerHits) {
  const auto def = loaded_.data.catalog.get<ShipDef>("dray");
  // Placed so that the place to aim at is dead ahead: the guns' shots take 0.5 s to fly 450 m.
  const ShipId target = game_.submit(Spawn{{.def = def, .pos = {450, -100}, .vel = {0, 200}}}).ship;
  game_.submit(SetTarget{own_, target});
  const TargetView view = game_.snapshot().player->target.value();
  EXPECT_LT(distance(view.ship.pos + view.lead.value(), {450, 0}), 1e-6);
  EXPECT_TRUE(view.in_range);
  game_.submit(SetControls{own_, {.fire = true}});
  game_.tick();
  game_.submit(SetControls{own_, {}});
  run_until([&] { return game_.world().ships[target.slot].shield < def->shield; });
}

TEST_F(InAFight, ADisabledPlayerMendsAndADestroyedOneGetsAVerdict) {
  const ShipId enemy = spawn("harrier", {400, 0}, "wreckers");
  const auto disabled = [&] { return game_.world().ships[own_.slot].disabled; };
  game_.submit(GiveOrder{enemy, {OrderKind::kAttack, own_}});
  run_until(disabled);
  game_.submit(GiveOrder{enemy, {OrderKind::kHold}});
  EXPECT_THAT(english(objective_for(game_.snapshot()).meaning), StartsWith("Disabled. Repairs"));
  run_until([&] { return !disabled(); });

  std::map<std::string, double> best_times;
  EXPECT_FALSE(run_result(game_.snapshot(), best_times));
  run_until([&] {
    game_.submit(GiveOrder{enemy, {OrderKind::kAttack, own_}});
    return !game_.world().alive(own_);
  });
  EXPECT_THAT(run_result(game_.snapshot(), best_times).value().lines,
              ElementsAre(testing::ResultOf(english, "Shot down by: Harrier.")));
}

}  // namespace
}  // namespace towline::test
