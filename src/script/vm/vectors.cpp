#include "script/vm/vectors.hpp"

#include <cmath>

#include "core/maths.hpp"
#include "script/vm/binding.hpp"

namespace towline {
namespace {

/// The registry keeps the metatable under this address.
constexpr char kVectorKey = 0;

/// Numbers up to this size can be squared and added without overflow.
constexpr double kLargestComponent = 1e150;

Vec2 vector_operand(lua_State* lua, int index) {
  luaL_argexpected(lua, lua_istable(lua, index), index, "vector");
  const int top = lua_gettop(lua);
  const auto part = [&](const char* name, int place) {
    if (lua_getfield(lua, index, name) == LUA_TNIL) lua_geti(lua, index, place);
    const bool sound = lua_type(lua, -1) == LUA_TNUMBER && std::abs(lua_tonumber(lua, -1)) <= kLargestComponent;
    luaL_argcheck(lua, sound, index, "a vector must be two finite numbers, as in { 100, -50 }");
    return lua_tonumber(lua, -1);
  };
  const Vec2 vector{part("x", 1), part("y", 2)};
  lua_settop(lua, top);
  return vector;
}

int return_vector(lua_State* lua, Vec2 vector) {
  push_vector(lua, vector);
  return 1;
}

int return_number(lua_State* lua, double number) {
  lua_pushnumber(lua, number);
  return 1;
}

int new_vector(lua_State* lua) {
  if (lua_istable(lua, 1)) return return_vector(lua, vector_operand(lua, 1));
  return return_vector(lua, {luaL_checknumber(lua, 1), luaL_checknumber(lua, 2)});
}

int vector_sum(lua_State* lua) { return return_vector(lua, vector_operand(lua, 1) + vector_operand(lua, 2)); }
int vector_difference(lua_State* lua) { return return_vector(lua, vector_operand(lua, 1) - vector_operand(lua, 2)); }
int vector_quotient(lua_State* lua) { return return_vector(lua, vector_operand(lua, 1) / luaL_checknumber(lua, 2)); }
int vector_negative(lua_State* lua) { return return_vector(lua, -vector_operand(lua, 1)); }
int vector_length(lua_State* lua) { return return_number(lua, length(vector_operand(lua, 1))); }
int vector_angle(lua_State* lua) { return return_number(lua, to_degrees(angle_of(vector_operand(lua, 1)))); }
int vector_unit(lua_State* lua) { return return_vector(lua, unit(vector_operand(lua, 1), {})); }
int vector_dot(lua_State* lua) { return return_number(lua, dot(vector_operand(lua, 1), vector_operand(lua, 2))); }

int vector_product(lua_State* lua) {
  const int vector = lua_istable(lua, 1) ? 1 : 2;
  return return_vector(lua, vector_operand(lua, vector) * luaL_checknumber(lua, 3 - vector));
}

int vector_rotated(lua_State* lua) {
  const double degrees = luaL_checknumber(lua, 2);
  luaL_argcheck(lua, std::isfinite(degrees), 2, "the angle must be finite");
  return return_vector(lua, rotate(vector_operand(lua, 1), direction(to_radians(std::fmod(degrees, 360)))));
}

int vector_text(lua_State* lua) {
  const Vec2 vector = vector_operand(lua, 1);
  lua_pushfstring(lua, "vec(%f, %f)", vector.x, vector.y);
  return 1;
}

int metatable_unless_vector(lua_State* lua) {
  if (!is_vector(lua, 1)) return call_original(lua);
  lua_pushnil(lua);
  return 1;
}

}  // namespace

void push_vector(lua_State* lua, Vec2 vector) {
  lua_createtable(lua, 0, 2);
  lua_pushnumber(lua, vector.x);
  lua_setfield(lua, -2, "x");
  lua_pushnumber(lua, vector.y);
  lua_setfield(lua, -2, "y");
  mark_as_vector(lua);
}

void mark_as_vector(lua_State* lua) {
  lua_rawgetp(lua, LUA_REGISTRYINDEX, &kVectorKey);
  lua_setmetatable(lua, -2);
}

bool is_vector(lua_State* lua, int index) {
  if (!lua_istable(lua, index) || lua_getmetatable(lua, index) == 0) return false;
  lua_rawgetp(lua, LUA_REGISTRYINDEX, &kVectorKey);
  const bool same = lua_rawequal(lua, -1, -2) != 0;
  lua_pop(lua, 2);
  return same;
}

void open_vectors(lua_State* lua) {
  const luaL_Reg operators[] = {{"__add", vector_sum},      {"__sub", vector_difference}, {"__mul", vector_product},
                                {"__div", vector_quotient}, {"__unm", vector_negative},   {"__tostring", vector_text},
                                {nullptr, nullptr}};
  const luaL_Reg methods[] = {{"length", vector_length}, {"angle", vector_angle},     {"unit", vector_unit},
                              {"dot", vector_dot},       {"rotated", vector_rotated}, {nullptr, nullptr}};
  lua_newtable(lua);
  luaL_setfuncs(lua, operators, 0);
  lua_newtable(lua);
  luaL_setfuncs(lua, methods, 0);
  lua_setfield(lua, -2, "__index");
  lua_rawsetp(lua, LUA_REGISTRYINDEX, &kVectorKey);
  lua_pushcfunction(lua, new_vector);
  lua_setfield(lua, -2, "vec");
  wrap_function(lua, "getmetatable", metatable_unless_vector);
}

}  // namespace towline
