#include "core/maths.hpp"
#include "script/vm/binding.hpp"
#include "script/vm/library.hpp"
#include "script/vm/sandbox.hpp"

namespace towline {
namespace {

double sine(double x) { return direction(x).y; }
double cosine(double x) { return direction(x).x; }
double tangent(double x) { return sine(x) / cosine(x); }
double arcsine(double x) { return angle_of({std::sqrt((1 - x) * (1 + x)), x}); }
double arccosine(double x) { return angle_of({x, std::sqrt((1 - x) * (1 + x))}); }

template <double (*Function)(double)>
int unary(lua_State* lua) {
  lua_pushnumber(lua, Function(luaL_checknumber(lua, 1)));
  return 1;
}

int arctangent(lua_State* lua) {
  const double y = luaL_checknumber(lua, 1);
  lua_pushnumber(lua, angle_of({luaL_optnumber(lua, 2, 1), y}));
  return 1;
}

int log_to_base(lua_State* lua) {
  const double x = luaL_checknumber(lua, 1);
  double result = logarithm(x);
  if (!lua_isnoneornil(lua, 2)) {
    const double base = luaL_checknumber(lua, 2);
    result /= logarithm(base);
    // Scripts count digits with floor(log(1000, 10)), so a whole power must come out whole.
    const double nearest = std::round(result);
    double power = 1;
    for (int i = 0; i < nearest && i < 1024; ++i) power *= base;
    if (nearest > 0 && power == x) result = nearest;
  }
  lua_pushnumber(lua, result);
  return 1;
}

int random_number(lua_State* lua) {
  Random& random = Sandbox::of(lua).random;
  const int given = lua_gettop(lua);
  if (given == 0) {
    lua_pushnumber(lua, random.fraction());
    return 1;
  }
  // As in Lua, a lone 0 asks for any integer at all.
  const bool is_any = given == 1 && luaL_checkinteger(lua, 1) == 0;
  const lua_Integer low = is_any ? LUA_MININTEGER : given == 1 ? 1 : luaL_checkinteger(lua, 1);
  const lua_Integer high = is_any ? LUA_MAXINTEGER : luaL_checkinteger(lua, given == 1 ? 1 : 2);
  luaL_argcheck(lua, low <= high, given, "interval is empty");
  const auto first = static_cast<lua_Unsigned>(low);
  const lua_Unsigned drawn = first + random.up_to(static_cast<lua_Unsigned>(high) - first);
  lua_pushinteger(lua, static_cast<lua_Integer>(drawn));
  return 1;
}

/// The game seeds `math.random`, so that a replay draws the same numbers.
int ignore_seed(lua_State* /*lua*/) { return 0; }

}  // namespace

void make_maths_repeatable(lua_State* lua) {
  const luaL_Reg replacements[] = {{"sin", unary<sine>},        {"cos", unary<cosine>},     {"tan", unary<tangent>},
                                   {"asin", unary<arcsine>},    {"acos", unary<arccosine>}, {"atan", arctangent},
                                   {"exp", unary<exponential>}, {"log", log_to_base},       {"random", random_number},
                                   {"randomseed", ignore_seed}, {nullptr, nullptr}};
  luaL_setfuncs(lua, replacements, 0);
  // Some builds of Lua keep these functions from 5.2. They call the C library, so their results can differ.
  for (const char* name : {"cosh", "sinh", "tanh", "pow", "log10", "frexp", "ldexp", "atan2"}) {
    lua_pushnil(lua);
    lua_setfield(lua, -2, name);
  }
}

}  // namespace towline
