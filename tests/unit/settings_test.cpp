#include "persist/settings.hpp"

#include <algorithm>
#include <fstream>

#include "support.hpp"

namespace towline::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

/// A user's folder with the mods "boats" and "boats2" installed.
class SettingsFile : public testing::Test {
 protected:
  SettingsFile() { scratch.write("mods", {{"boats/mod.lua", ""}, {"boats2/mod.lua", ""}}); }

  Settings read(const std::string& text) {
    std::ofstream(file, std::ios::binary) << text;
    Diagnostics faults;
    Settings settings = read_settings(file, faults);
    warnings.clear();
    for (const Diagnostic& fault : faults.sorted()) warnings.push_back(to_string(fault));
    EXPECT_FALSE(faults.has_errors());
    EXPECT_EQ(read_file(file), text);
    return settings;
  }

  Scratch scratch;
  std::filesystem::path file = scratch.path / "settings.json";
  std::vector<std::string> warnings;
};

TEST_F(SettingsFile, WhatIsWrittenReadsBackWithNoWarningAndNeedsNoCopy) {
  const Settings chosen{.scale = 150, .language = "fr", .keys = {{"fire", {"K"}}}, .mods = {{"é.zip", false}}};
  write_settings(file, chosen);
  write_settings(file, chosen);
  EXPECT_EQ(read(read_file(file)), chosen);
  EXPECT_THAT(warnings, ElementsAre());
  EXPECT_FALSE(std::filesystem::exists(file.string() + ".bad"));
}

TEST_F(SettingsFile, ASlipIsNamedByItsLineAndCostsNoOtherSetting) {
  for (const std::string slip :
       {R"("calm": true,,)", R"("calm": true "vsync": true,)", R"("calm": tru,)", R"("calm": "yes",)", R"(calm: true,)",
        R"('calm': true,)", R"("clam": true,)", "// Quiet.", R"("language": "fr,)", R"("calm":,)", R"("scale": 1.5,)",
        R"("keys": [{"action": 3}],)", R"("keys": [}],)", R"("calm" true,)"}) {
    const Settings settings = read("{\"version\": 1, \"volume\": 11,\n" + slip +
                                   "\n\"music_volume\": 22, \"mods\": [{\"path\": \"boats\", \"enabled\": false}]}");
    EXPECT_EQ(settings.volume, 11) << slip;
    EXPECT_EQ(settings.music_volume, 22) << slip;
    EXPECT_THAT(settings.mods, ElementsAre(ModChoice{"boats", false})) << slip;
    EXPECT_THAT(warnings, Contains(HasSubstr("settings.json:2: warning"))) << slip;
  }
}

TEST_F(SettingsFile, AModStaysOffWhateverHappensToItsEntry) {
  for (const std::string mods :
       {R"("mods": [{"path": "boats", "enabled": false},],})", R"("mods": [{"path": "boats", "enabled": flase}]})",
        R"("mods": [{"path": "boats", "enabld": false}]})", R"("mods": [{"pth": "boats", "enabled": false}]})",
        R"("mod": [{"path": "boats", "enabled": false}]})", R"("mods": {"path": "boats", "enabled": false}})",
        R"("mods": [{"path": "boats, "enabled": false}]})", R"("mods": [{"path": "boats", "enabled": false)",
        R"("mods": [{"path": "boats", "enab)", R"("mods": [{"path": "boats",)",
        R"("mods": [{"path": "boats", "enabled": }]})"}) {
    const Settings settings = read(R"({"version": 1, )" + mods);
    EXPECT_THAT(settings.mods, Contains(ModChoice{"boats", false})) << mods;
    EXPECT_EQ(std::ranges::count(settings.mods, "boats2", &ModChoice::path), 0) << mods;
    EXPECT_FALSE(warnings.empty()) << mods;
  }
}

TEST_F(SettingsFile, AFaultyOneIsCopiedBeforeItIsWrittenOver) {
  int number = 0;
  for (const std::string& text :
       std::vector<std::string>{"", "[]", R"({"version": 99, "later": 1})", std::string(5000, '[')}) {
    EXPECT_EQ(read(text), Settings{});
    write_settings(file, {.volume = 5});
    ++number;
    EXPECT_EQ(read_file(file.string() + ".bad" + (number > 1 ? std::to_string(number) : "")), text);
  }
}

}  // namespace
}  // namespace towline::test
