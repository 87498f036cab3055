#pragma once

#include <vector>

#include "platform/window.hpp"
#include "view/frame/frame.hpp"
#include "view/world/backdrop.hpp"
#include "view/world/trails.hpp"

namespace towline {

struct LanguageDef;

/// Draws snapshots into a window: space, ships and the HUD.
class Scene {
 public:
  Scene(const Window& window, const Mods& mods);

  /// `mods` must last until the next call.
  void use(const Mods& mods) { sprites_.use(mods); }

  /// Starts a frame. The caller may draw more over it, and then flushes its canvas.
  /// `elapsed` is the real time since the last frame. Markers keep clear of `reserved`.
  Frame draw(const Snapshot& snapshot, double blend, double elapsed, std::vector<Rect> reserved = {});

  /// Null for English.
  void speak(const LanguageDef* language);

  TextRenderer& text_renderer() { return type_; }

  Camera camera;
  ViewOptions look;
  bool live = false;  ///< A frame must not wait for pictures that take long to paint. A screenshot should.
  std::optional<ViewTransform> pinned;  ///< A view to use in place of the camera's, with no HUD.

 private:
  Canvas canvas_;
  TextRenderer type_;
  Sprites sprites_;
  Backdrop backdrop_;
  Trails trails_;
  CameraTarget subject_;
};

}  // namespace towline
