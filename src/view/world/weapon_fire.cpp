#include "view/world/weapon_fire.hpp"

#include <algorithm>

namespace towline {
namespace {

/// A bolt is drawn as long as it flies in this many seconds, within limits.
constexpr double kBoltExposure = 0.03;

constexpr std::ptrdiff_t kMaxGlowing = 600;
constexpr std::ptrdiff_t kMaxShotsDrawn = 2500;

void streak(const Frame& frame, Vec2 centre, Vec2 way, double half_length, double half_width, Colour colour) {
  frame.canvas.stamp({&frame.sprites.glow, Blend::kAdd}, centre, way * half_length, left_of(way) * half_width, colour);
}

void draw_turret(const Frame& frame, const ShipView& ship, const Mount& mount, Vec2 at, Vec2 way) {
  const double size =
      std::min(4.5 + 2 * static_cast<int>(mount.outfit->size), ship.def->radius * 0.2) * frame.view.zoom;
  if (size < 1.5) return;
  const bool defence = mount.outfit->kind == OutfitKind::kPointDefence;
  const Colour metal = ship.disabled ? rgb(0x6c7480) : rgb(0xc9d2de);
  const Vec2 side = left_of(way) * size;
  for (const double barrel : {-0.35, 0.35}) {
    const Vec2 root = at + side * (defence ? 0 : barrel);
    frame.canvas.line(root, root + way * (size * (defence ? 1.5 : 2.3)), size * 0.6, rgb(0x10151d));
    frame.canvas.line(root, root + way * (size * (defence ? 1.4 : 2.2)), size * 0.3, metal);
  }
  const Vec2 ahead = way * size;
  const std::array housing{at + ahead + side * 0.55, at + side, at - ahead + side * 0.7,
                           at - ahead - side * 0.7,  at - side, at + ahead - side * 0.55};
  frame.canvas.fill(housing, shaded(metal, 0.8));
  frame.canvas.loop(housing, 1, rgb(0x10151d));
}

void draw_beam(const Frame& frame, const Mount& mount, Vec2 from, Vec2 way) {
  const WeaponSpec& spec = mount.outfit->weapon;
  const Vec2 to = from + way * (mount.beam * frame.view.zoom);
  const bool striking = mount.beam < spec.range;
  const double pulse = 1 + 0.15 * direction(frame.time() * 55).x;
  for (const auto& [width, colour] :
       {std::pair{8 * pulse, faded(spec.colour, 0.22)}, {3.5, spec.colour}, {1.3, Colour{}}}) {
    const std::array<Vertex, 3> points{
        {{from, colour}, {mix(from, to, 0.8), colour}, {to, faded(colour, striking ? 1 : 0)}}};
    frame.canvas.path(points, width, Blend::kAdd);
  }
  frame.glow(from, 12 * pulse, spec.colour);
  if (striking) frame.glow(to, 24 * pulse, mix(spec.colour, {}, 0.4));
}

void draw_shot(const Frame& frame, const ShotView& shot, Vec2 at) {
  const Vec2 way = ViewTransform::flipped(shot.way);
  const double scale = std::clamp(frame.view.zoom, 0.25, 2.0);
  const Colour colour = faded(shot.colour, clamp01(shot.time_left / 0.08));
  if (shot.missile) {
    streak(frame, at - way * (22 * scale), way, 36 * scale, 6 * scale, colour);
    frame.glow(at - way * (7 * scale), 12 * scale, mix(colour, {}, 0.6));
    frame.canvas.line(at - way * (5 * scale), at + way * (7 * scale), 3.2 * scale, rgb(0xe8edf4));
    return;
  }
  // Ion bolts are round, so that they differ from the deadly kind by more than colour.
  const double width = (3 + std::min(std::sqrt(shot.damage), 8.0)) * scale * (shot.ion ? 1.6 : 1);
  const double reach = shot.ion ? width * 1.2 : std::clamp(shot.speed * kBoltExposure, 12.0, 60.0) * scale * 1.2;
  streak(frame, at, way, reach * 1.4, width * 1.5, colour);
  streak(frame, at, way, reach, width * 0.6, faded(mix(shot.colour, {}, 0.8), colour.a));
}

}  // namespace

void draw_fire(const Frame& frame) {
  for (const MountView& view : frame.snapshot.mounts) {
    const ShipView& ship = frame.snapshot.ships[view.ship];
    if (!frame.view.sees(ship.pos, ship.def->radius + view.mount.beam)) continue;
    const Vec2 at = frame.view.to_screen(frame.point_on(ship, view.mount.at));
    const Vec2 way = ViewTransform::flipped(rotate(view.mount.aim, frame.facing_of(ship)));
    view.mount.beam > 0 ? draw_beam(frame, view.mount, at, way) : draw_turret(frame, ship, view.mount, at, way);
  }
  const std::vector<ShotView>& shots = frame.snapshot.shots;
  const auto seen = std::ranges::count_if(shots, [&](const ShotView& shot) { return frame.view.sees(shot.pos, 80); });
  // When there are very many shots, a sample looks much the same as all of them.
  const auto stride = static_cast<std::size_t>(1 + seen / kMaxShotsDrawn);
  for (std::size_t i = 0; i < shots.size(); i += stride) {
    const Vec2 pos = mix(shots[i].last_pos, shots[i].pos, frame.blend);
    if (!frame.view.sees(pos, 80)) continue;
    const Vec2 at = frame.view.to_screen(pos);
    if (frame.far_out() || seen > kMaxGlowing) {
      const Vec2 way = ViewTransform::flipped(shots[i].way) * std::max(2.5, 18 * frame.view.zoom);
      const Vec2 side = left_of(unit(way)) * 0.8;
      frame.canvas.triangle({at - way, at + way + side, at + way - side}, faded(mix(shots[i].colour, {}, 0.4), 0.8));
    } else {
      draw_shot(frame, shots[i], at);
    }
  }
}

}  // namespace towline
