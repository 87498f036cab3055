#include "sim/flight/matching.hpp"

#include "sim/flight/controls.hpp"
#include "sim/state/world.hpp"

namespace towline {

void update_matching(World& world) {
  if (!world.matched || !world.alive(world.player)) return;
  Ship& ship = world.ships[world.player.slot];
  const bool holds = world.visible(world.matched) && ship.assist == Assist::kMatch && !ship.autopilot;
  if (!holds) world.matched = {};
  ship.coasting = ship.coasting && !holds;
  apply_controls(world, world.player);
}

Refusal check(const World& world, const MatchTarget& /*command*/) {
  if (!world.alive(world.player)) return tr("the ship is not in flight here");
  return world.matched || world.visible(world.ships[world.player.slot].target) ? Refusal()
                                                                               : tr("there is no target to match");
}

void apply(World& world, const MatchTarget& /*command*/) {
  const ShipId target = world.ships[world.player.slot].target;
  world.matched = world.visible(target) && target != world.matched ? target : ShipId{};
  if (world.matched) end_voyage(world);
  apply(world, SetAssist{world.player, Assist::kMatch});
  update_matching(world);
}

}  // namespace towline
