#include "script/player_api.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "content/catalog.hpp"
#include "core/text.hpp"
#include "script/ship_api.hpp"
#include "script/to_value.hpp"
#include "sim/escorts.hpp"
#include "sim/jump.hpp"
#include "sim/salvage.hpp"
#include "sim/world.hpp"

namespace towline {
namespace {

/// With no career, there is an empty one to read.
const Career& career_of(lua_State* lua) {
  static const Career none;
  const World& world = api_of(lua).world;
  return world.career ? *world.career : none;
}

int push_unless_empty(lua_State* lua, const std::string& text) {
  text.empty() ? lua_pushnil(lua) : push_text(lua, text);
  return 1;
}

int push_ships(lua_State* lua, const std::vector<ShipId>& ships) {
  push_list(lua, ships, [&](ShipId id) { push_ship(lua, id); });
  return 1;
}

int name(lua_State* lua) { return push_unless_empty(lua, career_of(lua).name); }
int port(lua_State* lua) { return push_unless_empty(lua, career_of(lua).port); }
int escorts(lua_State* lua) { return push_ships(lua, hired_escorts(api_of(lua).world)); }
int towed(lua_State* lua) { return push_ships(lua, towed_in(api_of(lua).world)); }

int ship(lua_State* lua) {
  push_ship(lua, api_of(lua).world.player);
  return 1;
}

int credits(lua_State* lua) {
  push(lua, career_of(lua).credits);
  return 1;
}

int autopilot(lua_State* lua) {
  push(lua, career_of(lua).voyage.has_value());
  return 1;
}

int message(lua_State* lua) {
  const std::vector<Message>& messages = career_of(lua).messages;
  return push_unless_empty(lua, messages.empty() ? "" : messages.back().text);
}

int none_aboard(lua_State* lua) {
  static_cast<void>(api_of(lua).catalog.get<CommodityDef>(check_text(lua, 2)));
  push(lua, 0);
  return 1;
}

/// Only what is aboard is listed, but any commodity can be asked for.
int cargo(lua_State* lua) {
  const World& world = api_of(lua).world;
  lua_newtable(lua);
  if (world.exists(world.player)) {
    for (const Lot& lot : world.ships[world.player.slot].cargo) set_field(lua, lot.commodity->id.c_str(), lot.tonnes);
  }
  lua_newtable(lua);
  lua_pushcfunction(lua, guarded<none_aboard>);
  lua_setfield(lua, -2, "__index");
  lua_setmetatable(lua, -2);
  return 1;
}

int hangar(lua_State* lua) {
  push_list(lua, career_of(lua).hangar, [&](const StoredShip& stored) {
    lua_newtable(lua);
    set_field(lua, "hull", stored.def->id);
    set_field(lua, "port", stored.port);
  });
  return 1;
}

std::int64_t check_whole(lua_State* lua, int index, const char* what, std::int64_t low, std::int64_t high) {
  int exact = 0;
  const lua_Integer number = lua_type(lua, index) == LUA_TNUMBER ? lua_tointegerx(lua, index, &exact) : 0;
  if (exact != 0 && number >= low && number <= high) return number;
  lua_settop(lua, index);
  throw Fault(fmt::format("{} must be a whole number from {} to {}, but is {}", what, low, high,
                          describe(to_value(lua, index))));
}

template <class Def>
std::shared_ptr<const Def> check_def(lua_State* lua, int index) {
  return api_of(lua).catalog.get<Def>(check_text(lua, index));
}

Command pay(lua_State* lua) { return Pay{check_whole(lua, 1, "the amount", -kMostCredits, kMostCredits)}; }

template <int Sign>
Command trade(lua_State* lua) {
  auto commodity = check_def<CommodityDef>(lua, 1);
  return Trade{std::move(commodity),
               Sign * static_cast<int>(check_whole(lua, 2, "the tonnes", 1, static_cast<int>(kHeaviest)))};
}

template <class Kind>
Command plain(lua_State* /*lua*/) {
  return Kind{};
}

template <class Kind>
Command with_ship(lua_State* lua) {
  return Kind{check_ship(lua, 1)};
}

template <class Kind>
Command with_stored(lua_State* lua) {
  return Kind{static_cast<std::size_t>(check_whole(lua, 1, "the place in the hangar", 1, INT32_MAX) - 1)};
}

Command engage(lua_State* lua) { return Travel{check_destination(lua, 1)}; }
Command hire_escort(lua_State* lua) { return Hire{check_def<ShipDef>(lua, 1)}; }

Command fit(lua_State* lua) {
  const auto slot = static_cast<int>(check_whole(lua, 1, "the slot", 1, INT32_MAX) - 1);
  return Refit{slot, lua_isnoneornil(lua, 2) ? nullptr : check_def<OutfitDef>(lua, 2)};
}

Command buy_ship(lua_State* lua) {
  BuyShip command{check_def<ShipDef>(lua, 1)};
  read_options(lua, 2, "player.buy_ship", [&](Schema& s) { s.flag({"trade_in"}, command.trade_in); });
  return command;
}

Command order(lua_State* lua) {
  const std::string_view given = check_text(lua, 1);
  const auto* const found = std::ranges::find(kDutyNames, given);
  if (found != kDutyNames.end()) return OrderEscorts{static_cast<Duty>(found - kDutyNames.begin())};
  throw Fault(
      fmt::format("unknown order '{}'{}", given, suggestion_or_list(given, {kDutyNames.begin(), kDutyNames.end()})));
}

constexpr std::array kMembers{
    Member{"name", name, true},       Member{"ship", ship, true},          Member{"credits", credits, true},
    Member{"port", port, true},       Member{"cargo", cargo, true},        Member{"hangar", hangar, true},
    Member{"escorts", escorts, true}, Member{"towed", towed, true},        Member{"autopilot", autopilot, true},
    Member{"message", message, true}, Member{"pay", guarded<action<pay>>},
};

constexpr std::array kActions{
    Member{"buy", guarded<action<trade<1>>>},
    Member{"sell", guarded<action<trade<-1>>>},
    Member{"takeoff", guarded<action<plain<TakeOff>>>},
    Member{"engage", guarded<action<engage>>},
    Member{"refuel", guarded<action<plain<Refuel>>>},
    Member{"repair", guarded<action<plain<Repair>>>},
    Member{"rescue", guarded<action<plain<CallRescue>>>},
    Member{"fit", guarded<action<fit>>},
    Member{"buy_ship", guarded<action<buy_ship>>},
    Member{"switch_ship", guarded<action<with_stored<SwitchShip>>>},
    Member{"sell_ship", guarded<action<with_stored<SellShip>>>},
    Member{"sell_salvage", guarded<action<with_ship<SellSalvage>>>},
    Member{"restore", guarded<action<with_ship<RestoreHull>>>},
    Member{"hire", guarded<action<hire_escort>>},
    Member{"dismiss", guarded<action<with_ship<Dismiss>>>},
    Member{"order_escorts", guarded<action<order>>},
};

}  // namespace

std::span<const Member> player_members() { return kMembers; }

std::span<const Member> player_actions() { return kActions; }

Destination check_destination(lua_State* lua, int index) {
  const Catalog& catalog = api_of(lua).catalog;
  const std::string_view id = check_text(lua, index);
  if (catalog.atlas.find_port(id) == nullptr && catalog.find<SystemDef>(id)) return {std::string(id)};
  const Harbour& harbour = catalog.port(id);
  return {harbour.system->id, harbour.id()};
}

}  // namespace towline
