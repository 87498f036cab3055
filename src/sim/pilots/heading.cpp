#include "sim/pilots/heading.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "content/defs/catalog.hpp"
#include "physics/rope/rigs.hpp"
#include "sim/economy/market.hpp"
#include "sim/missions/markers.hpp"
#include "sim/salvage/yard.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/harpoons.hpp"

namespace towline {
namespace {

/// The nearest known yard that would buy something in tow, by jumps and then by distance. Null if there is none.
const PortEntry* yard_for_tow(const World& world) {
  if (!world.exists(world.player)) return nullptr;
  std::vector<BodyIndex> loads = rig_around(world.ropes, world.player.slot).bodies;
  std::erase_if(loads,
                [&](BodyIndex i) { return i == world.player.slot || salvage_worth(world, world.ships[i]) <= 0; });
  if (loads.empty()) return nullptr;

  const std::shared_ptr<const Jumps> jumps = world.catalog->atlas.jumps_from(*world.system);
  const PortEntry* best = nullptr;
  std::pair<int, double> least;
  for (const auto& [id, entry] : world.catalog->atlas.ports) {
    const auto found = jumps->find(entry.system->id);
    if (entry.port().salvage == 0 || found == jumps->end() || is_closed(world, entry)) continue;
    const bool here = found->second == 0;
    if (!here && !contains_sorted(world.career->known_ports, id)) continue;
    const auto buys = [&, &yard = entry](BodyIndex i) { return purchase_refusal(world, yard, world.ships[i]).empty(); };
    const std::pair cost(found->second, here ? distance(entry.landmark->pos, world.bodies.pos[world.player.slot]) : 0);
    if ((best == nullptr || cost < least) && std::ranges::any_of(loads, buys)) {
      best = &entry;
      least = cost;
    }
  }
  return best;
}

/// A rock is as likely to be on the line for a weapon, or by mistake, as for sale.
bool tows_only_rocks(const World& world) {
  return std::ranges::all_of(rig_around(world.ropes, world.player.slot).bodies, [&](BodyIndex i) {
    return i == world.player.slot || world.ships[i].def->kind == HullKind::kRock;
  });
}

}  // namespace

std::optional<Destination> heading_of(const World& world) {
  if (world.career->destination) return world.career->destination;
  const PortEntry* yard = yard_for_tow(world);
  // A pilot who has landed at the yard and kept the load has some other plan for it.
  if (yard != nullptr && yard->id() == world.career->port) yard = nullptr;
  const std::vector<OwnerId> in_tow = owners_in_tow(world);
  for (const Mission* mission : shown_missions(world)) {
    const bool pressing = mission->due || mission->stage_due || std::ranges::count(in_tow, mission->number) > 0;
    if (yard != nullptr && !pressing && !tows_only_rocks(world)) continue;
    if (const std::vector<Marker> markers = markers_for(world, *mission); !markers.empty())
      return destination_for(world, markers[0]);
  }
  return yard != nullptr ? std::optional(Destination{yard->system->id, yard->id()}) : std::nullopt;
}

void route_by_hooked_load(World& world, std::span<const Event> events) {
  if (!world.career || !world.career->destination || world.career->voyage) return;
  for (const Event& event : events) {
    const auto* bite = event.as<HarpoonBit>();
    if (bite == nullptr || bite->ship != world.player) continue;
    const Ship& load = world.ships[bite->target.slot];
    const Mission* mission = find_mission(world, load.owner_id);
    if (!load.disabled || mission == nullptr || !mission->under_way() || mission->def->quiet) continue;
    world.career->destination.reset();
    return post_status(world, tr("The route now follows this load: {}.", mission->title()));
  }
}

}  // namespace towline
