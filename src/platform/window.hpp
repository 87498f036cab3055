#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "platform/pixels/image.hpp"

struct SDL_Renderer;
struct SDL_Window;

namespace towline {

/// Returns the size of a new window on a desktop with this much room. Both are in the window's units.
Vec2 window_size_for(Vec2 room);

/// Returns when the next frame is due, given when the last was. Times are in seconds. The schedule does not drift with
/// sleeps that are too short or too long, and does not hurry to make up for a stall.
double next_frame_due(double last_due, double interval, double now);

/// SDL's video system, with one window and its renderer. Only one exists at a time, on the main thread.
class Window {
 public:
  enum class Kind : std::uint8_t { kOnScreen, kOffScreen };
  static constexpr Vec2 kUsualSize{1280, 720};

  /// With no `size`, it takes one that suits the display. Throws a `Fault` if it is to be on screen and there is no
  /// display.
  explicit Window(Kind kind, bool high_dpi = true, std::optional<Vec2> size = kUsualSize);

  [[nodiscard]] SDL_Renderer* renderer() const { return renderer_.get(); }

  /// Shows the frame, and returns the seconds since the last one.
  double present();

  /// Returns the seconds between frames at the frame cap, or with none at the display's rate.
  [[nodiscard]] double frame_interval() const;

  /// Returns how many frames have been shown. Any thread may ask.
  [[nodiscard]] std::uint64_t frames() const { return frames_; }

  /// What has been drawn since the last `present`.
  [[nodiscard]] Image capture() const;

  void set_full_screen(bool full);
  /// A confined pointer cannot leave the window while that has the focus.
  void confine_pointer(bool confined);
  /// A `frame_cap` of 0 is the display's own rate.
  void set_pacing(bool vsync, int frame_cap);

  /// Pixels for each unit in which the mouse is reported. More than 1 on a high-density display.
  [[nodiscard]] double pixel_density() const;

  /// Shows an error in a box of the desktop's own, if it can. It needs no window.
  static void show_error(const std::string& message);

 private:
  struct Video {
    Video(Kind kind, bool high_dpi);
    ~Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
  };

  Video video_;
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
  std::unique_ptr<SDL_Renderer, void (*)(SDL_Renderer*)> renderer_;
  double last_frame_ = 0;
  double frame_due_ = 0;
  int frame_cap_ = 0;
  std::atomic<std::uint64_t> frames_ = 0;
};

}  // namespace towline
