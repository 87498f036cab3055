#include <fmt/format.h>

#include <fstream>

#include "content/defs/catalog.hpp"
#include "content/schema/shared_map.hpp"
#include "core/hash.hpp"
#include "core/random.hpp"
#include "game/game.hpp"
#include "game/scenario_host.hpp"
#include "persist/json_forms.hpp"
#include "persist/json_text.hpp"
#include "persist/save_list.hpp"
#include "sim/state/world.hpp"
#include "support.hpp"

// These test what keeps a large universe and a long career quick, by comparing each with the plain way.
namespace towline::test {
namespace {

std::map<std::string, int> contents_of(const SharedMap<int>& shared) {
  std::map<std::string, int> contents;
  for (const auto& [key, value] : shared) {
    EXPECT_TRUE(contents.empty() || contents.rbegin()->first < key) << key << " is out of order";
    contents[key] = shared.at(key);
    EXPECT_EQ(contents[key], value);
  }
  EXPECT_EQ(shared.size(), contents.size());
  return contents;
}

TEST(SharedMaps, HoldWhatAMapDoesAndACopyNeverChanges) {
  Random random{3};
  SharedMap<int> shared;
  std::map<std::string, int> plain;
  std::vector<std::pair<SharedMap<int>, std::map<std::string, int>>> copies;
  for (int step = 0; step < 3000; ++step) {
    const std::string key = std::to_string(random.up_to(200));
    if (random.up_to(2) == 0) {
      shared.erase(key);
      plain.erase(key);
    } else {
      shared.set(key, step);
      plain[key] = step;
    }
    ASSERT_EQ(shared.contains(key), plain.contains(key));
    if (step % 50 == 0) copies.emplace_back(shared, plain);
  }
  for (const auto& [copy, expected] : copies) EXPECT_EQ(contents_of(copy), expected);
}

/// Says all that an atlas knows. The names show a lane or a port that still holds a system as it was before a change.
std::string told_by(const Atlas& atlas) {
  std::string told;
  const auto tell = [&](const std::vector<Lane>& lanes) {
    for (const Lane& lane : lanes) told += fmt::format(" {} {} {},", lane.to->name, lane.beacon.x, lane.beacon.y);
  };
  for (const auto& [id, page] : atlas.pages) {
    told += fmt::format("\n{} {} reaches {}:", id, page.system->name, atlas.jumps_from(*page.system)->size());
    tell(page.lanes);
    tell(page.all_lanes);
  }
  for (const auto& [id, port] : atlas.ports)
    told += fmt::format("\n{} in {} has {}", id, port.system->name, port.port().tags.size());
  return told;
}

TEST(Atlases, OneThatIsKeptUpThroughChangesIsTheSameAsOneMadeAtLoading) {
  const Loaded loaded;
  Game game(loaded.data, {.threads = 1});
  const auto run = [&](const std::string& lua) { run_scenario({"test.lua", lua}, *game.data(), host_for(game)); };
  run("game.new()");
  std::set<std::string> seen;
  for (const char* change : {
           R"(world.change("tithe", { name = "Tenth", links = { "verge", "alder" } }))",
           R"(world.change("alder", { pos = { -30, 17 } }))",
           R"(world.change("tithe", { stations = { annex = { name = "Annex", pos = { 3000, 0 }, port = {} } } }))",
           R"(world.change("tithe", { hidden = true }))",
           R"(world.change("verge", { name = "Brink" }))",
           R"(world.change("tithe", { hidden = false, links = { "alder" } }))",
           R"(world.change("tithe", { stations = { annex = { port = { tags = { "new" } } } } }))",
       }) {
    run(change);
    Game resumed(loaded.data, {.threads = 1});
    resumed.load(decode_save(game.encode("changed"), "changed.json", loaded.data.catalog));
    const std::string told = told_by(game.world().catalog->atlas);
    EXPECT_EQ(told, told_by(resumed.world().catalog->atlas)) << change;
    EXPECT_TRUE(seen.insert(told).second) << change << " changed nothing";
  }
}

TEST(JsonTexts, AreWhatTheLibraryWritesButForTheirLayout) {
  const std::string awkward = "\"Zoë\" \\ \n\t\x01\x7f \U0001F680";
  const std::vector<double> numbers{0, -0.0, 1, 0.1, 1e15, 1e16, 1e21, 1e-4, 1e-5, -123456.789, 5e-324, 1.7e308};
  const Json expected{{"text", awkward}, {"least", INT64_MIN}, {"most", UINT64_MAX}, {"numbers", numbers}};
  for (const bool is_laid_out : {false, true}) {
    JsonText json;
    json.is_laid_out = is_laid_out;
    json.open(JsonText::Kind::kObject);
    json.key("text");
    json.string(awkward);
    json.key("least");
    json.whole(std::int64_t{INT64_MIN});
    json.key("most");
    json.whole(std::uint64_t{UINT64_MAX});
    json.key("numbers");
    json.open(JsonText::Kind::kList);
    for (const double number : numbers) {
      json.item();
      json.number(number);
    }
    json.close();
    json.close();
    EXPECT_EQ(Json::parse(json.text), expected);
    EXPECT_EQ(json.hash_from(0), hash_of(expected.dump()));
    EXPECT_EQ(json.text.find('\n') != std::string::npos, is_laid_out);
  }
}

TEST(SaveLists, CheckAllOfASaveWithoutBuildingItsTree) {
  const Loaded loaded;
  Game game(loaded.data, {.threads = 1});
  run_scenario({"test.lua", R"(game.new({ pilot = [[A "b\" \\]] }))"}, *game.data(), host_for(game));
  const std::string text = game.encode("whole");
  const std::size_t before = allocations_so_far();
  EXPECT_EQ(decode_info(text, "whole.json").pilot, R"(A "b\" \\)");
  EXPECT_LT(allocations_so_far() - before, 500);
  EXPECT_EQ(decode_info(Json::parse(text).dump(1), "laid out anew.json").slot, "whole");
  for (std::size_t at = text.find("\"about\""); at < text.size(); at += 4999) {
    std::string damaged = text;
    damaged[at] = damaged[at] == '7' ? '8' : '7';
    if (Json::parse(damaged, nullptr, false) == Json::parse(text)) continue;
    EXPECT_THROW(decode_info(damaged, "damaged.json"), Fault) << at;
  }
}

TEST(SaveLists, ReadEverySaveAndSayWhyOneCannotBe) {
  const Loaded loaded;
  const Scratch scratch;
  ASSERT_EQ(play(loaded, R"(
    for slot, name in ipairs({ "Ada", "Ada", "Bo" }) do
      game.new({ pilot = name })
      game.save("slot " .. slot)
      game.save("again " .. slot)
    end)",
                 scratch.path),
            "");
  std::vector<std::filesystem::path> files = SaveFolder(scratch.path).files();
  std::ofstream(files.emplace_back(scratch.path / "torn.json")) << "{\"format\": \"towl";
  SaveList list(files);
  list.look_at(files.size() - 1);
  list.wait_for_all();
  ASSERT_GE(files.size(), 7);
  for (std::size_t i = 0; i + 1 < files.size(); ++i)
    EXPECT_EQ(list.entry(i)->info.value_or(SaveInfo{}).slot, read_save_info(files[i]).slot);
  EXPECT_FALSE(list.entry(files.size() - 1)->info);
  EXPECT_NE(list.entry(files.size() - 1)->cause, "");
  EXPECT_TRUE(list.is_name_shared("Ada"));
  EXPECT_FALSE(list.is_name_shared("Bo"));
}

}  // namespace
}  // namespace towline::test
