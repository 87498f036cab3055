#pragma once

#include <atomic>
#include <memory>

#include "game/sim_channel.hpp"
#include "platform/input.hpp"
#include "ui/widgets/gui.hpp"
#include "view/scene.hpp"

namespace towline {

class Playback;

/// The window's side of a replay: a time bar, and a camera that can leave the player.
class ReplayViewer {
 public:
  /// The playback runs on the simulation's thread, and is reached only through `channel`.
  ReplayViewer(Window& window, Playback& playback, SimChannel& channel, std::string_view language_id = {});

  /// Runs until the window or the channel closes.
  void run();

  /// Runs one frame, `elapsed` real seconds after the last. It leaves the frame to be presented.
  void frame(double elapsed);

  /// Has every later frame keep a report of what it shows. Without this, or TOWLINE_SCREEN_REPORT, none is made.
  void enable_report() { report_ = ScreenReport{}; }
  /// What the last frame showed. Empty unless reports are enabled.
  [[nodiscard]] const std::optional<ScreenReport>& report() const { return report_; }

 private:
  void renew_scene();
  void handle(const InputEvent& event, UiInput& input);
  void press(Key key);
  void seek(double tick);
  void move_camera(Vec2 points, double zoom_steps);
  void draw_controls(Gui& gui, Rect area, bool settled);
  void draw_time_bar(Gui& gui, const Rect& area);
  /// Returns what is wrong with the replay, or an empty text.
  [[nodiscard]] Text warning() const;

  Window& window_;
  Playback& playback_;
  SimChannel& channel_;
  std::shared_ptr<const GameData> data_;
  std::string language_id_;
  std::unique_ptr<Scene> scene_;
  Input events_;
  Focus focus_;
  Pace pace_;
  std::set<Key> down_;
  std::atomic<std::uint32_t> sought_ = 0;
  bool seeking_ = false;
  double ticks_per_second_;
  Vec2 mouse_{-1, -1};
  std::optional<ScreenReport> report_;
  ScreenReportFile report_file_;
  Vec2 pointer_{-1, -1};  ///< The mouse in the window's units, where `mouse_` is in points.
  // These are as the last frame drew them.
  ViewTransform view_;
  Rect panel_;
  double pixels_per_point_ = 1;
};

}  // namespace towline
