#include "platform/window.hpp"

#include <SDL.h>
#include <fmt/core.h>

#include <cstdlib>

#include "core/diagnostics.hpp"

namespace towline {
namespace {

double seconds_now() {
  return static_cast<double>(SDL_GetPerformanceCounter()) / static_cast<double>(SDL_GetPerformanceFrequency());
}

bool is_set(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr && value[0] != '\0';
}

Fault no_display() {
  return Fault(
      "there is no display to open a window on. Start the game from a desktop, or use 'towline run', which needs none");
}

}  // namespace

Window::Video::Video(Kind kind) {
  if (kind == Kind::kOffScreen) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen,dummy", SDL_HINT_OVERRIDE);
    // Nobody polls for the quit event that SDL would turn Ctrl-C into.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  } else if (!is_set("XDG_RUNTIME_DIR")) {
    // Wayland cannot work without this variable, and would print a complaint of its own while being tried.
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,KMSDRM,cocoa,windows");
  }
  SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
  const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
  // Nothing uses a depth buffer, and without a GPU one costs time.
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  // With no display SDL falls back to a driver that draws to nowhere.
  const std::string_view driver = started ? SDL_GetCurrentVideoDriver() : "";
  const bool unseen = driver == "offscreen" || driver == "dummy" || driver == "evdev";
  if (started && (kind == Kind::kOffScreen || !unseen)) return;
  const std::string cause = SDL_GetError();
  SDL_Quit();
  throw kind == Kind::kOnScreen ? no_display() : Fault("cannot start drawing: " + cause);
}

Window::Video::~Video() { SDL_Quit(); }

Window::Window(Kind kind, bool high_dpi, Vec2 size)
    : video_(kind), window_(nullptr, SDL_DestroyWindow), renderer_(nullptr, SDL_DestroyRenderer) {
  // The window is hidden at first, because making the renderer may make the window anew.
  window_.reset(SDL_CreateWindow("Towline", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, static_cast<int>(size.x),
                                 static_cast<int>(size.y),
                                 SDL_WINDOW_RESIZABLE | (high_dpi ? SDL_WINDOW_ALLOW_HIGHDPI : 0) | SDL_WINDOW_HIDDEN));
  if (window_) renderer_.reset(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC));
  if (!renderer_) throw Fault(fmt::format("cannot open a window: {}", SDL_GetError()));
  SDL_SetWindowMinimumSize(window_.get(), static_cast<int>(kUsualSize.x / 2), static_cast<int>(kUsualSize.y / 2));
  SDL_ShowWindow(window_.get());
  SDL_StopTextInput();
  last_frame_ = seconds_now();
}

double Window::frame_interval() const {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
  const int refresh_rate = mode.refresh_rate > 0 ? mode.refresh_rate : 60;
  return 1.0 / (frame_cap_ > 0 ? frame_cap_ : refresh_rate);
}

double Window::present() {
  SDL_RenderPresent(renderer_.get());
  ++frames_;
  // Some drivers claim to wait for the display and never do. The limit is a little above the refresh rate, so that it
  // stays out of the way of one that does wait.
  const double shortest = frame_interval() * (frame_cap_ > 0 ? 1 : 0.95);
  const double spare = shortest - (seconds_now() - last_frame_);
  if (spare > 0) SDL_Delay(static_cast<Uint32>(spare * 1000));
  const double before = last_frame_;
  last_frame_ = seconds_now();
  return last_frame_ - before;
}

Image Window::capture() const {
  int width = 0;
  int height = 0;
  SDL_GetRendererOutputSize(renderer_.get(), &width, &height);
  Image image(width, height);
  if (SDL_RenderReadPixels(renderer_.get(), nullptr, SDL_PIXELFORMAT_RGBA32, image.pixels.data(), width * 4) != 0) {
    throw Fault(fmt::format("cannot read the screen: {}", SDL_GetError()));
  }
  for (Pixel& pixel : image.pixels) pixel[3] = 255;
  return image;
}

void Window::set_full_screen(bool full) {
  SDL_SetWindowFullscreen(window_.get(), full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::set_pacing(bool vsync, int frame_cap) {
  SDL_RenderSetVSync(renderer_.get(), vsync ? 1 : 0);
  frame_cap_ = frame_cap;
}

double Window::pixel_density() const {
  int pixels = 1;
  int units = 1;
  SDL_GetRendererOutputSize(renderer_.get(), &pixels, nullptr);
  SDL_GetWindowSize(window_.get(), &units, nullptr);
  return static_cast<double>(pixels) / units;
}

void Window::show_error(const std::string& message) {
  SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Towline", message.c_str(), nullptr);
}

}  // namespace towline
