#pragma once

#include "game/editing/draft.hpp"
#include "platform/audio.hpp"
#include "platform/window.hpp"
#include "ui/hud/flight_hints.hpp"
#include "ui/input/input_mapper.hpp"
#include "ui/screens/menus.hpp"
#include "ui/screens/mods_screen.hpp"
#include "ui/widgets/banners.hpp"
#include "ui/widgets/screen_report.hpp"
#include "view/audio/soundscape.hpp"
#include "view/quality_governor.hpp"
#include "view/scene.hpp"

namespace towline {

/// The player's saves and settings, and how the game starts. A scenario in a window has none of these.
struct PlayerProfile {
  SaveFolder saves;
  std::filesystem::path settings_file;
  Settings settings = {};
  std::filesystem::path best_times_file = {};
  BestTimes best_times = {};
  std::string warning = {};                         ///< A diagnostic that is shown at the start.
  std::optional<Command> opening = {};              ///< The game starts with this in place of the title screen.
  std::optional<std::filesystem::path> crash = {};  ///< The recording of the last run, if that run crashed.
  std::optional<Draft> draft = {};                  ///< The game starts in the editor, with this.
};

/// The window's side of a running game: it turns input into commands and draws what the channel publishes.
class Client {
 public:
  /// With no `profile`, a scenario is in charge.
  Client(Window& window, std::shared_ptr<const GameData> data, SimChannel& channel, ModReloader& reloader,
         const std::optional<PlayerProfile>& profile);

  /// Runs until the player quits or the channel closes.
  void run();

  /// Runs one frame, `elapsed` real seconds after the last. It leaves the frame to be presented.
  void frame(double elapsed);

  /// Draws this snapshot as the player would see it, and saves that as a PNG.
  void screenshot(const Snapshot& snapshot, const std::string& path);

  /// Has every later frame keep a report of what it shows. Without this, or TOWLINE_SCREEN_REPORT, none is made.
  void enable_report() { report_ = ScreenReport{}; }
  /// What the last frame showed. Empty unless reports are enabled.
  [[nodiscard]] const std::optional<ScreenReport>& report() const { return report_; }

  /// A benchmark opens screens through this.
  UiContext& ui() { return ui_; }

  bool waits_for_pictures = false;  ///< If this is set, every frame is complete, however long that takes.

 private:
  void handle(const InputEvent& event);
  /// Makes every texture again, as it is next needed.
  void renew_scene();
  /// Tells the keyboard, the mouse and the gamepad what the game is doing.
  void update_devices(bool flying);
  /// Takes the inputs that are waiting, and returns the one, if any, that is for a screen.
  UiInput take_ui_input(bool settled);
  /// Does the action if it works on every screen, and returns whether it did.
  bool act_anywhere(std::optional<Action> action, bool typed);
  void act(const UiInput& input);
  [[nodiscard]] double mouse_aim() const;
  void apply_settings();
  void update(const Snapshot& snapshot);
  /// Opens a receipt that has just been given. One that a loaded game comes with is not shown again.
  void show_receipt(const Snapshot& snapshot, bool new_game);
  void show_notifications(const Snapshot& snapshot);
  void draw(const Snapshot& snapshot, double blend, double elapsed, UiInput input);
  void draw_messages(const Frame& frame, double elapsed, bool over_screen);
  /// `shown` is the screen that was drawn, or null in flight.
  void finish_report(const Frame& frame, const Screen* shown);

  /// Returns the screen on top, or null in flight.
  [[nodiscard]] std::shared_ptr<Screen> screen() const {
    return !ui_.screens.empty() ? ui_.screens.back() : talk_ ? talk_ : port_;
  }
  [[nodiscard]] const Focus* focus() const { return screen() ? &screen()->focus : nullptr; }

  Window& window_;
  UiContext ui_;
  std::unique_ptr<Scene> scene_;
  Input events_;
  Audio audio_;
  Soundscape soundscape_;
  std::filesystem::path settings_file_;
  std::optional<Settings> applied_;
  std::shared_ptr<const Snapshot> snapshot_;
  std::shared_ptr<Screen> port_;  ///< Null unless the player is landed.
  std::string port_id_;
  std::shared_ptr<Screen> talk_;  ///< Null unless a conversation is waiting.
  std::shared_ptr<Screen> console_;
  ResultWatcher result_watcher_;
  MessageFeed message_feed_;
  Banners banners_;
  ModWatcher mod_watcher_;
  InputMapper input_mapper_;
  Vec2 mouse_{-1, -1};
  FlightHints hints_;           ///< The hints that the last frame drew.
  std::vector<Rect> messages_;  ///< The last frame drew its notice and banners here, if it was in flight.
  QualityGovernor governor_;
  double pixels_per_point_ = 1;
  ViewTransform view_;  ///< The last frame's view, which clicks are tested against.
  std::optional<ScreenReport> report_;
  ScreenReportFile report_file_;
  Vec2 pointer_{-1, -1};  ///< In the window's units. It is ahead of `mouse_` while inputs wait.
  std::uint64_t game_seen_ = 0;
  std::uint64_t faults_seen_ = 0;
  std::uint64_t events_seen_ = 0;
  std::uint64_t receipts_seen_ = 0;
};

}  // namespace towline
