#include <set>

#include "game/playback.hpp"
#include "game/recorder.hpp"
#include "game/scenario_host.hpp"
#include "persist/migrations/list.hpp"
#include "sim/revision.hpp"
#include "support.hpp"

namespace towline::test {
namespace {

using testing::HasSubstr;

constexpr const char* kVoyage = R"(
  game.new({ danger = true })
  player.buy("grain", 5)
  player.takeoff()
  local load = world.spawn({ name = "Crate", kind = "pod", mass = 3, radius = 9 }, { near = player.ship })
  world.tether(player.ship, load):reel(120, 30)
  sim.wait(5)
  game.save("here")
  world.fleet({ ship = "shrike", count = 2, name = "Stray", faction = "wreckers", ai = "fighter", near = player.ship })
  sim.wait(8)
  game.load("here")
  player.engage("tern")
  sim.wait(12)
)";

class Replays : public testing::Test {
 protected:
  std::uint64_t record(const std::string& lua, Recorder::Kind kind = Recorder::Kind::kWhole) {
    Game game(loaded_.data, {.seed = 3, .saves = SaveFolder(scratch_.path / "saves")});
    game.record(std::make_unique<Recorder>(file_, kind));
    run_scenario({"test.lua", lua}, loaded_.data, host_for(game));
    EXPECT_TRUE(game.end_recording());
    return game.digest();
  }

  Playback open(const std::string& text) {
    return {decode_replay(text, "test.replay", loaded_.data.catalog), loaded_.data};
  }

  [[nodiscard]] std::string edited(const std::string& from, const std::string& to) const {
    std::string text = read_file(file_);
    return text.replace(text.find(from), from.size(), to);
  }

  std::string fault_of(const std::string& text) {
    try {
      const Playback playback = open(text);
      return playback.replay().damage ? to_string(*playback.replay().damage) : "";
    } catch (const Fault& fault) {
      return fault.what();
    }
  }

  Loaded loaded_;
  Scratch scratch_;
  std::filesystem::path file_ = scratch_.path / "game.replay";
};

TEST_F(Replays, PlayAScenariosOwnChangesAndLoadsAndSeekBothWays) {
  const std::uint64_t last = record(kVoyage);
  Playback playback = open(read_file(file_));
  EXPECT_EQ(playback.mismatch(), "");
  ASSERT_EQ(playback.length(), 25 * 60);
  std::vector<std::uint64_t> hashes{playback.game().digest()};
  while (playback.step()) hashes.push_back(playback.game().digest());
  EXPECT_EQ(hashes.back(), last);
  for (const std::uint32_t tick : {700, 0, 1300, 779, 780, 599, 1500}) {
    playback.seek(tick);
    EXPECT_EQ(playback.game().digest(), hashes[tick]) << tick;
  }
  EXPECT_EQ(playback.first_difference(), std::nullopt);
}

TEST_F(Replays, TheFirstTickThatDiffersIsNamed) {
  record(
      "local ship = world.spawn('dray'); for _ = 1, 77 do sim.tick() end; ship:control({ thrust = 0.5 }); sim.wait(1)");
  Playback playback = open(edited("\"thrust\":0.5", "\"thrust\":0.5000001"));
  playback.seek(playback.length());
  EXPECT_EQ(playback.first_difference(), 78);
}

TEST_F(Replays, OtherRevisionsAndModsAreRecognisedAndTheStartStillOpens) {
  record("game.new({ pilot = 'Zoë' }); game.save('a'); game.load('a'); world.spawn('dray'); sim.wait(1)",
         Recorder::Kind::kRolling);
  EXPECT_EQ(open(edited("\"game_version\":\"", "\"game_version\":\"9")).mismatch(), "");
  EXPECT_THAT(open(edited("\"revision\":", "\"revision\":9")).mismatch(),
              HasSubstr("recorded with revision 9" + std::to_string(kSimulationRevision)));
  const Loaded modded{{{"ships/dray.lua", "return { based_on = 'dray', mass = 99 }"}}};
  Playback playback(read_replay(file_, modded.data.catalog), modded.data);
  EXPECT_THAT(playback.mismatch(), HasSubstr("other mods"));
  EXPECT_EQ(playback.game().world().career.value().name, "Zoë");
  EXPECT_THAT(fault_of(edited("\"version\":", "\"version\":9")), HasSubstr("newer version"));
}

TEST_F(Replays, HashesOfTheWholeStateAreComparedOnlyUnderTheSameLayoutAndData) {
  record("world.spawn('dray'):control({ thrust = 0.5 }); sim.wait(2)");
  Replay replay = read_replay(file_, loaded_.data.catalog);
  const auto first_difference = [&](const Replay& changed) {
    Playback playback(changed, loaded_.data);
    playback.seek(playback.length());
    return playback.first_difference();
  };
  ++replay.entries.back().hash.value();
  replay.quick_hashes.push_back(0);
  EXPECT_EQ(first_difference(replay), 120);
  Replay other_layout = replay;
  other_layout.origin.save_version = kSaveVersion - 1;
  EXPECT_EQ(first_difference(other_layout), 121);
  Replay other_data = replay;
  ++other_data.origin.fingerprint;
  EXPECT_EQ(first_difference(other_data), 121);
}

TEST_F(Replays, AnUnknownOrMissingKeyInACommandIsReported) {
  record("world.spawn('dray'):control({ thrust = 0.5 })");
  const KeyReport keys = open(edited("\"thrust\":0.5", "\"thrusts\":0.5")).replay().keys;
  EXPECT_THAT(keys.unknown, testing::ElementsAre("with.controls.thrusts"));
  EXPECT_THAT(keys.missing, testing::ElementsAre("with.controls.thrust"));
}

TEST_F(Replays, ARollingOneKeepsTwoFilesThatEachStandAlone) {
  const std::uint64_t last =
      record("game.new(); player.engage('verge_station'); sim.wait(620)", Recorder::Kind::kRolling);
  Playback earlier = open(read_file(previous_file(file_)));
  Playback latest = open(read_file(file_));
  EXPECT_EQ(earlier.length(), 300 * 60);
  earlier.seek(earlier.length());
  EXPECT_EQ(earlier.game().digest(), latest.game().digest());
  latest.seek(latest.length());
  EXPECT_EQ(latest.game().digest(), last);
  EXPECT_FALSE(earlier.first_difference() || latest.first_difference());
}

TEST_F(Replays, OneThatIsCutShortPlaysAsFarAsItGoesAndALittleFurther) {
  record("world.spawn('dray'):control({ thrust = 1 }); sim.wait(3)");
  const std::string text = read_file(file_);
  Playback playback = open(text.substr(0, text.rfind("{\"ticks") + 20));
  EXPECT_TRUE(playback.replay().damage);
  playback.seek(playback.length());
  EXPECT_GE(playback.position(), 180);
  EXPECT_EQ(playback.first_difference(), std::nullopt);
}

TEST_F(Replays, WhatMakesNoSenseIsRefusedWithItsLine) {
  record("world.tether(world.spawn('dray'), world.spawn('dray', { pos = { 90, 0 } }), { nodes = 7 })");
  EXPECT_THAT(fault_of(edited("\"nodes\":7", "\"nodes\":2000000000")), HasSubstr("test.replay:6: error"));
  EXPECT_THAT(fault_of(edited("{\"def\":\"dray\"", "{\"def\":null")), HasSubstr("test.replay:4: error"));
  EXPECT_THAT(fault_of(edited("\"tie\"", "\"knot\"")), HasSubstr("no command 'knot'"));
  EXPECT_THAT(fault_of("return {}"), HasSubstr("not a Towline replay"));
}

TEST_F(Replays, ARecordingThatCannotBeWrittenIsReportedAndTheGameGoesOn) {
  Game game(loaded_.data, {});
  std::vector<std::string> faults;
  game.report = [&](const Diagnostic& fault) { faults.push_back(fault.message); };
  game.record(std::make_unique<Recorder>(scratch_.path / "nowhere" / "game.replay", Recorder::Kind::kWhole));
  game.tick();
  EXPECT_THAT(faults, testing::ElementsAre(HasSubstr("cannot write the recording")));
  EXPECT_FALSE(game.end_recording());
}

TEST(Commands, EachHasANameOfItsOwn) {
  std::set<std::string> names;
  Command::for_each_kind([&]<class Kind>(std::type_identity<Kind>) {
    EXPECT_TRUE(names.insert(Kind::kForm[0]).second) << Kind::kForm[0];
  });
}

}  // namespace
}  // namespace towline::test
