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

/// The damage that one beam did to one ship in one tick, which no event has yet reported.
struct BeamHit {
  ShipId by;
  std::uint32_t mount = 0;  ///< The beam's index among the mounts of `by`.
  ShipId ship;
  std::shared_ptr<const OutfitDef> weapon;
  Vec2 pos;
  Vec2 vel;
  double damage = 0;
  bool on_shield = false;
};

template <class Visit>
void fields(BeamHit& hit, Visit& visit) {
  visit("by", hit.by);
  visit("mount", hit.mount);
  visit("ship", hit.ship);
  visit("weapon", hit.weapon);
  visit("pos", hit.pos);
  visit("vel", hit.vel);
  visit("damage", hit.damage);
  visit("on_shield", hit.on_shield);
}

/// Everything that has been fired and is still in flight. A shot has the same index in each array.
struct Shots {
  Tracks tracks;
  std::vector<Projectile> projectiles;
  std::vector<std::uint8_t> homing;
  std::vector<BodyIndex> close;  ///< Working memory: what it may hit in this tick.

  [[nodiscard]] std::uint32_t size() const { return tracks.size(); }
};

template <class Visit>
void fields(Shots& shots, Visit& visit) {
  fields(shots.tracks, visit);
  visit("projectiles", shots.projectiles);
  visit("homing", shots.homing);
}

}  // namespace towline
