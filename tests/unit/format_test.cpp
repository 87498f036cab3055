#include <fmt/format.h>
#include <fmt/ranges.h>

#include <fstream>
#include <set>

#include "fixtures.hpp"
#include "persist/json_forms.hpp"
#include "support.hpp"

// The keys of each version of each format are committed in tests/fixtures/formats, so that none changes unnoticed.
namespace towline::test {
namespace {

/// Lists every key path and enumeration name under a type, by following the `fields` lists. It goes by types and not by
/// values, so it also reaches inside lists that are empty and records that are absent.
class KeyLister {
 public:
  std::set<std::string> lines;

  template <class T>
  void list(const std::string& path, std::type_identity<T> /*type*/) {
    if constexpr (std::is_enum_v<T>) {
      for (const std::string_view name : names_for(T{})) lines.insert(fmt::format("{} = {}", path, name));
    } else if constexpr (constexpr const char* kLeaf = leaf_name<T>(); kLeaf[0] != '\0') {
      lines.insert(fmt::format("{}: {}", path, kLeaf));
    } else {
      lines.insert(path + ": record");
      T record{};
      auto visit = [&]<class Member>(const char* name, Member& /*member*/) {
        list(path + "." + name, std::type_identity<Member>());
      };
      fields(record, visit);
    }
  }

  template <class T>
  void list(const std::string& path, std::type_identity<std::vector<T>> /*type*/) {
    list(path + "[]", std::type_identity<T>());
  }

  template <class T>
  void list(const std::string& path, std::type_identity<Part<T>> /*type*/) {
    list(path + "?", std::type_identity<T>());
  }

  template <class T>
  void list(const std::string& path, std::type_identity<std::optional<T>> /*type*/) {
    list(path + "?", std::type_identity<T>());
  }

  template <class Tag>
  void list(const std::string& path, std::type_identity<Id<Tag>> /*type*/) {
    lines.insert(path + ": id");
  }

  template <class Def>
  void list(const std::string& path, std::type_identity<std::shared_ptr<const Def>> /*type*/) {
    lines.insert(fmt::format("{}: one of {}", path, Def::kFolder));
  }

  /// A text holds other texts, so its keys are listed once, under a path of their own.
  void list(const std::string& path, std::type_identity<Text> text) {
    lines.insert(path + ": text");
    if (!lines.contains("text: record")) list<Text>("text", text);
  }

 private:
  /// Empty for a type that is written as its `fields`.
  template <class T>
  static constexpr const char* leaf_name() {
    if (std::is_same_v<T, bool>) return "flag";
    if (std::is_integral_v<T>) return "integer";
    if (std::is_same_v<T, double>) return "number";
    if (std::is_same_v<T, std::string>) return "string";
    if (std::is_same_v<T, Vec2>) return "vector";
    if (std::is_same_v<T, Value>) return "table";
    if (std::is_same_v<T, SavedValue>) return "script value";
    if (std::is_same_v<T, KeyValue>) return "script key and value";
    return "";
  }
};

std::filesystem::path format_file(const char* format, int version) {
  return fixtures_folder() / "formats" / fmt::format("{}-{}.txt", format, version);
}

void expect_committed_keys(const char* format, int version, const KeyLister& keys) {
  for (int earlier = 1; earlier < version; ++earlier)
    EXPECT_TRUE(exists(format_file(format, earlier))) << format_file(format, earlier) << " must be kept";

  const std::filesystem::path file = format_file(format, version);
  std::set<std::string> committed;
  std::ifstream input(file);
  for (std::string line; std::getline(input, line);) committed.insert(line);
  if (committed == keys.lines) return;

  const std::filesystem::path fresh = std::filesystem::temp_directory_path() / ("towline-" + file.filename().string());
  std::ofstream(fresh) << fmt::format("{}\n", fmt::join(keys.lines, "\n"));
  if (committed.empty()) FAIL() << "Version " << version << " has no list of keys. Copy " << fresh << " to " << file;
  std::string changes;
  for (const std::string& line : committed) changes += keys.lines.contains(line) ? "" : "- " + line + "\n";
  for (const std::string& line : keys.lines) changes += committed.contains(line) ? "" : "+ " + line + "\n";
  FAIL() << fmt::format(
      "The keys of the {0} format have changed, but its version is still {1}:\n{2}"
      "Do not edit {3}. Write src/persist/migrations/{0}_{1}_to_{4}.cpp, add it to list.hpp there, and run this test "
      "again. docs/saves.md has the details.",
      format, version, changes, file.string(), version + 1);
}

TEST(Formats, TheKeysOfASaveAreThoseOfItsVersion) {
  KeyLister keys;
  keys.list("about", std::type_identity<SaveInfo>());
  keys.list("game.world", std::type_identity<World>());
  keys.list("game.scripts", std::type_identity<ScriptState>());
  expect_committed_keys("save", kSaveVersion, keys);
}

TEST(Formats, TheKeysOfAReplayAreThoseOfItsVersion) {
  KeyLister keys;
  keys.list("header", std::type_identity<ReplayOrigin>());
  Command::for_each_kind(
      [&]<class Kind>(std::type_identity<Kind> kind) { keys.list(fmt::format("command {}", Kind::kForm[0]), kind); });
  expect_committed_keys("replay", kReplayVersion, keys);
}

TEST(Formats, TheKeysOfTheSettingsAreThoseOfTheirVersion) {
  KeyLister keys;
  keys.list("settings", std::type_identity<Settings>());
  expect_committed_keys("settings", kSettingsVersion, keys);
}

}  // namespace
}  // namespace towline::test
