#include "view/world/zones.hpp"

#include <algorithm>
#include <vector>

#include "view/art/noise.hpp"
#include "view/frame/theme.hpp"
#include "view/world/screen_mesh.hpp"

namespace towline {
namespace {

std::vector<Shade> shades_within(const Frame& frame, const Heat& heat) {
  std::vector<Shade> shades;
  for (const ShipView& ship : frame.snapshot.ships) {
    const Shape* shape = ship.def->shape.get();
    const double bound = shape != nullptr ? shape->bound : ship.def->radius;
    if (ship.def->fixed && distance(ship.pos, heat.pos) < heat.radius + bound)
      shades.push_back({shape, ship.pos, direction(ship.heading), bound});
  }
  return shades;
}

void draw_rays(const Frame& frame, const Heat& heat) {
  constexpr int kRays = 720;
  constexpr double kBrightness = 0.36;
  const std::vector<Shade> shades = shades_within(frame, heat);
  const double shimmer = frame.options.calm ? 0 : frame.time() * 0.25;
  // Each ray has a point at the source, one where the heat starts to fall off, and one where it ends.
  const auto ray = [&](int i) {
    const Vec2 way = direction(kTau * i / kRays);
    const double reach = heat.radius * unshaded_share(shades, heat.pos, heat.pos + way * heat.radius);
    const double streak = 1 + 0.3 * fractal_noise({14 * way.x, 14 * way.y, shimmer}, 5, 1);
    const auto at = [&](double distance) -> Vertex {
      const double glare = kBrightness * streak * heat.intensity(distance) * (1.5 - distance / heat.radius);
      return {frame.view.to_screen(heat.pos + way * distance), faded(kHeatColour, glare)};
    };
    return std::array{at(0), at(std::min(reach, heat.radius / 2)), at(reach)};
  };
  std::array<Vertex, 3> last = ray(0);
  for (int i = 1; i <= kRays; ++i) {
    const std::array<Vertex, 3> next = ray(i);
    frame.canvas.quad({nullptr, Blend::kAdd}, {last[0], last[1], next[1], next[0]});
    frame.canvas.quad({nullptr, Blend::kAdd}, {last[1], last[2], next[2], next[1]});
    last = next;
  }
}

/// Fog is the colour of its sky, but pale, and in slow wisps.
Colour fog_at(const Frame& frame, Vec2 eye, Vec2 pos) {
  constexpr double kWisp = 380;  // m
  const Colour sky = frame.snapshot.system ? frame.snapshot.system->sky.haze : rgb(0x303840);
  const double depth = fog_depth(frame.snapshot.zones.fog, eye, pos);
  if (depth == 0) return faded(sky, 0);
  const double wisp = fractal_noise({pos.x / kWisp, pos.y / kWisp, frame.time() * 0.05}, 9, 3);
  const Colour colour = mix(sky, rgb(0x9a9498), 0.3 + 0.28 * wisp);
  return faded(colour, std::max(smoothstep(0.3, 1, depth), std::min(4 * depth, 0.22 + 0.2 * wisp)));
}

}  // namespace

void draw_heat(const Frame& frame) {
  for (const Heat& heat : frame.snapshot.zones.heat) {
    if (!frame.view.sees(heat.pos, heat.radius)) continue;
    draw_rays(frame, heat);
    frame.glow(frame.view.to_screen(heat.pos), 0.3 * heat.radius * frame.view.zoom, faded(rgb(0xffe2b0), 0.8));
  }
}

void draw_fog(const Frame& frame) {
  const Snapshot& snapshot = frame.snapshot;
  if (!snapshot.player || snapshot.zones.fog.empty()) return;
  const Vec2 eye = frame.pos_of(snapshot.player->ship);
  draw_screen_mesh(frame, Blend::kAlpha, [&](Vec2 pos) { return fog_at(frame, eye, pos); });
}

}  // namespace towline
