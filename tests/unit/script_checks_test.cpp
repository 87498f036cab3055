#include "platform/sound_file.hpp"
#include "script/tools/api_reference.hpp"
#include "script/tools/code_check.hpp"
#include "support.hpp"

namespace towline::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// Returns "LINE MESSAGE" for each thing that `check` finds in a mod's code, none of which may be an error.
std::vector<std::string> call_warnings(const Files& mod) {
  const Loaded loaded({mod});
  EXPECT_THAT(loaded.faults, IsEmpty());
  Diagnostics faults;
  check_code(loaded.data, faults);
  EXPECT_FALSE(faults.has_errors());
  std::vector<std::string> found;
  for (const Diagnostic& fault : faults.sorted())
    found.push_back(std::to_string(fault.origin.line) + " " + fault.message);
  return found;
}

TEST(CallCheck, WarnsOfEachCallThatCannotWork) {
  const std::vector<std::pair<std::string, std::string>> calls{
      {"player.fit(1, 'ion_gun')", "'player.fit' can be used only by scenarios"},
      {"sim.wait(1)", "'sim.wait' can be used only by scenarios"},
      {"e.ship:make_angry(true)", "a ship has no 'make_angry'"},
      {"m.rival:atack(m.other)", "no ship, tether or string has a method 'atack' (did you mean 'attack'?)"},
      {"m.x = player.escorts[1].armor", "a ship has no 'armor' (did you mean 'armour'?)"},
      {"world.tether(m.a, m.b):snip()", "a tether has no 'snip'"},
      {"m.x = player.credits()", "'player.credits' is a field, and cannot be called"},
      {"m.x = m.rival:alive()", "'alive' is a field"},
      {"player.ship.armour = 5", "'armour' can only be read"},
      {"e.ship.hold()", "'hold' must be called with a colon"},
      {"world:remove(e.ship)", "'world.remove' must be called with a dot"},
      {"mission.watch(e.ship, { 0, 0 })", "'watch' needs the argument 'range'"},
      {"player.pay('lots')", "the argument 'credits' of 'pay' must be of the type number"}};
  std::string body;
  for (const auto& [call, warning] : calls) body += call + "\n";
  const auto found =
      call_warnings({{"missions/job.lua", "return { stages = { { start = function(m, e) " + body + "end } } }"}});
  ASSERT_EQ(found.size(), calls.size()) << testing::PrintToString(found);
  for (std::size_t i = 0; i < calls.size(); ++i)
    EXPECT_THAT(found[i], HasSubstr(std::to_string(i + 1) + " " + calls[i].second));
}

TEST(CallCheck, KnowsWhenAndForWhomCodeRuns) {
  EXPECT_THAT(call_warnings({{"lib/shop.lua", "return function() player.refuel() end"},
                             {"lib/for_tests.lua", "return function() player.refuel() end"},
                             {"missions/job.lua", R"(local shop = require("shop")
                                return { setup = function(m) m.id = mission.id; mission.finish() end,
                                  offer = { at = "board", when = function() return mission.reward > 1 end },
                                  stages = { { start = function() shop(); mission.finish() end } } })"},
                             {"tests/t.lua", "require('for_tests')(); player.refuel()\nmission.next()"}}),
              ElementsAre("1 'player.refuel' can be used only by scenarios",
                          HasSubstr("2 'mission.finish' cannot be used in 'setup'"),
                          HasSubstr("3 'mission.reward' cannot be used in 'when'"),
                          "2 'mission.next' can be used only by missions"));
}

TEST(CallCheck, LeavesAScriptsOwnNamesAlone) {
  EXPECT_THAT(call_warnings({{"missions/job.lua", R"(
    local Queue = {}
    function Queue:enqueue() return self end
    return { stages = { { start = function(m)
      local game, ship = { score = 1 }, { based_on = "dray" }
      ship.mass = game.score .. ship.based_on
      Queue:enqueue(); m.name:upper(); player.ship.hold(player.ship); mission.watch(table.unpack(m.all))
      goto last; ::last:: print "done"
    end } } })"}}),
              IsEmpty());
}

TEST(CallCheck, TheEditorsPlayerHasOnlyWhatAMissionMayUse) {
  const std::string types = api_definitions();
  const std::size_t first = types.find("---@class player\n");
  EXPECT_THAT(types.substr(first, types.find("player = {}", first) - first),
              testing::AllOf(HasSubstr("@field pay "), Not(HasSubstr("@field fit "))));
  EXPECT_THAT(types, HasSubstr("---@class ScenarioPlayer: player\n"));
}

TEST(ScriptHost, APilotThatKeepsStateOutsideItsMemoryIsWarnedOfOnceAndFliesOn) {
  const std::map<std::string, std::string> changes{{"n = n + 1", "the file-level local 'n'"},
                                                   {"if world.time > 3 then n = 1 end", "the file-level local 'n'"},
                                                   {"settings.seen = true", "its 'settings'"},
                                                   {"require('counter')()", "the file-level local 'count'"}};
  for (const auto& [change, name] : changes) {
    const std::string output =
        run_lua(R"(
      local ship
      for i = 1, 10 do ship = world.spawn("dray", { ai = "x", pos = { i * 500, 9000 } }) end
      sim.wait(6); print(ship.order))",
                {{"lib/counter.lua", "local count = 0; return function() count = count + 1 end"},
                 {"ai/x.lua", "local n = 0\nreturn { think = function(ship, _, settings) " + change +
                                  "\nif world.time > 5 then ship:move_to({ 0, 9e4 }) end end }"}});
    EXPECT_EQ(output, "a/ai/x.lua:2: warning: this script changed " + name +
                          ", which would not be saved: keep it in the pilot's memory\nmove\n");
  }
}

TEST(ScriptHost, StateInALibraryThatAHandlerRequiresIsAWarningAndTheMissionGoesOn) {
  EXPECT_EQ(run_lua("game.new(); player.begin_mission('job'); print(player.mission('job'))",
                    {{"lib/counter.lua", "local count = 0; return function() count = count + 1 end"},
                     {"missions/job.lua", R"(local function count() require("counter")(); mission.next() end
                        return { stages = { { start = count }, { start = count }, { start = count } } })"}}),
            "a/missions/job.lua:2: warning: this script changed the file-level local 'count', which would not be "
            "saved: keep it in m\ndone\n");
}

TEST(TableLibrary, AHugeLengthIsRefusedEvenWithNoBudget) {
  EXPECT_EQ(run_lua(R"(
    local endless = setmetatable({}, { __len = function() return math.maxinteger end, __index = function() return "" end })
    local sparse = {}
    for bit = 61, 0, -1 do sparse[1 << bit] = true end
    local calls = {
      { table.sort, endless }, { table.concat, endless }, { table.unpack, endless }, { table.move, {}, 1, 1 << 40, 2 },
      { table.concat, endless, "", math.mininteger, 0 },
    }
    for _, call in ipairs(calls) do
      local _, why = pcall(table.unpack(call))
      assert(why:find("longer than the limit of 67,108,864 items"), why)
    end
    assert(not pcall(table.insert, endless, 1, 1) and not pcall(table.remove, endless, 1))
    assert(#sparse < 1 << 40 or not (pcall(table.insert, sparse, 1, 1) or pcall(table.remove, sparse, 1)))
    print("done"))"),
            "done\n");
}

TEST(TableLibrary, WorkThatRunsNoInstructionsIsStopped) {
  for (const std::string code :
       {"local s, t = ('a'):rep(4e6), {}; for i = 1, 5e4 do t[i] = s end; table.sort(t)",
        "local t = {}; for _ = 1, 1990 do t = setmetatable({}, { __index = t }) end; table.move(t, 1, 2e6, 1, {})",
        "local _ = ('a'):rep(1e5):gsub('', ('%0'):rep(1e6))"}) {
    const Loaded loaded({{{"ships/x.lua", code + "\nreturn { based_on = 'dray' }"}}});
    EXPECT_THAT(loaded.faults, ElementsAre(HasSubstr("x.lua:1: error: the script ran past its limit"))) << code;
  }
}

std::string little_endian(std::size_t number, int size) {
  std::string bytes;
  for (int i = 0; i < size; ++i, number >>= 8U) bytes += static_cast<char>(number & 255U);
  return bytes;
}

std::string wav_of(std::size_t samples, std::size_t rate) {
  return "RIFF" + little_endian(36 + samples, 4) + "WAVEfmt " + little_endian(16, 4) + little_endian(0x10001, 4) +
         little_endian(rate, 4) + little_endian(rate, 4) + little_endian(0x80001, 4) + "data" +
         little_endian(samples, 4) + std::string(samples, '\x80');
}

TEST(SoundFile, AnEffectsLengthIsLimitedInEitherFormat) {
  EXPECT_EQ(sound_fault(wav_of(240'000, 8000), false), "");
  EXPECT_THAT(sound_fault(wav_of(240'001, 8000), false), HasSubstr("limit of 30 s"));
  EXPECT_THAT(sound_fault(wav_of(100, 1), false), HasSubstr("limit of 30 s"));
  EXPECT_EQ(sound_fault(wav_of(240'001, 8000), true), "");
  EXPECT_THAT(sound_fault(wav_of(100, 8000).substr(0, 20), false), HasSubstr("cannot be read"));

  const Loaded base;
  const Mod& mod = base.data.mods->all.at(0);
  std::string effect;
  for (const std::string& path : mod.list("snd")) {
    if (!path.ends_with(".ogg") || path.starts_with("snd/music_")) continue;
    effect = mod.read(path);
    EXPECT_EQ(sound_fault(effect, false), "") << path;
  }
  // These pages claim no samples, and each holds 255 packets.
  std::string padded = effect;
  for (int i = 0; i < 100; ++i) padded += "OggS" + std::string(22, '\0') + "\xff" + std::string(510, '\1');
  EXPECT_THAT(sound_fault(padded, false), HasSubstr("limit of 30 s"));
}

}  // namespace
}  // namespace towline::test
