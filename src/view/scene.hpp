#pragma once

#include <vector>

#include "platform/window.hpp"
#include "view/backdrop.hpp"
#include "view/frame.hpp"

namespace towline {

/// Draws snapshots into a window: space, ships and the HUD.
class Scene {
 public:
  Scene(const Window& window, const Mods& mods);

  /// Starts a frame. The caller may draw more over it, and then flushes its canvas.
  /// `elapsed` is the real time since the last frame. Markers keep clear of `reserved`.
  Frame draw(const Snapshot& snapshot, double blend, double elapsed, std::vector<Rect> reserved = {});

  Camera camera;

 private:
  Canvas canvas_;
  Typesetter type_;
  Sprites sprites_;
  Backdrop backdrop_;
  Subject subject_;
};

}  // namespace towline
