#include "script/vm/sandbox.hpp"
#include "script/vm/binding.hpp"
#include "script/vm/pattern_cost.hpp"
#include "script/vm/source_lines.hpp"
#include "support.hpp"

namespace towline::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

/// The faults of a data file that runs `code` and then returns a sound ship.
std::string fault_of(const std::string& code) {
  const Loaded loaded({{{"ships/x.lua", code + "\nreturn { based_on = 'dray' }"},
                        {"ships/y.lua", "return { based_on = 'dray', mass = math.floor(9.5) }"}}});
  EXPECT_EQ(loaded.ship("y").mass, 9) << "a later file must still load";
  return loaded.faults.empty() ? "" : loaded.faults[0];
}

TEST(Sandbox, ReachesNothingOutside) {
  EXPECT_EQ(
      run_lua(
          "print(io, os, package, debug, load, loadfile, dofile, collectgarbage, coroutine, string.dump, ('').dump)"),
      "nil\tnil\tnil\tnil\tnil\tnil\tnil\tnil\tnil\tnil\tnil\n");
  EXPECT_THAT(run_lua("require('../../etc/passwd')"), HasSubstr("no mod has the file"));
  EXPECT_THAT(run_lua("\x1bLuaT"), HasSubstr("compiled Lua"));
}

TEST(Sandbox, OneScriptCannotAlterAnothersLibrary) {
  EXPECT_EQ(fault_of("math.floor = nil; string.rep = nil; _G.pairs = nil; assert(getmetatable('') == 'string')"), "");
}

TEST(Sandbox, EveryKindOfHangIsStoppedWithItsFileAndLine) {
  for (const char* code : {
           "while true do end",
           "while true do pcall(function() while true do end end) end",
           "while true do xpcall(function() while true do end end, function() while true do end end) end",
           "local x <close> = setmetatable({}, { __close = function() while true do end end }); while true do end",
           "string.find(('a'):rep(3000), '.-.-.-.-b')",
           "local _ = ('a'):rep(3000):match('(.*)(.*)(.*)(.*)b')",
           "string.gsub(('a'):rep(3000), 'a*a*a*a*b', '')",
           "for _ in ('a'):rep(40):gmatch(('a?'):rep(40) .. ('a'):rep(40) .. 'b') do end",
           "string.find(('a'):rep(2e6), ('a'):rep(1e6) .. 'b', 1, true)",
           "table.move({}, 1, 1e15, 2)",
           "table.concat(setmetatable({}, { __index = table.concat, __len = function() return 1e15 end }))",
           "table.sort(setmetatable({}, { __len = function() return 1e15 end }))",
           "local s = ('a'):rep(1e6); while true do local _ = s .. s end",
           "local a, b = ('a'):rep(1e7), ('a'):rep(1e7); while a == b do end",
       }) {
    EXPECT_THAT(fault_of(code), StartsWith("a/ships/x.lua:1: error: the script ran past its limit")) << code;
  }
  EXPECT_EQ(fault_of("assert(string.rep('', 1e15) == '')"), "");
  EXPECT_THAT(fault_of("setmetatable({}, { __gc = function() while true do end end })"),
              HasSubstr(":1: error: __gc is not available"));
  EXPECT_THAT(fault_of("table.insert(setmetatable({}, { __len = function() return 1e15 end }), 1, 0)"),
              HasSubstr(":1: error: the script ran past its limit"));
}

TEST(Sandbox, MemoryAndDepthAreLimited) {
  EXPECT_EQ(fault_of("local s = ('a'):rep(1e9)"),
            "a/ships/x.lua: error: the script needs more than its limit of 64 MiB of memory");
  EXPECT_THAT(fault_of("local function f() return 1 + f() end f()"), StartsWith("a/ships/x.lua"));
  EXPECT_THAT(fault_of("local t = {}; for _ = 1, 25 do t = { t, t } end do return t end"),
              HasSubstr("limit of 50,000 values"));
}

TEST(Sandbox, ErrorsOfAnyKindNameTheirPlace) {
  EXPECT_EQ(run_lua("\nerror({})"), "test.lua:2: error: the script raised a table as an error");
  EXPECT_EQ(run_lua("\n\nassert(false, '%s {} 100%')"), "test.lua:3: error: %s {} 100%");
  EXPECT_THAT(run_lua("require('deep.lib').f()", {{"lib/deep/lib.lua", "return {\n f = function() error('no') end }"}}),
              HasSubstr("a/lib/deep/lib.lua:2: error: no"));
  EXPECT_THAT(run_lua("require('loop')", {{"lib/loop.lua", "require('loop')"}}), HasSubstr("requires itself"));
}

TEST(Sandbox, IterationAndSortingAreInAFixedOrder) {
  EXPECT_EQ(run_lua(R"(
    local first, second = { "x" }, { "y" }
    local t = { [second] = 8, b = 5, [10] = 3, a = 4, [true] = 6, [2.5] = 2, [first] = 7, 1 }
    local by_pairs, by_next = "", ""
    for _, v in pairs(t) do by_pairs = by_pairs .. v end
    for _, v in next, t do by_next = by_next .. v end
    local words = { "bb", "a", "cc", "d", "aa" }
    table.sort(words, function(a, b) return #a < #b end)
    print(by_pairs, by_next, table.concat(words, " "))
    for k in pairs(t) do t[k], t.b = nil, nil end
    print(next(t), xpcall(error, function(e) return e .. "!" end, "oh"))
    print(xpcall(math.max, error, 1, 2))
  )"),
            "12345678\t12345678\ta d bb cc aa\nnil\tfalse\toh!\ntrue\t2\n");
}

TEST(Sandbox, NothingShowsAnAddressOrTheClock) {
  const std::string script =
      "print({}, tostring(function() end), ('%d%% %s'):format(1, {}), math.random(), math.random(1000))";
  const std::string first = run_lua(script);
  EXPECT_THAT(first, StartsWith("table: "));
  EXPECT_THAT(first, testing::Not(HasSubstr("0x")));
  EXPECT_EQ(run_lua(script), first);
  EXPECT_EQ(
      run_lua("print(math.log(1000, 10), math.log(8, 2), math.atan(1, 1) * 4 == math.pi, math.acos(1), math.cos(0))"),
      "3.0\t3.0\ttrue\t0.0\t1.0\n");
}

TEST(Sandbox, OrdinaryPatternsWorkOnLongText) {
  EXPECT_EQ(fault_of(R"lua(
    local text = ("  some words, (and [more]) 42 "):rep(300)
    assert(#text:match("^%s*(.-)%s*$") == #text - 3)
    assert(select(2, text:gsub("%f[%w]%w+", "%0")) == 1500)
    assert(text:match("%b()") == "(and [more])" and ("abab"):find("(ab)%1") == 1)
    assert(not pcall(string.find, "a", "[a"))
  )lua"),
            "");
  EXPECT_LT(pattern_cost("aaaa", "(%", 0, Search::kEvery, 1000), 20);
}

TEST(Sandbox, ALuaErrorRunsDestructors) {
  const Loaded loaded;
  Random random;
  Sandbox sandbox(*loaded.data.mods, random, 1U << 20U);
  const auto witness = std::make_shared<int>();
  EXPECT_THROW(sandbox.run("x", kNoBudget,
                           [&](lua_State* lua) {
                             const std::vector<std::shared_ptr<int>> held{witness};
                             luaL_error(lua, "unwind");
                           }),
               Fault);
  EXPECT_EQ(witness.use_count(), 1);
}

TEST(SourceLines, AnyJumbleOfTokensIsSafeToMap) {
  const std::array pieces{"{",  "}",  "return ", "a",  "=",  ",",         ".",    "[", "]",
                          "[[", "--", "\"",      "\\", "\n", "function ", "end ", "("};
  Random random{3};
  for (int trial = 0; trial < 5000; ++trial) {
    std::string text;
    for (int i = 0; i < 40; ++i) text += pieces.at(random.up_to(pieces.size() - 1));
    ASSERT_LE(map_source(text).returned.line, 1 + std::ranges::count(text, '\n'));
  }
}

}  // namespace
}  // namespace towline::test
