#include "view/world/badges.hpp"

#include "view/frame/theme.hpp"

namespace towline {

Badge badge_for(const ShipView& ship) {
  using enum Badge::Shape;
  if (ship.def->kind != HullKind::kShip)
    return {tr_noop("Adrift"), ship.def->kind == HullKind::kPod ? theme::kCaution : theme::kDim, kDot};
  if (ship.disabled) return {tr_noop("Disabled"), theme::kDim, kCross};
  if (ship.attitude == Attitude::kHostile) return {tr_noop("Hostile"), theme::kDanger, kTriangle};
  return ship.attitude == Attitude::kFriendly ? Badge{tr_noop("Friendly"), theme::kGood, kCircle}
                                              : Badge{tr_noop("Neutral"), rgb(0xf0e2a8), kSquare};
}

void draw_badge(Canvas& canvas, Vec2 at, double radius, const Badge& badge) {
  const auto corner = [&](double x, double y) { return at + Vec2{x, y} * radius; };
  switch (badge.shape) {
    case Badge::Shape::kTriangle:
      canvas.fill(std::array{corner(-1, -0.8), corner(1, -0.8), corner(0, 1)}, badge.colour);
      break;
    case Badge::Shape::kSquare:
      canvas.loop(std::array{corner(-0.8, -0.8), corner(0.8, -0.8), corner(0.8, 0.8), corner(-0.8, 0.8)}, 1.5,
                  badge.colour);
      break;
    case Badge::Shape::kCircle:
      canvas.arc(at, radius * 0.85, 0, kTau, 1.7, badge.colour);
      break;
    case Badge::Shape::kCross:
      canvas.line(corner(-0.8, -0.8), corner(0.8, 0.8), 1.5, badge.colour);
      canvas.line(corner(-0.8, 0.8), corner(0.8, -0.8), 1.5, badge.colour);
      break;
    case Badge::Shape::kDot:
      canvas.fill({corner(-0.35, -0.35), Vec2{0.7, 0.7} * radius}, badge.colour);
      break;
  }
}

}  // namespace towline
