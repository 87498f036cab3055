#include "script/api/scene_api.hpp"

#include <fmt/format.h>

#include "content/defs/catalog.hpp"
#include "script/api/player_api.hpp"
#include "script/api/ship_api.hpp"
#include "script/load/own_media.hpp"
#include "script/vm/handles.hpp"
#include "script/vm/sandbox.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

/// Returns a command that would leave the running mission's staging as it is.
SetStaging own_staging(lua_State* lua) {
  const Api& api = api_of(lua);
  const Mission* mission = find_mission(api.world, api.owner_id);
  if (mission == nullptr || mission->state == MissionState::kOffered)
    throw Fault("only a mission that has begun can do this, because it ends with the mission");
  return {mission->number, mission->staging};
}

int restage(lua_State* lua, const SetStaging& command) {
  submit(lua, command);
  return 0;
}

int set_music(lua_State* lua) {
  SetStaging command = own_staging(lua);
  std::string& music = command.staging.music;
  const Sandbox& sandbox = Sandbox::of(lua);
  music = lua_isnoneornil(lua, 1) ? "" : shared_sound(sandbox.mods, check_text(lua, 1), sandbox.running_mod());
  if (const std::string problem = music.empty() ? "" : unknown_name(api_of(lua).catalog(), "sounds", music);
      !problem.empty())
    throw Fault(problem);
  return restage(lua, command);
}

int set_camera(lua_State* lua) {
  SetStaging command = own_staging(lua);
  command.staging.camera.reset();
  if (lua_isnoneornil(lua, 1)) return restage(lua, command);
  CameraFocus& focus = command.staging.camera.emplace();
  if (to_handle(lua, 1)) {
    focus.ship = check_ship(lua, 1);
  } else {
    focus.point = check_vector(lua, 1);
    focus.system = api_of(lua).world.system->id;
  }
  if (!lua_isnoneornil(lua, 2)) focus.width = check_number(lua, 2, "the width", SetStaging::kWidth);
  return restage(lua, command);
}

int lock_controls(lua_State* lua) {
  SetStaging command = own_staging(lua);
  luaL_checktype(lua, 1, LUA_TBOOLEAN);
  command.staging.controls_locked = lua_toboolean(lua, 1) != 0;
  return restage(lua, command);
}

int set_permissions(lua_State* lua) {
  SetStaging command = own_staging(lua);
  Permissions given;
  luaL_checktype(lua, 1, LUA_TTABLE);
  read_options(lua, 1, "player.allow", [&](Schema& s) { walk_permissions(s, given); });
  Staging& staging = command.staging;
  staging.no_landing = !given.landing.value_or(!staging.no_landing);
  staging.no_jumping = !given.jumping.value_or(!staging.no_jumping);
  staging.no_autopilot = !given.autopilot.value_or(!staging.no_autopilot);
  if (!given.reason.empty()) staging.reason = given.reason;
  if (!staging.no_landing && !staging.no_jumping && !staging.no_autopilot) staging.reason = {};
  return restage(lua, command);
}

int launch_player(lua_State* lua) { return submit_and_report(lua, TakeOff{}); }

int queue_radio(lua_State* lua) {
  if (!lua_istable(lua, 1)) throw Fault(R"(mission.radio takes a list of pages, as in { { control = "Go." } })");
  std::vector<Page> pages;
  read_arguments(lua, "mission.radio", {"radio"}, [&](Schema& s) { walk_pages(s, {"radio"}, pages); });
  for (const Page& page : pages) submit_or_throw(lua, Radio{page, api_of(lua).owner_id});
  return 0;
}

/// Returns the position and velocity of a ship or point. A ship that is not in play has none.
std::optional<std::pair<Vec2, Vec2>> motion_at(lua_State* lua, int index) {
  if (!to_handle(lua, index)) return std::pair(check_vector(lua, index), Vec2{});
  const World& world = api_of(lua).world;
  const ShipId id = check_ship(lua, index);
  return world.alive(id) ? std::optional(std::pair(world.bodies.pos[id.slot], world.bodies.vel[id.slot]))
                         : std::nullopt;
}

int show_effect(lua_State* lua) {
  ShowEffect command{static_cast<EffectKind>(check_choice(lua, 1, "effect", kEffectKindNames))};
  read_options(lua, 3, "world.effect", [&](Schema& s) { walk_effect_options(s, command); });
  const auto from = motion_at(lua, 2);
  if (!from) return 0;
  std::tie(command.pos, command.vel) = *from;
  if (command.kind == EffectKind::kBeam) {
    if (!lua_istable(lua, 3) || lua_getfield(lua, 3, "to") == LUA_TNIL) throw Fault("world.effect: a beam needs 'to'");
    const auto to = motion_at(lua, lua_gettop(lua));
    if (!to) return 0;
    command.reach = to->first - command.pos;
  }
  submit(lua, command);
  return 0;
}

constexpr std::array kWorldSceneMembers{
    Member{
        "signal", guarded<send_signal>, "fun(name: string, data?: table): boolean, string?",
        "Calls the handler `name` in the [`signals`](missions.md#signals) of every mission, pilot, ship and outfit."},
    Member{"effect", guarded<show_effect>,
           R"(fun(name: "flash"|"ring"|"sparks"|"explosion"|"beam", place: Ship|Point, options?: EffectOptions))",
           "Shows something for a moment. It does no harm, and makes no sound."},
    Member{"music", guarded<set_music>, "fun(name?: string)",
           "For missions. Plays a [sound](sound.md) in place of the music, until the mission ends or gives nil.",
           MissionPhase::kBegun},
};

constexpr std::array kMissionSceneMembers{
    Member{"camera", guarded<set_camera>, "fun(place?: Ship|Point, width?: number)",
           "Moves the camera to a ship or a point, or with nil back to the player. The view is `width` metres across, "
           "or 1,500.",
           MissionPhase::kBegun},
    Member{"radio", guarded<queue_radio>, "fun(pages: (Text|table<string, Text>)[])",
           "Has these pages spoken in flight, one after another, while time goes on.", MissionPhase::kBegun},
};

constexpr std::array kPlayerSceneMembers{
    Member{"lock_controls", guarded<lock_controls>, "fun(on: boolean)",
           "Takes the ship out of the player's hands and hides the HUD, or gives them back. The mission can give "
           "`player.ship` orders meanwhile.",
           MissionPhase::kBegun},
    Member{"allow", guarded<set_permissions>, "fun(permissions: Permissions)",
           "Forbids or allows landing, jumping and the autopilot.", MissionPhase::kBegun},
    Member{"launch", guarded<launch_player>, "fun(): boolean, string?", "Makes the player take off.",
           MissionPhase::kBegun},
};

}  // namespace

int send_signal(lua_State* lua) {
  std::string name = check_utf8(lua, 1, kMaxNameLength);
  return submit_and_report(lua, Signal{std::move(name), lua_isnoneornil(lua, 2) ? Value{} : check_data(lua, 2)});
}

std::span<const Member> world_scene_members() { return kWorldSceneMembers; }
std::span<const Member> mission_scene_members() { return kMissionSceneMembers; }
std::span<const Member> player_scene_members() { return kPlayerSceneMembers; }

void walk_permissions(Schema& s, Permissions& permissions) {
  s.either({"landing", "Whether the player may land.", "as it is"}, permissions.landing);
  s.either({"jumping", "Whether the player may jump.", "as it is"}, permissions.jumping);
  s.either({"autopilot", "If false, the player must fly to a port or beacon by hand, and can then land or jump.",
            "as it is"},
           permissions.autopilot);
  s.message({"reason", "What the player is told on trying, as a clause with no capital or full stop."},
            permissions.reason, kMaxNameLength);
}

void walk_effect_options(Schema& s, ShowEffect& effect) {
  s.number({"size", "The effect's radius, or ten times a beam's width."}, effect.size, ShowEffect::kSize);
  s.colour({"colour", "The effect's colour. An explosion has its own."}, effect.colour);
  s.raw({"to", "Where a beam ends."}, "ship or point", "Ship|Point");
}

}  // namespace towline
