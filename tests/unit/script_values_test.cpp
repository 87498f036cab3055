#include <fmt/format.h>

#include <bit>

#include "core/power.hpp"
#include "properties.hpp"

namespace towline::test {
namespace {

using testing::HasSubstr;

std::string any_lua_scalar(bool as_key) {
  const auto bits = *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>());
  const auto float_of = [](std::uint64_t word) { return fmt::format("(('d'):unpack(('j'):pack({:#x})))", word); };
  switch (*rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, 6))) {
    case 0:
      return as_key ? "0.5" : float_of(bits | 0x7ff0'0000'0000'0001U);
    case 1:
      return std::isnan(std::bit_cast<double>(bits)) ? "1.5" : float_of(bits);
    case 2:
      return fmt::format("{:#x}", bits);
    case 3:
      return fmt::format("('j'):pack({:#x})", bits);
    default:
      return *rc::gen::element<std::string>("-0.0", "1", "1.0", "1e15", "2^63", "5e-324", "1/0", "-1/0", "true",
                                            "false", "math.mininteger", "math.maxinteger", "math.maxinteger - 1", "''",
                                            "'[0.5]'", "'number'", "'bytes'", "'\\0'", "'\\u{d800}'", "'\\u{110000}'",
                                            "'\\xc0\\x80'", "'\\u{fffe}'", "world.spawn('debris')");
  }
}

std::string any_lua_value(int depth, bool as_key = false) {
  if (depth > 0 && (depth == 3 || any_chance(0.7))) return any_lua_scalar(as_key);
  std::string table = "{";
  for (int left = *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, 8)); left > 0; --left) {
    if (any_chance(0.7)) table += "[" + any_lua_value(depth + 1, true) + "] = ";
    table += any_lua_value(depth + 1) + ", ";
  }
  return table + "}";
}

/// Each kind of script stores odd values of its own, beside any that it is given.
Files keepers_of_values() {
  return {{"ai/keeper.lua", R"(return { think = function(_, memory)
             memory.odd = { 0 / 0, -(0 / 0), -0.0, 1.0, math.mininteger, "\xff", [0.5] = 1 / 0 }
           end })"},
          {"ships/keeper.lua",
           "return { based_on = 'dray', on = { pulse = function(_, _, memory) memory.x = -(0 / 0); memory.y = 0 / 0 "
           "end } }"},
          {"missions/keeper.lua",
           "return { stages = { { start = function(m) m.x, m.y = campaign.x, 0 / 0 end, land = 'tern' } } }"}};
}

TEST(ScriptValues, AnyValueThatAScriptCanStoreHasTheSameHashAfterASaveAndLoad) {
  const Loaded loaded({keepers_of_values()});
  ASSERT_THAT(loaded.faults, testing::IsEmpty());
  expect_property([&] {
    const std::string table = any_lua_value(0);
    const std::string number = any_lua_scalar(false);
    const std::string script = fmt::format(R"(
      game.new(); player.takeoff()
      local value, number = {}, {}
      if math.type(number) then campaign.x = number end
      assert(player.begin_mission("keeper"))
      world.spawn("keeper", {{ ai = "keeper", memory = {{ value = value }}, pos = {{ 9000, 0 }} }})
      world.spawn("dray", {{ pos = {{ 0, 9000 }} }}):set_ai("keeper", {{ value = value }})
      local idle = world.spawn("dray", {{ ai = "keeper", pos = {{ -9000, 0 }} }})
      sim.wait(0.25)
      idle:set_ai(nil)
      local before = sim.hash()
      game.save("odd"); game.load("odd")
      print(sim.hash() == before, not campaign.x or ("d"):pack(campaign.x) == ("d"):pack(number)))",
                                           table, number);
    RC_ASSERT(play(loaded, script, loaded.scratch.path / "saves") == "true\ttrue\n");
  });
}

TEST(ScriptValues, AMissionsTableKeepsEveryKindOfKeyAndValue) {
  std::string values;
  // One mod holds all the drawn tables, since loading a mod for each would be slow.
  expect_property([&] { values += "function() return " + any_lua_value(0) + " end,\n"; });
  EXPECT_EQ(run_lua(R"(
    game.new(); player.takeoff(); assert(player.begin_mission("keeper"))
    local before = sim.hash()
    game.save("odd"); game.load("odd")
    print(sim.hash() == before, player.mission("keeper"), #player.missions[1].m.all > 0))",
                    {{"missions/keeper.lua", "local makers = {" + values + R"(}
                      return { stages = { { land = "tern", start = function(m)
                        m.all = {}
                        for i = 1, math.min(#makers, 100) do m.all[i] = makers[i]() end
                      end } } })"}}),
            "true\tactive\ttrue\n");
}

TEST(Power, IsWithinRoundingOfTheWiderResult) {
  expect_property([] {
    const double base = any_scale(1e-30, 1e30);
    const double exponent = any_between(-10, 10);
    const long double wide = std::pow(static_cast<long double>(base), static_cast<long double>(exponent));
    RC_ASSERT(std::abs(power(base, exponent) - wide) <= wide * 0x1.01p-53L);
  });
}

TEST(Power, IsExactWhereADoubleCanBeAndFollowsTheStandardsSpecialCases) {
  for (int base = -20; base <= 20; ++base) {
    double product = 1;
    for (int exponent = 0; exponent < 60 && std::abs(product) < 0x1p53; ++exponent, product *= base)
      EXPECT_EQ(power(base, exponent), product) << base << "^" << exponent;
  }
  for (int exponent = -1080; exponent <= 1030; ++exponent) EXPECT_EQ(power(2, exponent), std::ldexp(1.0, exponent));
  EXPECT_EQ(power(81, 0.25), 3);
  EXPECT_EQ(power(-1, 1e308), 1);
  EXPECT_EQ(power(0.5, -1e308), HUGE_VAL);
  EXPECT_EQ(power(-0.0, -3), -HUGE_VAL);
  EXPECT_TRUE(std::isnan(power(-8, 1.0 / 3)));
}

TEST(PowerOperator, KeepsLuasGrammarAndMetamethods) {
  EXPECT_EQ(run_lua("local x = 2 ^ 1 ^ 3 (print)(x) -- The end."), "2.0\n");
  EXPECT_EQ(run_lua(R"(
    local t = { n = 2, list = { 3 }, f = function(...) return 2, ... end }
    local v = setmetatable({}, { __pow = function(a, b) return type(a) .. type(b) end })
    local function first(...) return ... ^ 3 end
    print(-2^4, 2^-1, 2^3^2, 2^2^3, 2^-2^2, 2*2^3*2, 1 .. 2^3 .. 1, "2"^"3", 5e-1^.5e+1, 0x1p-1^0xe-1 < 0)
    print(t.list[1]^t.f(9), t:f()^#t.list, t.f{}^t.f"", (1 + 1)^(t.n^3 - 5), v^3, 3^v, first(2, 5), "a^b", t.n --[[^]] ^
      3, (function() if t.n^3 > 7 then return 2 end end)()^3, not t.n^3, ({ [2^3] = 1 })[8])
    error("here"))"),
            "-16.0\t0.5\t512.0\t256.0\t0.0625\t32.0\t18.01\t8.0\t0.03125\ttrue\n"
            "9.0\t2.0\t4.0\t8.0\ttablenumber\tnumbertable\t8.0\ta^b\t8.0\t8.0\tfalse\t1\n"
            "test.lua:8: error: here");
  EXPECT_THAT(run_lua("local x\nprint(x ^ 3)"), HasSubstr("test.lua:2: error: attempt to perform arithmetic on a nil"));
}

TEST(PowerOperator, GivesTheGamesOwnBits) {
  // The C library is a last bit out about once in a thousand, so this many cases tell the two apart.
  std::uint64_t sum = 0;
  for (int i = 1; i <= 50'000; ++i) sum += std::bit_cast<std::uint64_t>(power(i / 7.0, 1.37));
  EXPECT_EQ(run_lua(R"(
    local sum = 0
    for i = 1, 50000 do sum = sum + ("j"):unpack(("d"):pack((i / 7) ^ 1.37)) end
    print(("%x"):format(sum)))"),
            fmt::format("{:x}\n", sum));
}

}  // namespace
}  // namespace towline::test
