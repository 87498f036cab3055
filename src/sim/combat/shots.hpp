#pragma once

#include <memory>
#include <optional>

#include "core/workers.hpp"
#include "physics/body/tracks.hpp"
#include "sim/flight/hits.hpp"
#include "sim/state/shots.hpp"

namespace towline {

/// Damages the first hull or line on the path, passing through friends. Returns how far along the path that was.
/// For a beam, `mount` is its index among the shooter's mounts.
std::optional<double> strike(World& world, const Shooter& shooter, const std::shared_ptr<const OutfitDef>& outfit,
                             double damage, const ShotPath& path, std::uint32_t mount = 0);

/// Enters every line in `world.line_grid`.
void index_lines(World& world);

/// Steers missiles, lets point defence at them, and sweeps every shot. Hulls and lines must have been indexed.
void fly_shots(World& world, Workers& workers);

/// Adds a shot that leaves `pos` once the share `start` of this tick has passed.
void add_shot(Shots& shots, Projectile projectile, Vec2 pos, double start);

/// Drops the shots that have no time left. The last shot takes the place of each.
void remove_spent_shots(Shots& shots);

/// Event: fire from `by` hit `ship`. For a beam, `damage` is all that it has done since its last such event.
struct ShipHit {
  ShipId ship;
  ShipId by;
  Vec2 pos;
  Vec2 vel;
  double damage = 0;
  bool on_shield = false;
  std::shared_ptr<const OutfitDef> weapon;
};

/// Event: fire from `by` hit a tow line.
struct LineShot {
  ShipId by;
  Vec2 pos;
  Vec2 vel;
  Colour colour;
};

/// Event: point defence on `ship` fired at a missile.
struct PointDefenceFired {
  ShipId ship;
  Vec2 pos;  ///< Of the muzzle.
  Vec2 vel;
  Vec2 reach;  ///< From the muzzle to the missile.
  Colour colour;
};

/// Event: a missile went off.
struct MissileExploded {
  Vec2 pos;
  double radius = 0;  ///< Of the fireball.
};

}  // namespace towline
