#include "snapshot/combat_view.hpp"

#include "physics/body/tracks.hpp"
#include "physics/collision/sweep.hpp"
#include "sim/combat/boarding.hpp"
#include "sim/combat/weapons.hpp"
#include "sim/state/shots.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

TargetView view_target(const World& world, ShipId id) {
  const Ship& ship = world.ships[id.slot];
  const Faction& faction = world.factions[ship.side];
  TargetView target{.ship = view_ship(world, id.slot),
                    .stats = ship.stats,
                    .faction = faction.def,
                    .standing = faction.standing,
                    .cargo = ship.cargo,
                    .can_board = boarding_refusal(world, world.player, id).empty()};
  if (const OutfitDef* weapon = main_weapon(world.ships[world.player.slot])) {
    const Vec2 offset = target.ship.pos - world.bodies.pos[world.player.slot];
    const Vec2 vel = target.ship.vel - world.bodies.vel[world.player.slot];
    if (const std::optional<double> time = intercept_time(offset, vel, weapon->weapon.speed)) {
      target.lead = vel * *time;
      target.in_range = *time * weapon->weapon.speed - ship.def->radius <= weapon->weapon.range;
    }
  }
  return target;
}

}  // namespace

void view_combat(const World& world, Snapshot& snapshot) {
  snapshot.shots.reserve(world.shots.size());
  const Tracks& tracks = world.shots.tracks;
  for (std::uint32_t i = 0; i < tracks.size(); ++i) {
    const Projectile& projectile = world.shots.projectiles[i];
    const WeaponSpec& spec = projectile.outfit->weapon;
    snapshot.shots.push_back({tracks.last_pos[i], tracks.pos[i], projectile.way, spec.colour, spec.damage, spec.speed,
                              world.shots.homing[i] != 0, spec.look, tracks.time_left[i], spec.range});
  }
  for (std::size_t index = 0; index < snapshot.ships.size(); ++index) {
    for (const Mount& mount : world.ships[snapshot.ships[index].id.slot].mounts) {
      const OutfitKind kind = mount.outfit->kind;
      if (kind == OutfitKind::kTurret || kind == OutfitKind::kPointDefence || mount.beam > 0)
        snapshot.mounts.push_back({index, mount});
    }
  }
  if (!snapshot.player) return;
  PlayerView& player = *snapshot.player;
  player.state = world.ships[world.player.slot];
  if (world.alive(player.state.target)) player.target = view_target(world, player.state.target);
}

}  // namespace towline
