#include "script/api/world_api.hpp"

#include <fmt/format.h>

#include <array>

#include "content/reading.hpp"
#include "core/maths.hpp"
#include "core/strings.hpp"
#include "script/api/api.hpp"
#include "script/api/chart_api.hpp"
#include "script/api/data_api.hpp"
#include "script/api/field_api.hpp"
#include "script/api/memory_api.hpp"
#include "script/api/scene_api.hpp"
#include "script/api/ship_api.hpp"
#include "script/api/spawn_api.hpp"
#include "script/api/tether_api.hpp"
#include "script/load/own_media.hpp"
#include "script/vm/handles.hpp"
#include "script/vm/sandbox.hpp"
#include "script/vm/to_value.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

int time(lua_State* lua) {
  push(lua, api_of(lua).world.time());
  return 1;
}

int standing(lua_State* lua) {
  const Api& api = api_of(lua);
  push(lua, api.world.factions[side_of(api.world, api.catalog().get<FactionDef>(check_text(lua, 1)).get())].standing);
  return 1;
}

/// A script that goes through every system or port may expect a way to each.
bool is_hidden_place(const Catalog& catalog, std::string_view kind, const std::string& id) {
  if (kind == "ports") return catalog.port(id).system->hidden;
  const auto system = kind == SystemDef::kFolder ? catalog.find<SystemDef>(id) : nullptr;
  return system && system->hidden;
}

int ids(lua_State* lua) {
  const std::string_view kind = check_text(lua, 1);
  if (!api_of(lua).catalog().names.contains(kind))
    throw Fault(fmt::format("unknown kind of data '{}'{}", kind, suggestion_or_list(kind, data_folders())));
  std::vector<std::string> listed = api_of(lua).catalog().names_of(kind);
  std::erase_if(listed, [&](const std::string& id) { return is_hidden_place(api_of(lua).catalog(), kind, id); });
  push_list(lua, listed, [&](const std::string& id) { push_text(lua, id); });
  return 1;
}

int remove(lua_State* lua) {
  submit(lua, Remove{check_ship(lua, 1)});
  return 0;
}

int add_standing(lua_State* lua) {
  auto faction = check_def<FactionDef>(lua, 1);
  submit(lua, AddStanding{std::move(faction), check_number(lua, 2, "the change in standing", AddStanding::kPoints)});
  return 0;
}

int news(lua_State* lua) {
  Text headline = check_message(lua, 1, kMaxNameLength);
  submit_or_throw(
      lua, PostNews{{std::move(headline), lua_isnoneornil(lua, 2) ? Text() : check_message(lua, 2, kMaxPageLength)}});
  return 0;
}

int sound(lua_State* lua) {
  const Sandbox& sandbox = Sandbox::of(lua);
  PlaySound command{shared_sound(sandbox.mods, check_text(lua, 1), sandbox.running_mod())};
  if (const std::string problem = unknown_name(api_of(lua).catalog(), "sounds", command.name); !problem.empty())
    throw Fault(problem);
  if (!lua_isnoneornil(lua, 2)) command.pos = check_vector(lua, 2);
  submit(lua, command);
  return 0;
}

template <class Kind, class Def>
int change(lua_State* lua) {
  // It charts the whole galaxy afresh.
  constexpr double kCost = 50'000;
  Sandbox::of(lua).charge(kCost);
  Kind command{check_def<Def>(lua, 1), check_data(lua, 2)};
  share_media(Sandbox::of(lua).mods, command.patch, Sandbox::of(lua).running_mod());
  submit_or_throw(lua, command);
  return 0;
}

constexpr std::array kWorldMembers{
    Member{"spawn", guarded<spawn_ship>, "fun(ship: string|table, options?: SpawnOptions): Ship",
           "Makes a ship or an object, from an id or from a table of the fields that its file would have. Such a table "
           "may use `based_on`, and is copied into saves."},
    Member{"fleet", guarded<spawn_fleet>, "fun(options: FleetOptions): Ship[]",
           "Makes several ships or objects of one kind, scattered about a place."},
    Member{"tether", guarded<make_tether>, "fun(a: Ship, b: Ship, options?: TetherOptions): Tether",
           "Joins the centres of two ships with a straight line, whose winch is on `a`. It is an error if the line "
           "cannot reach."},
    Member{"well", guarded<make_well>, "fun(options: WellOptions): ForceField",
           "Adds a [gravity well](systems.md#wells-currents-and-structures). It ends with the mission that made it."},
    Member{"current", guarded<make_current>, "fun(options: CurrentOptions): ForceField",
           "Adds a current. It ends with the mission that made it."},
    Member{"heat", guarded<make_heat>, "fun(options: HeatOptions): ForceField",
           "Adds a source of [heat](systems.md#heat-and-fog). It ends with the mission that made it."},
    Member{"fog", guarded<make_fog>, "fun(options: FogOptions): ForceField",
           "Adds a bank of fog. It ends with the mission that made it."},
    Member{"hard_place", guarded<make_hard_place>, "fun(options: HardPlaceOptions): ForceField",
           "Adds a [hard place](playing.md#the-autopilot), where the autopilot will not tow. It ends with the mission "
           "that made it."},
    Member{"pull", guarded<pull_at>, "fun(pos: Point, vel?: Point): Vector",
           "The acceleration that wells and currents give a thing at `pos` that moves at `vel`, or is still."},
    Member{"exposure", guarded<exposure_at>, "fun(pos: Point): number",
           "The share of its strength that a line at `pos` loses to heat each second. It is 0 in a shadow."},
    Member{"fog_depth", guarded<fog_between>, "fun(from: Point, to: Point): number",
           "How much fog lies between two points. At 1 or more, neither can be seen from the other."},
    Member{"remove", guarded<remove>, "fun(ship: Ship)", "Removes the ship, with no explosion."},
    Member{"time", time, "number", "The game time, in seconds."},
    Member{"standing", guarded<standing>, "fun(faction: string): number",
           "The player's [standing](combat.md#factions) with the faction, from -100 to 100."},
    Member{"add_standing", guarded<add_standing>, "fun(faction: string, points: number)",
           "Adds to the player's standing with the faction. `points` may be negative."},
    Member{"news", guarded<news>, "fun(headline: Text, text?: Text)", "Posts news, which is read in every bar."},
    Member{"change", guarded<change<ChangeSystem, SystemDef>>, "fun(system: string, patch: SystemFile)",
           "Patches a system for the rest of the game, as `based_on` would: its owner, links, ports, markets, fields, "
           "traffic, wells, currents or structures."},
    Member{"change_faction", guarded<change<ChangeFaction, FactionDef>>, "fun(faction: string, patch: FactionFile)",
           "Patches a faction for the rest of the game: its allies, enemies, contraband, name or colour."},
    Member{"sound", guarded<sound>, "fun(name: string, place?: Point)",
           "Plays a [sound](sound.md), from a place or from everywhere."},
    Member{"ids", guarded<ids>, "fun(kind: string): string[]",
           "The sorted ids of one kind of data. `kind` is a data folder, such as `\"ships\"`, or else `\"ports\"`. "
           "Hidden systems and their ports are left out."},
};

int index_world(lua_State* lua) {
  static const std::vector<Member> members = concatenate_members(
      {kWorldMembers, chart_members(), data_members(), world_scene_members(), world_memory_members()});
  return index_members(lua, members, "'world'");
}

}  // namespace

void add_world_module(lua_State* lua) { add_module(lua, "world", guarded<index_world>); }

std::span<const Member> world_members() { return kWorldMembers; }

}  // namespace towline
