#include "sim/salvage/finds.hpp"

#include <algorithm>

#include "content/defs/fitting.hpp"
#include "core/polygon.hpp"
#include "sim/economy/locker.hpp"
#include "sim/flight/hull.hpp"
#include "sim/state/world.hpp"

namespace towline {

Refusal check(const World& world, const AddFind& command) {
  const Ship& ship = world.ships[command.ship.slot];
  if (command.find->kind != OutfitKind::kFind) return tr("that outfit is not a find");
  if (command.ship == world.player) return tr("the player's ship has no finds");
  if (has_outfit(ship, command.find->id)) return tr("it has that find already");
  if (std::ranges::count_if(ship.mounts, is_find) >= std::int64_t{kMaxFinds})
    return tr("the limit of {} finds on one load is reached", kMaxFinds);
  if (!command.section.empty() && std::ranges::count(ship.def->sections, command.section, &Section::id) == 0)
    return tr("it has no such section");
  std::vector<Mount> mounts = ship.mounts;
  mounts.push_back({command.find});
  return verbatim(mass_fault(stats_with(*ship.def, mounts)));
}

void apply(World& world, const AddFind& command) {
  Ship& ship = world.ships[command.ship.slot];
  const ShipDef& def = *ship.def;
  const auto section = std::ranges::find(def.sections, command.section, &Section::id);
  ship.mounts.push_back({command.find, section != def.sections.end() ? centroid(section->outline) : def.to_sprite({})});
  std::erase_if(ship.handler_states, [&](const HandlerState& state) { return state.outfit == command.find->id; });
  refresh_stats(world, command.ship);
  update_mass(world, command.ship);
}

Refusal check(const World& world, const RemoveFind& command) {
  const bool has = command.find->kind == OutfitKind::kFind &&
                   std::ranges::count(world.ships[command.ship.slot].mounts, command.find, &Mount::outfit) > 0;
  return has ? Refusal() : tr("it has no such find");
}

void apply(World& world, const RemoveFind& command) {
  const std::vector<Mount>& mounts = world.ships[command.ship.slot].mounts;
  const auto found = std::ranges::find(mounts, command.find, &Mount::outfit);
  remove_mount(world, command.ship, static_cast<std::uint32_t>(found - mounts.begin()));
}

}  // namespace towline
