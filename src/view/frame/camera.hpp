#pragma once

#include <cstdint>
#include <optional>

#include "core/vec2.hpp"
#include "platform/drawing/canvas.hpp"

namespace towline {

/// Takes the world, in metres with y up, to the screen, in points with y down.
struct ViewTransform {
  Vec2 centre;
  Vec2 vel;         ///< Of the centre, for motion streaks.
  double zoom = 1;  ///< Points for each metre.
  Vec2 screen;

  [[nodiscard]] Vec2 to_screen(Vec2 world) const { return screen / 2 + flipped(world - centre) * zoom; }

  /// Whether any of a circle in the world may be on screen.
  [[nodiscard]] bool sees(Vec2 world, double radius) const {
    const Vec2 off = world - centre;
    return (std::abs(off.x) - radius) * zoom < screen.x / 2 && (std::abs(off.y) - radius) * zoom < screen.y / 2;
  }

  /// A direction in the world as one on the screen, or the other way.
  static Vec2 flipped(Vec2 v) { return {v.x, -v.y}; }
};

/// What the camera should show.
struct CameraTarget {
  Vec2 pos;
  Vec2 vel;
  Vec2 lead;                  ///< From `pos` to the point that belongs in the middle, in metres.
  double zoom = 1;            ///< Before the player's own choice is applied.
  std::uint64_t subject = 0;  ///< When this changes, the camera pans from where it was.
  /// This must stay clear of the panels, whatever the lead and the zoom. It is in metres from `pos`, with y down.
  std::optional<Rect> kept = {};
};

/// Follows a subject. Only the lead and the zoom are smoothed, so the subject stays in view at any speed.
class Camera {
 public:
  /// `elapsed` is in real seconds. No panel covers `clear`. The first call jumps to the subject with no smoothing.
  ViewTransform update(const CameraTarget& subject, Vec2 screen, const Rect& clear, double elapsed);

  /// Positive steps zoom in.
  void zoom_by(double steps);

 private:
  bool placed_ = false;
  Vec2 lead_;
  std::uint64_t subject_ = 0;
  Vec2 last_pos_;  ///< This is where the camera was, without its lead.
  Vec2 pan_;       ///< The camera has yet to pan back by this many metres.
  double log_zoom_ = 0;
  double chosen_log_zoom_ = 0;
  double shown_log_zoom_ = 0;  ///< This is as much of the player's choice as has been eased in.
};

}  // namespace towline
