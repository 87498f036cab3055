#include "files/disk.hpp"
#include "support.hpp"
#include "view/art/tracing.hpp"

namespace towline::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

std::string skiff(const std::string& extra = "") {
  return "return {\n  name = \"Skiff\",\n  mass = 40,\n  thrust = 6000,\n  speed = 300,\n  turn = 140,\n" + extra +
         "}\n";
}

std::string with(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

std::vector<std::string> faults_in(const std::string& text) { return Loaded({{{"ships/skiff.lua", text}}}).faults; }

TEST(Data, TheBaseGameHasNoFaults) { EXPECT_THAT(Loaded().faults, IsEmpty()); }

TEST(Data, FiveFieldsMakeAShip) {
  const Loaded loaded({{{"ships/skiff.lua", skiff()}}});
  ASSERT_THAT(loaded.faults, IsEmpty());
  const ShipDef& ship = loaded.ship("skiff");
  EXPECT_EQ(ship.mass, 40);
  EXPECT_EQ(ship.reverse_thrust, 3000);
  EXPECT_EQ(ship.strafe_thrust, 3000);
  EXPECT_EQ(ship.stabilization, 3);
  EXPECT_EQ(ship.radius, 20);
  EXPECT_EQ(ship.armour, 100);
}

TEST(Data, AMisspeltFieldIsOneFaultWithASuggestion) {
  EXPECT_THAT(faults_in(with(skiff(), "thrust", "thurst")),
              ElementsAre("a/ships/skiff.lua:4: error: unknown field 'thurst' (did you mean 'thrust'?)"));
}

TEST(Data, EveryFaultIsReportedAtOnce) {
  const Loaded loaded({{{"ships/one.lua",
                         "return {\n name = 5,\n mass = -1,\n thrust = '9 kN',\n turn = 0/0,\n integrator = 'eular',\n"
                         " nozzles = { main = {\n { at = { 0, 0 } },\n { at = { 9, 0 } },\n } },\n}"},
                        {"ships/two.lua", "\nreturn {{"}}});
  EXPECT_THAT(
      loaded.faults,
      ElementsAre(
          "a/ships/one.lua:1: error: missing field 'speed'",
          "a/ships/one.lua:2: error: 'name' must be text in quotes, but is 5",
          "a/ships/one.lua:3: error: 'mass' must be from 0.001 to 1e9 t, but is -1",
          "a/ships/one.lua:4: error: 'thrust' must be a number, with no quotes or unit, but is the text \"9 kN\"",
          "a/ships/one.lua:5: error: 'turn' must be from 0 to 3600 °/s, but is NaN",
          testing::AllOf(StartsWith("a/ships/one.lua:6:"), HasSubstr("did you mean 'euler'?")),
          StartsWith("a/ships/one.lua:9: error: 'nozzles.main[2].at' must be from -2 to 2"),
          StartsWith("a/ships/two.lua:2: error: ")));
}

TEST(Data, AFaultThatALibraryFindsIsPutOnTheCallersLine) {
  const auto faults_of = [](const std::string& fields) {
    return Loaded({{{"missions/c.lua",
                     "return require('tug_contracts').mission({\n rank = 'master', pull = 9, fee = 9,\n" + fields +
                         "})"}}})
        .faults;
  };
  const std::string loads = "loads = { { object = 'wreck_ferry', title = 'A', text = 'B' } },";
  EXPECT_THAT(faults_of(loads), IsEmpty());
  EXPECT_THAT(faults_of(loads + "grounds = { 'fogg' }"),
              ElementsAre(HasSubstr("c.lua:3: error: unknown ground 'fogg'")));
  EXPECT_THAT(faults_of(loads + "crow = 1"), ElementsAre(HasSubstr("c.lua:3: error: unknown field 'crow'")));
  EXPECT_THAT(faults_of(loads + "crew = -1"), ElementsAre(HasSubstr("c.lua:3: error: 'crew' in the contract must be")));
  EXPECT_THAT(faults_of("loads = { { object = 'wreck_fery', title = 'A', text = 'B' } }"),
              ElementsAre(HasSubstr("did you mean 'wreck_ferry'")));
}

TEST(Data, AModuleThatCouldNeverBeBuiltIsAFault) {
  EXPECT_THAT(
      Loaded({{{"modules/a.lua", "return { name = 'A', port = 'haven',\nafter = { 'b' } }"},
               {"modules/b.lua", "return { name = 'B', port = 'haven', after = { 'a' } }"},
               {"modules/c.lua", "return { name = 'C', port = 'haven', after = { 'a' }, object = 'site_shade' }"}}})
          .faults,
      ElementsAre(HasSubstr("a.lua:2: error: 'after' leads back to 'a'"), HasSubstr("leads back to 'b'"),
                  HasSubstr("'site_shade' is fixed")));
}

TEST(Data, MassAndThrustHaveLimits) {
  EXPECT_THAT(faults_in(with(skiff(), "40,\n  thrust", "0,\n  thrust")),
              ElementsAre(StartsWith("a/ships/skiff.lua:3: error: 'mass'")));
  EXPECT_THAT(faults_in(with(skiff(), "6000", "4e6")), IsEmpty());
  EXPECT_THAT(faults_in(with(skiff(), "6000", "4.1e6")), ElementsAre(HasSubstr("1e5 times the mass (4e6)")));
  EXPECT_THAT(faults_in(with(skiff(), "300", "math.huge")),
              ElementsAre(StartsWith("a/ships/skiff.lua:5: error: 'speed'")));
}

TEST(Data, LinesAreFoundHoweverTheTableIsBuilt) {
  EXPECT_THAT(faults_in("-- mass = 1\nlocal note = [[\nmass = 2 }]]\nlocal s = { name = 'mass = 3', thrust = 1, speed "
                        "= 1, turn = 1 }\n"
                        "s.mass = -1\nlocal other = { mass = 5 }\nreturn s"),
              ElementsAre(StartsWith("a/ships/skiff.lua:5: error: 'mass'")));
  EXPECT_THAT(faults_in("local function make(m)\n return { name = 'x', thrust = 1, speed = 1, turn = 1,\n mass = m "
                        "}\nend\nreturn make(-1)"),
              ElementsAre(StartsWith("a/ships/skiff.lua:3: error: 'mass'")));
  EXPECT_THAT(faults_in(skiff("  cargo = (function() local a, b = 1, 2; return a + b end)(),\n  [\"radius\"] = 0,\n")),
              ElementsAre(StartsWith("a/ships/skiff.lua:8: error: 'radius'")));
}

TEST(Data, SlipsAreNamedAndNeverMisread) {
  EXPECT_THAT(faults_in(with(skiff(), "mass = 40", "mass = 40,5")),
              ElementsAre(HasSubstr(":3: error: 5 has no field name (a decimal comma?")));
  EXPECT_THAT(faults_in(with(skiff(), "return ", "")), ElementsAre(HasSubstr("is 'return' missing")));
  EXPECT_THAT(faults_in(with(skiff(), "return", "local ship =")), ElementsAre(HasSubstr("must return a table")));
  EXPECT_THAT(faults_in(skiff("  mass = 50,\n")),
              ElementsAre("a/ships/skiff.lua:7: error: 'mass' is already given on line 3"));
  EXPECT_THAT(faults_in(skiff("  integrator = euler,\n")), ElementsAre(HasSubstr(":7: error: unknown name 'euler'")));
  EXPECT_THAT(faults_in(with(skiff(), "Skiff", "Sk\357ff")), ElementsAre(HasSubstr("error: the file is not UTF-8")));
  EXPECT_THAT(faults_in(with(skiff(), "\"Skiff\"", "“Skiff”")), ElementsAre(HasSubstr("a curly quote")));
  EXPECT_THAT(faults_in(skiff("  cargo = print,\n")), ElementsAre(HasSubstr("must be a number, but is a function")));
  EXPECT_THAT(faults_in("local t = {}; t.t = t; return t"), ElementsAre(HasSubstr("contain itself")));
}

TEST(Data, FilesLoadAsEditorsSaveThemWithTheRightLines) {
  const std::string faulty = with(skiff(), "300", "-1");
  std::string utf16 = "\xff\xfe";
  for (const char letter : faulty) utf16 += std::string{letter, '\0'};
  for (const std::string& text : {"\xef\xbb\xbf" + faulty, with(faulty, "\n", "\r\n"), with(faulty, "\n", "\r"), utf16,
                                  "#!/usr/bin/lua\n" + with(faulty, "{\n", "{")}) {
    EXPECT_THAT(faults_in(text), ElementsAre(StartsWith("a/ships/skiff.lua:5: error: 'speed'")));
  }
  EXPECT_THAT(Loaded({{{"ships/skiff.lua", skiff()},
                       {"ships/skiff.lua~", "?"},
                       {"ships/._skiff.lua", "?"},
                       {"ships/.DS_Store", "?"},
                       {"ships/skiff.lua.bak", "?"},
                       {"__MACOSX/ships/x.lua", "?"}}})
                  .faults,
              IsEmpty());
}

TEST(Data, AnImageNamedInTheWrongCaseGetsItsRealName) {
  EXPECT_THAT(Loaded({{{"ships/skiff.lua", skiff("  sprite = 'Tug.PNG',\n")}, {"gfx/tug.png", ""}}}).faults,
              ElementsAre("a/ships/skiff.lua:7: error: there is no image 'gfx/Tug.PNG' (did you mean 'gfx/tug.png'?)"));
}

TEST(BasedOn, PatchesComposeThenVariantsDeriveThenDefaultsFill) {
  const Loaded loaded({{{"ships/skiff.lua", skiff("  cargo = 9,\n")},
                        {"ships/racer.lua", "return { based_on = 'skiff', speed = 500 }"}},
                       {{"ships/skiff.lua", "return { based_on = 'skiff', thrust = 8000 }"}},
                       {{"ships/skiff.lua", "return { based_on = 'skiff', mass = 50 }"},
                        {"ships/racer.lua", "return { based_on = 'racer', cargo = false }"}}});
  ASSERT_THAT(loaded.faults, IsEmpty());
  const ShipDef& racer = loaded.ship("racer");
  EXPECT_EQ(racer.mass, 50);
  EXPECT_EQ(racer.speed, 500);
  EXPECT_EQ(racer.reverse_thrust, 4000);
  EXPECT_EQ(racer.cargo, 0);
  EXPECT_EQ(loaded.ship("skiff").cargo, 9);
}

TEST(BasedOn, NamedTablesMergeAndListsAreReplaced) {
  const Loaded loaded(
      {{{"ships/dray.lua", "return { based_on = 'dray', nozzles = { main = { { at = { 0, 0 } } }, side = {} } }"},
        {"systems/alder.lua",
         "return { based_on = 'alder', planets = { tern = { seed = 99 } }, fields = { gravel = false } }"}}});
  ASSERT_THAT(loaded.faults, IsEmpty());
  EXPECT_EQ(loaded.ship("dray").main_nozzles.size(), 1);
  EXPECT_EQ(loaded.ship("dray").reverse_nozzles[0].at.x, 0.31);
  EXPECT_THAT(loaded.ship("dray").side_nozzles, IsEmpty());
  const SystemDef& alder = *loaded.data.catalog.get<SystemDef>("alder");
  EXPECT_EQ(alder.planets.at(0).seed, 99);
  EXPECT_EQ(alder.planets.at(0).name, "Tern");
  ASSERT_EQ(alder.object_fields.size(), 1 + alder.sites.size());  // A site's loads are a field too.
  EXPECT_EQ(alder.object_fields[0].id, "latecomers");
}

TEST(BasedOn, ReplacingWarnsUnlessItIsMeant) {
  EXPECT_THAT(
      Loaded({{{"ships/dray.lua", skiff()}}}).faults,
      ElementsAre(StartsWith("a/ships/dray.lua:1: warning: 'dray' from mod 'a' replaces the one from mod 'base'")));
  const Loaded meant({{{"ships/dray.lua", skiff("  replaces = true,\n")}}});
  EXPECT_THAT(meant.faults, IsEmpty());
  EXPECT_EQ(meant.ship("dray").sprite, "");
}

TEST(BasedOn, BrokenChainsAreNamedOnce) {
  EXPECT_THAT(faults_in("return { based_on = 'drey' }"),
              ElementsAre(HasSubstr("unknown id 'drey' (did you mean 'dray'?)")));
  EXPECT_THAT(faults_in("return { based_on = 'skiff' }"), ElementsAre(HasSubstr("no earlier mod defines")));
  EXPECT_THAT(faults_in("return { based_on = 'dray', mass = false }"),
              ElementsAre(HasSubstr("false cannot remove it")));
  EXPECT_THAT(
      Loaded({{{"ships/x.lua", "return { based_on = 'y' }"}, {"ships/y.lua", "return { based_on = 'x' }"}}}).faults,
      ElementsAre(HasSubstr("circle: x -> y -> x")));
  EXPECT_THAT(
      Loaded({{{"ships/x.lua", "return { based_on = 'y' }"}, {"ships/y.lua", skiff("  cargo = -1,\n")}}}).faults,
      ElementsAre(StartsWith("a/ships/y.lua:7:")));
}

TEST(BasedOn, AFaultThatOnlyAVariantHasNamesTheVariant) {
  EXPECT_THAT(
      Loaded({{{"ships/skiff.lua", skiff()}, {"ships/x.lua", "return { based_on = 'skiff', mass = 0.001 }"}}}).faults,
      ElementsAre(testing::AllOf(StartsWith("a/ships/x.lua:1: error: 'thrust'"),
                                 HasSubstr("inherited from a/ships/skiff.lua:4"))));
}

TEST(Mods, LoadAfterWhatTheyDependOn) {
  const Loaded loaded({{{"mod.lua", "return { depends = { 'boats' } }"},
                        {"ships/skiff.lua", "return { based_on = 'skiff', mass = 7 }"}},
                       {{"mod.lua", "return { id = 'boats' }"}, {"ships/skiff.lua", skiff()}}});
  ASSERT_THAT(loaded.faults, IsEmpty());
  EXPECT_EQ(loaded.ship("skiff").mass, 7);
}

TEST(Mods, MissingAndCircularDependenciesAreNamed) {
  EXPECT_THAT(Loaded({{{"mod.lua", "return { depends = { 'x' } }"}}}).faults,
              ElementsAre(HasSubstr("depends on 'x', which is not loaded")));
  EXPECT_THAT(
      Loaded({{{"mod.lua", "return { depends = { 'b' } }"}}, {{"mod.lua", "return { depends = { 'a' } }"}}}).faults,
      ElementsAre(HasSubstr("a -> b -> a")));
}

TEST(Mods, AMisplacedFileIsNotSilentlyIgnored) {
  EXPECT_THAT(Loaded({{{"skiff.lua", skiff()}}}).faults, ElementsAre(HasSubstr("this is not a mod")));
  EXPECT_THAT(Loaded({{{"mod.lua", "return {}"}, {"Ships/skiff.lua", skiff()}}}).faults,
              ElementsAre(HasSubstr("did you mean 'ships'?")));
  EXPECT_THAT(Loaded({{{"ships/skiff.lua.txt", skiff()}}}).faults, ElementsAre(HasSubstr("does not end in '.lua'")));
}

#ifndef _WIN32  // MinGW's library cannot make a link.
TEST(Mods, ASymbolicLinkDoesNotLeadOutOfAMod) {
  Scratch scratch;
  const std::string mod = scratch.write("mod", {{"ships/x.lua", "return require('secret')"}, {"lib/other.lua", ""}});
  std::filesystem::create_symlink(scratch.write("private", {{"secret.lua", skiff()}}) + "/secret.lua",
                                  mod + "/lib/secret.lua");
  Diagnostics faults;
  load_game_data({base_game_path(), mod}, trace_silhouette, faults);
  EXPECT_THAT(faults.sorted().at(0).message, HasSubstr("no mod has the file 'lib/secret.lua'"));
}
#endif

}  // namespace
}  // namespace towline::test
