#include "content/defs/atlas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "content/defs/catalog.hpp"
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
