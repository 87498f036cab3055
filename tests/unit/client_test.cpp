#include <SDL.h>
#include <gmock/gmock.h>

#include <fstream>
#include <set>

#include "client_fixture.hpp"
#include "core/phrasebook.hpp"
#include "support.hpp"
#include "view/hud/mission_hud.hpp"

namespace towline::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

using Playing = ClientFixture;

TEST_F(Playing, AGamepadPluggedInLatePlaysFromTheTitleToAFinishedJob) {
  start();
  plug_in_gamepad();
  EXPECT_EQ(english(prompt_for(Action::kHarpoon)), "X");
  press({SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A});
  ASSERT_EQ(now()->career.value().port, "haven");
  press({SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, SDL_CONTROLLER_BUTTON_A,
         SDL_CONTROLLER_BUTTON_A});
  ASSERT_EQ(now()->career->missions.size(), 1);
  press({SDL_CONTROLLER_BUTTON_Y});
  ASSERT_TRUE(now()->player);

  SDL_JoystickSetVirtualAxis(pad_, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
  SDL_JoystickSetVirtualAxis(pad_, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1000);
  await("the trigger to give thrust",
        [](const Snapshot& snapshot) { return snapshot.player->state.controls.thrust > 0; });
  EXPECT_NEAR(now()->player->state.controls.thrust, 0.42, 0.02) << "half way down, less the dead zone";
  SDL_JoystickSetVirtualAxis(pad_, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
  settle();

  press({SDL_CONTROLLER_BUTTON_DPAD_RIGHT});
  await("the autopilot to land", [](const Snapshot& snapshot) { return !snapshot.career->port.empty(); });
  EXPECT_EQ(now()->career->port, "tern");
  EXPECT_EQ(now()->career->credits, 2577);

  press({SDL_CONTROLLER_BUTTON_Y});
  SDL_JoystickDetachVirtual(0);
  settle();
  EXPECT_TRUE(now()->world_copy) << "losing the gamepad pauses the game";
  EXPECT_EQ(english(prompt_for(Action::kHarpoon)), "F");
}

TEST_F(Playing, TheKeysAndOneButtonOfAGamepadCommandTwoSkippersOnALoad) {
  start({}, {{"rules/game.lua", "return { based_on = 'game', crew = { bunks = 2 } }"},
             {"characters/ann.lua", "return { name = 'Ann', skipper = { ports = { 'haven' } } }"},
             {"characters/bob.lua", "return { name = 'Bob', skipper = { ports = { 'haven' } } }"}});
  plug_in_gamepad();
  press({SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A});
  run_line(
      "for _, id in ipairs({ 'ann', 'bob' }) do "
      "  assert(player.give_ship('bollard') and player.hire_skipper(id) and player.assign_skipper(id, 1)) end "
      "assert(player.takeoff()) world.tether(player.ship, world.spawn('wreck_water', { near = player.ship }))");
  const auto await_lines = [&](std::size_t count) {
    await("the lines", [count](const Snapshot& snapshot) { return snapshot.lines.size() == count; });
  };
  press({SDL_CONTROLLER_BUTTON_DPAD_DOWN});
  EXPECT_EQ(now()->career->crew_duty, Duty::kPull);
  await_lines(3);
  press({SDL_CONTROLLER_BUTTON_DPAD_DOWN});
  EXPECT_EQ(now()->career->crew_duty, Duty::kBrake);
  for (const auto& [key, duty] : {std::pair("4", Duty::kHold), {"2", Duty::kPull}, {"3", Duty::kBrake}}) {
    tap({key});
    EXPECT_EQ(now()->career->crew_duty, duty) << key;
  }
  tap({"1"});
  await_lines(1);
  tap({"1"});
  EXPECT_EQ(now()->career->crew_duty, Duty::kHook);
  tap({"I", "E", "E"});
  EXPECT_EQ(shown().tab, "Company");
}

TEST_F(Playing, TheMouseAloneStartsAPilotAndFlies) {
  start({.mouse_flight = true});
  click("New pilot");
  click("Begin");
  ASSERT_EQ(now()->career.value().port, "haven");
  click("Take off");
  ASSERT_TRUE(now()->player);
  const Image frame = window_->capture();
  hold_mouse({frame.width * 0.8, frame.height * 0.5}, SDL_BUTTON_RIGHT);
  await("the ship to fly to the right, toward the mouse", [](const Snapshot& snapshot) {
    return snapshot.player->ship.vel.x > 60 && std::abs(snapshot.player->ship.heading) < 0.3;
  });
}

TEST_F(Playing, AQuickTapCountsLosingFocusPausesAndAHotkeyIsNotTyped) {
  start();
  tap({"Return", "Return", "L", "W"});
  await("a tap to move the ship",
        [](const Snapshot& snapshot) { return length(snapshot.player.value().ship.vel) > 0; });
  SDL_Event event{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
  SDL_PushEvent(&event);
  await("the game to stand still", [](const Snapshot& snapshot) { return snapshot.world_copy != nullptr; });
  await_screen("pause");

  // Text input is off until the console has opened, so the first keys bring no text of their own.
  for (const SDL_Keysym key : {SDL_Keysym{SDL_SCANCODE_GRAVE, '`'}, SDL_Keysym{SDL_SCANCODE_P, 'p'}}) {
    event = {.key = {.type = SDL_KEYDOWN, .keysym = key}};
    SDL_PushEvent(&event);
  }
  settle();
  event = {.text = {.type = SDL_TEXTINPUT}};
  SDL_strlcpy(event.text.text, "layer.pay(5)", sizeof event.text.text);
  SDL_PushEvent(&event);
  settle();
  tap({"Return"});
  EXPECT_EQ(now()->career->credits, 2505);
}

TEST_F(Playing, ARebindingShowsItsConflictWorksAndIsSaved) {
  start();
  click("Settings");
  click("Controls");
  tap({"Return", "K"});
  EXPECT_EQ(english(prompt_for(Action::kThrust)), "K");
  EXPECT_EQ(action_for(key_at("W")), std::nullopt);
  Diagnostics faults;
  EXPECT_EQ(read_settings(settings_file(), faults).keys.at(0).keys.at(0), "K");
  tap({"Return", "F"});
  EXPECT_EQ(conflict_with(Action::kThrust, key_at("F"))->action, Action::kHarpoon);
  EXPECT_TRUE(shown().shows("Also: Fire the harpoon"));
}

TEST_F(Playing, AModDroppedOnTheWindowIsLoadedAndRemembered) {
  start();
  const std::string path = scratch_.write("elsewhere", {{"ships/skiff.lua", "return { based_on = 'dray' }"}});
  SDL_Event event{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path.c_str())}};
  SDL_PushEvent(&event);
  const auto has_skiff = [](const Snapshot& snapshot) { return snapshot.catalog->find<ShipDef>("skiff") != nullptr; };
  await("the mod to be loaded", has_skiff);
  tap({"Return"});
  await("the mod to be turned off", std::not_fn(has_skiff));
  Diagnostics faults;
  EXPECT_THAT(read_settings(settings_file(), faults).mods,
              testing::ElementsAre(ModChoice{fs::canonical(path).string(), false}));
}

TEST_F(Playing, TheTourReachesEveryScreenAndTabAndEachDrawsItsWidgetsInTheWindow) {
  std::set<std::string> stops;
  tour([&](const std::string& stop) {
    stops.insert(stop);
    EXPECT_TRUE(!shown().texts.empty() || stop == "spectating/destroyed") << stop;
    for (const WidgetReport& widget : shown().widgets) {
      const Rect window = Rect{{}, {1280, 720}}.grown(0.5);
      EXPECT_TRUE(window.contains(widget.area.corner) && window.contains(widget.area.far_corner()))
          << stop << ": " << widget.id;
    }
  });
  EXPECT_THAT(stops, testing::IsSupersetOf({"port/Port", "port/Market", "port/Jobs", "port/Bar", "port/Salvage yard",
                                            "port/Outfitter", "port/Shipyard", "port/Escorts", "log/Missions",
                                            "log/Messages", "map/Galaxy", "map/Alder", "replay"}));
}

TEST_F(Playing, TheLanguageFollowsTheSettingAndALiveEdit) {
  const auto french = [](const std::string& word) {
    return Files{{"languages/fr.lua", "return { name = 'F', text = { ['Settings'] = '" + word + "' } }"}};
  };
  start({}, french("Options"));
  click("Settings");
  EXPECT_FALSE(shown().shows("Options"));
  click("Language");
  EXPECT_TRUE(shown().shows("Options"));
  scratch_.write("mod", french("Réglages"));
  await("the edited language", [&](const Snapshot& /*snapshot*/) { return shown().shows("Réglages"); });
}

TEST_F(Playing, TheReportFollowsTheFocusAndSaysWhatIsDisabled) {
  start();
  EXPECT_EQ(shown().screen, "title");
  EXPECT_TRUE(shown().find("New pilot")->focused);
  tap({"Down"});
  EXPECT_FALSE(shown().find("New pilot")->focused);
  EXPECT_TRUE(shown().find("Load")->focused);
  click("New pilot");
  click("Begin");
  EXPECT_FALSE(shown().find("service")->enabled);
  EXPECT_TRUE(shown().find("take off")->enabled);
  click("Market");
  click("Grain");
  EXPECT_EQ(shown().tab, "Market");
  EXPECT_TRUE(shown().find("Grain")->focused);
}

TEST(TextLog, SaysWhereTheInkIsAndWhatWasCutShort) {
  const Window window(Window::Kind::kOffScreen);
  Canvas canvas(window.renderer());
  TextRenderer text_renderer(canvas);
  constexpr TextStyle kStyle{20, theme::kInk, Align::kCentre};
  class German final : public Translator {
    [[nodiscard]] std::string_view find(const Text& message) const override {
      return message.english == "GRAIN" ? "KORN" : "";
    }
  };
  text_renderer.set_translator(std::make_shared<German>());
  canvas.begin();
  text_renderer.draw({900, 600}, verbatim("UNLOGGED"), kStyle);
  canvas.flush();
  EXPECT_TRUE(text_renderer.log().empty());

  canvas.begin();
  text_renderer.begin_log();
  text_renderer.draw({300, 100}, tr_data("GRAIN"), kStyle, 200);
  text_renderer.draw({300, 200}, join({text_renderer.fitted(verbatim("FAR TOO WIDE"), kStyle, 80), verbatim("5")}, " "),
                     kStyle);
  canvas.flush();
  const std::vector<DrawnText> texts = text_renderer.end_log();
  ASSERT_EQ(texts.size(), 2);
  EXPECT_EQ(texts[0].text, "KORN");
  EXPECT_EQ(texts[0].english, "GRAIN");
  EXPECT_FALSE(texts[0].cut_short);
  EXPECT_TRUE(texts[1].cut_short);

  const Image image = window.capture();
  std::array<int, 3> ink{};  // In the first text's area, in the second's, and elsewhere.
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const auto covers = [&](const DrawnText& drawn) { return drawn.area.grown(1).contains({x * 1.0, y * 1.0}); };
      if (image.at(x, y)[0] > 0) ++ink.at(std::ranges::find_if(texts, covers) - texts.begin());
    }
  }
  EXPECT_THAT(ink, testing::ElementsAre(testing::Gt(100), testing::Gt(100), 0));
}

TEST(Keys, EveryNameThatAMissionMayUseIsAnActionAndNoUsualKeyIsShared) {
  for (const std::string_view name : kKeyNames)
    EXPECT_EQ(std::ranges::count(bindings(), name, &Binding::id), 1) << name;
  for (const Binding& binding : bindings()) {
    for (const std::string_view name : binding.defaults) {
      EXPECT_EQ(key_name(key_at(name)), name);
      EXPECT_EQ(conflict_with(binding.action, key_at(name)), nullptr) << name;
    }
  }
}

TEST(Keys, PromptsFollowTheLayout) {
  const char* label = std::getenv("TOWLINE_THRUST_LABEL");
  if (label == nullptr) GTEST_SKIP() << "live_test.sh runs this, on a display with another layout";
  const Window window(Window::Kind::kOnScreen);
  EXPECT_EQ(english(prompt_for(Action::kThrust)), label);
}

TEST(Phrases, TranslateWholeTextsAndPatternsAndNeverReadWhatVariesAsOne) {
  Phrasebook book({{"Grain", "Blé"}, {"Buy {} t of {}", "{2} : acheter {1} t"}, {"Pilot {}", "Pilote {}"}});
  EXPECT_EQ(book.translate("Buy 10 t of Grain  ·  Grain"), "Blé : acheter 10 t  ·  Blé");
  EXPECT_EQ(book.translate("Pilot {} %s {9}"), "Pilote {} %s {9}");
  EXPECT_EQ(book.translate("Sell"), "Sell");
  EXPECT_THAT(Loaded({{{"languages/fr.lua", "return { name = 'F', text = { ['A {}'] = '{} {}' } }"}}}).faults.at(0),
              HasSubstr("a {} that the English does not"));
}

TEST(Theme, EveryTextColourHasEnoughContrastOnAPanelOverWhite) {
  const auto luminance = [](Colour colour) {
    const auto linear = [](double part) {
      return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.r) + 0.7152 * linear(colour.g) + 0.0722 * linear(colour.b) + 0.05;
  };
  using namespace theme;
  std::vector inks{kInk, kDim, kAccent, kGood, kCaution, kDanger, kFuel, kMissionColour};
  for (const auto& [usual, other] : kColourBlindSwaps) inks.push_back(other);
  for (const Colour paper :
       {mix(Colour{}, kSheet, kPanel.a), mix(kSheet, kAccent, 0.24), mix(kSheet, kTrack, kTrack.a)}) {
    for (const Colour ink : inks)
      EXPECT_GE(luminance(ink) / luminance(paper), 4.5) << ink.r << " " << ink.g << " on " << paper.r;
  }
}

}  // namespace

}  // namespace towline::test
