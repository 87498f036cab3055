#include "sim/flight/difficulty.hpp"

#include <algorithm>

#include "content/defs/rules_def.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

double factor_at(Level level, const DifficultyFactors& factors) {
  if (level == Level::kNormal) return 1;
  return level == Level::kEasy ? factors.easy : factors.hard;
}

}  // namespace

double aiming_arc(const World& world, BodyIndex ship, double arc) {
  if (!world.career || ship != world.player.slot) return arc;
  return std::min(arc * factor_at(world.career->difficulty.aim, world.rules->difficulty.aim), 180.0);
}

double damage_factor(const World& world, ShipId ship) {
  if (!world.career || ship != world.player) return 1;
  return factor_at(world.career->difficulty.damage, world.rules->difficulty.damage);
}

double fragility_factor(const World& world) {
  return world.career ? factor_at(world.career->difficulty.fragility, world.rules->difficulty.fragility) : 1;
}

void apply(World& world, const SetDifficulty& command) { world.career->difficulty = command.difficulty; }

}  // namespace towline
