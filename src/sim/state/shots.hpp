#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "physics/body/tracks.hpp"
#include "sim/state/ship.hpp"

namespace towline {

/// Who fired something, and at what.
struct Shooter {
  ShipId ship;
  Side side = kNoSide;  ///< The side is kept here because a shot may outlive its ship.
  ShipId target;
};

/// What a bolt or a missile has beyond its track.
struct Projectile {
  std::shared_ptr<const OutfitDef> outfit;
  Shooter shooter;
  Vec2 drift;         ///< The velocity of the ship that fired it.
  Vec2 way;           ///< The unit vector along which it moves, at its outfit's speed, on top of that.
  double damage = 0;  ///< The damage that a missile has taken from point defence.
};

template <class Visit>
void fields(Projectile& projectile, Visit& visit) {
  visit("outfit", projectile.outfit);
  visit("ship", projectile.shooter.ship);
  visit("side", projectile.shooter.side);
  visit("target", projectile.shooter.target);
  visit("drift", projectile.drift);
  visit("way", projectile.way);
  visit("damage", projectile.damage);
}

/// Everything that has been fired and is still in flight. A shot has the same index in each array.
struct Shots {
  Tracks tracks;
  std::vector<Projectile> projectiles;
  std::vector<std::uint8_t> homing;
  std::vector<std::uint8_t> close;  ///< Working memory: it may hit something in this tick.

  [[nodiscard]] std::uint32_t size() const { return tracks.size(); }
};

template <class Visit>
void fields(Shots& shots, Visit& visit) {
  fields(shots.tracks, visit);
  visit("projectiles", shots.projectiles);
  visit("homing", shots.homing);
}

}  // namespace towline
