#include "view/world/weapon_fire.hpp"

#include <algorithm>

#include "core/hash.hpp"
#include "core/random.hpp"

namespace towline {
namespace {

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

/// Lightning takes a new path many times a second.
std::vector<Vec2> arc_path(const Frame& frame, Vec2 from, Vec2 to, std::uint64_t strand) {
  const int kinks = std::clamp(static_cast<int>(distance(from, to) / 14), 2, 60);
  Random random{static_cast<std::uint64_t>(std::max(frame.time(), 0.0) * (frame.options.calm ? 6 : 24)) * 7 + strand};
  std::vector<Vec2> points;
  for (int i = 0; i <= kinks; ++i)
    points.push_back(mix(from, to, 1.0 * i / kinks) +
                     left_of(unit(to - from)) *
                         (random.between(-9, 9) * std::sqrt(direction(kPi * i / kinks).y + 1e-9)));
  return points;
}

/// A torch throws molten metal back from where it bites.
void draw_spatter(const Frame& frame, Vec2 at, Vec2 way) {
  constexpr double kLife = 0.55;  // s
  for (int i = 0; i < 14 * (frame.options.quality + 1); ++i) {
    const double throws = std::max(frame.time(), 0.0) / kLife + i * 0.618;
    const double age = throws - std::floor(throws);
    Random random{scramble(static_cast<std::uint64_t>(throws) * 64 + static_cast<std::uint64_t>(i))};
    const Vec2 out = rotate(-way, direction(random.between(0.25, 1.45) * (i % 2 == 0 ? 1 : -1)));
    const double far = random.between(25, 95) * frame.view.zoom * (1 - square(1 - age));
    streak(frame, at + out * far, out, mix(13, 3, age), 2.4,
           faded(mix(rgb(0xfff4d6), rgb(0xff6a1e), age), std::min(2.5 * (1 - age), 1.0)));
  }
  frame.glow(at, 34 * frame.view.zoom, faded(rgb(0xff7a26), 0.8));
}

void draw_beam(const Frame& frame, const Mount& mount, Vec2 from, Vec2 way) {
  const WeaponSpec& spec = mount.outfit->weapon;
  const Vec2 to = from + way * (mount.beam * frame.view.zoom);
  const bool striking = mount.beam < spec.range;
  const double pulse = (1 + 0.15 * direction(frame.time() * 55).x) * std::clamp(frame.view.zoom, 0.7, 1.5);
  const auto stroke = [&](const std::vector<Vec2>& along, double width, Colour colour) {
    std::vector<Vertex> points;
    for (const Vec2 point : along)
      points.push_back(
          {point, faded(colour, striking ? 1 : smoothstep(0, 0.25, distance(point, to) / (distance(from, to) + 1)))});
    frame.canvas.path(points, width * pulse, Blend::kAdd);
  };
  const std::vector<Vec2> straight{from, mix(from, to, 0.75), to};
  const double weight = spec.look == FireLook::kRay ? std::clamp(std::sqrt(spec.damage) / 6, 1.0, 2.2) : 0.8;
  stroke(straight, 13 * weight, faded(spec.colour, 0.12));
  if (spec.look == FireLook::kArc) {
    for (const std::uint64_t strand : {1U, 2U})
      stroke(arc_path(frame, from, to, strand), 1.6, mix(spec.colour, {}, strand == 1 ? 0.7 : 0));
  } else {
    stroke(straight, 6 * weight, faded(spec.colour, 0.45));
    stroke(straight, 2 * weight, mix(spec.colour, {}, 0.8));
  }
  frame.glow(from, 16 * pulse * weight, mix(spec.colour, {}, 0.3));
  if (!striking) return;
  if (spec.look != FireLook::kArc) draw_spatter(frame, to, way);
  frame.glow(to, 26 * pulse, mix(spec.colour, {}, 0.6));
}

/// Draws one shot. Lengths are in metres, but do not shrink past what can be seen.
struct ShotPainter {
  const Frame& frame;
  const ShotView& shot;
  Vec2 at;
  Vec2 way = ViewTransform::flipped(shot.way);
  double scale = std::clamp(frame.view.zoom, 0.6, 2.0);
  double size = (3 + std::min(std::sqrt(shot.damage), 9.0)) * scale;
  Colour colour = faded(shot.colour, clamp01(shot.time_left / 0.08));
  Colour core = faded(mix(shot.colour, {}, 0.8), colour.a);

  /// A tail is never longer than the way that the shot has come.
  void tail(double length, double half_width, Colour tint, Blend blend = Blend::kAdd) const {
    const double flown = std::max(shot.range - shot.time_left * shot.speed, 4.0) * frame.view.zoom;
    const Vec2 back = way * -std::min(length * scale, flown);
    const Vec2 side = left_of(way) * half_width;
    frame.canvas.quad({&frame.sprites.glow, blend}, {{{at - side, tint, {0.5, 0}},
                                                      {at + back - side, tint, {0.95, 0}},
                                                      {at + back + side, tint, {0.95, 1}},
                                                      {at + side, tint, {0.5, 1}}}});
  }

  void missile() const {
    const double body = size * 0.75;
    tail(260, size * 1.5, faded(rgb(0xb8bcc4), 0.6 * colour.a), Blend::kAlpha);
    tail(70, size, colour);
    frame.glow(at - way * body, size * 2, core);
    frame.canvas.line(at - way * body, at - way * (body * 0.4), body, rgb(0x59616e));
    frame.canvas.line(at - way * body, at + way * body, body * 0.5, rgb(0xe8edf4));
    frame.canvas.line(at + way * (body * 0.6), at + way * (body * 1.1), body * 0.45, shot.colour);
  }

  void shrapnel() const {
    const double spread = size * mix(2.2, 0.6, clamp01(shot.time_left * shot.speed / shot.range));
    Random random{hash_of(shot.way)};
    tail(40, size * 1.3, faded(colour, 0.5));
    for (int shard = 0; shard < 4; ++shard) {
      const Vec2 place = at + random.heading() * (spread * random.fraction());
      streak(frame, place, direction(frame.time() * 18 + random.between(0, kTau)), size * 1.1, size * 0.55,
             mix(colour, core, random.fraction()));
    }
  }

  /// Ion bolts are round, so that they differ from the deadly kind by more than colour.
  void orb() const {
    tail(45, size, faded(colour, 0.6));
    frame.glow(at, size * 2.8, colour);
    frame.glow(at, size * 1.3, core);
    for (const double rate : {23.0, -17.0})
      streak(frame, at, direction(frame.time() * rate + shot.way.x * 9), size * 3, size * 0.25, core);
  }

  void draw() const {
    if (shot.missile) return missile();
    switch (shot.look) {
      case FireLook::kShrapnel:
        return shrapnel();
      case FireLook::kOrb:
        return orb();
      case FireLook::kTracer:
        tail(95, size * 0.9, colour);
        return frame.glow(at, size * 1.4, core);
      case FireLook::kSlug:
        tail(150, size * 0.8, faded(rgb(0xc8ccd4), 0.55 * colour.a));
        tail(34, size * 1.1, colour);
        return frame.canvas.line(at - way * (size * 0.5), at + way * (size * 0.6), size * 0.6, core);
      case FireLook::kNeedle:
        tail(210, size * 0.5, colour);
        return streak(frame, at, way, size * 5, size * 0.4, core);
      case FireLook::kRail:
        tail(520, size * 1.1, faded(colour, 0.7));
        tail(260, size * 0.4, core);
        streak(frame, at, left_of(way), size * 2.6, size * 0.5, colour);
        return frame.glow(at, size * 1.8, core);
      default:
        streak(frame, at, way, size * 7, size * 1.5, colour);
        return streak(frame, at, way, size * 5.5, size * 0.55, faded(mix(shot.colour, {}, 0.55), colour.a));
    }
  }
};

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
      ShotPainter{frame, shots[i], at}.draw();
    }
  }
}

}  // namespace towline
