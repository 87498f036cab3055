#include <SDL.h>
#include <gmock/gmock.h>

#include <fstream>
#include <future>
#include <thread>

#include "core/phrasebook.hpp"
#include "game/game.hpp"
#include "game/mod_reloader.hpp"
#include "game/sim_channel.hpp"
#include "support.hpp"
#include "ui/client.hpp"
#include "view/art/tracing.hpp"
#include "view/hud/mission_hud.hpp"

namespace towline::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

/// The whole game in a window that nobody sees, driven by SDL's own events.
class Playing : public testing::Test {
 protected:
  void start(const Settings& settings = {}) {
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    setenv("SDL_AUDIODRIVER", "none", 0);
    // A board with one job on it, and nothing to interrupt.
    Files mod{
        {"missions/job.lua", "return { offer = { port = 'haven' }, reward = 77, stages = { { land = 'tern' } } }"}};
    for (const auto& mission : Loaded().data.catalog.all<MissionDef>())
      mod["missions/" + mission->id + ".lua"] =
          "return { replaces = true, offer = { at = 'script' }, stages = { { land = true } } }";
    workshop_.emplace(
        ModReloader::Sources{
            base_game_path(), scratch_.path / "mods", {}, {scratch_.write("mod", mod)}, trace_silhouette},
        channel_);
    data_ = workshop_->status()->set.data;
    const Home home{SaveFolder(scratch_.path / "saves"), settings_file(), settings};
    game_.emplace(*data_, GameOptions{.saves = home.saves});
    window_.emplace(Window::Kind::kOffScreen);
    cockpit_.emplace(*window_, game_->data(), channel_, *workshop_, home);
    simulation_ = std::async(std::launch::async, [this] {
      while (channel_.step(*game_)) {
      }
    });
    settle();
  }

  void TearDown() override {
    channel_.close();
    if (simulation_.valid()) simulation_.get();
    use_bindings({});
    note_device(Device::kKeyboard);
  }

  [[nodiscard]] fs::path settings_file() const { return scratch_.path / "settings.json"; }
  [[nodiscard]] std::shared_ptr<const Snapshot> now() const { return channel_.moment().snapshot; }

  /// Draws frames until it holds. The test's own time limit ends a wait that never would.
  template <class Condition>
  void await(Condition holds) {
    do {
      cockpit_->frame(0.01);
      window_->present();
    } while (!now() || !channel_.moment().settled || !holds(*now()));
  }

  void settle() {
    for (int frame = 0; frame < 3; ++frame) await([](const Snapshot& /*snapshot*/) { return true; });
  }

  static void key_event(const char* name, bool down) {
    SDL_Event event{
        .key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {.scancode = SDL_GetScancodeFromName(name)}}};
    SDL_PushEvent(&event);
  }

  void tap(std::initializer_list<const char*> names) {
    for (const char* name : names) {
      key_event(name, true);
      key_event(name, false);
      settle();
    }
  }

  void click(Vec2 at, bool release = true, Uint8 button = SDL_BUTTON_LEFT) {
    SDL_Event event{
        .button = {
            .type = SDL_MOUSEBUTTONDOWN, .button = button, .x = static_cast<int>(at.x), .y = static_cast<int>(at.y)}};
    SDL_PushEvent(&event);
    event.type = SDL_MOUSEBUTTONUP;
    if (release) SDL_PushEvent(&event);
    settle();
  }

  void plug_in() {
    pad_ = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                      SDL_CONTROLLER_BUTTON_MAX, 0));
    ASSERT_NE(pad_, nullptr) << SDL_GetError();
    settle();
  }

  void press(std::initializer_list<SDL_GameControllerButton> buttons) {
    for (const SDL_GameControllerButton button : buttons) {
      for (const Uint8 down : {1, 0}) {
        SDL_JoystickSetVirtualButton(pad_, button, down);
        settle();
      }
    }
  }

  Scratch scratch_;
  SimChannel channel_;
  std::optional<ModReloader> workshop_;
  std::shared_ptr<const GameData> data_;
  std::optional<Game> game_;
  std::optional<Window> window_;
  std::optional<Client> cockpit_;
  std::future<void> simulation_;
  SDL_Joystick* pad_ = nullptr;
};

TEST_F(Playing, AGamepadPluggedInLatePlaysFromTheTitleToAFinishedJob) {
  start();
  plug_in();
  EXPECT_EQ(prompt_for(Action::kHarpoon), "X");
  press({SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A});
  ASSERT_EQ(now()->career.value().port, "haven");
  press({SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, SDL_CONTROLLER_BUTTON_A});
  ASSERT_EQ(now()->career->missions.size(), 1);
  press({SDL_CONTROLLER_BUTTON_Y});
  ASSERT_TRUE(now()->player);

  SDL_JoystickSetVirtualAxis(pad_, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
  SDL_JoystickSetVirtualAxis(pad_, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1000);
  await([](const Snapshot& snapshot) { return snapshot.player->state.controls.thrust > 0; });
  EXPECT_NEAR(now()->player->state.controls.thrust, 0.42, 0.02) << "half way down, less the dead zone";
  SDL_JoystickSetVirtualAxis(pad_, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
  settle();

  press({SDL_CONTROLLER_BUTTON_DPAD_RIGHT});
  await([](const Snapshot& snapshot) { return !snapshot.career->port.empty(); });
  EXPECT_EQ(now()->career->port, "tern");
  EXPECT_EQ(now()->career->credits, 2577);

  press({SDL_CONTROLLER_BUTTON_Y});
  SDL_JoystickDetachVirtual(0);
  settle();
  EXPECT_TRUE(now()->still) << "losing the gamepad pauses the game";
  EXPECT_EQ(prompt_for(Action::kHarpoon), "F");
}

TEST_F(Playing, TheMouseAloneStartsAPilotAndFlies) {
  start({.mouse_flight = true});
  click({200, 245});
  click({500, 467});
  ASSERT_EQ(now()->career.value().port, "haven");
  click({1180, 672});
  ASSERT_TRUE(now()->player);
  click({1000, 360}, false, SDL_BUTTON_RIGHT);
  await([](const Snapshot& snapshot) {
    return snapshot.player->ship.vel.x > 60 && std::abs(snapshot.player->ship.heading) < 0.3;
  });
}

TEST_F(Playing, AQuickTapCountsLosingFocusPausesAndAHotkeyIsNotTyped) {
  start();
  tap({"Return", "Return", "L", "W"});
  await([](const Snapshot& snapshot) { return length(snapshot.player.value().ship.vel) > 0; });
  SDL_Event event{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
  SDL_PushEvent(&event);
  await([](const Snapshot& snapshot) { return snapshot.still != nullptr; });

  key_event("`", true);
  for (const char* text : {"`", "player.pay(5)"}) {
    event = {.text = {.type = SDL_TEXTINPUT}};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    SDL_PushEvent(&event);
  }
  settle();
  tap({"Return"});
  EXPECT_EQ(now()->career->credits, 2505);
}

TEST_F(Playing, ARebindingShowsItsConflictWorksAndIsSaved) {
  start();
  tap({"Up", "Up", "Return", "Up", "Return", "Return", "K"});
  EXPECT_EQ(prompt_for(Action::kThrust), "K");
  EXPECT_EQ(action_for(key_at("W")), std::nullopt);
  EXPECT_EQ(read_settings(settings_file()).keys.at(0).keys.at(0), "K");
  tap({"Return", "F"});
  EXPECT_EQ(conflict_with(Action::kThrust, key_at("F"))->action, Action::kHarpoon);
}

TEST_F(Playing, AModDroppedOnTheWindowIsLoadedAndRemembered) {
  start();
  const std::string path = scratch_.write("elsewhere", {{"ships/skiff.lua", "return { based_on = 'dray' }"}});
  SDL_Event event{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path.c_str())}};
  SDL_PushEvent(&event);
  const auto has_skiff = [](const Snapshot& snapshot) { return snapshot.catalog->find<ShipDef>("skiff") != nullptr; };
  await(has_skiff);
  tap({"Return"});
  await(std::not_fn(has_skiff));
  EXPECT_THAT(read_settings(settings_file()).mods,
              testing::ElementsAre(ModChoice{fs::canonical(path).string(), false}));
}

TEST(Keys, EveryNameThatAMissionMayUseIsAnActionAndNoUsualKeyIsShared) {
  for (const std::string_view name : kKeyNames)
    EXPECT_EQ(std::ranges::count(bindings(), name, &Binding::id), 1) << name;
  for (const Binding& binding : bindings()) {
    for (const std::string_view name : binding.usual) {
      EXPECT_EQ(key_name(key_at(name)), name);
      EXPECT_EQ(conflict_with(binding.action, key_at(name)), nullptr) << name;
    }
  }
}

TEST(Keys, PromptsFollowTheLayout) {
  const char* label = std::getenv("TOWLINE_THRUST_LABEL");
  if (label == nullptr) GTEST_SKIP() << "live_test.sh runs this, on a display with another layout";
  const Window window(Window::Kind::kOnScreen);
  EXPECT_EQ(prompt_for(Action::kThrust), label);
}

TEST(SettingsFile, OneThatIsDamagedOrNewerIsKeptAsideAndTheDefaultsAreUsed) {
  const Scratch scratch;
  const fs::path file = scratch.path / "settings.json";
  const Settings chosen{.scale = 150, .language = "fr", .keys = {{"fire", {"K"}}}, .mods = {{"é.zip", false}}};
  write_settings(file, chosen);
  EXPECT_EQ(read_settings(file), chosen);
  for (const char* text : {"", "{\"version\": 1, \"volume\": \"loud\"}", "{\"version\": 99}", "[]"}) {
    std::ofstream(file) << text;
    Diagnostics faults;
    EXPECT_EQ(read_or_set_aside(file, faults), Settings{});
    const std::string message = faults.sorted().at(0).message;
    EXPECT_EQ(read_file(scratch.path / message.substr(message.rfind(' ') + 1)), text);
  }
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
