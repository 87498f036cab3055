#pragma once

#include "core/random.hpp"
#include "view/frame/frame.hpp"

namespace towline {

inline constexpr Colour kWhiteHot = rgb(0xfff4d6);
inline constexpr Colour kFire = rgb(0xff8a2a);

/// The ways in which particles are thrown: within `half_angle` radians of `way`, which is on the screen.
struct Fan {
  Vec2 way{1, 0};
  double half_angle = kPi;
};

/// One event as it is in this frame, and the parts that its picture is made from. Each particle follows from the
/// event's age and its own random numbers, so none is stored. Sizes are in metres, and lives in seconds.
struct Effect {
  const Frame& frame;
  double age;
  Vec2 centre;  ///< On the screen.
  Random random;

  /// From 0 to 1 over `life` seconds, quickly at first.
  [[nodiscard]] double spread(double life) const { return 1 - square(1 - clamp01(age / life)); }

  void flash(double radius, double life, Colour colour) const;
  /// A flash with four points.
  void glint(double radius, double life, Colour colour) const;
  void ring(double radius, double life, Colour colour) const;
  void sparks(int count, double reach, double life, Colour colour, Fan fan = {});
  void fireball(double radius, double life);
  void smoke(int count, double radius, double life, Colour colour, Fan fan = {});
  /// Scraps of plate that tumble away, glowing at first.
  void shards(int count, double size, double reach, double life, Fan fan = {});

 private:
  Vec2 way_in(Fan fan) { return rotate(fan.way, direction(random.between(-fan.half_angle, fan.half_angle))); }
  [[nodiscard]] int thinned(int count) const { return count * (frame.options.quality + 1) / 3; }
};

}  // namespace towline
