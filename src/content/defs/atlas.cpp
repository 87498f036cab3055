#include "content/defs/atlas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <set>
#include <unordered_map>

#include "content/defs/catalog.hpp"
#include "content/defs/object_def.hpp"
#include "core/assert.hpp"
#include "core/strings.hpp"

namespace towline {

struct Atlas::Answers {
  std::mutex mutex;
  std::string origin;
  std::shared_ptr<const Jumps> jumps;
  std::map<std::pair<std::string, std::string>, Route> routes;
};

namespace {

constexpr std::size_t kMostKeptRoutes = 256;

/// Calls `visit(system, jumps)` for the systems that can be reached, nearest first, until it returns false.
template <class Visit>
void spread_from(const Atlas& atlas, const SystemDef& from, std::unordered_map<std::string_view, int>& jumps,
                 Visit visit) {
  jumps = {{from.id, 0}};
  std::vector<std::pair<const SystemDef*, int>> queue{{&from, 0}};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const auto [here, count] = queue[next];
    if (!visit(*here, count)) return;
    for (const Lane& lane : atlas.lanes_from(*here)) {
      if (jumps.try_emplace(lane.to->id, count + 1).second) queue.emplace_back(lane.to.get(), count + 1);
    }
  }
}

/// Of the lanes that lead nearer, each step takes the first.
Route find_route(const Atlas& atlas, const SystemDef& from, const SystemDef& to) {
  std::unordered_map<std::string_view, int> left;
  spread_from(atlas, to, left, [&](const SystemDef& here, int /*jumps*/) { return here.id != from.id; });
  Route route;
  if (!left.contains(from.id)) return route;
  const auto jumps_left = [&](const Lane& lane) {
    const auto found = left.find(lane.to->id);
    return found != left.end() ? found->second : INT32_MAX;
  };
  for (const SystemDef* here = &from; here->id != to.id; here = route.back().get())
    route.push_back(std::ranges::min(atlas.lanes_from(*here), {}, jumps_left).to);
  TOWLINE_ASSERT(std::ssize(route) == left.at(from.id));
  return route;
}

bool lists_link(const Catalog& catalog, const SystemDef& from, const SystemDef& to) {
  return std::ranges::any_of(
      from.links, [&](const std::string& id) { return catalog.current_id(SystemDef::kFolder, id) == to.id; });
}

/// `others` has the id of every system that may be linked to this one.
Atlas::Page page_for(const Catalog& catalog, const std::string& id, const std::set<std::string>& others) {
  Atlas::Page page{catalog.get<SystemDef>(id)};
  const SystemDef& from = *page.system;
  for (const std::string& other : others) {
    const auto to = catalog.get<SystemDef>(other);
    if (other == id || !(lists_link(catalog, *to, from) || lists_link(catalog, from, *to))) continue;
    page.all_lanes.push_back({to, unit(to->pos - from.pos) * from.radius});
    if (!from.hidden && !to->hidden) page.lanes.push_back(page.all_lanes.back());
  }
  return page;
}

void remove_ports(Catalog& catalog, const SystemDef& system) {
  for (const Landmark* landmark : system.landmarks()) {
    if (!landmark->port) continue;
    catalog.atlas.ports.erase(landmark->id);
    catalog.drop_name("ports", landmark->id);
    catalog.drop_name("ports or tags", landmark->id);
    for (const std::string& tag : landmark->port->tags) catalog.drop_name("ports or tags", tag);
  }
}

void add_ports(Catalog& catalog, const std::shared_ptr<const SystemDef>& system, Diagnostics& faults) {
  for (const Landmark* landmark : system->landmarks()) {
    if (!landmark->port) continue;
    const PortEntry* first = catalog.atlas.find_port(landmark->id);
    if (first == nullptr) {
      catalog.atlas.ports.set(landmark->id, {system, landmark});
      catalog.add_names("ports", {landmark->id});
      catalog.add_names("ports or tags", {landmark->id});
      catalog.add_names("ports or tags", landmark->port->tags);
      continue;
    }
    catalog.atlas.has_clashes = true;
    const Value& table = catalog.def_table<SystemDef>().tables.at(system->id);
    const Value* planets = table.find("planets");
    const Value* written = planets != nullptr ? planets->find(landmark->id) : nullptr;
    if (written == nullptr) written = table.find("stations")->find(landmark->id);
    faults.error(written->origin,
                 fmt::format("there is already a port '{}', in the system '{}'", landmark->id, first->system->id));
  }
}

/// Returns the ways that ships take to a system's ports and through it, and all that is in it besides.
std::vector<KeepClear> busy_places(const Atlas& atlas, const SystemDef& system) {
  std::vector<KeepClear> places;
  std::vector<Vec2> ends;
  // Hidden lanes count too, so that no berth moves when one is charted.
  for (const Lane& lane : atlas.pages.at(system.id).all_lanes) ends.push_back(lane.beacon);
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
    const PortEntry* entry = atlas.find_port(landmark->id);
    if (entry == nullptr || entry->landmark != landmark) continue;
    std::vector<Berth> berths;
    if (landmark->port->berths) {
      berths = *landmark->port->berths;
    } else if (landmark->port->salvage > 0) {
      std::vector<KeepClear> others = busy_places(atlas, *system);
      for (const Berth& berth : placed) others.push_back({berth.pos, berth.pos, 3 * berth.radius});
      berths = {place_berth(landmark->pos, landmark->radius, others)};
    }
    placed.insert(placed.end(), berths.begin(), berths.end());
    atlas.ports.set(landmark->id, {system, landmark, std::move(berths)});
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

const PortEntry* Atlas::find_port(std::string_view id) const { return ports.find(id); }

std::vector<const PortEntry*> Atlas::ports_in(const SystemDef& system) const {
  std::vector<const PortEntry*> entries;
  for (const Landmark* landmark : system.landmarks()) {
    const PortEntry* entry = landmark->port ? find_port(landmark->id) : nullptr;
    if (entry != nullptr) entries.push_back(entry);
  }
  return entries;
}

std::span<const Lane> Atlas::lanes_from(const SystemDef& system) const {
  const Page* page = pages.find(system.id);
  return page != nullptr ? page->lanes : std::span<const Lane>{};
}

const Lane* Atlas::lane(const SystemDef& from, const SystemDef& to) const {
  for (const Lane& lane : lanes_from(from)) {
    if (lane.to.get() == &to) return &lane;
  }
  return nullptr;
}

std::shared_ptr<const Jumps> Atlas::jumps_from(const SystemDef& from) const {
  const std::lock_guard lock(answers->mutex);
  if (answers->jumps && answers->origin == from.id) return answers->jumps;
  const auto jumps = std::make_shared<Jumps>();
  std::unordered_map<std::string_view, int> seen;
  spread_from(*this, from, seen,
              [&](const SystemDef& here, int count) { return jumps->emplace(here.id, count).second; });
  answers->origin = from.id;
  return answers->jumps = jumps;
}

Route Atlas::route(const SystemDef& from, const SystemDef& to) const {
  const std::lock_guard lock(answers->mutex);
  const std::pair ends(from.id, to.id);
  if (const auto known = answers->routes.find(ends); known != answers->routes.end()) return known->second;
  if (answers->routes.size() == kMostKeptRoutes) answers->routes.clear();
  return answers->routes[ends] = find_route(*this, from, to);
}

void update_atlas(Catalog& catalog, const std::vector<std::shared_ptr<const SystemDef>>& systems, Diagnostics& faults) {
  Atlas& atlas = catalog.atlas;
  atlas.answers = std::make_shared<Atlas::Answers>();
  // Each system whose page is to be made again has here the ids of those that may be its neighbours.
  std::map<std::string, std::set<std::string>> affected;
  const auto add_old_lanes = [&](const std::string& id) {
    std::set<std::string>& others = affected[id];
    if (const Atlas::Page* old = atlas.pages.find(id)) {
      for (const Lane& lane : old->all_lanes) others.insert(lane.to->id);
    }
    return &others;
  };
  for (const auto& system : systems) {
    if (const Atlas::Page* old = atlas.pages.find(system->id)) remove_ports(catalog, *old->system);
    std::set<std::string> others = *add_old_lanes(system->id);
    for (const std::string& id : system->links) {
      if (const auto other = catalog.find<SystemDef>(id)) others.insert(other->id);
    }
    for (const std::string& id : others) add_old_lanes(id)->insert(system->id);
    affected[system->id].merge(others);
  }
  for (const auto& system : systems) add_ports(catalog, system, faults);
  for (const auto& [id, others] : affected) {
    atlas.pages.set(id, page_for(catalog, id, others));
    add_berths(atlas, atlas.pages.at(id).system);
  }
}

void build_atlas(Catalog& catalog, Diagnostics& faults) {
  catalog.atlas = {};
  for (const char* kind : {"ports", "ports or tags"}) catalog.names[kind] = {};
  update_atlas(catalog, catalog.all<SystemDef>(), faults);
  // If a system failed to load, each tag that only that system has would be reported as a second fault.
  if (faults.has_errors()) return;
  check_sellers<ShipDef>(catalog, faults);
  check_sellers<OutfitDef>(catalog, faults);
}

}  // namespace towline
