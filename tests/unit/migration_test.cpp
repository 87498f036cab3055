#include <fstream>

#include "fixtures.hpp"
#include "persist/migrations/editing.hpp"
#include "persist/replay_file.hpp"
#include "persist/save_folder.hpp"
#include "persist/settings.hpp"
#include "support.hpp"

namespace towline::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Migrations : public testing::Test {
 protected:
  static Json save_of_format_1() {
    return Json::parse(read_file(fixtures_folder() / "saves-1/saves/towing.000002.json"));
  }

  /// As a player who edits a save is told to leave it.
  static Json editable_save() {
    Json save = save_of_format_1();
    save.erase("checksum");
    return save;
  }

  [[nodiscard]] SavedGame decode(const Json& save) const {
    return decode_save(save.dump(), "old.json", loaded_.data.catalog);
  }

  [[nodiscard]] std::string refusal_of(const Json& save) const {
    try {
      static_cast<void>(decode(save));
      return "";
    } catch (const Fault& fault) {
      return fault.what();
    }
  }

  Loaded loaded_;
};

// tests/commands/old_saves_test.sh does the same for the archive of mission saves, where any warning is a failure.
TEST_F(Migrations, EveryOldFileIsReadWithNoKeyUnknownOrMissing) {
  int saves = 0;
  int replays = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(fixtures_folder())) {
    const std::filesystem::path& file = entry.path();
    if (file.parent_path().filename() == "saves") {
      EXPECT_EQ(to_string(read_save(file, loaded_.data.catalog).keys), "") << file;
      ++saves;
    } else if (file.extension() == ".replay") {
      const Replay replay = read_replay(file, loaded_.data.catalog);
      EXPECT_TRUE(replay.ended && !replay.damage) << file;
      EXPECT_EQ(to_string(replay.keys), "") << file;
      for (const ReplayEntry& line : replay.entries) {
        if (line.save.empty()) continue;
        EXPECT_EQ(to_string(decode_save(line.save, "", loaded_.data.catalog).keys), "") << file;
      }
      ++replays;
    }
  }
  EXPECT_GE(saves, 14);
  EXPECT_GE(replays, 2);

  Diagnostics faults;
  EXPECT_EQ(decode_settings(read_file(fixtures_folder() / "settings-1/settings.json"), "", faults).scale, 150);
  EXPECT_TRUE(faults.sorted().empty());
}

TEST_F(Migrations, TheChecksumIsOfTheSaveAsItWasWritten) {
  Json save = save_of_format_1();
  EXPECT_EQ(refusal_of(save), "");
  save["game"]["world"]["ships"][0]["beaten"] = true;
  EXPECT_THAT(refusal_of(save), HasSubstr("does not match its checksum"));
}

TEST_F(Migrations, AScriptsOwnKeysAreNotRenamed) {
  Json save = editable_save();
  save["game"]["world"]["ships"][0]["briefing"] = Json::parse(R"({"named": [["keeper", "aside"]]})");
  const Value memory = decode(save).world.ships[0].pilotage->initial_memory;
  ASSERT_EQ(memory.members.size(), 1);
  EXPECT_EQ(memory.members[0].key, "keeper");
  EXPECT_EQ(memory.members[0].text, "aside");
}

TEST_F(Migrations, AnEditedSaveOpensWithAWarningThatNamesItsUnknownAndMissingKeys) {
  Json save = editable_save();
  rename_key(save, "game.world.career", "credits", "credit");
  save["game"]["world"]["ships"][1].erase("temper");
  save["note"] = "mine";
  const SavedGame saved = decode(save);
  EXPECT_THAT(saved.keys.unknown, ElementsAre("note", "world.career.credit"));
  EXPECT_THAT(saved.keys.missing, ElementsAre("world.career.credits", "world.ships.aggro"));

  const Scratch scratch;
  std::ofstream(scratch.path / "edited.json") << save;
  EXPECT_EQ(play(loaded_, "game.load('edited'); print(player.credits)", scratch.path),
            "edited.json: warning: in this save, unknown keys are ignored: 'note', 'world.career.credit'; "
            "missing keys take their defaults: 'world.career.credits', 'world.ships.aggro'\n0\n");
}

TEST_F(Migrations, AMissingColumnOfBodiesIsRefusedByNameAndAStepCanAddIt) {
  Json save = editable_save();
  save["game"]["world"]["bodies"].erase("stabilization");
  EXPECT_THAT(refusal_of(save), HasSubstr("'world.bodies.stabilization'"));
  add_body_column(save, "stabilization", 3.0);
  EXPECT_EQ(refusal_of(save), "");
  EXPECT_EQ(save["game"]["world"]["bodies"]["stabilization"].back(), 3.0);
}

TEST_F(Migrations, APartOfTheWrongTypeIsAFaultAndNeverAnotherException) {
  for (const char* part : {"/about", "/about/slot", "/game", "/game/world", "/game/world/ships", "/game/world/ships/0",
                           "/game/world/bodies", "/game/world/random", "/game/world/random/state", "/game/world/career",
                           "/game/world/career/name", "/game/world/career/journal/missions"}) {
    for (const char* wrong : {"true", "[[]]", "-1.5"}) {
      Json save = editable_save();
      save[Json::json_pointer(part)] = Json::parse(wrong);
      EXPECT_THAT(refusal_of(save), HasSubstr("the save is damaged")) << part << " = " << wrong;
    }
  }
}

TEST(MigrationChain, TheGamepadsSettingsComeWithFormatThree) {
  Diagnostics faults;
  EXPECT_EQ(read_settings(fixtures_folder() / "settings-2/settings.json", faults).dead_zone, 25);
  EXPECT_EQ(read_settings(fixtures_folder() / "settings-3/settings.json", faults),
            (Settings{.dead_zone = 30, .rumble = 75}));
  EXPECT_EQ(faults.sorted().size(), 0);
}

TEST(MigrationChain, SettingsGoThroughEachStepFromTheirOwnVersionOn) {
  const std::array<MigrationStep, 2> steps{[](Json& json) { rename_key(json, "", "loudness", "level"); },
                                           [](Json& json) { rename_key(json, "", "level", "volume"); }};
  Diagnostics faults;
  const auto volume_in = [&](const char* text) { return decode_settings(text, "settings.json", faults, steps).volume; };
  EXPECT_EQ(volume_in(R"({"version": 1, "loudness": 11})"), 11);
  EXPECT_EQ(volume_in(R"({"version": 2, "loudness": 11, "level": 22})"), 22);
  EXPECT_EQ(volume_in(R"({"version": 3, "level": 22, "volume": 33})"), 33);
  EXPECT_EQ(volume_in(R"({"version": 4, "volume": 44})"), 44);
  EXPECT_THAT(faults.sorted().back().message, HasSubstr("from a newer version"));
}

TEST(MigrationChain, AnUnknownSettingIsNamedAndTheRestAreUsed) {
  const Scratch scratch;
  std::ofstream(scratch.path / "settings.json") << R"({"version": 1, "volum": 5, "scale": 150})";
  Diagnostics faults;
  EXPECT_EQ(read_settings(scratch.path / "settings.json", faults).scale, 150);
  EXPECT_EQ(faults.sorted().at(0).message, "in the settings file, unknown keys are ignored: 'volum'");
}

}  // namespace
}  // namespace towline::test
