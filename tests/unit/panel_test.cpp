// HUD panels and port tabs that mods describe.
#include <gmock/gmock.h>

#include "client_fixture.hpp"
#include "support.hpp"

namespace towline::test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

std::string with_panel(const std::string& body, const std::string& script) {
  return run_lua("game.new() player.takeoff() " + script,
                 {{"hud/x.lua", "return { show = function(ship)\n" + body + " end }"}});
}

TEST(Panels, OneThatFailsLoopsOrChangesTheGameIsSwitchedOffWithItsErrorOnce) {
  for (const auto& [body, error] : std::vector<std::pair<std::string, std::string>>{
           {"error('broken')", "broken"},
           {"while true do end", "ran past its limit"},
           {"ship:repair()", "a panel can only read the game"},
           {"campaign.x = 1", "a panel can only read the game"},
           {"return { { lable = 'x' } }", "unknown field 'rows[1].lable'"},
           {"return { {} }", "a row needs one of"},
           {"return { { label = 'x', key = 'warp' } }", "unknown key 'warp'"},
           {"return { { button = 'x', command = { 'pay', 5 } } }", "must start with the name of an action"},
           {"return { { button = 'x', command = { 'buy', 'gruel', 5 } } }", "unknown commodity 'gruel'"},
           {"return { { button = 'x', command = { 'dismiss', 5 } } }", "ship expected"},
           {"local rows = {} rows[1] = { list = rows } return rows", "nested"}}) {
    const std::string output =
        with_panel(body, "print(player.panel('x')) sim.wait(1) print(player.panel('x'), player.panel('stores')[1])");
    EXPECT_THAT(output, AllOf(StartsWith("a/hud/x.lua:"), HasSubstr(error),
                              EndsWith("switched off\nnil\nnil\tHold: 0 / 20 t\n")))
        << body;
  }
}

TEST(Panels, LookingChangesNothingInTheGame) {
  const std::string body =
      "return { { label = 'n', value = math.random(9) + #ship:nearby() }, nil, false, { text = 'last' } }";
  EXPECT_EQ(
      with_panel(body, "for _ = 1, 30 do sim.tick() assert(player.panel('x')[2] == 'last') end print(sim.hash())"),
      with_panel(body, "sim.wait(0.5) print(sim.hash())"));
}

TEST(Panels, TheStockTabsDealInSalvageAndEscorts) {
  EXPECT_EQ(run_lua(R"(game.new() player.pay(1e5) player.takeoff()
    world.tether(player.ship, world.spawn("lifeboat", { near = player.ship }))
    assert(player.travel("haven"))
    local credits, offer = player.credits, world.appraise(player.towed[1]).offer
    print(player.press("salvage_yard", "Sell"), offer > 0 and player.credits - credits == offer, player.panel("salvage_yard")[1])
    print(player.press("escorts", "Hire"), #player.escorts, player.press("escorts", "Dismiss"), #player.escorts)
    player.teleport("tern") print(player.panel("salvage_yard"), player.panel("escorts")))"),
            "true\ttrue\tNothing in tow\ntrue\t1\ttrue\t0\nnil\tnil\n");
}

TEST(Panels, TheStockTabsStayWithinTheirLimitsWhenFull) {
  EXPECT_EQ(run_lua(R"(game.new() player.takeoff()
    local last = player.ship
    last:place({ pos = { 0, 9000 } })
    for i = 1, 63 do
      local load = world.spawn("warden", { pos = { 300 * i, 9000 }, disabled = true })
      world.tether(last, load, { solid = false, length = 5000 }) last = load
    end
    for _, id in ipairs(world.ids("outfits")) do player.give_outfit(id) end
    world.change("alder", { stations = { haven = { radius = 5000, pos = { 9000, 9000 } } } })
    assert(player.travel("haven"))
    print(#player.towed, #player.panel("salvage_yard") > 60, #player.panel("locker") > 60))"),
            "63\ttrue\ttrue\n");
}

using ScriptedInterface = ClientFixture;

const Files kGadgetMod{
    {"outfits/lamp.lua", "return { name = 'Lamp', kind = 'system', active = { duration = 99, cooldown = 0.1 } }"},
    {"hud/bell.lua", "return { show = function() return { { button = 'Ring', signal = 'ring' } } end }"},
    {"missions/bell.lua", R"(return { quiet = true,
       signals = { ring = function() mission.ask({ kind = "number", text = "How often?", most = 500 }) end },
       on = { answer = function(m, e) player.pay(e.value - player.credits) end } })"}};

TEST_F(ScriptedInterface, KeysButtonsAndQuestionsWorkWithTheKeyboardTheMouseAndAGamepad) {
  start({}, kGadgetMod);
  click("New pilot");
  tap({"Return"});
  await_screen("port");
  run_line("player.give_outfit('lamp') player.takeoff()");
  await_screen("flight");
  const auto lamp_is = [&](const char* note) {
    await(note, [&](const Snapshot& now) {
      const auto panel = std::ranges::find(now.panels, "active_outfits", &PanelView::id);
      return panel != now.panels.end() && !panel->rows.empty() && english(panel->rows[0].note).ends_with(note);
    });
  };
  tap({"5"});
  lamp_is(" s");
  tap({"5"});
  lamp_is("Ready");

  click("hud/0");
  await_screen("talk");
  SDL_Event typed{.text = {.type = SDL_TEXTINPUT, .text = "42"}};
  SDL_PushEvent(&typed);
  settle();
  tap({"Return"});
  await("42 credits", [](const Snapshot& now) { return now.career->credits == 42; });

  plug_in_gamepad();
  await_screen("flight");
  press({SDL_CONTROLLER_BUTTON_RIGHTSTICK});
  lamp_is(" s");
  press({SDL_CONTROLLER_BUTTON_START, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A});
  await_screen("commands");
  press({SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A});
  await_screen("talk");
  press({SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
         SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A});
  await("101 credits", [](const Snapshot& now) { return now.career->credits == 101; });
}

}  // namespace
}  // namespace towline::test
