#include <gmock/gmock.h>
#ifndef _WIN32
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#include <clocale>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <locale>

#include "files/os.hpp"
#include "game/game.hpp"
#include "persist/migrations/list.hpp"
#include "sim/hashing.hpp"
#include "support.hpp"

namespace towline::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Saves : public testing::Test {
 protected:
  std::string run(const std::string& text, const Files& mod = {}) { return play(Loaded({mod}), text, folder()); }
  [[nodiscard]] fs::path folder() const { return scratch_.path / "saves"; }
  [[nodiscard]] fs::path newest(const std::string& slot) const { return SaveFolder(folder()).files(slot).at(0); }

  static void overwrite(const fs::path& file, const std::string& text) {
    std::ofstream(file, std::ios::binary) << text;
  }

  static std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
  }

  Scratch scratch_;
};

constexpr const char* kInTheThickOfIt = R"(
  game.new{ pilot = "Ada", danger = true }
  assert(player.buy("grain", 5))
  assert(player.takeoff())
  local me = player.ship
  local hulk = world.spawn({ based_on = "hulk", mass = 123.456 }, { near = me })
  local line = world.tether(me, hulk, { strength = 9000 })
  world.spawn("shrike", { faction = "wreckers", ai = "fighter", pos = { 900, 900 } })
  me:control{ thrust = 0.7, turn = 0.1, fire = true }
  sim.wait(3)
)";

TEST_F(Saves, ALoadedGameGoesOnBitForBitInMidFlightWithATow) {
  const std::string carry_on = "sim.wait(5); player.engage('verge_station'); sim.wait(90); print(sim.hash())";
  const std::string unbroken = run(kInTheThickOfIt + carry_on);
  ASSERT_EQ(unbroken.size(), 17) << unbroken;
  EXPECT_EQ(run(kInTheThickOfIt + std::string(R"(
    local before = sim.hash()
    game.save("mid")
    sim.wait(1)
    game.load("mid")
    assert(sim.hash() == before and line.intact and hulk.alive and player.ship == me)
  )") + carry_on),
            unbroken);
  EXPECT_EQ(run("game.load('mid');" + carry_on), unbroken) << "with no game running";
}

TEST_F(Saves, SavingAndLoadingAllThroughAVoyageChangesNothing) {
  const auto voyage = [&](const std::string& each_second) {
    return run(
        "game.new{}; player.pay(1e6); assert(player.hire('shrike')); assert(player.engage('verge_station'))\n"
        "while player.autopilot do assert(sim.time < 3600, 'never arrived'); sim.wait(1);" +
        each_second + " end print(player.port, sim.hash())");
  };
  EXPECT_THAT(voyage(""), HasSubstr("verge_station"));
  EXPECT_EQ(voyage("game.save('s'); game.load('s')"), voyage(""));
}

TEST_F(Saves, ANameStaysPlainTextAndItsFileStaysInTheFolder) {
  EXPECT_EQ(run(R"(
    local names = { "Zoë", "Пилот", "船長", "../../x", "a/b\\c", "..", "%s %n {}", "<b>\"hi\"</b>", "x.1", ("é"):rep(50) }
    for i, name in ipairs(names) do game.new{ pilot = name }; player.pay(i); game.save(name) end
    for i, name in ipairs(names) do
      game.load(name)
      assert(player.name == name and player.credits == 2500 + i, name)
    end
  )"),
            "");
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(scratch_.path))
    EXPECT_TRUE(entry.path() == folder() || (entry.path().parent_path() == folder() && entry.is_regular_file()))
        << entry;
}

#ifndef _WIN32  // Only X11 changes the locale.
/// Gives the whole process a decimal comma, and German sorting, in both the C library and the C++ library.
class GermanLocale {
 public:
  GermanLocale() {
    struct Comma : std::numpunct<char> {
      [[nodiscard]] char do_decimal_point() const override { return ','; }
      [[nodiscard]] std::string do_grouping() const override { return "\3"; }
    };
    setenv("LOCPATH", folder_.path.c_str(), 1);
    EXPECT_EQ(std::system(R"(localedef -i de_DE -f ISO-8859-1 "$LOCPATH/commas")"), 0) << "it needs Debian's 'locales'";
    std::locale::global(std::locale(std::locale::classic(), new Comma));
    std::setlocale(LC_ALL, "commas");
    unsetenv("LOCPATH");
  }
  ~GermanLocale() { std::locale::global(std::locale::classic()); }
  GermanLocale(const GermanLocale&) = delete;
  GermanLocale& operator=(const GermanLocale&) = delete;

 private:
  TemporaryFolder folder_;
};

TEST_F(Saves, ADecimalCommaChangesNoNumber) {
  const std::string script = kInTheThickOfIt + std::string(R"(
    print(1.5, "" .. 2.5, ("%.2f"):format(3.5), tonumber("4.5"), tonumber("5,5"), "a" < "B", ("\xe4"):match("%a"))
    game.save("s")
    print(sim.hash())
  )");
  const std::string usual = run(script);
  ASSERT_THAT(usual, testing::ContainsRegex("^1\\.5.2\\.5.3\\.50.4\\.5.nil.false.nil\n"));
  const std::string hash = usual.substr(usual.find('\n') + 1);
  {
    const GermanLocale german;
    ASSERT_STREQ(std::localeconv()->decimal_point, ",");
    EXPECT_EQ(run("game.load('s'); print(sim.hash())"), hash);
    EXPECT_EQ(run(script), usual);
    // A scenario saves from within Lua. The player does not.
    const Loaded loaded;
    Game game(loaded.data, {.saves = SaveFolder(folder())});
    game.load(read_save(newest("s"), loaded.data.catalog));
    game.save("s");
    EXPECT_STREQ(std::localeconv()->decimal_point, ",");
  }
  EXPECT_THAT(read_file(newest("s")), HasSubstr("123.456"));
  EXPECT_EQ(run("game.load('s'); print(sim.hash())"), hash);
}
#endif

TEST_F(Saves, CreditsBeyondWhatADoubleHoldsAreExact) {
  EXPECT_EQ(run("game.new{}; player.pay((1 << 60) + 1 - player.credits); game.save('s'); game.load('s')\n"
                "print(player.credits)"),
            "1152921504606846977\n");
}

TEST_F(Saves, ADamagedOneIsRefusedWithItsCauseAndTheNewestGoodOneIsOffered) {
  ASSERT_EQ(run("game.new{}; game.save('s'); player.pay(7); game.save('s')"), "");
  const fs::path file = newest("s");
  const std::string whole = read_file(file);
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "the file is empty"},
      {whole.substr(0, whole.size() / 2), "it is cut short"},
      {std::string(500, '\0') + whole, "damaged"},
      {std::string(100'000, '['), "nested too deeply"},
      {"[1]", "not a Towline save"},
      {replaced(whole, "2507", "9507"), "does not match its checksum"},
      {replaced(replaced(whole, "\"checksum\"", "\"was\""), "\"tick_rate\": 60", "\"tick_rate\": \"x\""),
       "'world.tick_rate' must be a whole number"}};
  for (const auto& [text, cause] : cases) {
    overwrite(file, text);
    const std::string refusal = run("game.load('s')");
    EXPECT_THAT(refusal, HasSubstr(cause));
    EXPECT_THAT(refusal, HasSubstr("the newest that loads is 's.000002.manual-"));
    EXPECT_EQ(read_file(file), text);
  }
}

TEST_F(Saves, WhatAFileHasInVacantSlotsIsIgnored) {
  const std::string played = run(kInTheThickOfIt + std::string(R"(
    world.well{ pos = { 5000, 0 }, radius = 100, gravity = 1 }:remove()
    world.remove(hulk)
    sim.wait(20)
    local before = sim.hash()
    game.save("s")
    game.load("s")
    assert(sim.hash() == before, "the game itself left something in a vacant slot")
  )"));
  ASSERT_EQ(played, "");
  const Loaded loaded;
  SavedGame saved = decode_save(read_file(newest("s")), "s", loaded.data.catalog);
  World& world = saved.world;
  const std::uint64_t sound = digest(world);

  const std::uint32_t ship = world.ship_slots.vacant.at(0);
  const std::uint32_t line = world.tether_slots.vacant.at(0);
  world.ships[ship].disabled = true;
  world.bodies.spin[ship] = 1e20;
  world.tethers[line] = {.a = world.player, .b = {.slot = 1'000'000, .generation = 1}};
  world.ropes[line].drum_mass = 1e300;
  world.scripted_fields[world.field_slots.vacant.at(0)].system = "nowhere";
  ASSERT_NE(digest(world), sound);

  const std::string edited = encode_save(saved.info, world, saved.scripts);
  EXPECT_EQ(digest(decode_save(edited, "s", loaded.data.catalog).world), sound);
}

TEST_F(Saves, OneFromANewerVersionIsRefusedAndNeverRemoved) {
  ASSERT_EQ(run("game.new{}; game.save('s')"), "");
  const fs::path file = newest("s");
  const std::string text =
      replaced(read_file(file), "\"version\": " + std::to_string(kSaveVersion), "\"version\": 999");
  overwrite(file, text);
  EXPECT_THAT(run("game.load('s')"), HasSubstr("from a newer version"));
  ASSERT_EQ(run("game.new{}; for _ = 1, 20 do game.save('s') end"), "");
  EXPECT_EQ(read_file(file), text);
  EXPECT_EQ(SaveFolder(folder()).files("s").size(), SaveFolder::kKept + 1);
}

TEST_F(Saves, LandingAndJumpingSaveByThemselves) {
  EXPECT_EQ(run(R"lua(
    game.new{ pilot = "Ada" }
    assert(player.travel("verge_station"))
    game.load("Ada (in flight)")
    print(world.system, player.port)
    game.load("Ada (in port)")
    print(player.port)
  )lua"),
            "verge\tnil\nverge_station\n");
}

#ifndef _WIN32  // These need fork and a limit on the size of files.
TEST_F(Saves, AFullDiskLeavesTheEarlierSaveWholeAndThePlayerIsTold) {
  ASSERT_EQ(run("game.new{}; game.save('s')"), "");
  const std::vector<fs::path> before = SaveFolder(folder()).files();
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit small{3000, usual.rlim_max};
  setrlimit(RLIMIT_FSIZE, &small);
  const std::string told = run("game.load('s'); player.travel('tern'); game.save('s')");
  setrlimit(RLIMIT_FSIZE, &usual);
  EXPECT_THAT(told, HasSubstr("the game was not saved: cannot write the file"));
  EXPECT_THAT(told, HasSubstr("test.lua:1: error: cannot write the file"));
  EXPECT_EQ(std::distance(fs::directory_iterator(folder()), {}), std::ssize(before));
  EXPECT_EQ(run("game.load('s'); print(player.port)"), "haven\n");
}

TEST_F(Saves, DyingAtAnyPointOfASaveLosesNothingAlreadySaved) {
  const Loaded loaded;
  const SaveFolder saves(folder());
  Game game(loaded.data, {.saves = saves});
  game.submit(BeginCareer{{"Ada"}});
  game.save("s");
  const std::size_t size = fs::file_size(newest("s"));
  // First by the system's own hand, after so many bytes. Then at a moment that chance picks, in a run of saves.
  for (std::size_t round = 0; round < 60; ++round) {
    const fs::path last = newest("s");
    const pid_t child = fork();
    if (child == 0) {
      const rlimit bytes{round < 30 ? size * round / 30 : RLIM_INFINITY, RLIM_INFINITY};
      constexpr rlimit kNoCoreDump{0, 0};
      std::signal(SIGXFSZ, SIG_DFL);
      setrlimit(RLIMIT_CORE, &kNoCoreDump);
      setrlimit(RLIMIT_FSIZE, &bytes);
      for (;;) game.save("s");
    }
    if (round >= 30) {
      usleep(static_cast<useconds_t>(round * 1700 % 23'000));
      kill(child, SIGKILL);
    }
    int status = 0;
    waitpid(child, &status, 0);
    ASSERT_TRUE(WIFSIGNALED(status));
    EXPECT_GE(newest("s"), last);
    for (const fs::path& file : saves.files())
      EXPECT_EQ(digest(read_save(file, loaded.data.catalog).world), digest(game.world()));
  }
}
#endif

TEST_F(Saves, WhatAMissingModGaveWaitsThroughFurtherSavesAndComesBack) {
  const Files mod{{"mod.lua", "return { id = 'boats' }"},
                  {"ships/skiff.lua",
                   "return { name = 'Skiff', mass = 40, thrust = 6000, speed = 300, turn = 140,"
                   " price = 10, fuel = 300, sold_at = { 'haven' } }"}};
  ASSERT_EQ(run("game.new{}; assert(player.buy_ship('skiff')); game.save('s')", mod), "");
  const std::string without =
      run("game.load('s'); print(player.ship.hull, player.switch_ship(2))\n"
          "assert(player.travel('tern') and player.travel('haven')); game.save('s')");
  EXPECT_THAT(without, HasSubstr("warning: this save used mods that are not loaded: boats"));
  EXPECT_THAT(without, HasSubstr("dray\tfalse\tits mod is not loaded"));
  EXPECT_THAT(run("game.load('s')"), HasSubstr("not loaded: boats"));
  EXPECT_EQ(run("game.load('s'); assert(player.switch_ship(2)); print(player.ship.hull, player.ship.mass)", mod),
            "skiff\t40.0\n");
}

}  // namespace

}  // namespace towline::test
