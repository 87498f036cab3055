#include "view/art/lighting.hpp"

#include <algorithm>
#include <cmath>

#include "core/maths.hpp"
#include "view/art/relief.hpp"

namespace towline {
namespace {

constexpr int kReliefTiles = kReliefColumns * kReliefRows;

/// A picture with a smaller radius than this, in points, has no shading that could be seen.
constexpr double kSmallestLit = 7;

/// Maps a sprite's own square, from 0 to 1 each way, to the screen.
struct SpritePlane {
  Vec2 centre;
  Vec2 right;
  Vec2 down;

  [[nodiscard]] Vec2 to_screen(Vec2 uv) const { return centre + right * (2 * uv.x - 1) + down * (2 * uv.y - 1); }

  /// Returns which tile of a relief has the light from this way on the screen. It is fractional between two.
  [[nodiscard]] double tile_for(Vec2 way) const {
    return (angle_of(unrotate(way, unit(right))) / kTau + 1) * kReliefTiles;
  }
};

/// The half pixel at a tile's edge is left out, so that filtering does not reach the next tile.
Vec2 relief_uv(const Texture& relief, int tile, Vec2 uv) {
  const Vec2 inset{0.5 * kReliefColumns / relief.width, 0.5 * kReliefRows / relief.height};
  const int row = tile % kReliefTiles / kReliefColumns;
  return {(tile % kReliefColumns + std::clamp(uv.x, inset.x, 1 - inset.x)) / kReliefColumns,
          (row + std::clamp(uv.y, inset.y, 1 - inset.y)) / kReliefRows};
}

void draw_relief(Canvas& canvas, const Texture& relief, const SpritePlane& plane, int tile, Colour colour) {
  const auto corner = [&](double u, double v) -> Vertex {
    return {plane.to_screen({u, v}), colour, relief_uv(relief, tile, {u, v})};
  };
  canvas.quad({&relief}, {corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)});
}

/// Adds the sprite to itself, on a mesh over the part of it that the lamp reaches.
void draw_lamplight(Canvas& canvas, const Picture& picture, const SpritePlane& plane, const Lamp& lamp,
                    double opacity) {
  constexpr int kCells = 4;
  const Vec2 off = lamp.pos - plane.centre;
  const Vec2 middle{dot(off, plane.right) / length_squared(plane.right),
                    dot(off, plane.down) / length_squared(plane.down)};
  const Vec2 reach{lamp.reach / length(plane.right), lamp.reach / length(plane.down)};
  const auto to_uv = [](Vec2 at) { return Vec2{clamp01((at.x + 1) / 2), clamp01((at.y + 1) / 2)}; };
  const Vec2 low = to_uv(middle - reach);
  const Vec2 high = to_uv(middle + reach);
  if (low.x == high.x || low.y == high.y) return;
  const auto vertex = [&](int column, int row) -> Vertex {
    const Vec2 uv{mix(low.x, high.x, 1.0 * column / kCells), mix(low.y, high.y, 1.0 * row / kCells)};
    const Vec2 at = plane.to_screen(uv);
    return {at, faded(lamp.colour, opacity * smoothstep(lamp.reach, 0, distance(at, lamp.pos))), uv};
  };
  for (int row = 0; row < kCells; ++row) {
    for (int column = 0; column < kCells; ++column)
      canvas.quad({&picture.texture, Blend::kAdd},
                  {vertex(column, row), vertex(column + 1, row), vertex(column + 1, row + 1), vertex(column, row + 1)});
  }
}

}  // namespace

std::vector<Lamp> lamps_on(const Lighting& lighting, Vec2 centre, double radius) {
  constexpr std::size_t kMostLamps = 2;
  constexpr double kFaintest = 0.06;
  const auto strength = [&](const Lamp& lamp) {
    return lamp.colour.a * smoothstep(lamp.reach, 0, distance(lamp.pos, centre) - radius);
  };
  std::vector<Lamp> lamps;
  std::ranges::copy_if(lighting.lamps, std::back_inserter(lamps),
                       [&](const Lamp& lamp) { return strength(lamp) > kFaintest; });
  std::ranges::stable_sort(lamps, std::greater(), strength);
  lamps.resize(std::min(lamps.size(), kMostLamps));
  return lamps;
}

void draw_lit(Canvas& canvas, const Picture& picture, Vec2 centre, Vec2 facing, double radius, Colour tint,
              const Lighting& lighting) {
  const Texture& texture = picture.texture;
  const double reach = radius / std::max(texture.width, texture.height);
  const SpritePlane plane{centre, facing * (reach * texture.width), left_of(facing) * (reach * texture.height)};
  canvas.stamp({&texture}, centre, plane.right, plane.down, tint);
  if (radius < kSmallestLit || !picture.relief.handle) return;

  const Colour sun = lighting.sunlight;
  const Colour light{sun.r * tint.r, sun.g * tint.g, sun.b * tint.b, tint.a};
  const double tile = plane.tile_for(lighting.sun);
  // Two tiles cost twice what one does, so one gives way to the next over only a part of the turn between them.
  const double between = tile - std::floor(tile);
  const double share = lighting.blends ? smoothstep(0.2, 0.8, between) : smoothstep(0.44, 0.56, between);
  if (share < 1) draw_relief(canvas, picture.relief, plane, static_cast<int>(tile), faded(light, 1 - share));
  if (share > 0) draw_relief(canvas, picture.relief, plane, static_cast<int>(tile) + 1, faded(light, share));
  for (const Lamp& lamp : lamps_on(lighting, centre, radius)) draw_lamplight(canvas, picture, plane, lamp, tint.a);
}

}  // namespace towline
