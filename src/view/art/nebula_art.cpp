// Paints the nebula that sky_art.hpp declares.

#include <algorithm>
#include <cmath>

#include "core/maths.hpp"
#include "core/random.hpp"
#include "view/art/noise.hpp"
#include "view/art/sky_art.hpp"

namespace towline {
namespace {

/// A tile is this many units of noise across, and runs from minus half of that to half.
constexpr int kNebulaCells = 4;

/// How much of each of a sky's two colours is at a point, and how much white.
struct Gas {
  double haze = 0;
  double glow = 0;
  double white = 0;
};

/// Each pattern repeats with the tile, so it may scale and shear its noise only by whole numbers.
struct Nebula {
  std::uint32_t seed;
  Vec2 focus;   ///< A pattern that has a middle has it here.
  double lean;  ///< This is 1 or -1.

  [[nodiscard]] double layer(Vec2 at, std::uint32_t which, int octaves) const {
    return fractal_noise({at.x, at.y, 0}, seed + which, octaves, kNebulaCells);
  }

  [[nodiscard]] Vec2 warped(Vec2 p, double amount) const { return p + Vec2{layer(p, 1, 3), layer(p, 2, 3)} * amount; }
  [[nodiscard]] double dust(Vec2 at) const { return 1 - 0.8 * smoothstep(0.0, 0.7, layer(at * 2, 5, 6)); }

  /// Returns 1 along the lines where the noise is zero, falling away within `width` of that.
  static double ridge(double noise, double width) { return square(clamp01(1 - std::abs(noise) / width)); }

  [[nodiscard]] Gas clouds(Vec2 p) const {
    const Vec2 at = warped(p, 0.3);
    const double gas = layer(at, 3, 7);
    const double clear = dust(at);
    return {smoothstep(-0.7, 0.9, gas) * 0.7 * clear,
            smoothstep(-0.25, 1.0, layer(at, 4, 6)) * smoothstep(-0.5, 0.6, gas) * 0.8 * clear};
  }

  [[nodiscard]] Gas streams(Vec2 p) const {
    const Vec2 at = warped(p, 0.13);
    const Vec2 drawn_out{at.x, 4 * at.y + lean * at.x};
    const double smoke = smoothstep(-0.7, 0.8, layer(drawn_out, 3, 6));
    const double heat = ridge(layer(drawn_out, 4, 6), 0.3) * smoothstep(-0.3, 0.7, layer(p, 6, 2));
    return {smoke * 0.62, (0.06 * smoke + 0.6 * heat) * dust(at)};
  }

  [[nodiscard]] Gas spiral(Vec2 p) const {
    const Vec2 at = warped(p, 0.025);
    const Vec2 turned = rotate(at - focus, direction(0.45 * lean));
    const Vec2 off{turned.x, turned.y * 1.9};
    const double out = length(off) + 0.02;
    const double arm = square(0.5 + 0.5 * direction(2 * angle_of(off) + lean * 5.2 * logarithm(out)).x);
    const double disc = smoothstep(1.8, 0.1, out);
    const double grain = 0.75 + 0.5 * layer(at * 4, 4, 5);
    const double core = exponential(-out * 7);
    return {0.3 * smoothstep(-0.8, 0.8, layer(at, 3, 5)) + disc * (0.25 + 0.6 * arm) * dust(at),
            (disc * disc * arm * 0.55 * grain + core * 0.7) * mix(dust(at * 2), 1, 0.4), 0.3 * core * core};
  }

  [[nodiscard]] Gas band(Vec2 p) const {
    const Vec2 at = warped(p, 0.12);
    const double across = direction(kTau * (at.y - focus.y + lean * (at.x - focus.x)) / kNebulaCells).x;
    const double milk = smoothstep(0.1, 1, across) * (0.7 + 0.3 * layer(at * 3, 3, 6));
    const double rift = 1 - 0.92 * smoothstep(0.86, 1.02, across + 0.16 * layer(at * 3, 4, 6));
    const double light = milk * rift * mix(dust(at), 1, 0.35);
    return {0.15 + 0.8 * light, 0.75 * square(light), 0.1 * square(square(light))};
  }

  [[nodiscard]] Gas curtains(Vec2 p) const {
    // Each curtain has a sharp hem, from which rays fade upward.
    const double rise = (p.y - focus.y + 0.42 * layer({p.x, 0.3}, 1, 3) + 0.2 * layer(p, 2, 2)) * 3 / kNebulaCells;
    const double up = rise - std::floor(rise);
    const double rays = 0.62 + 0.5 * layer({p.x * 14 + lean * 2 * p.y, p.y}, 3, 3);
    const double light = smoothstep(0, 0.08 + 0.16 * rays, up) * square(1 - up) * std::max(rays, 0.0) *
                         smoothstep(-0.8, 0.5, layer(p, 4, 2));
    return {0.3 + 0.7 * light, 0.85 * light * (1 - up)};
  }

  [[nodiscard]] Gas tangle(Vec2 p) const {
    const Vec2 at = warped(p, 0.5);
    const double murk = smoothstep(-0.7, 0.7, layer(at, 3, 6));
    const double threads = ridge(layer(at * 2, 4, 5), 0.2) + 0.5 * ridge(layer(at * 3, 6, 4), 0.14);
    return {0.12 + murk * 0.6, threads * 0.42 * square(murk)};
  }
};

}  // namespace

Image paint_nebula(const Sky& sky, int size) {
  constexpr std::array kPatterns{&Nebula::clouds, &Nebula::streams,  &Nebula::spiral,
                                 &Nebula::band,   &Nebula::curtains, &Nebula::tangle};
  Random random{static_cast<std::uint64_t>(sky.seed)};
  const Vec2 away = -sun_of(sky).way;
  const Nebula nebula{
      static_cast<std::uint32_t>(sky.seed), {away.x * 0.42, away.y * 0.15 + 0.2}, sky.seed % 2 == 0 ? 1.0 : -1.0};
  const auto pattern = kPatterns.at(static_cast<std::size_t>(sky.pattern));
  // The noise is slow and has no fine detail, so a large picture has it at every other pixel.
  const int side = size > 1024 ? size / 2 : size;
  std::vector<Gas> samples;
  for (int y = 0; y < side; ++y) {
    // The last row and column repeat the first, so that filtering shows no seam between tiles.
    for (int x = 0; x < side; ++x)
      samples.push_back((nebula.*pattern)((Vec2{1.0 * x, 1.0 * y} / (side - 1) - Vec2{0.5, 0.5}) * kNebulaCells));
  }
  const auto between = [](const Gas& a, const Gas& b, double t) {
    return Gas{mix(a.haze, b.haze, t), mix(a.glow, b.glow, t), mix(a.white, b.white, t)};
  };
  return paint(size, size, [&](Vec2 p) {
    const Vec2 place = (p * (1.0 * size / (size - 1)) + Vec2{1, 1}) * ((side - 1) / 2.0);
    const int x = std::clamp(static_cast<int>(place.x), 0, side - 2);
    const int y = std::clamp(static_cast<int>(place.y), 0, side - 2);
    const Gas* low = &samples[static_cast<std::size_t>(y) * side + x];
    const Gas gas =
        between(between(low[0], low[1], place.x - x), between(low[side], low[side + 1], place.x - x), place.y - y);
    // A little grain hides the steps between one dark colour and the next.
    const double floor = gas.white + random.fraction() / 255;
    const auto part = [&](double Colour::* channel, double space) {
      return space + floor + sky.haze.*channel * gas.haze + sky.glow.*channel * gas.glow;
    };
    return Colour{part(&Colour::r, 0.01), part(&Colour::g, 0.018), part(&Colour::b, 0.04)};
  });
}

}  // namespace towline
