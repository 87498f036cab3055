#include "view/world/ships.hpp"

#include <algorithm>

#include "view/art/hull_drawing.hpp"
#include "view/world/badges.hpp"
#include "view/world/damage.hpp"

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

constexpr std::size_t kMaxFlaming = 300;
constexpr std::size_t kMaxShadows = 24;

/// Where a hull is on the screen.
struct Pose {
  const ShipView* ship;
  Vec2 centre;
  Vec2 facing;  ///< In the world.
  double radius;

  [[nodiscard]] Vec2 on_screen(Vec2 along_hull) const { return ViewTransform::flipped(rotate(along_hull, facing)); }
  [[nodiscard]] HullPose placed(const Frame& frame) const {
    return {centre, facing, radius / ship->def->radius, &frame.lighting};
  }
};

/// The shadow that a hull casts through the dust, away from the sun. It is on the screen.
struct Shadow {
  Vec2 root;
  Vec2 half_width;
  Vec2 reach;

  /// Returns how dark it is at a point, from 0 to 1.
  [[nodiscard]] double depth_at(Vec2 point) const {
    const double along = dot(point - root, reach) / length_squared(reach);
    const double across = std::abs(dot(point - root, half_width)) / length_squared(half_width);
    return along < 0 ? 0 : smoothstep(1, 0.3, along) * smoothstep(1.1, 0.8, across);
  }
};

Shadow shadow_of(const Frame& frame, const Pose& pose) {
  const Vec2 side = left_of(frame.lighting.sun);
  const ShipDef& def = *pose.ship->def;
  double low = def.shape ? -1 : -pose.radius;
  double high = -low;
  for (const Polygon& outline : def.shape ? std::span(def.shape->outlines) : std::span<const Polygon>{}) {
    for (const Vec2 corner : outline) {
      const double across = dot(pose.on_screen(corner), side) * pose.radius / def.radius;
      low = std::min(low, across);
      high = std::max(high, across);
    }
  }
  return {pose.centre + side * ((low + high) / 2), side * ((high - low) / 2), frame.lighting.sun * (-4 * pose.radius)};
}

/// The edges of a shadow are a slice through the glow, which softens them.
void draw_shadow(const Frame& frame, const Shadow& shadow) {
  const Colour dark = faded(rgb(0x000208), 0.85);
  const Vec2 side = shadow.half_width * 1.5;
  frame.canvas.quad({&frame.sprites.glow}, {{{shadow.root - side, dark, {0.5, 0.15}},
                                             {shadow.root + shadow.reach - side, dark, {0.92, 0.15}},
                                             {shadow.root + shadow.reach + side, dark, {0.92, 0.85}},
                                             {shadow.root + side, dark, {0.5, 0.85}}}});
  // A long hull that lies askew does not hide the shadow's start, so that fades in too.
  const Vec2 start = shadow.root - shadow.reach / 8;
  frame.canvas.quad({&frame.sprites.glow}, {{{start - side, dark, {0.05, 0.15}},
                                             {shadow.root - side, dark, {0.5, 0.15}},
                                             {shadow.root + side, dark, {0.5, 0.85}},
                                             {start + side, dark, {0.05, 0.85}}}});
}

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

/// The player must be able to fly a ship that nobody else can see.
constexpr double kHiddenOpacity = 0.35;

/// `shade` is how deep the hull lies in the shadow of others, from 0 to 1.
void draw_hull(const Frame& frame, const Pose& pose, double shade) {
  const ShipView& ship = *pose.ship;
  const ShipDef& def = *ship.def;
  const bool dead_in_the_water = ship.disabled && def.whole().kind == HullKind::kShip;
  const double life_left = def.lifetime > 0 ? std::abs(ship.since + def.lifetime - frame.time()) : 1;
  // A fragment is burnt, which tells it from a piece that is worth towing.
  const Colour tint = def.piece && def.piece->fragment ? rgb(0x968a84) : dead_in_the_water ? rgb(0x8890a0) : Colour{};
  draw_hull_picture(frame.canvas, frame.sprites, def, pose.placed(frame),
                    faded(shaded(tint, 1 - 0.28 * shade), clamp01(life_left) * (ship.hidden ? kHiddenOpacity : 1)),
                    ship.id.slot);
  draw_scars(frame, pose.placed(frame), ship);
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
  const std::size_t casting = frame.options.quality > 1 && !frame.far_out() ? std::min(poses.size(), kMaxShadows) : 0;
  std::vector<Shadow> shadows;
  for (const Pose& pose : std::span(poses).first(casting)) shadows.push_back(shadow_of(frame, pose));
  for (const Shadow& shadow : shadows) draw_shadow(frame, shadow);
  for (const Pose& pose : poses) {
    double shade = 0;
    // Only a hull of twice the size can shade the whole of another.
    for (std::size_t i = 0; i < casting && poses[i].radius > 2 * pose.radius; ++i)
      shade = std::max(shade, shadows[i].depth_at(pose.centre));
    draw_hull(frame, pose, shade);
  }
  // In a crowd, only the largest have flames and fires.
  poses.resize(std::min(poses.size(), kMaxFlaming));
  for (const Pose& pose : poses) draw_flames(frame, pose);
  for (const Pose& pose : poses) draw_leaks(frame, pose.placed(frame), *pose.ship);
}

}  // namespace towline
