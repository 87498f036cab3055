#include "script/api/data_api.hpp"

#include <fmt/format.h>

#include "content/defs/catalog.hpp"
#include "content/reading.hpp"
#include "core/strings.hpp"
#include "script/api/salvage_api.hpp"
#include "script/api/ship_api.hpp"
#include "script/vm/sandbox.hpp"
#include "script/vm/to_value.hpp"
#include "sim/state/calendar.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

/// Pushes a copy of a definition's table. The charge does not depend on the cache, which is not saved.
template <class Def>
void push_definition(lua_State* lua, const Def& def) {
  constexpr std::size_t kMaxCached = 1000;
  constexpr double kCostOfValue = 4;
  Api& api = api_of(lua);
  if (api.filled_defs.size() >= kMaxCached) api.filled_defs.clear();
  const auto [entry, is_new] = api.filled_defs.try_emplace(def.fingerprint ^ hash_of(std::string(Def::kFolder)));
  if (is_new) {
    Def scratch;
    scratch.id = def.id;
    entry->second = Schema::with_defaults(api.catalog().def_table<Def>().tables.at(def.id), api.catalog(),
                                          [&](Schema& s) { walk(s, scratch); });
    entry->second.set({.type = Value::Type::kText, .text = def.id, .key = "id"});
    if constexpr (std::is_base_of_v<ShipDef, Def>) {
      // A hull in sections may leave these to be added up, which happens after its defaults are noted.
      if (!def.sections.empty()) {
        entry->second.set({.type = Value::Type::kNumber, .number = def.mass, .key = "mass"});
        entry->second.set({.type = Value::Type::kNumber, .number = def.price, .key = "price"});
      }
    }
  }
  Sandbox::of(lua).charge(kCostOfValue * static_cast<double>(count_values(entry->second)));
  push_value(lua, entry->second);
}

int game_rules(lua_State* lua) {
  push_definition(lua, *api_of(lua).catalog().rules());
  return 1;
}

int find_definition(lua_State* lua) {
  const std::string_view kind = check_text(lua, 1);
  const std::string_view id = check_text(lua, 2);
  const Catalog& catalog = api_of(lua).catalog();
  // The languages that are loaded differ from player to player, so they must not reach the game.
  bool is_known = false;
  lua_pushnil(lua);
  for_each_def_table(catalog, [&]<class Def>(const DefTable<Def>& /*def_table*/) {
    if (kind != Def::kFolder) return;
    is_known = true;
    if constexpr (!std::is_same_v<Def, LanguageDef>) {
      if (const auto def = catalog.find<Def>(id)) push_definition(lua, *def);
    }
  });
  if (is_known) return 1;
  throw Fault(fmt::format("unknown kind of data '{}'{}", kind, suggestion_or_list(kind, data_folders())));
}

int todays_date(lua_State* lua) {
  const World& world = api_of(lua).world;
  const Date date = date_of(world);
  lua_newtable(lua);
  set_field(lua, "days", date.days);
  set_field(lua, "year", date.year);
  set_field(lua, "month", date.month);
  set_field(lua, "day", date.day);
  push_message(lua, date_text(world));
  lua_setfield(lua, -2, "text");
  return 1;
}

int illegal_goods(lua_State* lua) {
  push_list(lua, check_def<FactionDef>(lua, 1)->illegal, [&](const std::string& id) { push_text(lua, id); });
  return 1;
}

int players_ship(lua_State* lua) {
  const World& world = api_of(lua).world;
  push_ship(lua, world.visible(world.player) ? world.player : ShipId{});
  return 1;
}

int fragility(lua_State* lua) {
  push(lua, fragility_factor(api_of(lua).world));
  return 1;
}

int escort_terms(lua_State* lua) {
  const auto def = check_def<ShipDef>(lua, 1);
  push(lua, hiring_fee(api_of(lua).world, *def));
  push(lua, wage(api_of(lua).world, *def));
  return 2;
}

int outfit_resale(lua_State* lua) {
  push(lua, resale_value(api_of(lua).world, Mount{check_def<OutfitDef>(lua, 1)}));
  return 1;
}

constexpr std::array kDataMembers{
    Member{"rules", guarded<game_rules>, "table<string, any>",
           "A copy of [the rules](data.md#rules) as all the mods have left them, with defaults filled in."},
    Member{
        "def", guarded<find_definition>, "fun(kind: string, id: string): table<string, any>?",
        "A copy of a definition's fields, with its `id` and with defaults filled in, but with no functions. `kind` is "
        "a data folder, such as `\"ships\"`. It is nil if there is no such id."},
    Member{"date", guarded<todays_date>, "Date", "Today on the [calendar](missions.md#the-calendar)."},
    Member{"player", players_ship, "Ship?", "The player's ship, while it is in flight and not hidden."},
    Member{"illegal", guarded<illegal_goods>, "fun(faction: string): string[]",
           "The ids of the commodities that a faction forbids."},
    Member{"appraise", guarded<appraise_load>, "fun(load: Ship): Appraisal?",
           "What a load is worth as salvage. It is nil if the load is gone."},
    Member{"fragility", fragility, "number",
           "What the player's [difficulty](playing.md#difficulty) multiplies the harm of rough handling by."},
    Member{"hiring", guarded<escort_terms>, "fun(ship: string): integer, integer",
           "The fee to hire a ship as an escort, and its wage for each jump."},
    Member{"resale", guarded<outfit_resale>, "fun(outfit: string): integer", "What an outfitter pays for an outfit."},
};

}  // namespace

std::span<const Member> data_members() { return kDataMembers; }

}  // namespace towline
