#include "script/api/field_api.hpp"

#include <array>

#include "physics/forces/fields.hpp"
#include "script/vm/handles.hpp"
#include "sim/state/world.hpp"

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
    Member{"exists", field_exists, "boolean",
           "False once the well or current has been removed, or its mission has ended."},
    Member{"remove", guarded<remove_field>, "fun(self: ForceField)",
           "Removes the well or current. It does nothing to one that is already gone."},
};

int index_field(lua_State* lua) { return index_members(lua, kFieldMembers, "a force field"); }

int add_field_and_push(lua_State* lua, const AddField& command) {
  const FieldId id = submit_or_throw(lua, command).field;
  push_handle(lua, {HandleKind::kField, id.slot, id.generation});
  return 1;
}

}  // namespace

void define_field_handle(lua_State* lua) { define_handle(lua, HandleKind::kField, guarded<index_field>); }

int make_well(lua_State* lua) {
  Well well;
  read_options(lua, 1, "world.well", [&](Schema& s) { walk_well(s, well); });
  return add_field_and_push(lua, {.well = well, .owner_id = api_of(lua).owner_id});
}

int make_current(lua_State* lua) {
  Current current;
  read_options(lua, 1, "world.current", [&](Schema& s) { walk_current(s, current); });
  return add_field_and_push(lua, {.current = current, .owner_id = api_of(lua).owner_id});
}

int pull_at(lua_State* lua) {
  const Vec2 pos = check_vector(lua, 1);
  const Vec2 vel = lua_isnoneornil(lua, 2) ? Vec2{} : check_vector(lua, 2);
  push(lua, field_acceleration(api_of(lua).world.force_fields, pos, vel));
  return 1;
}

std::span<const Member> field_members() { return kFieldMembers; }

}  // namespace towline
