#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <map>
#include <sstream>

#include "content/reading.hpp"
#include "files/disk.hpp"
#include "files/os.hpp"
#include "game/playback.hpp"
#include "game/scenario_host.hpp"
#include "persist/settings.hpp"
#include "script/load/loader.hpp"
#include "script/vm/binding.hpp"
#include "script/vm/library.hpp"
#include "script/vm/sandbox.hpp"
#include "script/vm/source_lines.hpp"
#include "script/vm/source_text.hpp"
#include "script/vm/to_value.hpp"
#include "view/art/tracing.hpp"

// One libFuzzer target for each thing that the game parses itself. TOWLINE_FUZZ chooses, and scripts/fuzz runs them. A
// `Fault` is the right answer to bad input. Anything else that is thrown ends the run, as a crash does.
namespace towline {
namespace {

const GameData& base_game() {
  static const GameData data = [] {
    Diagnostics faults;
    return load_game_data({base_game_path()}, trace_silhouette, faults);
  }();
  return data;
}

const std::filesystem::path& scratch() {
  static const TemporaryFolder folder;
  return folder.path;
}

void ignore(const Diagnostic& /*fault*/) {}

/// What loads must also play, draw and save.
void try_save(const std::string& text) {
  static_cast<void>(decode_info(text, "fuzz.json"));
  SavedGame saved = decode_save(text, "fuzz.json", base_game().catalog);
  Game game(base_game(), {.threads = 1});
  game.report = ignore;
  game.load(std::move(saved));
  for (int i = 0; i < 3; ++i) game.tick();
  static_cast<void>(game.snapshot());
  static_cast<void>(game.encode("fuzz"));
}

void try_replay(const std::string& text) {
  Playback playback(decode_replay(text, "fuzz.replay", base_game().catalog), base_game(), 1);
  playback.game().report = ignore;
  playback.seek(20);
  static_cast<void>(playback.game().snapshot());
}

void try_settings(const std::string& text) {
  std::ofstream(scratch() / "settings.json", std::ios::binary) << text;
  Diagnostics faults;
  static_cast<void>(read_settings(scratch() / "settings.json", faults));
}

/// The input is a data file, which is tried as every kind of data.
void try_data(const std::string& text) {
  static Random random;
  Sandbox sandbox(*base_game().mods, random, std::size_t{16} << 20U);
  sandbox.print = [](const std::string& /*line*/) {};
  const std::string source = decode_source(text, "fuzz.lua");
  Value table;
  sandbox.run("fuzz.lua", 200'000, [&](lua_State* lua) {
    push_environment(lua);
    sandbox.load(source, "fuzz.lua", -1);
    lua_call(lua, 0, 1);
    luaL_checktype(lua, -1, LUA_TTABLE);
    table = to_value(lua, -1, "fuzz.lua", map_source(source));
  });
  for_each_def_table(base_game().catalog, [&]<class Def>(const DefTable<Def>& /*def_table*/) {
    Diagnostics faults;
    read_definition<Def>("fuzz", table, base_game().catalog, faults);
  });
}

/// This makes hulls of the outlines in `rows`, knocks them about, winds a line round one, and breaks them up.
constexpr const char* kShapeTrial = R"(
  local figures, sections, seams = table.remove(rows, 1), {}, {}
  for i, row in ipairs(rows) do
    local shape = {}
    for k = 2, #row, 2 do shape[k // 2] = { math.fmod(row[k - 1], 33) / 16, math.fmod(row[k], 33) / 16 } end
    sections["part_" .. i] = { mass = 10 * i, shape = shape }
    if i > 1 then seams["seam_" .. i] = { between = { "part_" .. i - 1, "part_" .. i }, strength = 900 } end
  end
  local radius, speed, heading, count = table.unpack(figures)
  local hull = { name = "Hull", kind = "wreck", radius = radius, mass = 100, armour = 50 }
  if #rows > 1 then hull.sections, hull.seams = sections, seams else hull.shape = sections.part_1.shape end
  local hulls = {}
  for i = 1, math.min(count, 26) do
    local x, y = math.sqrt(i - 1) * math.cos(i * 2.4), math.sqrt(i - 1) * math.sin(i * 2.4)
    hulls[i] = world.spawn(hull, { pos = { x * radius, y * radius }, vel = { -x * speed, -y * speed }, heading = heading })
  end
  local tug = world.spawn("dray", { pos = { -2 * radius - 40, radius / 2 }, vel = { 0, -speed } })
  pcall(world.tether, tug, world.spawn("cargo_pod", { pos = { 2 * radius + 40, radius }, vel = { 0, -speed } }))
  pcall(world.tether, tug, hulls[1])
  sim.wait(0.1)
  pcall(function() hulls[1]:damage(1000) end)
  sim.wait(0.1)
)";

/// The input is rows of numbers. The first has a radius, a speed, a heading and a count, and each other one an outline,
/// in sixteenths of the radius so that points often line up exactly. Whatever comes of them must save and load.
void try_shapes(const std::string& text) {
  std::string rows;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    std::istringstream numbers(line);
    rows += fmt::format("{{{}}},", fmt::join(std::vector(std::istream_iterator<double>(numbers), {}), ","));
  }
  Game game(base_game(), {.threads = 1});
  game.report = ignore;
  run_scenario({"fuzz.lua", fmt::format("local rows = {{{}}}{}", rows, kShapeTrial)}, base_game(), host_for(game));
  try {
    try_save(game.encode("fuzz"));
  } catch (const Fault& fault) {
    throw std::logic_error(fault.what());
  }
}

void try_lines(const std::string& text) { static_cast<void>(map_source(text)); }

/// Most changes to bytes only break the syntax. This puts an awkward value in place of a number, which reaches the
/// game.
void change_a_number(std::string& text, Random& random) {
  constexpr std::array kValues{"0",          "1",           "-1",   "2",      "7",    "99",    "65536",
                               "0.5",        "1e9",         "-1e9", "1e-300", "1e18", "1e300", "2147483647",
                               "4294967295", "-2147483648", "true", "null",   "{}",   "[]",    "9223372036854775807"};
  const std::size_t digit = text.find_first_of("0123456789", random.up_to(text.size()));
  if (digit == std::string::npos) return;
  const std::size_t begin = text.find_last_not_of("0123456789.-", digit) + 1;
  text.replace(begin, text.find_first_not_of("0123456789.e-", digit) - begin,
               kValues.at(random.up_to(kValues.size() - 1)));
}

}  // namespace
}  // namespace towline

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chose the names.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t most);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t size, std::size_t most, unsigned seed) {
  if (seed % 4 == 0) return LLVMFuzzerMutate(bytes, size, most);
  std::string text(bytes, bytes + size);
  towline::Random random{seed};
  towline::change_a_number(text, random);
  return text.copy(reinterpret_cast<char*>(bytes), most);
}

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer fixes the signature.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  towline::serve_tracing_if_asked(towline::start_process(*argc, *argv));
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace towline;
  static const std::map<std::string, void (*)(const std::string&)> targets{
      {"saves", try_save},        {"migrations", try_save}, {"shapes", try_shapes}, {"replays", try_replay},
      {"settings", try_settings}, {"data", try_data},       {"lines", try_lines}};
  const char* chosen = std::getenv("TOWLINE_FUZZ");
  try {
    targets.at(chosen != nullptr ? chosen : "saves")(std::string(bytes, bytes + size));
  } catch (const Fault&) {
    return 0;
  }
  return 0;
}
// NOLINTEND(readability-identifier-naming)
