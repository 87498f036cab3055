#pragma once

#include "core/workers.hpp"
#include "physics/body/tracks.hpp"
#include "sim/state/ship.hpp"

namespace towline {

/// Who fired something, and at what.
struct Shooter {
  ShipId ship;
  Side side = kNoSide;  ///< Kept, because a shot may outlive its ship.
  ShipId target;
};

/// What a bolt or a missile has beyond its track.
struct Projectile {
  std::shared_ptr<const OutfitDef> outfit;
  Shooter shooter;
  Vec2 drift;         ///< The velocity of the ship that fired it.
  Vec2 way;           ///< The unit vector along which it moves, at its outfit's speed, on top of that.
  double damage = 0;  ///< Taken by a missile from point defence.
};

template <class Visit>
void fields(Projectile& round, Visit& visit) {
  visit("outfit", round.outfit);
  visit("ship", round.shooter.ship);
  visit("side", round.shooter.side);
  visit("target", round.shooter.target);
  visit("drift", round.drift);
  visit("way", round.way);
  visit("damage", round.damage);
}

/// Everything that has been fired and is still in flight. A shot has the same index in each array.
struct Shots {
  Tracks tracks;
  std::vector<Projectile> projectiles;
  std::vector<std::uint8_t> homing;
  std::vector<std::uint8_t> close;  ///< Working memory: it may hit something in this tick.

  [[nodiscard]] std::uint32_t size() const { return tracks.size(); }

  /// It leaves `pos` once the share `start` of this tick has passed.
  void add(Projectile round, Vec2 pos, double start);

  /// Drops those with no time left. The last takes the place of each.
  void remove_spent();
};

template <class Visit>
void fields(Shots& shots, Visit& visit) {
  fields(shots.tracks, visit);
  visit("rounds", shots.projectiles);
  visit("homing", shots.homing);
}

/// The path of a shot or beam through the part of the tick from `start` to `end`.
struct ShotPath {
  Vec2 from;
  Vec2 to;
  double start = 1;
  double end = 1;
};

/// Damages the first hull or line on the path, passing through friends. Returns how far along the path that was.
std::optional<double> strike(World& world, const Shooter& shooter, const OutfitDef& outfit, double damage,
                             const ShotPath& path);

/// Enters every line in `world.line_grid`.
void index_lines(World& world);

/// Steers missiles, lets point defence at them, and sweeps every shot. Hulls and lines must have been indexed.
void fly_shots(World& world, Workers& workers);

/// The unit vector along which something at `speed`, fired from `pos` while moving at `vel`, meets a target that holds
/// its course. Straight at it if nothing can.
Vec2 lead_direction(const World& world, Vec2 pos, Vec2 vel, double speed, BodyIndex target);

/// `from`, turned toward `to` by at most `angle`. Both are unit vectors.
Vec2 turned_toward(Vec2 from, Vec2 to, double angle);

}  // namespace towline
