#include "platform/window.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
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

Vec2 room_on_desktop() {
  SDL_Rect room{};
  return SDL_GetDisplayUsableBounds(0, &room) == 0 ? Vec2{1.0 * room.w, 1.0 * room.h} : Window::kUsualSize;
}

}  // namespace

Vec2 window_size_for(Vec2 room) {
  constexpr double kLargestShare = 0.9;
  const double fitting = std::min(room.x / Window::kUsualSize.x, room.y / Window::kUsualSize.y);
  return Window::kUsualSize * std::clamp(fitting, 0.5, std::max(std::floor(4 * kLargestShare * fitting) / 4, 1.0));
}

double next_frame_due(double last_due, double interval, double now) { return std::max(last_due + interval, now); }

Window::Video::Video(Kind kind, bool high_dpi) {
  SDL_SetMainReady();
  if (kind == Kind::kOffScreen) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen,dummy", SDL_HINT_OVERRIDE);
    // Direct3D would accept a window that does not exist, and draw nothing.
    if (std::string_view(SDL_GetPlatform()) == "Windows") {
      SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
      SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    // Nobody polls for the quit event that SDL would turn Ctrl-C into.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  } else if (!is_set("XDG_RUNTIME_DIR")) {
    // Wayland cannot work without this variable, and would print a complaint of its own while being tried.
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,KMSDRM,cocoa,windows");
  }
  SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
  SDL_SetHint(SDL_HINT_APP_NAME, "Towline");
  // Windows then gives sizes in points, as Wayland does, and does not blur the window by stretching it.
  SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, high_dpi ? "1" : "0");
  // SDL would otherwise turn off KDE's compositor for the whole desktop, even for a small window.
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  // SDL would otherwise hide an input method's list of candidates, which the game does not draw.
  SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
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

Window::Window(Kind kind, bool high_dpi, std::optional<Vec2> size)
    : video_(kind, high_dpi), window_(nullptr, SDL_DestroyWindow), renderer_(nullptr, SDL_DestroyRenderer) {
  if (!size) size = window_size_for(room_on_desktop());
  // The window is hidden at first, because making the renderer may make the window anew.
  window_.reset(SDL_CreateWindow("Towline", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, static_cast<int>(size->x),
                                 static_cast<int>(size->y),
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
  frame_due_ = next_frame_due(frame_due_, shortest, seconds_now());
  const double spare = frame_due_ - seconds_now();
  if (spare > 0) SDL_Delay(static_cast<Uint32>(std::lround(spare * 1000)));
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

void Window::confine_pointer(bool confined) {
  const SDL_bool wanted = confined ? SDL_TRUE : SDL_FALSE;
  if (((SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MOUSE_GRABBED) != 0) != confined)
    SDL_SetWindowMouseGrab(window_.get(), wanted);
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
  // A window that is minimised may have no size.
  return pixels > 0 && units > 0 ? static_cast<double>(pixels) / units : 1;
}

void Window::show_error(const std::string& message) {
  SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Towline", message.c_str(), nullptr);
}

}  // namespace towline
