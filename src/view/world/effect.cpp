#include "view/world/effect.hpp"

#include <algorithm>

namespace towline {

void Effect::flash(double radius, double life, Colour colour) const {
  if (age < life)
    frame.glow(centre, radius * frame.view.zoom * mix(0.6, 1, spread(life)),
               faded(colour, (1 - age / life) * (frame.options.calm ? 0.25 : 1)));
}

void Effect::glint(double radius, double life, Colour colour) const {
  if (age >= life) return;
  const double reach = radius * frame.view.zoom * (1 - square(age / life));
  const Colour shown = faded(colour, frame.options.calm ? 0.3 : 1);
  for (const Vec2 way : {Vec2{0.8, 0.6}, Vec2{-0.6, 0.8}})
    frame.canvas.stamp({&frame.sprites.glow, Blend::kAdd}, centre, way * reach, left_of(way) * (reach * 0.13), shown);
  flash(radius * 0.6, life, colour);
}

void Effect::ring(double radius, double life, Colour colour) const {
  if (age < life)
    frame.canvas.arc(centre, radius * frame.view.zoom * spread(life), 0, kTau, 2,
                     faded(colour, square(1 - age / life)));
}

void Effect::sparks(int count, double reach, double life, Colour colour, Fan fan) {
  for (int i = 0; i < thinned(count); ++i) {
    const Vec2 way = way_in(fan);
    const double own_life = life * random.between(0.4, 1);
    const double far = reach * frame.view.zoom * random.between(0.3, 1);
    if (age >= own_life) continue;
    const double left = 1 - age / own_life;
    frame.canvas.stamp({&frame.sprites.glow, Blend::kAdd}, centre + way * (far * spread(own_life)),
                       way * (3 + far * 0.22 * left), left_of(way) * 2.6,
                       faded(mix(colour, kWhiteHot, left), std::min(2 * left, 1.0)));
  }
}

void Effect::fireball(double radius, double life) {
  constexpr Colour kEmber = rgb(0xb8301a);
  const int puffs = (4 + 3 * frame.options.quality) / (radius < 12 ? 3 : 1);
  for (int i = 0; i < puffs; ++i) {
    const Vec2 way = random.heading();
    const double far = radius * random.between(0.1, 1.1);
    const double size = radius * random.between(0.6, 1.05);
    const double own_life = life * random.between(0.5, 1);
    if (age >= own_life) continue;
    const double cooled = age / own_life;
    const Colour colour =
        mix(mix(rgb(0xffe9a8), kFire, smoothstep(0, 0.25, cooled)), kEmber, smoothstep(0.25, 0.8, cooled));
    const Vec2 half = rotate(way, direction(cooled)) * (size * frame.view.zoom * mix(0.45, 1.2, spread(own_life)));
    frame.canvas.stamp({&frame.sprites.puff, Blend::kAdd}, centre + way * (far * frame.view.zoom * spread(own_life)),
                       half, left_of(half), faded(colour, (1 - cooled) * (frame.options.calm ? 0.35 : 0.8)));
  }
}

void Effect::smoke(int count, double radius, double life, Colour colour, Fan fan) {
  for (int i = 0; i < thinned(count); ++i) {
    const Vec2 way = way_in(fan);
    const double far = radius * frame.view.zoom * random.between(0.4, 1.7);
    const Vec2 turned = random.heading();
    if (age >= life) continue;
    const Vec2 half = turned * (radius * frame.view.zoom * mix(0.3, 0.95, spread(life)));
    frame.canvas.stamp({&frame.sprites.puff}, centre + way * (far * spread(life)), half, left_of(half),
                       faded(colour, smoothstep(life, life * 0.2, age)));
  }
}

void Effect::shards(int count, double size, double reach, double life, Fan fan) {
  for (int i = 0; i < thinned(count); ++i) {
    const Vec2 way = way_in(fan);
    const double far = reach * frame.view.zoom * random.between(0.3, 1);
    const double turn = random.between(0, kTau) + age * random.between(-9, 9);
    const Vec2 half = direction(turn) * (size * frame.view.zoom * random.between(0.4, 1));
    if (age >= life) continue;
    const Vec2 at = centre + way * (far * mix(age / life, spread(life), 0.5));
    const Colour metal = shaded(rgb(0xa9b0ba), 0.6 + 0.4 * direction(2 * turn).x);
    frame.canvas.triangle(
        {at + half, at - half * 0.7 + left_of(half) * 0.6, at - half * 0.4 - left_of(half) * 0.5},
        faded(mix(rgb(0xffb060), metal, smoothstep(0, 0.4 * life, age)), smoothstep(life, 0.7 * life, age)));
  }
}

}  // namespace towline
