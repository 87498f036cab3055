#pragma once

#include <functional>
#include <vector>

#include "platform/window.hpp"
#include "view/frame/frame.hpp"
#include "view/hud/script_panels.hpp"
#include "view/world/backdrop.hpp"
#include "view/world/trails.hpp"

namespace towline {

struct Forecast;
struct Waypoint;

/// Draws snapshots into a window: space, ships and the HUD.
class Scene {
 public:
  Scene(const Window& window, const Mods& mods);

  /// `mods` must last until the next call.
  void use(const Mods& mods);

  /// Starts a frame. The caller may draw more over it, and then flushes its canvas.
  /// `elapsed` is the real time since the last frame. The caller will draw panels in `reserved`, which the camera and
  /// everything else keep clear of, and passing messages in `messages`, which only labels keep clear of.
  Frame draw(const Snapshot& snapshot, double blend, double elapsed, const std::vector<Rect>& reserved = {},
             std::span<const Rect> messages = {});

  /// Call this whenever the language setting or the catalog changes. An empty or unknown id means English.
  void set_language(const Catalog& catalog, std::string_view language_id);

  TextRenderer& text_renderer() { return text_renderer_; }

  Camera camera;
  ViewOptions options;
  /// Whether pictures are painted in the background. A frame must not wait for them, but a screenshot should.
  bool paint_async = false;
  std::optional<double> best_time;      ///< The player's best on the course that is being flown, in seconds.
  std::optional<ViewTransform> pinned;  ///< A view to use in place of the camera's, with no HUD.
  /// It gives the label of the key for one of `kKeyNames`. A view with no keyboard shows a dash.
  std::function<Text(std::string_view)> key_prompt = [](std::string_view /*action*/) { return verbatim("-"); };
  std::vector<HudButton> buttons;  ///< The last frame drew these.

 private:
  void draw_hud(const Frame& frame, const Forecast& predicted, std::vector<Waypoint>& waypoints);

  Canvas canvas_;
  TextRenderer text_renderer_;
  Sprites sprites_;
  HudLayout hud_;
  Backdrop backdrop_;
  Trails trails_;
  CameraTarget camera_target_;
};

}  // namespace towline
