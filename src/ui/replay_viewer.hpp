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
  ReplayViewer(Window& window, Playback& playback, SimChannel& channel);

  /// Runs until the window or the channel closes.
  void run();

  /// Runs one frame, `elapsed` real seconds after the last. It leaves the frame to be presented.
  void frame(double elapsed);

 private:
  void handle(const InputEvent& event, UiInput& gesture);
  void press(Key key);
  void seek(double tick);
  void move_camera(Vec2 points, double zoom_steps);
  void draw_controls(Gui& gui, Rect area, bool settled);
  void draw_time_bar(Gui& gui, const Rect& area);
  [[nodiscard]] std::string remark() const;

  Window& window_;
  Playback& playback_;
  SimChannel& channel_;
  Scene scene_;
  Input input_;
  Focus focus_;
  Pace pace_;
  std::set<Key> down_;
  std::atomic<std::uint32_t> sought_ = 0;
  bool seeking_ = false;
  double ticks_per_second_;
  Vec2 mouse_{-1, -1};
  ScreenReportFile report_file_;
  Vec2 pointer_{-1, -1};  ///< The mouse in the window's units, where `mouse_` is in points.
  // As last drawn.
  ViewTransform view_;
  Rect panel_;
  double pixels_per_point_ = 1;
};

}  // namespace towline
