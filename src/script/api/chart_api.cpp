#include "script/api/chart_api.hpp"

#include <array>

#include "content/defs/catalog.hpp"
#include "sim/economy/market.hpp"
#include "sim/economy/outfitter.hpp"
#include "sim/economy/shipyard.hpp"
#include "sim/state/world.hpp"
#include "sim/travel/landing.hpp"

namespace towline {
namespace {

/// Sets a field to a list of the ids that `id_of` gives for `items`.
template <class Items, class IdOf>
void set_ids(lua_State* lua, const char* name, const Items& items, IdOf id_of) {
  push_list(lua, items, [&](const auto& item) { push_text(lua, id_of(item)); });
  lua_setfield(lua, -2, name);
}

template <class Def>
void set_ids(lua_State* lua, const char* name, const std::vector<std::shared_ptr<const Def>>& defs) {
  set_ids(lua, name, defs, [](const auto& def) { return def->id; });
}

int current_system(lua_State* lua) {
  const SystemDef* system = api_of(lua).world.system.get();
  system != nullptr ? push_text(lua, system->id) : lua_pushnil(lua);
  return 1;
}

int landmarks(lua_State* lua) {
  const SystemDef* system = api_of(lua).world.system.get();
  push_list(lua, system != nullptr ? system->landmarks() : std::vector<const Landmark*>{},
            [&](const Landmark* landmark) {
              push(lua, landmark->pos);
              set_field(lua, "id", landmark->id);
            });
  return 1;
}

void push_beacons(lua_State* lua, const SystemDef* system) {
  const Atlas& atlas = api_of(lua).catalog().atlas;
  push_list(lua, system != nullptr ? atlas.lanes_from(*system) : std::span<const Lane>{}, [&](const Lane& lane) {
    push(lua, lane.beacon);
    set_field(lua, "id", lane.to->id);
  });
}

int beacons(lua_State* lua) {
  push_beacons(lua, api_of(lua).world.system.get());
  return 1;
}

void push_sites(lua_State* lua, const SystemDef* system) {
  push_list(lua, system != nullptr ? std::span(system->sites) : std::span<const Site>(), [&](const Site& site) {
    lua_newtable(lua);
    set_field(lua, "id", site.id);
    set_field(lua, "name", site.name);
    set_field(lua, "advice", site.advice);
    set_field(lua, "pos", site.pos);
    set_field(lua, "radius", site.radius);
    set_field(lua, "hard", site.hard);
    if (!site.spot) return;
    lua_newtable(lua);
    set_field(lua, "pos", site.spot->pos);
    set_field(lua, "heading", site.spot->heading);
    set_field(lua, "radius", site.spot->radius);
    set_field(lua, "mass", site.spot->mass);
    lua_setfield(lua, -2, "spot");
  });
}

int sites_here(lua_State* lua) {
  push_sites(lua, api_of(lua).world.system.get());
  return 1;
}

int build_atlas(lua_State* lua) {
  const Catalog& catalog = api_of(lua).catalog();
  const auto system = catalog.get<SystemDef>(check_text(lua, 1));
  std::vector<const Landmark*> ports = system->landmarks();
  std::erase_if(ports, [](const Landmark* landmark) { return !landmark->port; });
  lua_newtable(lua);
  set_field(lua, "id", system->id);
  set_field(lua, "name", system->name);
  set_field(lua, "region", system->region);
  set_field(lua, "pos", system->pos);
  if (system->faction) set_field(lua, "faction", system->faction->id);
  set_ids(lua, "links", catalog.atlas.lanes_from(*system), [](const Lane& lane) { return lane.to->id; });
  set_ids(lua, "ports", ports, [](const Landmark* landmark) { return landmark->id; });
  push_beacons(lua, system.get());
  lua_setfield(lua, -2, "beacons");
  std::vector<const ObjectField*> open_fields;
  for (const ObjectField& field : system->object_fields) {
    if (!field.is_of_site()) open_fields.push_back(&field);
  }
  push_list(lua, open_fields, [&](const ObjectField* field) {
    push(lua, field->pos);
    set_field(lua, "radius", field->radius);
  });
  lua_setfield(lua, -2, "fields");
  push_sites(lua, system.get());
  lua_setfield(lua, -2, "sites");
  const std::optional<Career>& career = api_of(lua).world.career;
  set_field(lua, "hidden", system->hidden);
  set_field(lua, "visited", career && contains_sorted(career->visited, system->id));
  return 1;
}

void push_market(lua_State* lua, const World& world, const PortEntry& port_entry) {
  lua_newtable(lua);
  for (const MarketItem& ware : port_entry.port().market) {
    lua_newtable(lua);
    set_field(lua, "demand", ware.demand);
    if (world.career) {
      set_field(lua, "buy", -trade_value(world, port_entry, ware, 1));
      set_field(lua, "sell", trade_value(world, port_entry, ware, -1));
    }
    lua_setfield(lua, -2, ware.commodity->id.c_str());
  }
}

int port(lua_State* lua) {
  push_port(lua, api_of(lua).catalog().port(check_text(lua, 1)));
  return 1;
}

int quote(lua_State* lua) {
  const Api& api = api_of(lua);
  const PortEntry& port_entry = api.catalog().port(check_text(lua, 1));
  const MarketItem* ware = port_entry.port().ware(*api.catalog().get<CommodityDef>(check_text(lua, 2)));
  const auto tonnes = static_cast<int>(check_number(lua, 3, "the tonnes", Trade::kTonnes));
  ware != nullptr&& api.world.career ? push(lua, trade_value(api.world, port_entry, *ware, tonnes)) : lua_pushnil(lua);
  return 1;
}

int jumps(lua_State* lua) {
  const Catalog& catalog = api_of(lua).catalog();
  lua_newtable(lua);
  const std::shared_ptr<const Jumps> found = catalog.atlas.jumps_from(*catalog.get<SystemDef>(check_text(lua, 1)));
  for (const auto& [id, count] : *found) set_field(lua, id.c_str(), count);
  return 1;
}

constexpr std::array kChartMembers{
    Member{"system", current_system, "string", "The id of the current system, or nil in empty space."},
    Member{"landmarks", landmarks, "Landmark[]", "The current system's stations and planets."},
    Member{"beacons", beacons, "Landmark[]",
           "The current system's jump beacons, each with the id of the system that it leads to."},
    Member{"sites", sites_here, "SiteFacts[]", "The current system's [sites](systems.md#sites)."},
    Member{"chart", guarded<build_atlas>, "fun(system: string): Chart", "Facts about any system."},
    Member{"port", guarded<port>, "fun(id: string): PortFacts", "Facts about any port."},
    Member{"jumps", guarded<jumps>, "fun(system: string): table<string, integer>",
           "The number of jumps from `system` to each system that can be reached, by id."},
    Member{"quote", guarded<quote>, "fun(port: string, commodity: string, tonnes: number): integer?",
           "How the player's money would change on buying `tonnes` at the port. Negative tonnes mean selling."},
};

}  // namespace

void push_berth(lua_State* lua, const Berth& berth) {
  lua_newtable(lua);
  set_field(lua, "pos", berth.pos);
  set_field(lua, "heading", berth.heading);
  set_field(lua, "radius", berth.radius);
}

void push_port(lua_State* lua, const PortEntry& port_entry) {
  const Api& api = api_of(lua);
  const Port& facts = port_entry.port();
  lua_newtable(lua);
  set_field(lua, "id", port_entry.id());
  set_field(lua, "name", port_entry.name());
  set_field(lua, "system", port_entry.system->id);
  set_field(lua, "pos", port_entry.landmark->pos);
  set_field(lua, "salvage", facts.salvage);
  set_field(lua, "stores", facts.stores);
  set_field(lua, "closed", is_closed(api.world, port_entry));
  set_field(lua, "known", api.world.career && contains_sorted(api.world.career->known_ports, port_entry.id()));
  if (facts.faction) set_field(lua, "faction", facts.faction->id);
  lua_newtable(lua);
  for (const std::string& tag : facts.tags) set_field(lua, tag.c_str(), true);
  lua_setfield(lua, -2, "tags");
  set_ids(lua, "outfits", outfits_for_sale(api.world, port_entry));
  set_ids(lua, "ships", ships_for_sale(api.world, port_entry));
  set_ids(lua, "escorts", facts.escorts);
  push_list(lua, port_entry.berths, [&](const Berth& berth) { push_berth(lua, berth); });
  lua_setfield(lua, -2, "berths");
  push_market(lua, api.world, port_entry);
  lua_setfield(lua, -2, "market");
}

std::span<const Member> chart_members() { return kChartMembers; }

}  // namespace towline
