#include "script/career/company_api.hpp"

#include <array>
#include <cmath>

#include "content/defs/catalog.hpp"
#include "script/api/player_api.hpp"
#include "script/api/ship_api.hpp"
#include "sim/economy/licence.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

const Company& company_of(lua_State* lua) { return career_of(lua).company; }

void set_message(lua_State* lua, const char* name, const Text& text) {
  push_message(lua, text);
  lua_setfield(lua, -2, name);
}

int players_rank(lua_State* lua) {
  const auto rank = highest_rank(api_of(lua).world);
  rank ? push_text(lua, rank->id) : lua_pushnil(lua);
  return 1;
}

int has_rank(lua_State* lua) {
  push(lua, lua_isnoneornil(lua, 1) || holds_rank(api_of(lua).world, *check_def<RankDef>(lua, 1)));
  return 1;
}

int towing_record(lua_State* lua) {
  const TowingRecord& record = company_of(lua).record;
  lua_newtable(lua);
  set_field(lua, "loads", record.loads);
  set_field(lua, "tonnes", record.tonnes);
  set_field(lua, "marks", record.marks);
  return 1;
}

int list_accounts(lua_State* lua) {
  const std::vector<AccountTotals>& accounts = company_of(lua).accounts;
  lua_newtable(lua);
  for (std::size_t i = 0; i < kAccountNames.size(); ++i) {
    const auto found = std::ranges::find(accounts, static_cast<Account>(i), &AccountTotals::account);
    const AccountTotals totals = found != accounts.end() ? *found : AccountTotals{};
    lua_newtable(lua);
    set_field(lua, "income", totals.income);
    set_field(lua, "spending", totals.spending);
    lua_setfield(lua, -2, std::string(kAccountNames.at(i)).c_str());
  }
  return 1;
}

int built_modules(lua_State* lua) {
  lua_newtable(lua);
  for (const std::string& id : company_of(lua).modules) {
    if (api_of(lua).catalog().find<ModuleDef>(id)) set_field(lua, id.c_str(), true);
  }
  return 1;
}

int bunks(lua_State* lua) {
  const World& world = api_of(lua).world;
  push(lua, world.career ? bunks_of(world) : 0);
  return 1;
}

int list_skippers(lua_State* lua) {
  const World& world = api_of(lua).world;
  push_list(lua, company_of(lua).skippers, [&](const Skipper& skipper) {
    lua_newtable(lua);
    set_field(lua, "id", skipper.character);
    set_message(lua, "name", skipper.name);
    if (world.exists(skipper.ship)) {
      set_field(lua, "hull", world.ships[skipper.ship.slot].def->id);
      push_ship(lua, skipper.ship);
      lua_setfield(lua, -2, "ship");
    }
    if (!skipper.posting) return;
    set_field(lua, "hull", skipper.posting->tug.def->id);
    set_field(lua, "system", skipper.posting->system);
    set_field(lua, "field", skipper.posting->field);
  });
  return 1;
}

int load_for_crew(lua_State* lua) {
  push_ship(lua, crew_load(api_of(lua).world));
  return 1;
}

int list_stores(lua_State* lua) {
  push_list(lua, company_of(lua).stores, [&](const KeptLoad& load) {
    lua_newtable(lua);
    set_field(lua, "serial", static_cast<std::int64_t>(load.ship.serial));
    set_message(lua, "name", load.ship.name());
    set_field(lua, "hull", load.ship.def->id);
    set_field(lua, "port", load.ship.port);
    set_field(lua, "mass", load.ship.adrift->mass);
    set_field(lua, "condition", kept_condition(api_of(lua).world, load));
  });
  return 1;
}

constexpr std::array kCompanyViews{
    Member{"rank", players_rank, "string?",
           "The id of the highest [rank](company.md#the-licence) that the player holds."},
    Member{"has_rank", guarded<has_rank>, "fun(id?: string): boolean",
           "Whether the player holds a rank. It is true for nil."},
    Member{"record", towing_record, "{ loads: integer, tonnes: number, marks: number }",
           "The loads that count toward the licence, with their tonnage and the sum of their marks."},
    Member{"accounts", list_accounts, "table<string, { income: integer, spending: integer }>",
           "What has come in and gone out under each [account](company.md#the-accounts)."},
    Member{"modules", built_modules, "table<string, boolean>",
           "True for each [module](company.md#the-yard) that is built."},
    Member{"bunks", bunks, "integer", "How many skippers the player may have."},
    Member{"skippers", list_skippers, "SkipperFacts[]",
           "The player's [skippers](company.md#skippers), in the order of hiring."},
    Member{"crew_load", load_for_crew, "Ship?",
           "The load that a towing order would be about, while skippers are in flight."},
    Member{"stores", list_stores, "KeptLoad[]", "The loads that the player has in ports' stores."},
};

std::string check_skipper(lua_State* lua) { return check_utf8(lua, 1, kMaxNameLength); }

Command hire_skipper(lua_State* lua) { return HireSkipper{check_def<CharacterDef>(lua, 1)->id}; }
Command dismiss_skipper(lua_State* lua) { return DismissSkipper{check_skipper(lua)}; }

Command assign_skipper(lua_State* lua) {
  AssignSkipper command{check_skipper(lua)};
  if (!lua_isnoneornil(lua, 2)) command.index = check_place_in_hangar(lua, 2);
  return command;
}

Command post_skipper(lua_State* lua) {
  PostSkipper command{check_skipper(lua)};
  if (lua_isnoneornil(lua, 2)) return command;
  command.system = check_def<SystemDef>(lua, 2);
  command.field = check_utf8(lua, 3, kMaxNameLength);
  return command;
}

Command order_crew(lua_State* lua) {
  return OrderCrew{static_cast<CrewOrder>(check_choice(lua, 1, "order", kCrewOrderNames))};
}

Command fetch_load(lua_State* lua) {
  return FetchLoad{static_cast<Serial>(check_number(lua, 1, "the serial", {0, 1e15}))};
}

constexpr std::array kCompanyActions{
    Member{"hire_skipper", guarded<action<hire_skipper>>, "fun(character: string): boolean, string?",
           "Hires a skipper."},
    Member{"dismiss_skipper", guarded<action<dismiss_skipper>>, "fun(character: string): boolean, string?",
           "Dismisses a skipper, whose tug goes into the hangar."},
    Member{"assign_skipper", guarded<action<assign_skipper>>,
           "fun(character: string, place?: integer): boolean, string?",
           "Gives a skipper the ship at this index in `player.hangar`, or with nil takes the skipper's tug back."},
    Member{"post_skipper", guarded<action<post_skipper>>,
           "fun(character: string, system?: string, field?: string): boolean, string?",
           "Sends a skipper to work a field, or with nil calls the skipper back."},
    Member{"order_crew", guarded<action<order_crew>>,
           R"(fun(order: "hook"|"pull"|"brake"|"hold"|"let_go"): boolean, string?)",
           "Gives the skippers in flight a towing order."},
    Member{"store", guarded<action<command_for_ship<StoreLoad>>>, "fun(load: Ship): boolean, string?",
           "Puts a load from `player.towed` in the port's stores."},
    Member{"fetch", guarded<action<fetch_load>>, "fun(serial: integer): boolean, string?",
           "Takes a load out of the port's stores, and adds it to `player.towed`."},
};

}  // namespace

std::span<const Member> company_views() { return kCompanyViews; }
std::span<const Member> company_actions() { return kCompanyActions; }

}  // namespace towline
