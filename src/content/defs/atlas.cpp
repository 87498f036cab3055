#include "content/defs/atlas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "content/defs/catalog.hpp"
#include "content/defs/object_def.hpp"
#include "core/assert.hpp"
#include "core/strings.hpp"

namespace towline {
namespace {

void add_lane(Atlas& atlas, const SystemDef& from, const std::shared_ptr<const SystemDef>& to) {
  if (atlas.lane(from, *to) != nullptr) return;
  std::vector<Lane>& lanes = atlas.lanes[from.id];
  lanes.push_back({to, unit(to->pos - from.pos) * from.radius});
  std::ranges::sort(lanes, {}, [](const Lane& lane) { return lane.to->id; });
}

void add_ports(Catalog& catalog, const std::shared_ptr<const SystemDef>& system, Diagnostics& faults) {
  for (const Landmark* landmark : system->landmarks()) {
    if (!landmark->port) continue;
    const auto [first, is_new] = catalog.atlas.ports.try_emplace(landmark->id, PortEntry{system, landmark});
    if (is_new) continue;
    const Value& table = catalog.def_table<SystemDef>().tables.at(system->id);
    const Value* planets = table.find("planets");
    const Value* written = planets != nullptr ? planets->find(landmark->id) : nullptr;
    if (written == nullptr) written = table.find("stations")->find(landmark->id);
    faults.error(written->origin, fmt::format("there is already a port '{}', in the system '{}'", landmark->id,
                                              first->second.system->id));
  }
}

/// Returns the ways that ships take to a system's ports and through it, and all that is in it besides.
std::vector<KeepClear> busy_places(const Atlas& atlas, const SystemDef& system) {
  std::vector<KeepClear> places;
  std::vector<Vec2> ends;
  for (const Lane& lane : atlas.lanes_from(system)) ends.push_back(lane.beacon);
  for (const Landmark* landmark : system.landmarks()) {
    places.push_back({landmark->pos, landmark->pos, landmark->radius});
    if (!landmark->port) continue;
    for (const Vec2 end : ends) places.push_back({end, landmark->pos});
    for (const ObjectField& field : system.object_fields) {
      if (!field.is_of_site()) places.push_back({field.pos, landmark->pos});
    }
    ends.push_back(landmark->pos);
  }
  for (const ObjectField& field : system.object_fields) places.push_back({field.pos, field.pos, field.radius});
  for (const Placement& structure : system.terrain.structures)
    places.push_back({structure.pos, structure.pos, structure.object->radius});
  for (const Well& well : system.terrain.wells)
    places.push_back({well.pos, well.pos, std::max(well.radius, well.reach)});
  for (const Current& current : system.terrain.currents)
    places.push_back({current.pos, current.pos + current.span, current.radius});
  return places;
}

void add_berths(Atlas& atlas, const std::shared_ptr<const SystemDef>& system) {
  std::vector<Berth> placed;
  for (const Landmark* landmark : system->landmarks()) {
    const auto entry = atlas.ports.find(landmark->id);
    if (entry == atlas.ports.end() || entry->second.landmark != landmark) continue;
    std::vector<Berth>& berths = entry->second.berths;
    if (landmark->port->berths) {
      berths = *landmark->port->berths;
    } else if (landmark->port->salvage > 0) {
      std::vector<KeepClear> others = busy_places(atlas, *system);
      for (const Berth& berth : placed) others.push_back({berth.pos, berth.pos, 3 * berth.radius});
      berths = {place_berth(landmark->pos, landmark->radius, others)};
    }
    placed.insert(placed.end(), berths.begin(), berths.end());
  }
}

template <class Def>
void check_sellers(const Catalog& catalog, Diagnostics& faults) {
  for (const auto& [id, def] : catalog.def_table<Def>().defs) {
    if (def->sold_at.empty()) continue;
    for (const Value& word : catalog.def_table<Def>().tables.at(id).find("sold_at")->items) {
      const std::string problem = unknown_name(catalog, "ports or tags", word.text);
      if (!problem.empty()) faults.warning(word.origin, problem);
    }
  }
}

}  // namespace

bool PortEntry::matches_any(std::span<const std::string> words) const {
  return std::ranges::any_of(
      words, [&](const std::string& word) { return word == id() || std::ranges::count(port().tags, word) > 0; });
}

const PortEntry* Atlas::find_port(std::string_view id) const {
  const auto found = ports.find(id);
  return found != ports.end() ? &found->second : nullptr;
}

std::vector<const PortEntry*> Atlas::ports_in(const SystemDef& system) const {
  std::vector<const PortEntry*> entries;
  for (const Landmark* landmark : system.landmarks()) {
    const PortEntry* entry = landmark->port ? find_port(landmark->id) : nullptr;
    if (entry != nullptr) entries.push_back(entry);
  }
  return entries;
}

std::span<const Lane> Atlas::lanes_from(const SystemDef& system) const {
  const auto found = lanes.find(system.id);
  return found != lanes.end() ? found->second : std::span<const Lane>{};
}

const Lane* Atlas::lane(const SystemDef& from, const SystemDef& to) const {
  for (const Lane& lane : lanes_from(from)) {
    if (lane.to.get() == &to) return &lane;
  }
  return nullptr;
}

std::map<std::string, int> Atlas::jumps_from(const SystemDef& from) const {
  std::map<std::string, int> jumps{{from.id, 0}};
  std::vector<const SystemDef*> queue{&from};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const SystemDef& here = *queue[next];
    for (const Lane& lane : lanes_from(here)) {
      if (jumps.try_emplace(lane.to->id, jumps.at(here.id) + 1).second) queue.push_back(lane.to.get());
    }
  }
  return jumps;
}

Route Atlas::route(const SystemDef& from, const SystemDef& to) const {
  const std::map<std::string, int> left = jumps_from(to);
  Route route;
  if (!left.contains(from.id)) return route;
  for (const SystemDef* here = &from; here->id != to.id; here = route.back().get()) {
    route.push_back(std::ranges::min(lanes_from(*here), {}, [&](const Lane& lane) { return left.at(lane.to->id); }).to);
  }
  TOWLINE_ASSERT(std::ssize(route) == left.at(from.id));
  return route;
}

void build_atlas(Catalog& catalog, Diagnostics& faults) {
  for (const auto& system : catalog.all<SystemDef>()) {
    add_ports(catalog, system, faults);
    for (const std::string& id : system->links) {
      const auto other = catalog.find<SystemDef>(id);
      if (!other || other == system) continue;
      add_lane(catalog.atlas, *system, other);
      add_lane(catalog.atlas, *other, system);
    }
  }

  for (const auto& system : catalog.all<SystemDef>()) add_berths(catalog.atlas, system);
  // The berths have kept clear of the hidden lanes too, so that none moves when a lane is charted.
  for (auto& [id, lanes] : catalog.atlas.lanes) {
    const bool is_hidden = catalog.get<SystemDef>(id)->hidden;
    std::erase_if(lanes, [&](const Lane& lane) { return is_hidden || lane.to->hidden; });
  }
  std::set<std::string> words;
  std::vector<std::string>& ids = catalog.names["ports"];
  for (const auto& [id, entry] : catalog.atlas.ports) {
    ids.push_back(id);
    words.insert(id);
    words.insert(entry.port().tags.begin(), entry.port().tags.end());
  }
  catalog.names["ports or tags"].assign(words.begin(), words.end());
  // If a system failed to load, each tag that only that system has would be reported as a second fault.
  if (faults.has_errors()) return;
  check_sellers<ShipDef>(catalog, faults);
  check_sellers<OutfitDef>(catalog, faults);
}

}  // namespace towline
