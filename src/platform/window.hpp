#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <string>

#include "platform/pixels/image.hpp"

struct SDL_Renderer;
struct SDL_Window;

namespace towline {

/// SDL's video system, with one window and its renderer. Only one exists at a time, on the main thread.
class Window {
 public:
  enum class Kind : std::uint8_t { kOnScreen, kOffScreen };
  static constexpr Vec2 kUsualSize{1280, 720};

  /// Throws a `Fault` if it is to be on screen and there is no display.
  explicit Window(Kind kind, bool high_dpi = true, Vec2 size = kUsualSize);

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
  /// A `frame_cap` of 0 is the display's own rate.
  void set_pacing(bool vsync, int frame_cap);

  /// Pixels for each unit in which the mouse is reported. More than 1 on a high-density display.
  [[nodiscard]] double pixel_density() const;

  /// Shows an error in a box of the desktop's own, if it can. It needs no window.
  static void show_error(const std::string& message);

 private:
  struct Video {
    explicit Video(Kind kind);
    ~Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
  };

  Video video_;
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
  std::unique_ptr<SDL_Renderer, void (*)(SDL_Renderer*)> renderer_;
  double last_frame_ = 0;
  int frame_cap_ = 0;
  std::atomic<std::uint64_t> frames_ = 0;
};

}  // namespace towline
