#include <fmt/format.h>

#include <map>
#include <set>

#include "core/strings.hpp"
#include "fixtures.hpp"
#include "game/game.hpp"
#include "support.hpp"

// No career's saves may push out another's, and no kind of save may push out another kind.
namespace towline::test {
namespace {

namespace fs = std::filesystem;

class CareerFiles : public testing::Test {
 protected:
  /// The name and text of every file in the folder.
  [[nodiscard]] std::map<fs::path, std::string> contents() const {
    std::map<fs::path, std::string> files;
    for (const fs::path& file : saves_.files()) files[file] = read_file(file);
    return files;
  }

  void expect_intact(const std::map<fs::path, std::string>& before) const {
    for (const auto& [file, text] : before) EXPECT_TRUE(exists(file) && read_file(file) == text) << file;
  }

  /// Saves more often than a slot keeps: automatically, under the pilot's name, and under each of `slots`.
  static void save_often(Game& game, const std::vector<std::string>& slots = {}) {
    for (std::size_t i = 0; i < SaveFolder::kKept + 2; ++i) {
      EXPECT_TRUE(game.autosave());
      game.save(game.world().career->name);
      for (const std::string& slot : slots) game.save(slot);
    }
  }

  [[nodiscard]] CareerId career_of_newest() const { return read_save_info(saves_.files().at(0)).career.value(); }

  Loaded loaded_;
  Scratch scratch_;
  SaveFolder saves_{scratch_.path};
  Game game_{loaded_.data, {.saves = saves_}};
};

TEST_F(CareerFiles, ANewPilotNeverRemovesAnothersWhateverTheirNamesAndSeeds) {
  for (const char* name : {"Ada", "Ada (in port)", "Ada", "ada"}) {
    const std::map<fs::path, std::string> before = contents();
    game_.submit(BeginCareer{{name}});
    save_often(game_, {"shared"});
    expect_intact(before);
    EXPECT_EQ(saves_.files().size(), before.size() + 3 * SaveFolder::kKept) << name;
  }
  std::set<std::string> without_case;
  for (const fs::path& file : saves_.files()) EXPECT_TRUE(without_case.insert(lower_case(file.string())).second);
}

TEST_F(CareerFiles, AGameWithNoCareerRemovesOnlyItsOwnKind) {
  game_.submit(BeginCareer{{"Ada"}});
  game_.save("s");
  const std::map<fs::path, std::string> before = contents();
  Game empty(loaded_.data, {.saves = saves_});
  for (int i = 0; i < 8; ++i) empty.save("s");
  expect_intact(before);
  EXPECT_EQ(saves_.files("s").size(), 1 + SaveFolder::kKept);
}

TEST_F(CareerFiles, ManualSavesAndAutosavesOfOneSlotAreKeptApart) {
  game_.submit(BeginCareer{{"Ada"}});
  save_often(game_, {"Ada (in port)"});
  std::map<bool, std::size_t> counts;
  for (const fs::path& file : saves_.files("Ada (in port)")) ++counts[read_save_info(file).autosave];
  EXPECT_EQ(counts[true], SaveFolder::kKept);
  EXPECT_EQ(counts[false], SaveFolder::kKept);
}

TEST_F(CareerFiles, AFileIsNotRemovedOnTheStrengthOfItsName) {
  game_.submit(BeginCareer{{"ada"}});
  game_.save("ada");
  const fs::path others = saves_.files().at(0);
  game_.submit(BeginCareer{{"Ada"}});
  game_.save("Ada");
  const fs::path disguised = saves_.files().at(0);
  fs::rename(others, disguised);
  save_often(game_);
  EXPECT_EQ(read_save_info(disguised).pilot, "ada");
}

TEST_F(CareerFiles, TheIdentityOutlastsLoadsAndReloadsAndIsNoPartOfTheHash) {
  game_.submit(BeginCareer{{"Ada"}});
  game_.save("first");
  const CareerId first = career_of_newest();

  Game twin(loaded_.data, {.saves = saves_});
  twin.submit(BeginCareer{{"Ada"}});
  twin.save("twin");
  EXPECT_NE(career_of_newest(), first);
  EXPECT_EQ(twin.digest(), game_.digest());

  twin.load("first");
  twin.adopt(twin.data());
  EXPECT_FALSE(twin.submit(BeginCareer{{" "}}).refusal.empty());
  twin.save("later");
  EXPECT_EQ(career_of_newest(), first);
}

TEST_F(CareerFiles, AFileIsFoundByItsNameWithOrWithoutItsSeries) {
  game_.submit(BeginCareer{{"Ada"}});
  game_.save("s");
  const fs::path file = saves_.files().at(0);
  game_.save("s");
  EXPECT_EQ(saves_.read(file.filename().string(), loaded_.data.catalog).file, file);
  EXPECT_EQ(saves_.read("s.000002.json", loaded_.data.catalog).file, file);
}

TEST_F(CareerFiles, AnOldFolderKeepsEveryFileAndEachPilotIsOneCareer) {
  fs::copy(fixtures_folder() / "saves-0.1/pilots/saves", scratch_.path);
  const std::map<fs::path, std::string> before = contents();
  for (const char* slot : {"Ada", "Ada (in port) (in port)"}) {
    game_.load(slot);
    save_often(game_, {"before the jump", "Ada (in port)"});
  }
  expect_intact(before);

  std::map<std::string, std::set<std::uint32_t>> numbers;
  for (const fs::path& file : saves_.files()) {
    const SaveInfo info = read_save_info(file);
    numbers[info.pilot].insert(info.career.value().number);
  }
  EXPECT_EQ(numbers["Ada"].size(), 1);
  EXPECT_EQ(numbers["Ada (in port)"].size(), 1);
  EXPECT_NE(numbers["Ada"], numbers["Ada (in port)"]);
}

TEST_F(CareerFiles, OldPilotsOfOneNameAreToldApartByTheirSeeds) {
  const auto number_in = [](const char* file, const std::string& name) {
    std::string text = read_file(fixtures_folder() / "saves-0.1/pilots/saves" / file);
    const std::size_t checksum = text.find("\"checksum\"");
    text.erase(checksum, text.find('\n', checksum) - checksum);
    const std::string field = fmt::format(R"("name": "{}")", name);
    return decode_info(text.replace(text.find(field), field.size(), R"("name": "Bo")"), file).career.value().number;
  };
  EXPECT_EQ(number_in("Ada.000002.json", "Ada"), number_in("Ada (in flight).000004.json", "Ada"));
  EXPECT_NE(number_in("Ada.000002.json", "Ada"), number_in("Ada (in port).000006.json", "Ada (in port)"));
}

TEST_F(CareerFiles, OldCareersThatCannotBeToldApartStillNeverRemoveEachOthers) {
  fs::copy(fixtures_folder() / "saves-0.1/pilots/saves/Ada.000002.json", scratch_.path / "one.json");
  fs::copy(scratch_.path / "one.json", scratch_.path / "other.json");
  game_.load("one");
  save_often(game_);
  const std::map<fs::path, std::string> before = contents();
  game_.load("other");
  save_often(game_);
  expect_intact(before);
}

}  // namespace
}  // namespace towline::test
