#include "script/api/field_api.hpp"

#include <array>

#include "physics/forces/fields.hpp"
#include "script/vm/handles.hpp"
#include "script/vm/sandbox.hpp"
#include "sim/state/world.hpp"
#include "sim/terrain/heat.hpp"

namespace towline {
namespace {

FieldId check_field(lua_State* lua) { return check_handle(lua, 1, HandleKind::kField).id<ScriptedField>(); }

int field_exists(lua_State* lua) {
  push(lua, api_of(lua).world.field_slots.holds(check_field(lua)));
  return 1;
}

int remove_field(lua_State* lua) {
  submit(lua, RemoveField{check_field(lua)});
  return 0;
}

constexpr std::array kFieldMembers{
    Member{"exists", field_exists, "boolean", "False once it has been removed, or its mission has ended."},
    Member{"remove", guarded<remove_field>, "fun(self: ForceField)",
           "Removes it from its system. It does nothing to one that is already gone."},
};

int index_field(lua_State* lua) { return index_members(lua, kFieldMembers, "a force field"); }

void walk_field_system(Schema& s, AddField& command) {
  s.reference({"system", "The system that it is in.", "the one in play"}, command.system, SystemDef::kFolder);
}

int add_field_and_push(lua_State* lua, const char* context, void (*walk)(Schema&, AddField&)) {
  AddField command{.owner_id = api_of(lua).owner_id};
  read_options(lua, 1, context, [&](Schema& s) { walk(s, command); });
  const FieldId id = submit_or_throw(lua, command).field;
  push_handle(lua, {HandleKind::kField, id.slot, id.generation});
  return 1;
}

}  // namespace

void define_field_handle(lua_State* lua) {
  lua_pushcfunction(lua, guarded<index_field>);
  define_handle(lua, HandleKind::kField);
}

void walk_well_options(Schema& s, AddField& command) {
  walk_well(s, command.well.emplace());
  walk_field_system(s, command);
}

void walk_current_options(Schema& s, AddField& command) {
  walk_current(s, command.current.emplace());
  walk_field_system(s, command);
}

void walk_hard_place_options(Schema& s, AddField& command) {
  HardPlace& place = command.hard_place.emplace();
  s.point({"pos", "The centre of the place.", kRequired}, place.pos, kPositionRange);
  s.number({"radius", "How far the place reaches.", kRequired}, place.radius, HardPlace::kRadius);
  s.message({"name", "What the HUD and the autopilot call it, as in \"the Boneyard\".", kRequired}, place.name,
            kMaxNameLength);
  walk_field_system(s, command);
}

void walk_heat_options(Schema& s, AddField& command) {
  walk_heat(s, command.heat.emplace());
  walk_field_system(s, command);
}

void walk_fog_options(Schema& s, AddField& command) {
  walk_fog(s, command.fog.emplace());
  walk_field_system(s, command);
}

int make_heat(lua_State* lua) { return add_field_and_push(lua, "world.heat", walk_heat_options); }
int make_fog(lua_State* lua) { return add_field_and_push(lua, "world.fog", walk_fog_options); }
int make_well(lua_State* lua) { return add_field_and_push(lua, "world.well", walk_well_options); }
int make_current(lua_State* lua) { return add_field_and_push(lua, "world.current", walk_current_options); }
int make_hard_place(lua_State* lua) { return add_field_and_push(lua, "world.hard_place", walk_hard_place_options); }

int pull_at(lua_State* lua) {
  const Vec2 pos = check_vector(lua, 1);
  const Vec2 vel = lua_isnoneornil(lua, 2) ? Vec2{} : check_vector(lua, 2);
  push(lua, field_acceleration(api_of(lua).world.force_fields, pos, vel));
  return 1;
}

int exposure_at(lua_State* lua) {
  const World& world = api_of(lua).world;
  if (!world.zones.heat.empty()) Sandbox::of(lua).charge(static_cast<double>(world.ships.size()));
  push(lua, heat_at(world, check_vector(lua, 1)));
  return 1;
}

int fog_between(lua_State* lua) {
  const Vec2 from = check_vector(lua, 1);
  push(lua, fog_depth(api_of(lua).world.zones.fog, from, check_vector(lua, 2)));
  return 1;
}

std::span<const Member> field_members() { return kFieldMembers; }

}  // namespace towline
