#include "ui/widgets/galaxy_map.hpp"

#include <algorithm>
#include <map>
#include <unordered_set>

#include "content/defs/catalog.hpp"
#include "sim/memory/adrift.hpp"
#include "sim/pilots/heading.hpp"
#include "snapshot/guidance.hpp"
#include "ui/widgets/ui_context.hpp"

namespace towline {
namespace {

using SystemIds = std::unordered_set<std::string>;

SystemIds mission_systems(const World& world) {
  SystemIds ids;
  for (const Guidance& mission : all_guidance(world)) {
    for (const Marker& marker : mission.markers) ids.insert(marker.system);
  }
  return ids;
}

SystemIds systems_with_loads(const World& world) {
  SystemIds ids;
  for (const KnownLoad& load : known_loads(world)) ids.insert(load.system);
  return ids;
}

/// Adds the lanes from each system that has been visited, and returns those systems and their neighbours.
SystemIds add_links(const World& world, GalaxyMap& map) {
  const SystemIds visited(world.career->visited.begin(), world.career->visited.end());
  SystemIds known = visited;
  for (const std::string& id : world.career->visited) {
    const Atlas::Page* page = world.catalog->atlas.pages.find(id);
    for (const Lane& lane : page != nullptr ? page->lanes : std::span<const Lane>{}) {
      const bool is_travelled = visited.contains(lane.to->id);
      if (!is_travelled) known.insert(lane.to->id);
      if (!is_travelled || id < lane.to->id) map.links.push_back({page->system->pos, lane.to->pos, is_travelled});
    }
  }
  return known;
}

void add_stars(const World& world, SystemIds known, GalaxyMap& map) {
  const Catalog& catalog = *world.catalog;
  const SystemIds flagged = mission_systems(world);
  const SystemIds littered = systems_with_loads(world);
  SystemIds marked = flagged;
  marked.insert(littered.begin(), littered.end());
  if (world.career->destination) marked.insert(world.career->destination->system);
  for (const std::string& id : marked) {
    const auto system = catalog.find<SystemDef>(id);
    known.insert(id);
    for (const auto& step : system ? catalog.atlas.route(*world.system, *system) : Route{}) known.insert(step->id);
  }
  map.bounds = {world.system->pos, world.system->pos};
  for (const auto& [id, system] : catalog.def_table<SystemDef>().defs) {
    if (!known.contains(id) && system != world.system) continue;
    GalaxyMap::Star& star = map.stars.emplace_back(star_for(world, system));
    star.flagged = flagged.contains(id);
    star.littered = littered.contains(id);
    map.bounds = map.bounds.joined({star.pos, star.pos});
    const auto is_owner = [&, &owner = system->faction](const auto& faction) { return faction->id == owner->id; };
    if (system->faction && std::ranges::none_of(map.factions, is_owner)) map.factions.push_back(system->faction);
  }
}

/// A hidden system must not give itself away, and has no lanes.
void add_regions(const Atlas& atlas, GalaxyMap& map) {
  std::map<std::string_view, std::vector<Vec2>> by_name;
  for (const auto& [id, page] : atlas.pages) {
    if (page.lanes.empty()) continue;
    const Box place{page.system->pos, page.system->pos};
    map.surveyed_bounds = map.surveyed++ == 0 ? place : map.surveyed_bounds.joined(place);
    map.look += page.system->fingerprint;
    by_name[page.system->region].push_back(page.system->pos);
  }
  for (const auto& [name, stars] : by_name) {
    Vec2 sum;
    for (const Vec2 star : stars) sum += star;
    map.regions.push_back({std::string(name), stars, sum / static_cast<double>(stars.size())});
  }
}

}  // namespace

GalaxyMap::Star star_for(const World& world, const std::shared_ptr<const SystemDef>& system) {
  const auto is_port = [](const Landmark& landmark) { return landmark.port.has_value(); };
  return {system, system->pos, contains_sorted(world.career->visited, system->id),
          std::ranges::any_of(system->stations, is_port) || std::ranges::any_of(system->planets, is_port)};
}

const GalaxyMap& galaxy_of(UiContext& ui, const Snapshot& snapshot) {
  if (ui.galaxy && ui.galaxy->made_from.lock() == snapshot.world_copy) return *ui.galaxy;
  const World& world = *snapshot.world_copy;
  const auto map = std::make_shared<GalaxyMap>();
  map->made_from = snapshot.world_copy;
  add_stars(world, add_links(world, *map), *map);
  add_regions(world.catalog->atlas, *map);
  if (const std::optional<Destination> to = heading_of(world)) {
    if (const auto system = world.catalog->find<SystemDef>(to->system))
      map->heading = world.catalog->atlas.route(*world.system, *system);
  }
  ui.galaxy = map;
  return *map;
}

}  // namespace towline
