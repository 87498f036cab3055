// The lists of the port screen, and what the window keeps in front of the player.

#include <fmt/format.h>

#include "client_fixture.hpp"
#include "persist/best_times.hpp"

namespace towline::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

class InPort : public ClientFixture {
 protected:
  void begin(const Files& mod = {}) {
    start({}, mod);
    click("New pilot");
    click("Begin");
    run_line("game.new() player.pay(1e6)");
    await_screen("port");
  }

  [[nodiscard]] std::vector<std::string> rows_of(const std::string& list) const {
    std::vector<std::string> labels;
    while (const WidgetReport* row = shown().find(fmt::format("{}/{}", list, labels.size())))
      labels.push_back(row->label);
    return labels;
  }

  [[nodiscard]] bool has_harpoon() const {
    const World& world = *now()->world_copy;
    return std::ranges::any_of(world.ships[world.player.slot].mounts,
                               [](const Mount& mount) { return mount.outfit->kind == OutfitKind::kHarpoon; });
  }
};

TEST_F(InPort, JobsKeepTheirRowsAndEnterOnlyGoesToTheButton) {
  const auto job = [](const std::string& title, int reward, int seats) {
    return fmt::format(
        "return {{ title = '{}', offer = {{ port = 'haven' }}, reward = {}, cargo = {{ passengers = {} }},"
        " stages = {{ {{ deliver = 'tern' }} }} }}",
        title, reward, seats);
  };
  begin({{"missions/choir.lua", job("Choir", 10, 12)}, {"missions/team.lua", job("Team", 20, 11)}});
  click("Jobs");
  ASSERT_THAT(rows_of("jobs"), ElementsAre("Choir", "Team", "job"));
  EXPECT_TRUE(shown().shows("12 passengers aboard"));
  tap({"Return"});
  EXPECT_TRUE(now()->career->missions.empty());
  tap({"Return"});
  ASSERT_EQ(now()->career->missions.size(), 1U);

  // The team no longer fits, which would have sent it to the end of a list that is sorted afresh.
  EXPECT_THAT(rows_of("jobs"), ElementsAre("Choir", "Team", "job"));
  EXPECT_TRUE(shown().shows("12 passengers, 8 t free"));
  tap({"Return", "Return"});
  EXPECT_EQ(now()->career->missions.size(), 1U);
  EXPECT_TRUE(shown().find("jobs/0")->focused);
}

TEST_F(InPort, TheOutfitterOffersHarpoonsForTheHarpoonAndAsksBeforeTakingTheLast) {
  begin();
  click("Outfitter");
  click("Medium tow");
  const std::vector<std::string> stock = rows_of("stock");
  EXPECT_THAT(stock.at(0), testing::Not(HasSubstr("inch")));
  EXPECT_FALSE(shown().shows("could not tow"));

  click("stock/0");
  for (int row = 0; row < 40 && shown().find("Light winch") == nullptr; ++row) tap({"Down"});
  click("Light winch");
  const std::vector<std::string> in_view = rows_of("stock");
  EXPECT_TRUE(shown().shows("could not tow"));
  click("fit");
  ASSERT_EQ(shown().screen, "refit");
  tap({"Return"});
  EXPECT_TRUE(has_harpoon());
  click("fit");
  click("1");
  EXPECT_FALSE(has_harpoon());
  EXPECT_EQ(rows_of("stock"), in_view);
}

TEST_F(InPort, AFailureStaysOnScreenThroughOtherMessagesAndALandingAndIsInTheLog) {
  begin({{"missions/doomed.lua",
          "return { title = 'Doomed', offer = { at = 'script' }, on = { takeoff = function() mission.fail('It "
          "leaked.') end,"
          " fail = function() player.tell('Never mind.', true) end } }"}});
  run_line("assert(player.begin_mission('doomed'))");
  click("take off");
  EXPECT_TRUE(shown().shows("Failed: Doomed. It leaked.") && shown().shows("Never mind."));
  run_line("assert(player.teleport('tern'))");
  click("Jobs");
  EXPECT_TRUE(shown().shows("Failed: Doomed. It leaked."));
  click("log");
  EXPECT_THAT(rows_of("missions"), ElementsAre("It leaked."));
}

using YardRuns = ClientFixture;

TEST_F(YardRuns, ABestTimeIsShownFromTheFileAndABetterOneIsWritten) {
  write_best_times(best_times_file(), {{"practice_yard/dray", 3000}, {"gone/mule", 12}});
  start({}, {{"courses/practice_yard.lua",
              "return { based_on = 'practice_yard', gates = {}, bay = { pos = { -290, -290 } } }"}});
  click("Practice yard");
  click("choose");
  await("the best time", [&](const Snapshot& /*snapshot*/) { return shown().shows("50:00.0"); });
  run_line("player.ship:nearest({ kind = 'wreck' }):place({ vel = { 1, 0 } })");
  await_screen("result");
  EXPECT_TRUE(shown().shows("Your best was 50:00.0."));
  Diagnostics faults;
  EXPECT_THAT(read_best_times(best_times_file(), faults),
              ElementsAre(Pair("gone/mule", 12), Pair("practice_yard/dray", now()->course->time)));
}

TEST(BestTimesFile, OneThatCannotBeReadIsNamedAndKept) {
  for (const std::string text :
       {"{", "[]", R"({"version": 1})", R"({"version": 2, "seconds": {}})",
        R"({"version": 1, "seconds": {"a/b": "fast"}})", R"({"version": 1, "seconds": {"a/b": -1}})"}) {
    Scratch scratch;
    const std::filesystem::path folder = scratch.write("user", {{"best_times.json", text}});
    Diagnostics faults;
    EXPECT_THAT(read_best_times(folder / "best_times.json", faults), testing::IsEmpty());
    ASSERT_EQ(faults.sorted().size(), 1U) << text;
    EXPECT_THAT(faults.sorted()[0].message, HasSubstr("It is kept as best_times.json.bad"));
    EXPECT_EQ(read_file(folder / "best_times.json.bad"), text);
  }
}

}  // namespace
}  // namespace towline::test
