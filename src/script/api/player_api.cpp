#include "script/api/player_api.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "content/defs/catalog.hpp"
#include "core/strings.hpp"
#include "script/api/ship_api.hpp"
#include "script/vm/to_value.hpp"
#include "sim/fleet/escorts.hpp"
#include "sim/missions/missions.hpp"
#include "sim/salvage/yard.hpp"
#include "sim/state/world.hpp"
#include "sim/travel/jump.hpp"

namespace towline {
namespace {

int push_unless_empty(lua_State* lua, const std::string& text) {
  text.empty() ? lua_pushnil(lua) : push_text(lua, text);
  return 1;
}

int name(lua_State* lua) { return push_unless_empty(lua, career_of(lua).name); }
int current_port(lua_State* lua) { return push_unless_empty(lua, career_of(lua).port); }
int escorts(lua_State* lua) {
  push_ships(lua, hired_escorts(api_of(lua).world));
  return 1;
}
int towed(lua_State* lua) {
  push_ships(lua, towed_in(api_of(lua).world));
  return 1;
}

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

int time_to_deadline(lua_State* lua) {
  const std::optional<double> due = next_deadline(career_of(lua).journal);
  if (due) push(lua, std::max(*due - api_of(lua).world.time(), 0.0));
  return due ? 1 : 0;
}

int message(lua_State* lua) {
  const std::vector<Message>& messages = career_of(lua).messages;
  return push_unless_empty(lua, messages.empty() ? "" : english(messages.back().text));
}

int none_aboard(lua_State* lua) {
  static_cast<void>(api_of(lua).catalog().get<CommodityDef>(check_text(lua, 2)));
  push(lua, 0);
  return 1;
}

/// Pushes the player's cargo. Only what is aboard is listed, but any commodity can be asked for.
int cargo(lua_State* lua) {
  const World& world = api_of(lua).world;
  lua_newtable(lua);
  if (world.exists(world.player)) {
    for (const CargoItem& lot : world.ships[world.player.slot].cargo)
      set_field(lua, lot.commodity->id.c_str(), lot.tonnes);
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
    set_field(lua, "serial", static_cast<std::int64_t>(stored.serial));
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

Command pay(lua_State* lua) {
  Pay command{check_whole(lua, 1, "the amount", -kMaxCredits, kMaxCredits)};
  // Scripts that were written when this took one argument may pass on a second by chance, as `math.modf` would.
  if (lua_type(lua, 2) == LUA_TSTRING)
    command.account = static_cast<Account>(check_choice(lua, 2, "account", kAccountNames));
  return command;
}

template <int Sign>
Command trade(lua_State* lua) {
  auto commodity = check_def<CommodityDef>(lua, 1);
  return Trade{std::move(commodity),
               Sign * static_cast<int>(check_whole(lua, 2, "the tonnes", 1, static_cast<int>(Trade::kTonnes.high)))};
}

template <class Kind>
Command with_stored(lua_State* lua) {
  return Kind{check_place_in_hangar(lua, 1)};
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
  return OrderEscorts{static_cast<Duty>(check_choice(lua, 1, "order", std::span(kDutyNames).first(kEscortDuties)))};
}

Command equip(lua_State* lua) {
  const auto slot = static_cast<int>(check_whole(lua, 1, "the slot", 1, INT32_MAX) - 1);
  return Equip{slot, lua_isnoneornil(lua, 2) ? nullptr : check_def<OutfitDef>(lua, 2)};
}

template <class Kind>
Command with_outfit_id(lua_State* lua) {
  return Kind{check_def<OutfitDef>(lua, 1)};
}

/// An outfit whose mod is not loaded waits unseen.
int locker(lua_State* lua) {
  std::vector<std::shared_ptr<const OutfitDef>> outfits = career_of(lua).locker;
  std::erase_if(outfits, [](const auto& outfit) { return outfit->missing || outfit->id.empty(); });
  push_list(lua, outfits, [&](const auto& outfit) { push_text(lua, outfit->id); });
  return 1;
}

int owns_outfit(lua_State* lua) {
  push(lua, outfits_owned(api_of(lua).world, *check_def<OutfitDef>(lua, 1)) > 0);
  return 1;
}

Command build_module(lua_State* lua) { return BuildModule{check_def<ModuleDef>(lua, 1)}; }
Command give_ship(lua_State* lua) { return GiveShip{check_def<ShipDef>(lua, 1)}; }
Command teleport(lua_State* lua) { return Teleport{check_destination(lua, 1)}; }

int tell_player(lua_State* lua) {
  submit(lua, Tell{check_message(lua, 1, kMaxPageLength), lua_toboolean(lua, 2) != 0});
  return 0;
}

int mission_state(lua_State* lua) {
  const std::string_view id = check_text(lua, 1);
  const Journal& journal = career_of(lua).journal;
  const Mission* found = nullptr;
  for (const Mission& mission : journal.missions) {
    if (mission.def->id == id && mission.state != MissionState::kOffered &&
        (found == nullptr || mission.state == MissionState::kActive))
      found = &mission;
  }
  if (found != nullptr)
    return push_unless_empty(lua, std::string(kMissionStateNames.at(static_cast<std::size_t>(found->state))));
  const MissionRecord* record = find_record(journal, id);
  return push_unless_empty(lua, record == nullptr ? "" : record->failed ? "failed" : "done");
}

int times_done(lua_State* lua) {
  const MissionRecord* record = find_record(career_of(lua).journal, check_text(lua, 1));
  push(lua, record != nullptr ? record->times_done : 0);
  return 1;
}

constexpr std::array kPlayerMembers{
    Member{"name", name, "string", "The name of the player's pilot, or nil if there is no pilot's game."},
    Member{"ship", ship, "Ship", "The player's ship, or nil if the player has none yet."},
    Member{"credits", credits, "integer", "The player's money."},
    Member{"port", current_port, "string?", "The id of the port that the player is in, or nil in flight."},
    Member{"cargo", cargo, "table<string, integer>",
           "The tonnes aboard by commodity, including missions' cargo. A commodity that is not aboard reads as 0."},
    Member{"hangar", hangar, "{ hull: string, port: string, serial: integer }[]",
           "The ships that the player has in storage."},
    Member{"escorts", escorts, "Ship[]", "The player's hired escorts."},
    Member{"towed", towed, "Ship[]", "In port, the loads that the player towed in."},
    Member{"autopilot", autopilot, "boolean", "Whether the autopilot is engaged."},
    Member{"time_left", time_to_deadline, "number?",
           "The seconds to the nearest deadline of the player's missions, if any has a deadline."},
    Member{"message", message, "string?", "The last message that the player was given."},
    Member{"mission", guarded<mission_state>, "fun(id: string): \"active\"|\"done\"|\"failed\"|\"suspended\"|nil",
           "The state of a mission that is under way, or else how it last ended."},
    Member{"times_done", guarded<times_done>, "fun(id: string): integer", "How often a mission has been finished."},
    Member{"locker", locker, "string[]", "The ids of the outfits that the player owns and has not fitted."},
    Member{"has_outfit", guarded<owns_outfit>, "fun(id: string): boolean",
           "Whether the player has an outfit, on the ship or in the locker."},
};

constexpr std::array kPlayerGifts{
    Member{"tell", guarded<tell_player>, "fun(text: Text, urgent?: boolean)",
           "Posts a message. An urgent message goes at the top of the screen."},
    Member{"pay", guarded<action<pay>>, "fun(credits: number, account?: string): boolean, string?",
           "Gives the player a whole number of credits, under an [account](company.md#the-accounts) or else "
           "`\"other\"`. A negative number takes credits away."},
    Member{"build", guarded<action<build_module>>, "fun(module: string): boolean, string?",
           "Builds a [module](company.md#the-yard) on to its port, at no charge."},
    Member{"give_ship", guarded<action<give_ship>>, "fun(id: string): boolean, string?",
           "Stores a new ship for the player at the port where the player last landed."},
    Member{"teleport", guarded<action<teleport>>, "fun(place: string): boolean, string?",
           "Puts the player in a port, or in the middle of a system, with no tow."},
    Member{"give_outfit", guarded<action<with_outfit_id<GiveOutfit>>>, "fun(id: string): boolean, string?",
           "Fits an outfit to the player's ship, or puts it in the locker if it cannot be fitted."},
    Member{"take_outfit", guarded<action<with_outfit_id<TakeOutfit>>>, "fun(id: string): boolean, string?",
           "Takes an outfit from the locker, or failing that off the ship."},
};

constexpr std::array kActions{
    Member{"buy", guarded<action<trade<1>>>, "fun(id: string, tonnes: integer): boolean, string?",
           "Buys a commodity at the market."},
    Member{"sell", guarded<action<trade<-1>>>, "fun(id: string, tonnes: integer): boolean, string?",
           "Sells a commodity at the market."},
    Member{"takeoff", guarded<action<plain_command<TakeOff>>>, "fun(): boolean, string?", "Leaves port."},
    Member{"engage", guarded<action<engage>>, "fun(place: string): boolean, string?",
           "Engages the autopilot for a port or a system, and returns at once."},
    Member{"refuel", guarded<action<plain_command<Refuel>>>, "fun(): boolean, string?", "Fills the tank."},
    Member{"repair", guarded<action<plain_command<Repair>>>, "fun(): boolean, string?",
           "Mends the armour and reloads."},
    Member{"rescue", guarded<action<plain_command<CallRescue>>>, "fun(): boolean, string?", "Calls a rescue tug."},
    Member{"fit", guarded<action<fit>>, "fun(slot: integer, outfit?: string): boolean, string?",
           "Sells what is in a slot, and then buys and fits `outfit` if one is given."},
    Member{"equip", guarded<action<equip>>, "fun(slot: integer, outfit?: string): boolean, string?",
           "Puts what is in a slot in the locker, and then fits `outfit` from the locker if one is given."},
    Member{"sell_outfit", guarded<action<with_outfit_id<SellOutfit>>>, "fun(id: string): boolean, string?",
           "Sells an outfit from the locker."},
    Member{"buy_ship", guarded<action<buy_ship>>, "fun(id: string, options?: { trade_in: boolean }): boolean, string?",
           "Buys a ship. The old ship is stored, unless it is traded in."},
    Member{"switch_ship", guarded<action<with_stored<SwitchShip>>>, "fun(place: integer): boolean, string?",
           "Switches to the ship at this index in `player.hangar`."},
    Member{"sell_ship", guarded<action<with_stored<SellShip>>>, "fun(place: integer): boolean, string?",
           "Sells the ship at this index in `player.hangar`."},
    Member{"sell_salvage", guarded<action<command_for_ship<SellSalvage>>>, "fun(load: Ship): boolean, string?",
           "Sells a load from `player.towed` to the salvage yard."},
    Member{"restore", guarded<action<command_for_ship<RestoreHull>>>, "fun(load: Ship): boolean, string?",
           "Pays the salvage yard to repair a ship from `player.towed`, which the player keeps."},
    Member{"hire", guarded<action<hire_escort>>, "fun(id: string): boolean, string?",
           "Hires an escort, by the id of its ship."},
    Member{"dismiss", guarded<action<command_for_ship<Dismiss>>>, "fun(escort: Ship): boolean, string?",
           "Dismisses an escort from `player.escorts`."},
    Member{"order_escorts", guarded<action<order>>,
           "fun(duty: \"guard\"|\"attack\"|\"follow\"|\"hold\"): boolean, string?",
           "Gives every escort an order, as the keys 1 to 4 do."},
    Member{"hail", guarded<action<command_for_ship<Hail>>>, "fun(ship: Ship): boolean, string?",
           "Hails a ship, which must be within radar range."},
};

}  // namespace

const Career& career_of(lua_State* lua) {
  static const Career none;
  const World& world = api_of(lua).world;
  return world.career ? *world.career : none;
}

std::size_t check_place_in_hangar(lua_State* lua, int index) {
  return static_cast<std::size_t>(check_whole(lua, index, "the place in the hangar", 1, INT32_MAX) - 1);
}

std::span<const Member> player_members() { return kPlayerMembers; }

std::span<const Member> player_gifts() { return kPlayerGifts; }
std::span<const Member> player_actions() { return kActions; }

Destination check_destination(lua_State* lua, int index) {
  const Catalog& catalog = api_of(lua).catalog();
  const std::string_view id = check_text(lua, index);
  if (catalog.atlas.find_port(id) == nullptr && catalog.find<SystemDef>(id)) return {std::string(id)};
  const PortEntry& port_entry = catalog.port(id);
  return {port_entry.system->id, port_entry.id()};
}

}  // namespace towline
