#pragma once

#include <SDL.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <functional>
#include <future>
#include <optional>
#include <string>
#include <string_view>

#include "game/game.hpp"
#include "game/mod_reloader.hpp"
#include "game/playback.hpp"
#include "game/sim_channel.hpp"
#include "long_language.hpp"
#include "support.hpp"
#include "ui/client.hpp"
#include "ui/replay_viewer.hpp"

namespace towline::test {

/// The whole game in a window that nobody sees, driven by SDL's own events. A step that cannot be taken, or a wait that
/// runs out, throws, which fails the test with a message that lists what is on the screen.
class ClientFixture : public testing::Test {
 protected:
  /// Opens the title screen. The game's missions are replaced by one job, so nothing interrupts. `mod` is added to
  /// that.
  void start(const Settings& settings = {}, const Files& mod = {}, std::optional<std::filesystem::path> crash = {});
  void TearDown() override;

  /// Starts the game, and goes to every screen, tab and state of the HUD in turn. At each of those stops it checks that
  /// it has arrived, and calls `visit` with the stop's name, such as "port/Market" or "flight/towing".
  using Visit = std::function<void(const std::string& stop)>;
  void tour(const Visit& visit, const Settings& settings = {}, Files mod = {});

  /// What the last frame showed.
  [[nodiscard]] const ScreenReport& shown() const { return (viewer_ ? viewer_->report() : client_->report()).value(); }
  [[nodiscard]] std::shared_ptr<const Snapshot> now() const { return channel_.moment().snapshot; }
  [[nodiscard]] std::filesystem::path settings_file() const { return scratch_.path / "settings.json"; }
  [[nodiscard]] std::filesystem::path best_times_file() const { return scratch_.path / "best_times.json"; }

  /// Draws frames until the game has carried out all that was sent to it, and `holds` is true.
  void await(std::string_view awaited, const std::function<bool(const Snapshot&)>& holds);
  void await_screen(const std::string& screen);
  /// Draws frames until the input so far has been answered, and its effect drawn.
  void settle();

  static void key_event(const char* name, bool down);
  void tap(std::initializer_list<const char*> names);
  /// Waits for a widget with this id or label, and clicks the middle of it.
  void click(const std::string& id_or_label);
  /// Holds a button of the mouse down at a place in the window.
  static void hold_mouse(Vec2 at, Uint8 button);
  void plug_in_gamepad();
  void press(std::initializer_list<SDL_GameControllerButton> buttons);
  /// Runs a line of Lua as the console would.
  void run_line(const std::string& line);

  Spelling spelling_ = nullptr;  ///< If this is set before `start`, the game is in the made-up long language.
  std::string edited_;           ///< If this is set before `start`, the game opens that in the editor.
  Vec2 window_size_ = Window::kUsualSize;
  Scratch scratch_;
  SimChannel channel_;
  std::optional<ModReloader> reloader_;
  std::shared_ptr<const GameData> data_;
  std::optional<Game> game_;
  std::optional<Window> window_;
  std::optional<Client> client_;
  std::future<void> simulation_;
  SDL_Joystick* pad_ = nullptr;

 private:
  /// A stop's name is its screen's id, which may be followed by a slash and more.
  void stop_at(const std::string& stop, const std::function<bool(const Snapshot&)>& holds = {});
  void stop_at_each_tab(const std::string& screen);
  /// Clicks a widget, stops at the screen that opens, and leaves that with Escape.
  void look_into(const std::string& widget, const std::string& stop);
  /// Runs ticks of a paused game until `holds` is true, so that a brief state cannot pass between two frames.
  void tick_until(const std::function<bool(const Snapshot&)>& holds);
  /// Saves a frame in the folder that TOWLINE_TOUR_SHOTS names, if that is set, for a person to look over.
  void save_screenshot(std::string stop);
  void tour_title();
  void tour_port();
  void tour_salvage();
  void tour_flight();
  void tour_other_modes();
  void tour_replay();

  Visit visit_;
  SimChannel replay_channel_;
  std::optional<Playback> playback_;
  std::optional<ReplayViewer> viewer_;
};

}  // namespace towline::test
