#include "sim/breeding.hpp"

#include <algorithm>

#include "sim/state/world.hpp"

namespace towline {
namespace {

/// Depths go no higher than this.
constexpr int kBredDepth = 2;

bool is_bred(const Ship& ship) { return ship.spawn_depth == kBredDepth && (ship.scripted || ship.ai); }

std::size_t ships_made_by(const Command& command) {
  if (const auto* spawn = command.as<SpawnFleet>()) return static_cast<std::size_t>(std::max(spawn->fleet.count, 0));
  return command.is<Spawn>() ? 1 : 0;
}

}  // namespace

Outcome execute_for_ship(World& world, int spawn_depth, const Command& command) {
  const std::size_t made = ships_made_by(command);
  if (made == 0) return execute(world, command);
  const int depth = spawn_depth > 0 ? kBredDepth : 1;
  if (depth == kBredDepth &&
      static_cast<std::size_t>(std::ranges::count_if(world.ships, is_bred)) + made > kMaxBredShips)
    return {tr("the limit of {} ships bred by other ships' scripts is reached", number_text(kMaxBredShips))};
  Outcome outcome = execute(world, command);
  if (outcome.ship) world.ships[outcome.ship.slot].spawn_depth = depth;
  for (const ShipId id : outcome.ships) world.ships[id.slot].spawn_depth = depth;
  return outcome;
}

}  // namespace towline
