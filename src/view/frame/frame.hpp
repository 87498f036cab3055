#pragma once

#include "core/maths.hpp"
#include "platform/drawing/text_renderer.hpp"
#include "snapshot/snapshot.hpp"
#include "view/art/lighting.hpp"
#include "view/art/sprites.hpp"
#include "view/frame/camera.hpp"
#include "view/frame/hud_layout.hpp"

namespace towline {

/// The player's choices of how things are drawn.
struct ViewOptions {
  double scale = HUGE_VAL;  ///< Pixels to the point, as far as that fits.
  int quality = 2;          ///< From 0 to 2.
  bool calm = false;        ///< No shake, and dim flashes.
  bool colour_blind = false;
};

/// What everything that draws part of one frame needs.
struct Frame {
  Canvas& canvas;
  TextRenderer& text_renderer;
  Sprites& sprites;
  HudLayout& hud;
  const Snapshot& snapshot;
  double blend = 1;  ///< How far through the snapshot's tick this frame is.
  ViewTransform view = {};
  ViewOptions options = {};
  Lighting lighting = {};

  /// Whether a small ship is only a few points across. Detail that could not be seen is then left out, which
  /// lets thousands of ships be drawn.
  [[nodiscard]] bool far_out() const { return view.zoom < 0.2; }

  /// Game time, so that whatever is animated by it pauses and speeds up with the game.
  [[nodiscard]] double time() const { return snapshot.time - (1 - blend) * snapshot.dt; }

  [[nodiscard]] Vec2 pos_of(const ShipView& ship) const { return mix(ship.last_pos, ship.pos, blend); }

  [[nodiscard]] Vec2 facing_of(const ShipView& ship) const {
    return direction(ship.last_heading + wrap_angle(ship.heading - ship.last_heading) * blend);
  }

  /// Where a place on a hull, given in radii, is in the world.
  [[nodiscard]] Vec2 point_on(const ShipView& ship, Vec2 at) const {
    return pos_of(ship) + rotate(at * ship.def->radius, facing_of(ship));
  }

  /// Negative for an event that this frame has not yet reached.
  [[nodiscard]] double age_of(const Event& event) const { return time() - event.time; }

  /// A round, additive light. `at` and `radius` are in points.
  void glow(Vec2 at, double radius, Colour colour) const {
    canvas.stamp({&sprites.glow, Blend::kAdd}, at, {radius, 0}, {0, radius}, colour);
  }
};

}  // namespace towline
