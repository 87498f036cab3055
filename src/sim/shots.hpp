#pragma once

#include "sim/ship.hpp"

namespace towline {

/// Who fired something, and at what.
struct Shooter {
  ShipId ship;
  Side side = kNoSide;  ///< Kept, because a shot may outlive its ship.
  ShipId target;
};

/// A bolt or a missile.
struct Shot {
  std::shared_ptr<const OutfitDef> outfit;
  Shooter shooter;
  Vec2 pos;
  Vec2 last_pos;
  Vec2 drift;  ///< The velocity of the ship that fired it.
  Vec2 way;    ///< The unit vector along which it moves, at its outfit's speed, on top of that.
  double time_left = 0;
  double start = 0;   ///< The share of this tick that had passed when it was fired.
  double damage = 0;  ///< Taken by a missile from point defence.
};

template <class Visit>
void fields(Shot& shot, Visit& visit) {
  visit("outfit", shot.outfit);
  visit("ship", shot.shooter.ship);
  visit("side", shot.shooter.side);
  visit("target", shot.shooter.target);
  visit("pos", shot.pos);
  visit("last_pos", shot.last_pos);
  visit("drift", shot.drift);
  visit("way", shot.way);
  visit("time_left", shot.time_left);
  visit("start", shot.start);
  visit("damage", shot.damage);
}

/// The path of a shot or beam through the part of the tick from `start` to `end`.
struct Stroke {
  Vec2 from;
  Vec2 to;
  double start = 1;
  double end = 1;
};

/// Damages the first hull or line on the path, passing through friends. Returns how far along the path that was.
std::optional<double> strike(World& world, const Shooter& shooter, const OutfitDef& outfit, double damage,
                             const Stroke& path);

/// Enters every line in `world.line_grid`.
void index_lines(World& world);

/// Steers missiles, lets point defence at them, and sweeps every shot. Hulls and lines must have been indexed.
void fly_shots(World& world);

/// The unit vector along which something at `speed`, fired from `pos` while moving at `vel`, meets a target that holds
/// its course. Straight at it if nothing can.
Vec2 lead_direction(const World& world, Vec2 pos, Vec2 vel, double speed, BodyIndex target);

/// `from`, turned toward `to` by at most `angle`. Both are unit vectors.
Vec2 turned_toward(Vec2 from, Vec2 to, double angle);

}  // namespace towline
