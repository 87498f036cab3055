// Gamepads, keyboards, touchpads, displays and sound cards, as SDL reports them.
#include <SDL.h>
#include <SDL_mixer.h>
#include <gmock/gmock.h>

#include "client_fixture.hpp"
#include "core/log.hpp"
#include "ui/input/input_mapper.hpp"

namespace towline::test {
namespace {

void push(SDL_Event event) { SDL_PushEvent(&event); }

class Devices : public ClientFixture {
 protected:
  void fly(const Settings& settings = {}) {
    start(settings);
    tap({"Return", "Return", "L"});
    await_screen("flight");
  }

  void lean(SDL_Joystick* pad, SDL_GameControllerAxis axis, Sint16 value) {
    SDL_JoystickSetVirtualAxis(pad, axis, value);
    settle();
  }

  [[nodiscard]] Controls controls() const { return now()->player.value().state.controls; }

  [[nodiscard]] bool is_pointer_confined() const {
    return (SDL_GetWindowFlags(SDL_RenderGetWindow(window_->renderer())) & SDL_WINDOW_MOUSE_GRABBED) != 0;
  }
};

TEST_F(Devices, TextInputIsOnOnlyInATextField) {
  start();
  EXPECT_FALSE(SDL_IsTextInputActive()) << "on the title";
  tap({"`"});
  EXPECT_TRUE(SDL_IsTextInputActive()) << "in the console";
  tap({"Escape", "Return", "Return"});
  await_screen("port");
  EXPECT_FALSE(SDL_IsTextInputActive()) << "in port";
}

TEST_F(Devices, AStickAtRestLeavesTheAutopilotOn) {
  fly();
  plug_in_gamepad();
  run_line("player.ship:place({ pos = { 9000, 9000 } })");
  channel_.send(Travel{Destination{"alder", "tern"}});
  for (const Sint16 rest : {100, 8000, -8000, 7000}) lean(pad_, SDL_CONTROLLER_AXIS_LEFTX, rest);
  EXPECT_TRUE(now()->career->voyage);
  lean(pad_, SDL_CONTROLLER_AXIS_LEFTX, 12000);
  EXPECT_FALSE(now()->career->voyage);
}

TEST_F(Devices, TheDeadZoneIsASettingAndOnlyThePadInUseIsHeeded) {
  fly({.dead_zone = 10});
  plug_in_gamepad();
  SDL_Joystick* const first = pad_;
  plug_in_gamepad();
  lean(first, SDL_CONTROLLER_AXIS_LEFTX, 8000);
  EXPECT_NEAR(controls().turn, -0.16, 0.01);
  lean(first, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
  lean(pad_, SDL_CONTROLLER_AXIS_LEFTX, 2000);
  EXPECT_EQ(controls().turn, -1) << "the idle pad does not cancel the other";
  lean(pad_, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
  lean(pad_, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
  EXPECT_EQ(controls().turn, 0) << "the second pad has taken over";
  EXPECT_EQ(controls().thrust, 1);
  SDL_JoystickDetachVirtual(0);
  settle();
  EXPECT_EQ(shown().screen, "flight") << "unplugging the idle pad does not pause the game";
}

TEST_F(Devices, ALineThatPartsIsFeltInThePad) {
  fly({.rumble = 50});
  static Uint16 strongest = 0;
  const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                            .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                            .naxes = SDL_CONTROLLER_AXIS_MAX,
                                            .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                            .Rumble = [](void* /*data*/, Uint16 heavy, Uint16 /*light*/) {
                                              strongest = std::max(strongest, heavy);
                                              return 0;
                                            }};
  pad_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
  settle();
  press({SDL_CONTROLLER_BUTTON_GUIDE});
  EXPECT_EQ(strongest, 0);
  // A jolt may pass between two slow frames, so lines are parted until one is felt.
  await("the pad to rumble", [&](const Snapshot& snapshot) {
    if (!snapshot.player->tow && strongest == 0)
      run_line(
          "player.ship:place({ pos = { 9000, 9000 }, vel = { 0, 0 } }) "
          "world.tether(player.ship, world.spawn('tanker_wreck', { pos = { 9300, 9000 }, vel = { 300, 0 } }), { "
          "strength = 1 })");
    return strongest > 0;
  });
  EXPECT_LE(strongest, UINT16_MAX / 2);
}

TEST_F(Devices, ATouchpadScrollsARowForAWholeNotch) {
  start();
  click("Skirmish");
  click("First fight");
  const auto scroll = [&](int events) {
    for (int i = 0; i < events; ++i) push({.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = -0.125F}});
    settle();
  };
  for (int i = 0; i < 7; ++i) scroll(1);
  EXPECT_TRUE(shown().shows("Wreckers, one at a time"));
  scroll(2);
  EXPECT_TRUE(shown().shows("Raiders want"));
}

TEST_F(Devices, ThePointerIsConfinedOnlyInMouseFlight) {
  fly({.mouse_flight = true});
  EXPECT_TRUE(is_pointer_confined());
  tap({"Escape"});
  EXPECT_FALSE(is_pointer_confined());
}

TEST_F(Devices, EveryKeyCanBeBoundAndKept) {
  for (int scancode = 1; scancode < SDL_NUM_SCANCODES; ++scancode)
    EXPECT_EQ(key_at(key_name(static_cast<Key>(scancode))), static_cast<Key>(scancode)) << scancode;
  start();
  click("Settings");
  click("Controls");
  tap({"Return"});
  push({.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_NONUSBACKSLASH}}});
  settle();
  Diagnostics faults;
  use_bindings(read_settings(settings_file(), faults));
  EXPECT_EQ(action_for(static_cast<Key>(SDL_SCANCODE_NONUSBACKSLASH)), Action::kThrust);
}

TEST_F(Devices, EveryTextureIsMadeAgainWhenTheGraphicsDeviceIsLost) {
  start();
  client_->waits_for_pictures = true;
  click("Settings");
  const auto picture = [&] {
    client_->frame(0);
    return window_->capture();
  };
  const Image before = picture();
  std::vector<std::string> log;
  set_log_sink([&](std::string_view line) { log.emplace_back(line); });
  push({.type = SDL_RENDER_DEVICE_RESET});
  const Image after = picture();
  set_log_sink({});
  EXPECT_THAT(log, testing::Contains("the graphics device was reset"));
  const auto bright_pixels = [](const Image& image) {
    int count = 0;
    for (int y = 40; y < 680; ++y) {
      for (int x = 340; x < 640; ++x) count += image.at(x, y)[1] > 180 ? 1 : 0;
    }
    return count;
  };
  EXPECT_GT(bright_pixels(before), 1000);
  EXPECT_NEAR(bright_pixels(after), bright_pixels(before), 50);
}

TEST_F(Devices, SoundStartsWhenADeviceComesAndReturnsWhenOneGoes) {
  // SDL's disk driver is a device that exists only while its file can be made.
  const std::filesystem::path output = scratch_.path / "plugged" / "sound.raw";
  SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
  SDL_setenv("SDL_DISKAUDIOFILE", output.string().c_str(), 1);
  start();
  SDL_setenv("SDL_AUDIODRIVER", "none", 1);
  int channels = 0;
  EXPECT_EQ(Mix_QuerySpec(nullptr, nullptr, &channels), 0);
  std::filesystem::create_directory(output.parent_path());
  push({.type = SDL_AUDIODEVICEADDED});
  await("the music", [](const Snapshot& /*snapshot*/) {
    return Mix_QuerySpec(nullptr, nullptr, nullptr) != 0 && Mix_PlayingMusic() != 0;
  });
  Mix_QuerySpec(nullptr, nullptr, &channels);
  EXPECT_EQ(channels, 2);

  const std::filesystem::path other = scratch_.path / "other.raw";
  SDL_setenv("SDL_DISKAUDIOFILE", other.string().c_str(), 1);
  push({.type = SDL_AUDIODEVICEREMOVED});
  await("the music on the other device",
        [&](const Snapshot& /*snapshot*/) { return std::filesystem::exists(other) && Mix_PlayingMusic() != 0; });
}

TEST(Stick, ThatFlickersQueuesNoLagAndLosesNoTap) {
  const Loaded loaded;
  Game game(loaded.data, {});
  game.submit(BeginFreeFlight{});
  const Snapshot snapshot = game.snapshot(false);
  SimChannel channel;
  InputMapper mapper;
  const auto input = [&](InputEvent::Type type, const char* key, double amount) {
    mapper.take({type, key_at(key), amount}, nullptr, 1, {});
    mapper.steer(channel, snapshot, true, std::nullopt);
  };
  input(InputEvent::Type::kKeyDown, "W", 1);
  input(InputEvent::Type::kKeyUp, "W", 0);
  for (int i = 0; i < 300; ++i) input(InputEvent::Type::kAxisMove, "Pad LS Left", i % 2 * 0.01);
  channel.step(game);
  EXPECT_EQ(game.snapshot(false).player->state.controls.thrust, 1);
  channel.step(game);
  EXPECT_EQ(game.snapshot(false).player->state.controls, Controls{.turn = 0.01});
}

TEST(Display, ANewWindowSuitsIt) {
  EXPECT_EQ(window_size_for({1280, 800}), Window::kUsualSize);
  EXPECT_EQ(window_size_for({1920, 1040}), (Vec2{1600, 900}));
  EXPECT_EQ(window_size_for({3840, 2160}), (Vec2{3200, 1800}));
  EXPECT_EQ(window_size_for({1024, 768}), (Vec2{1024, 576}));
}

TEST(Display, TheFrameCapHoldsThoughSleepsAreWholeMilliseconds) {
  for (const int cap : {30, 60, 144, 240}) {
    double now = 0;
    double due = 0;
    for (int frame = 0; frame < 10 * cap; ++frame) {
      now += 0.0012;
      due = next_frame_due(due, 1.0 / cap, now);
      now += std::floor((due - now) * 1000) / 1000;
    }
    EXPECT_NEAR(now, 10, 0.002) << cap;
  }
  EXPECT_EQ(next_frame_due(0, 0.01, 5), 5) << "a stall is not made up for";
}

TEST(Display, AnImageTooLargeForTheGpuIsShrunkAndStillDrawnWhole) {
  const Window window(Window::Kind::kOffScreen);
  Canvas canvas(window.renderer());
  canvas.largest_texture = 64;
  Image image(300, 100);
  for (int x = 0; x < image.width; ++x) {
    for (int y = 0; y < image.height; ++y) image.at(x, y) = x < 150 ? Pixel{255, 0, 0, 255} : Pixel{0, 0, 255, 255};
  }
  const Texture texture = canvas.upload(image);
  int width = 0;
  SDL_QueryTexture(texture.handle.get(), nullptr, nullptr, &width, nullptr);
  EXPECT_EQ(width, 64);
  canvas.begin();
  canvas.stamp({&texture}, {150, 50}, {150, 0}, {0, 50}, {});
  canvas.flush();
  const Image screen = window.capture();
  EXPECT_EQ(screen.at(20, 50), image.at(20, 50));
  EXPECT_EQ(screen.at(280, 50), image.at(280, 50));
}

}  // namespace
}  // namespace towline::test
