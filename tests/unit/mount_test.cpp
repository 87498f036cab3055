// The files of mods, and what the system offers for them. The tests of `Mount` are run on both mounts.
#include "files/mount.hpp"

#include <gmock/gmock.h>

#include <fstream>

#include "files/archive.hpp"
#include "files/os.hpp"
#include "persist/save_folder.hpp"
#include "support.hpp"
#include "waiting.hpp"

namespace towline::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

std::string fault_of(const std::function<void()>& work) {
  try {
    work();
  } catch (const Fault& fault) {
    return to_string(fault.diagnostic());
  }
  return "";
}

TEST(Mount, AFolderAndAZipGiveTheSameFilesAndNothingOutsideThem) {
  const Files files{{"mod.lua", "top"}, {"ships/Skiff.lua", std::string("a\r\n\0\x1a", 5)}, {"lib/船/é.lua", ""}};
  Scratch scratch;
  scratch.write("", {{"secret", "x"}});
  const std::string zip = (scratch.path / "мод.zip").string();
  write_zip(zip, {files.begin(), files.end()});
  for (const std::string& path : {scratch.write("мод 🚢", files), zip}) {
    SCOPED_TRACE(path);
    EXPECT_EQ(fs::path(path).string(), path);
    const MountedMod mod(fs::canonical(path), path);
    EXPECT_THAT(mod.names_in(""), UnorderedElementsAre("mod.lua", "ships", "lib"));
    EXPECT_THAT(mod.names_in("lib/船"), UnorderedElementsAre("é.lua"));
    for (const auto& [name, bytes] : files) {
      EXPECT_TRUE(mod.is_file(name) && !mod.is_folder(name)) << name;
      EXPECT_EQ(mod.read(name, {}), bytes);
    }
    EXPECT_TRUE(mod.is_folder("lib/船") && !mod.is_file("lib/船"));
    for (const char* name : {"ships/skiff.lua", "SHIPS/Skiff.lua", "../secret", "ships/../mod.lua", "./mod.lua",
                             "ships\\Skiff.lua", "mod.lua/x", "mod.lua.", "mod.lua::$DATA", "NUL", "lib/con.lua"}) {
      EXPECT_FALSE(mod.is_file(name) || mod.is_folder(name)) << name;
      EXPECT_THAT(mod.names_in(name), IsEmpty()) << name;
      EXPECT_THAT(fault_of([&] { (void)mod.read(name, {"here"}); }), HasSubstr("here: error: cannot open the file"));
    }
  }
}

TEST(Mount, AZipCanBeReplacedWhileItIsInUseAndADamagedOneIsRefused) {
  const Scratch scratch;
  const std::string zip = (scratch.path / "mod.zip").string();
  write_zip(zip, {{"mod.lua", "first"}, {"large", std::string(kMaxFileSize + 1, 'x')}});
  const MountedMod mod(zip, zip);
  write_whole(zip, read_file(zip).substr(0, 100));
  EXPECT_EQ(mod.read("mod.lua", {}), "first");
  EXPECT_THAT(fault_of([&] { (void)mod.read("large", {}); }), HasSubstr("larger than the limit of 32 MiB"));
  EXPECT_THAT(fault_of([&] { const MountedMod again(zip, zip); }), HasSubstr("the zip is damaged"));
}

#ifndef _WIN32
TEST(Mount, NamesThatWindowsCannotHoldGetAWarning) {
  EXPECT_THAT(
      Loaded({{{"lib/Aux.lua", ""}, {"lib/Rope.lua", ""}, {"lib/rope.lua", ""}, {"lib/auxiliary.lua", ""}}}).faults,
      UnorderedElementsAre(HasSubstr("Aux.lua: warning: Windows cannot have a file of this name"),
                           HasSubstr("rope.lua: warning: Windows cannot tell this file from lib/Rope.lua")));
}
#endif

TEST(System, ASlotNamedAsADeviceOrInAnotherCaseHasSavesOfItsOwn) {
  const Loaded loaded;
  const fs::path saves = loaded.scratch.path / "保存";
  EXPECT_EQ(play(loaded, R"(local slots = { "CON", "con", "com1 ", "Ada", "ada" }
    game.new{}
    for _, slot in ipairs(slots) do player.pay(1) game.save(slot) end
    for _, slot in ipairs(slots) do game.load(slot) print(player.credits % 10) end)",
                 saves),
            "1\n2\n3\n4\n5\n");
  for (const fs::path& file : SaveFolder(saves).files()) EXPECT_FALSE(is_device_name(file.filename().string())) << file;
#ifndef _WIN32
  fs::rename(SaveFolder(saves).files("CON").at(0), saves / "CON.000001.json");
  EXPECT_EQ(play(loaded, "game.load('CON') print(player.credits % 10)", saves), "1\n") << "as 0.1 named it";
#endif
}

TEST(System, AFileIsReplacedWholeAndEachWriteChangesItsStamp) {
  const Scratch scratch;
  const fs::path file = scratch.path / "ملف.json";
  write_whole(file, "one\n");
  const std::uint64_t first = stamp_of(scratch.path);
  fs::last_write_time(file, fs::last_write_time(file) - std::chrono::seconds(5));
  const std::uint64_t earlier = stamp_of(scratch.path);
  write_whole(file, "two\n");
  EXPECT_EQ(read_file(file), "two\n");
  EXPECT_NE(earlier, first);
  EXPECT_NE(stamp_of(scratch.path), earlier);
  EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path), {}), 1);
  EXPECT_THAT(fault_of([&] { write_whole(scratch.path / "absent" / "file", ""); }), HasSubstr("cannot write the file"));
}

TEST(System, AWatchSeesAWriteDeepInItsFolderAndNotARead) {
  Scratch scratch;
  const std::string folder = scratch.write("base", {{"ships/small/skiff.lua", "one"}});
  const FolderWatch watch(folder);
  EXPECT_EQ(read_file(folder + "/ships/small/skiff.lua"), "one");
  EXPECT_FALSE(watch.has_changed());
  scratch.write("base", {{"ships/small/skiff.lua", "two"}});
  EXPECT_TRUE(eventually("the watch to see the write", [&] { return watch.has_changed(); }));
}

TEST(System, ALockHasOneHolderAtATime) {
  const Scratch scratch;
  {
    const FileLock first(scratch.path / ".lock");
    EXPECT_TRUE(first.held());
    EXPECT_FALSE(FileLock(scratch.path / ".lock").held());
  }
  EXPECT_TRUE(FileLock(scratch.path / ".lock").held());
}

}  // namespace
}  // namespace towline::test
