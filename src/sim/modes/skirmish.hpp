#pragma once

#include "content/defs/skirmish_def.hpp"
#include "sim/state/ship.hpp"

namespace towline {

struct SkirmishRun {
  std::shared_ptr<const SkirmishDef> def;
  std::uint32_t waves_sent = 0;
  int enemies = 0;  ///< Still in the fight.
  double started_at = 0;
  double last_enemy_at = 0;
  bool won = false;
};

template <class Visit>
void fields(SkirmishRun& run, Visit& visit) {
  visit("def", run.def);
  visit("waves_sent", run.waves_sent);
  visit("enemies", run.enemies);
  visit("started_at", run.started_at);
  visit("last_enemy_at", run.last_enemy_at);
  visit("won", run.won);
}

/// One of `count` points that fill the unit disc evenly.
Vec2 spiral_point(int i, int count, double first_angle);

/// Scatters a group about its place, measured from `origin`. They take their velocity, system and keeper, and whether
/// they are disabled, from `alike`.
std::vector<ShipId> spawn_group(World& world, const Group& group, Vec2 origin, const SpawnParams& alike = {});

/// Starts the player's ship, with the tow assist on, in an empty world.
void spawn_player(World& world, std::shared_ptr<const ShipDef> ship, Vec2 pos, double heading_in_degrees);

/// Counts the enemies left, and sends the next wave when there are none.
void update_skirmish(World& world);

}  // namespace towline
