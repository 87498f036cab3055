#include "view/world/damage.hpp"

#include <algorithm>

#include "core/hash.hpp"
#include "core/polygon.hpp"
#include "core/random.hpp"

namespace towline {
namespace {

/// A hull shows its scars if its radius is at least this many points.
constexpr double kSmallestScarred = 12;

/// A seam is a line of welds. It glows, and then opens, as it comes near to parting.
void draw_seam(const Frame& frame, const HullPose& pose, const ShipDef& def, const Seam& seam, double wear) {
  const double width = std::clamp(def.whole().radius * pose.scale * 0.022, 1.0, 3.5);
  const Colour weld = wear >= 1 ? rgb(0x0a0a0c) : mix(rgb(0xe8c04a), rgb(0xff4a1e), smoothstep(0, 0.7, wear));
  for (const Segment& part : seam.line) {
    const Vec2 from = pose.to_screen(def.from_sprite(part.from));
    const Vec2 to = pose.to_screen(def.from_sprite(part.to));
    const int welds = static_cast<int>(std::clamp(distance(from, to) / (width * 4.5), 1.0, 80.0));
    frame.canvas.line(from, to, width * (1.9 + 1.5 * wear), faded(rgb(0x0a0a0c), 0.7));
    for (int i = 0; i < welds; ++i)
      frame.canvas.line(mix(from, to, (i + 0.2) / welds), mix(from, to, (i + 0.8) / welds), width, faded(weld, 0.9));
    const double flicker = 0.85 + 0.15 * direction(frame.time() * 13 + from.x).x;
    for (int i = 0; i < welds && wear > 0.05 && wear < 1; ++i)
      frame.glow(mix(from, to, (i + 0.5) / welds), width * (4 + 6 * wear), faded(rgb(0xff7426), wear * flicker));
  }
}

/// A place where a hull has been hit, in metres in the body's frame.
struct Wound {
  Vec2 at;
  Vec2 outward;
  double size = 0;
};

/// Each hull has its own wounds, which always come in the same order.
Wound wound_of(const ShipView& ship, int number) {
  const ShipDef& def = *ship.def;
  Random random{hash_of(ship.id) + scramble(static_cast<std::uint64_t>(number))};
  if (def.outlines.empty()) {
    const Vec2 way = random.heading();
    return {way * (def.radius * 0.35), way, def.radius * 0.22};
  }
  const Polygon& outline = def.outlines[random.up_to(def.outlines.size() - 1)];
  const Vec2 corner = outline[random.up_to(outline.size() - 1)];
  const Vec2 middle = centroid(outline);
  const Vec2 at = mix(middle, corner, random.between(0.1, 0.6));
  const double size =
      std::min(distance(middle, corner) * random.between(0.5, 0.9), def.kind == HullKind::kShip ? 0.32 : 0.22);
  return {def.from_sprite(at), unit(corner - middle), size * def.whole().radius};
}

}  // namespace

void draw_scars(const Frame& frame, const HullPose& pose, const ShipView& ship) {
  const ShipDef& def = *ship.def;
  if (def.radius * pose.scale < kSmallestScarred) return;
  const double most_burns = def.kind == HullKind::kShip ? 9 : def.kind == HullKind::kWreck ? 14 : 0;
  for (int burn = 1; burn <= most_burns * (1 - ship.armour_fraction); ++burn) {
    const Wound wound = wound_of(ship, burn);
    const Vec2 half = direction(burn) * (wound.size * pose.scale * 0.8);
    frame.canvas.stamp({&frame.sprites.puff}, pose.to_screen(wound.at), half, left_of(half), faded(rgb(0x0c0806), 0.8));
  }
  for (std::size_t i = 0; def.kind != HullKind::kShip && i < def.seams.size(); ++i)
    draw_seam(frame, pose, def, def.seams[i], i < ship.seam_wear.size() ? ship.seam_wear[i] : 0);
}

void draw_leaks(const Frame& frame, const HullPose& pose, const ShipView& ship) {
  constexpr int kPuffs = 5;
  if (ship.def->kind != HullKind::kShip) return;
  for (int hole = 1; hole <= 3 && ship.armour_fraction < 0.8 - 0.2 * hole; ++hole) {
    const Wound wound = wound_of(ship, hole);
    const double seed = ship.id.slot * 1.7 + hole * 2.4;
    for (int i = 0; i < kPuffs && frame.options.quality > 0; ++i) {
      const double age = std::fmod(std::abs(frame.time() * 2.2 + seed) + 1.0 * i / kPuffs, 1.0);
      const Vec2 half = direction(seed + i) * (wound.size * pose.scale * mix(0.35, 1.7, age));
      frame.canvas.stamp(
          {&frame.sprites.puff, Blend::kAdd}, pose.to_screen(wound.at + wound.outward * (wound.size * 6 * age)), half,
          left_of(half),
          faded(hole == 2 ? mix(rgb(0xff9a3a), rgb(0x802010), age) : rgb(0xb8d0e8), 0.6 * square(1 - age)));
    }
    const double flicker =
        0.7 + 0.2 * direction(frame.time() * 11 + seed * 5).x + 0.1 * direction(frame.time() * 29 + seed).x;
    frame.glow(pose.to_screen(wound.at), wound.size * pose.scale * 1.3, faded(rgb(0xff7426), flicker));
  }
}

}  // namespace towline
