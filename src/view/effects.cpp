#include "view/effects.hpp"

#include <algorithm>

#include "core/hash.hpp"
#include "view/theme.hpp"

namespace towline {
namespace {

constexpr Colour kWhiteHot = rgb(0xfff4d6);
constexpr Colour kFire = rgb(0xff8a2a);
constexpr Colour kEmber = rgb(0xb8301a);

/// One event, as it is in this frame.
struct Effect {
  const Frame& frame;
  double age;
  Vec2 centre;  ///< On the screen.
  Random random;

  /// From 0 to 1 over `life` seconds, quickly at first.
  [[nodiscard]] double spread(double life) const { return 1 - square(1 - clamp01(age / life)); }

  void flash(double radius, double life, Colour colour) const {
    if (age < life)
      frame.glow(centre, radius * frame.lens.zoom * mix(0.6, 1, spread(life)), faded(colour, 1 - age / life));
  }

  void ring(double radius, double life, Colour colour) const {
    if (age < life)
      frame.canvas.arc(centre, radius * frame.lens.zoom * spread(life), 0, kTau, 2,
                       faded(colour, square(1 - age / life)));
  }

  void sparks(int count, double reach, double life, Colour colour) {
    for (int i = 0; i < count; ++i) {
      const Vec2 way = random.heading();
      const double own_life = life * random.between(0.4, 1);
      const double far = reach * frame.lens.zoom * random.between(0.3, 1);
      if (age >= own_life) continue;
      const double left = 1 - age / own_life;
      frame.canvas.stamp({&frame.sprites.glow, Blend::kAdd}, centre + way * (far * spread(own_life)),
                         way * (3 + far * 0.22 * left), left_of(way) * 2.6,
                         faded(mix(colour, kWhiteHot, left), std::min(2 * left, 1.0)));
    }
  }

  void fireball(double radius, double life) {
    for (int i = 0; i < 16; ++i) {
      const Vec2 way = random.heading();
      const double far = radius * random.between(0.1, 1.3);
      const double size = radius * random.between(0.8, 1.5);
      const double own_life = life * random.between(0.5, 1);
      if (age >= own_life) continue;
      const double cooled = age / own_life;
      const Colour colour =
          mix(mix(kWhiteHot, kFire, smoothstep(0, 0.25, cooled)), kEmber, smoothstep(0.25, 0.8, cooled));
      frame.glow(centre + way * (far * frame.lens.zoom * spread(own_life)),
                 size * frame.lens.zoom * mix(0.5, 1.2, spread(own_life)), faded(colour, 1 - cooled));
    }
  }
};

void draw_effect(Effect& effect, const Event& event) {
  switch (event.kind) {
    case EventKind::kImpact: {
      const double force = std::min(std::sqrt(event.size), 14.0);
      effect.flash(14 + 5 * force, 0.25, kWhiteHot);
      effect.sparks(5 + static_cast<int>(2 * force), 22 + 8 * force, 0.6, kFire);
      break;
    }
    case EventKind::kDestroyed:
      effect.flash(event.size * 6, 0.3, kWhiteHot);
      effect.fireball(event.size * 1.2, 1.3);
      effect.sparks(36, event.size * 5, 1.5, kFire);
      effect.ring(event.size * 5, 0.6, rgb(0xffd9a8));
      break;
    case EventKind::kBite:
      effect.flash(30, 0.2, kWhiteHot);
      effect.sparks(14, 50, 0.5, theme::kCaution);
      break;
    case EventKind::kParted:
      effect.centre += Lens::flipped(event.reach) * (effect.frame.lens.zoom / 2);
      effect.flash(50, 0.25, theme::kDanger);
      effect.sparks(18, 70, 0.5, theme::kDanger);
      break;
    case EventKind::kGate:
      effect.ring(event.size * 1.3, 0.7, theme::kGood);
      break;
    default:
      break;
  }
}

}  // namespace

void draw_effects(const Frame& frame) {
  for (const Event& event : frame.snapshot.events) {
    const double age = frame.age_of(event);
    const Vec2 pos = event.pos + event.vel * age;
    if (age < 0 || !frame.lens.sees(pos, 600)) continue;
    Effect effect{frame, age, frame.lens.to_screen(pos), {hash_of(event.pos)}};
    draw_effect(effect, event);
  }
}

}  // namespace towline
