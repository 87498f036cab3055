#include "view/world/ships.hpp"

#include <algorithm>

#include "core/hash.hpp"
#include "core/polygon.hpp"
#include "core/random.hpp"
#include "view/art/hull_drawing.hpp"
#include "view/world/badges.hpp"

namespace towline {
namespace {

/// A flame's length at full force, in widths of its nozzle.
constexpr double kMainFlame = 6.5;
constexpr double kThrusterFlame = 7;
constexpr double kAfterburnerFlame = 2.2;  // Times the main one.

/// Below this share of its force a thruster shows nothing.
constexpr double kFaintestBurn = 0.02;

/// A hull with a smaller radius than this, in points, is drawn at this size, and from far out as a dart.
constexpr double kSmallestHull = 3;

/// A hull shows its seams if its radius is at least this many points.
constexpr double kSmallestSeamed = 14;

constexpr std::size_t kMaxFlaming = 300;

/// Where a hull is on the screen.
struct Pose {
  const ShipView* ship;
  Vec2 centre;
  Vec2 facing;  ///< In the world.
  double radius;

  [[nodiscard]] Vec2 on_screen(Vec2 along_hull) const { return ViewTransform::flipped(rotate(along_hull, facing)); }
};

/// `outward` is the way that the exhaust goes, in the ship's frame.
void draw_flame(const Frame& frame, const Pose& pose, const Nozzle& nozzle, Vec2 outward, double burn, double widths) {
  if (burn < kFaintestBurn) return;
  const double phase = frame.time() * 47 + nozzle.at.y * 9 + nozzle.at.x * 5 + pose.ship->id.slot;
  const double flicker = 1 + 0.07 * direction(phase).x + 0.05 * direction(phase * 2.3).y;
  const double strength = std::sqrt(burn);
  // A small thruster's flame is drawn wider than its nozzle, or it could not be seen.
  const double width = std::max(nozzle.width * pose.radius, std::min(4.2, pose.radius * 0.2));
  const double reach = width * widths * strength * flicker;
  const Vec2 mouth = pose.centre + pose.on_screen(nozzle.at) * pose.radius;
  const Vec2 out = pose.on_screen(outward);
  const auto layer = [&](double length, double half_width, Colour colour) {
    frame.canvas.stamp({&frame.sprites.flame, Blend::kAdd}, mouth + out * (length * 0.46), out * (length / 2),
                       left_of(out) * half_width, faded(colour, mix(0.45, 1, strength)));
  };
  const Colour colour = pose.ship->def->flame;
  layer(reach * 1.25, width * 1.5, faded(colour, 0.35));
  layer(reach, width * 0.75, colour);
  layer(reach * 0.55, width * 0.5, mix(colour, {}, 0.85));
}

void draw_flames(const Frame& frame, const Pose& pose) {
  const ShipDef& def = *pose.ship->def;
  const Vec2 burn = pose.ship->burn;
  for (const Nozzle& nozzle : def.main_nozzles)
    draw_flame(frame, pose, nozzle, {-1, 0}, burn.x, kMainFlame * (pose.ship->boosting ? kAfterburnerFlame : 1));
  for (const Nozzle& nozzle : def.reverse_nozzles) draw_flame(frame, pose, nozzle, {1, 0}, -burn.x, kThrusterFlame);
  for (const Nozzle& nozzle : def.side_nozzles) {
    const double side = nozzle.at.y >= 0 ? 1 : -1;
    draw_flame(frame, pose, nozzle, {0, side}, -side * burn.y, kThrusterFlame);
  }
}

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

/// A wreck has more burns the worse its condition is, in places of its own.
void draw_burns(const Frame& frame, const HullPose& pose, const ShipView& ship) {
  constexpr double kMostBurns = 14;
  const ShipDef& def = *ship.def;
  if (def.kind != HullKind::kWreck || def.sections.empty()) return;
  Random random{hash_of(ship.id)};
  for (int burn = 1; burn <= kMostBurns * (1 - ship.armour_fraction); ++burn) {
    const Polygon& outline = def.sections[random.up_to(def.sections.size() - 1)].outline;
    const Vec2 corner = outline[random.up_to(outline.size() - 1)];
    const Vec2 middle = centroid(outline);
    const Vec2 at = mix(middle, corner, random.between(0.1, 0.6));
    const double size =
        std::min(distance(middle, corner) * random.between(0.5, 0.9), 0.22) * def.whole().radius * pose.scale;
    const Vec2 centre = pose.to_screen(def.from_sprite(at));
    frame.canvas.stamp({&frame.sprites.glow}, centre, {size, 0}, {0, size}, faded(rgb(0x0c0806), 0.95));
    frame.canvas.stamp({&frame.sprites.glow}, centre, {size / 2, 0}, {0, size / 2}, rgb(0x000000));
  }
}

/// The player must be able to fly a ship that nobody else can see.
constexpr double kHiddenOpacity = 0.35;

void draw_hull(const Frame& frame, const Pose& pose) {
  const ShipView& ship = *pose.ship;
  const ShipDef& def = *ship.def;
  const bool dead_in_the_water = ship.disabled && def.whole().kind == HullKind::kShip;
  const double life_left = def.lifetime > 0 ? std::abs(ship.since + def.lifetime - frame.time()) : 1;
  // A fragment is burnt, which tells it from a piece that is worth towing.
  const Colour tint = def.piece && def.piece->fragment ? rgb(0x968a84) : dead_in_the_water ? rgb(0x8890a0) : Colour{};
  const HullPose placed{pose.centre, pose.facing, pose.radius / def.radius};
  draw_hull_picture(frame.canvas, frame.sprites, def, placed,
                    faded(tint, clamp01(life_left) * (ship.hidden ? kHiddenOpacity : 1)), ship.id.slot);
  if (def.kind == HullKind::kShip || pose.radius < kSmallestSeamed) return;
  draw_burns(frame, placed, ship);
  for (std::size_t i = 0; i < def.seams.size(); ++i)
    draw_seam(frame, placed, def, def.seams[i], i < ship.seam_wear.size() ? ship.seam_wear[i] : 0);
}

/// Draws a distant ship in its badge's colour, or in its faction's if there is no player. Debris is left out.
void draw_speck(const Frame& frame, const ShipView& ship, Vec2 centre) {
  if (ship.def->kind == HullKind::kDebris) return;
  if (ship.disabled) {
    frame.canvas.fill(Rect{centre, {}}.grown(1), faded(badge_for(ship).colour, 0.55));
    return;
  }
  const bool own = ship.id == frame.snapshot.player_id;
  const Colour colour = own ? Colour{} : frame.snapshot.player ? badge_for(ship).colour : ship.colour;
  const Vec2 ahead = ViewTransform::flipped(frame.facing_of(ship)) * (kSmallestHull * (own ? 2.5 : 1));
  const Vec2 side = left_of(ahead) * 0.65;
  frame.canvas.triangle({centre + ahead, centre - ahead * 0.7 + side, centre - ahead * 0.7 - side}, colour);
}

/// Fires that flicker on a battered hull.
void draw_embers(const Frame& frame, const Pose& pose) {
  const ShipView& ship = *pose.ship;
  if (ship.def->kind != HullKind::kShip) return;
  for (int fire = 0; fire < 3 && ship.armour_fraction < 0.6 - 0.18 * fire; ++fire) {
    const double seed = ship.id.slot * 1.7 + fire * 2.4;
    const double flicker =
        0.6 + 0.25 * direction(frame.time() * 11 + seed * 5).x + 0.15 * direction(frame.time() * 29 + seed).x;
    frame.glow(pose.centre + pose.on_screen(direction(seed) * 0.32) * pose.radius, pose.radius * 0.42,
               faded(rgb(0xff7426), flicker));
  }
}

}  // namespace

void draw_ships(const Frame& frame) {
  std::vector<Pose> poses;
  for (const ShipView& ship : frame.snapshot.ships) {
    const Vec2 pos = frame.pos_of(ship);
    // The margin is for the flames.
    if (!frame.view.sees(pos, ship.def->radius * 4)) continue;
    const double radius = ship.def->radius * frame.view.zoom;
    if (radius < kSmallestHull && frame.far_out()) {
      draw_speck(frame, ship, frame.view.to_screen(pos));
    } else {
      poses.push_back({&ship, frame.view.to_screen(pos), frame.facing_of(ship), std::max(radius, kSmallestHull)});
    }
  }
  // Small ships go over large ones, and ships of one kind go together, which makes one batch of them.
  std::ranges::stable_sort(poses, std::greater{}, &Pose::radius);
  for (const Pose& pose : poses) draw_hull(frame, pose);
  // In a crowd, only the largest have flames and fires.
  poses.resize(std::min(poses.size(), kMaxFlaming));
  for (const Pose& pose : poses) draw_flames(frame, pose);
  for (const Pose& pose : poses) draw_embers(frame, pose);
}

}  // namespace towline
