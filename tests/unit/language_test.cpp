#include <fmt/format.h>

#include <set>

#include "content/language/plural_rule.hpp"
#include "core/strings.hpp"
#include "files/po_file.hpp"
#include "game/game.hpp"
#include "game/mod_reloader.hpp"
#include "game/scenario_host.hpp"
#include "game/sim_channel.hpp"
#include "long_language.hpp"
#include "script/host/scenario.hpp"
#include "snapshot/guidance.hpp"
#include "support.hpp"
#include "view/art/tracing.hpp"
#include "waiting.hpp"

namespace towline::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string kPolishHeader = R"(msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 "
"|| n%100>=20) ? 1 : 2);\n"
"X-Language-Name: Polski\n"
)";

const std::string kPolish = kPolishHeader + R"(
msgid "Grain"
msgstr "Zboże"

msgid "Take {} to {}"
msgstr "Do {2}: {1}"

msgctxt "drink"
msgid "Bar"
msgstr "Knajpa"

msgid "{} jump"
msgid_plural "{} jumps"
msgstr[0] "{} skok"
msgstr[1] "{} skoki"
msgstr[2] "{} skoków"

#, fuzzy
msgid "Ore"
msgstr "Albo"

msgid "Water"
msgstr ""

#~ msgid "Scrap"
#~ msgstr "Złom"
)";

std::string render_in(const Loaded& loaded, const char* language, const Text& text) {
  return translator_for(loaded.data.catalog, language)->render(text);
}

std::string po_faults(const std::string& po) { return join(Loaded({{{"languages/xx.po", po}}}).faults, "\n"); }

std::string plural_fault(const std::string& header) {
  try {
    static_cast<void>(PluralRule(header));
  } catch (const Fault& fault) {
    return fault.what();
  }
  return "";
}

TEST(Language, PoFileGivesContextsPluralsAndReorderedGaps) {
  const Loaded loaded({{{"languages/pl.po", kPolish}}});
  ASSERT_THAT(loaded.faults, IsEmpty());
  EXPECT_EQ(loaded.data.catalog.get<LanguageDef>("pl")->name, "Polski");
  EXPECT_EQ(render_in(loaded, "pl", tr("Take {} to {}", tr_data("Grain"), verbatim("Grain"))), "Do Grain: Zboże");
  EXPECT_EQ(render_in(loaded, "pl", trc("drink", "Bar")), "Knajpa");
  for (const char* untranslated : {"Bar", "Ore", "Water", "Scrap"})
    EXPECT_EQ(render_in(loaded, "pl", tr_data(untranslated)), untranslated);
  for (const auto& [n, words] : {std::pair{1, "1 skok"}, {22, "22 skoki"}, {12, "12 skoków"}, {-3, "-3 skoki"}})
    EXPECT_EQ(render_in(loaded, "pl", trn("{} jump", "{} jumps", n, n)), words);
  EXPECT_EQ(render_in(loaded, "unknown", trn("{} jump", "{} jumps", 2, 2)), "2 jumps");
}

TEST(Language, LaterModsWinAndEachFileKeepsItsOwnPluralRule) {
  const Loaded loaded({{{"languages/pl.po", kPolish}},
                       {{"languages/pl.PO", "msgid \"Grain\"\nmsgstr \"Ziarno\"\n"}, {"languages/pt_BR.po", ""}}});
  ASSERT_THAT(loaded.faults, IsEmpty());
  EXPECT_EQ(render_in(loaded, "pl", tr("Grain")), "Ziarno");
  EXPECT_EQ(render_in(loaded, "pl", trn("{} jump", "{} jumps", 5, 5)), "5 skoków");
  EXPECT_EQ(loaded.data.catalog.get<LanguageDef>("pt_BR")->name, "pt_BR");
}

TEST(Language, FilesAreReadAsEditorsSaveThem) {
  const std::string latin1 = "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=ISO-8859-1\\n\"\n";
  const std::string placeholders =
      "#, fuzzy\nmsgid \"\"\nmsgstr \"Content-Type: text/plain; charset=CHARSET\\n"
      "Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\\n\"\n";
  const std::string grain = "msgid \"Grain\"\nmsgstr \"Blé\"";
  const Loaded loaded({{{"languages/latin.po", latin1 + "msgid \"Grain\"\nmsgstr \"Bl\xe9\"\n"},
                        {"languages/bom.po", "\xef\xbb\xbf" + latin1 + grain},
                        {"languages/crlf.po", "# Note\r\nmsgid \"Grain\"\r\nmsgstr \"\"\r\n\"Blé\"\r\n"},
                        {"languages/cr.po", "# Note\rmsgid \"Grain\"\rmsgstr \"Blé\"\r"},
                        {"languages/unfilled.po", placeholders + grain},
                        {"languages/bom.mo", "\xde\x12\x04\x95"}}});
  ASSERT_THAT(loaded.faults, IsEmpty());
  for (const char* id : {"latin", "bom", "crlf", "cr", "unfilled"})
    EXPECT_EQ(render_in(loaded, id, tr("Grain")), "Blé") << id;
}

TEST(Language, AnEditedPoFileIsReloaded) {
  Scratch scratch;
  const std::string mod = scratch.write("mod", {{"languages/pl.po", kPolish}});
  SimChannel channel;
  const ModReloader reloader({base_game_path(), "", {}, {mod}, trace_silhouette}, channel);
  const auto grain = [&] { return translator_for(reloader.status()->set.data->catalog, "pl")->render(tr("Grain")); };
  EXPECT_EQ(grain(), "Zboże");
  scratch.write("mod", {{"languages/pl.po", "msgid \"Grain\"\nmsgstr \"Ziarno\"\n"}});
  EXPECT_TRUE(eventually("the file to be reloaded", [&] { return grain() == "Ziarno"; }));
}

TEST(Language, FaultsNameTheFileAndLine) {
  const std::string first = "msgid \"a\"\nmsgstr \"b\"\n";
  EXPECT_THAT(po_faults(first + "msgid \"c\"\nmsgtsr \"d\"\n"), HasSubstr("a/languages/xx.po:4: error: keyword"));
  EXPECT_THAT(po_faults(first + first), HasSubstr("xx.po:3: error: duplicate message definition"));
  EXPECT_THAT(po_faults(first + "msgid \"c\"\nmsgstr \"\xe9t\"\n"),
              HasSubstr("xx.po:4: error: this line is not UTF-8"));
  EXPECT_THAT(po_faults(std::string("\xff\xfem\0", 4)), HasSubstr("xx.po: error: the file holds zero bytes"));
  EXPECT_THAT(po_faults("msgid \"\"\nmsgstr \"\"\n\"Plural-Forms: nplurals=2; plural=n;\\n\"\n"),
              HasSubstr("xx.po:3: error: Plural-Forms chooses form 2 when n is 2"));
  EXPECT_EQ(po_faults(first + "#~ msgid \"old\"\n#~ msgstr \"\"\nmsgid \"To {}\"\nmsgstr \"{2}\"\n"),
            "a/languages/xx.po:5: warning: this translation is not used: it asks for gap 2, but the English has 1");
  EXPECT_THAT(po_faults(kPolishHeader + "msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[0] \"c\"\n"),
              HasSubstr("xx.po:7: warning: this translation is not used: nplurals is 3"));
}

TEST(Language, PoSyntaxIsGettexts) {
  const PoFile file = parse_po(
      "msgid \"\" msgstr \"Content-Type: text/plain; charset=Shift_JIS\\n\"\n"
      "#, fuzzy\n#~ msgid \"old\"\n#~ msgstr \"\"\n# \xff\xff\n#. One\n#. Two\n"
      "  msgctxt \"c\" msgid \"a\" \"b\\t\\\"\\101\\x42\"  # A note\nmsgstr \"\x95\x5c\"\n"
      "#, c-format, fuzzy\nmsgid \"d\"\nmsgid_plural \"e\"\nmsgstr[0] \"f\"\nmsgstr[1] \"\"\n\"g\"",
      "x.po");
  ASSERT_EQ(file.entries.size(), 2);
  EXPECT_THAT(file.entries[0],
              testing::FieldsAre("c", "ab\t\"AB", "", ElementsAre("表"), false, 8, "One\nTwo", IsEmpty()));
  EXPECT_THAT(file.entries[1], testing::FieldsAre("", "d", "e", ElementsAre("f", "g"), true, 11, "", IsEmpty()));
  const PoFile again = parse_po(format_pot({"A: b\nC: d\n", file.entries}), "x.pot");
  EXPECT_EQ(again.header, "A: b\nC: d\n");
  EXPECT_EQ(again.entries.at(0).english, file.entries[0].english);
  for (const auto& [text, fault] : std::vector<std::pair<std::string, std::string>>{
           {"\"a\"", ":1: error: a string must follow a keyword"},
           {"msgid \"a\nmsgstr \"\"", ":1: error: this string has no closing quote"},
           {"msgid \"a\\", ":1: error: a backslash"},
           {"msgid \"a\\q\"", ":1: error: a backslash"},
           {"msgid \"a\"\nmsgid \"b\"", ":2: error: keyword 'msgid' is not expected here; msgstr should"},
           {"msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[1] \"\"", "msgstr[0] should come next"},
           {"msgid\nmsgstr \"\"", ":2: error: the keyword before this one has no string"},
           {"msgid \"a\"\n", "the last entry has no msgstr"},
           {"msgid \"a\" msgstr \"\\351\"", "do not make UTF-8"},
           {"msgid \"\" msgstr \"Content-Type: text/plain; charset=none\\n\"", "unknown charset 'none'"}})
    EXPECT_THAT(po_faults(text), HasSubstr(fault)) << text;
}

TEST(Language, PluralFormulasFollowC) {
  const PluralRule arabic(
      "nplurals=6; plural=n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5");
  for (const auto& [n, form] : {std::pair{0, 0U}, {1, 1U}, {2, 2U}, {103, 3U}, {111, 4U}, {102, 5U}})
    EXPECT_EQ(arabic.form_for(n), form) << n;
  EXPECT_EQ(PluralRule("nplurals=9; plural=9 - 2 - 2 * 3 / 2 + !0 + (0 && 1 / 0);").form_for(0), 5U);
  EXPECT_EQ(PluralRule("nplurals=1; plural=0 / (n - 5000);").form_for(5000), std::nullopt);
  EXPECT_THAT(plural_fault("nplurals=2; plural=1 % (n - 7);"), HasSubstr("divides by zero when n is 7"));
  EXPECT_THAT(plural_fault("nplurals=2; plural=n = 1;"), HasSubstr("needs ';' before '= 1;'"));
  EXPECT_THAT(plural_fault("nplurals=0; plural=0;"), HasSubstr("nplurals must be from 1"));
  EXPECT_THAT(plural_fault("nplurals=2; plural=" + std::string(100'000, '(')), HasSubstr("longer than the limit"));
}

TEST(Language, TablesMatchTheEnglishOfWhatNoPoFileTranslates) {
  const Loaded loaded(
      {{{"languages/fr.lua", R"(return { name = "Français", text = {
                           Grain = "Blé", Ore = "Minerai", ["Buy {} t of {}"] = "{2} : {1} t", ["a, b"] = "les deux" } })"},
        {"languages/fr.po", "msgid \"Sell {}\"\nmsgstr \"Vendre {}\"\nmsgid \"Ore\"\nmsgstr \"Roche\"\n"}}});
  ASSERT_THAT(loaded.faults, IsEmpty());
  EXPECT_EQ(loaded.data.catalog.get<LanguageDef>("fr")->name, "Français");
  EXPECT_EQ(render_in(loaded, "fr", tr_data("Buy 5 t of Grain")), "Blé : 5 t");
  EXPECT_EQ(render_in(loaded, "fr", tr("Buy {} of {}", tr("{} t", 5), tr("Ore"))), "Roche : 5 t");
  EXPECT_EQ(render_in(loaded, "fr", tr("Sell {}", tr("Grain"))), "Vendre Blé");
  EXPECT_EQ(render_in(loaded, "fr", join({tr("a"), tr("b")}, ", ")), "les deux");
  EXPECT_EQ(render_in(loaded, "fr", join({tr("Ore"), tr("Grain")}, ", ")), "Roche, Blé");
  EXPECT_EQ(render_in(loaded, "fr", verbatim("Grain")), "Grain");
}

TEST(Language, ScriptTextsAreSavedUntranslatedAndReadAsEnglish) {
  const Loaded loaded({{{"languages/pl.po", kPolish}, {"missions/errand.lua", R"(return {
    title = trc("drink", "Bar"),
    offer = { at = "script" },
    setup = function(m) m.kept = tr("Take {} to {}", tr_inline("Grain"), trn("{} jump", "{} jumps", 3, 3)) end,
    stages = { { survive = 100, timers = { speak = function(m)
      mission.objective(m.kept)
      mission.say({ m.kept, { odile = verbatim("{}!"), name = tr("Grain") } }, { { text = tr("{} cr", 2.5) } })
    end }, start = function() mission.timer(1, "speak") end } } })"}}});
  ASSERT_THAT(loaded.faults, IsEmpty());
  Game game(loaded.data, {.saves = SaveFolder(loaded.scratch.path / "saves")});
  run_scenario({"test.lua", R"(
    game.new() player.teleport("alder") player.begin_mission("errand")
    game.save("one") game.load("one") sim.wait(2) game.save("two") game.load("two")
    local errand = require("autoplay").find("errand")
    assert(errand.title == "Bar" and errand.objective == "Take grain to 3 jumps", errand.objective)
    assert(player.talk.pages[2] == "{}!" and player.talk.choices[1] == "2.5 cr"))"},
               loaded.data, host_for(game));
  const Conversation& conversation = game.world().career->journal.conversations.at(0);
  EXPECT_EQ(render_in(loaded, "pl", conversation.title), "Knajpa");
  EXPECT_EQ(render_in(loaded, "pl", conversation.talk.pages.at(0).text), "Do 3 skoki: Zboże");
  EXPECT_EQ(render_in(loaded, "pl", conversation.talk.pages.at(1).name), "Zboże");
}

TEST(Language, BadScriptTextsAreRefused) {
  const auto told = [](const std::string& text) { return run_lua("game.new() player.tell(" + text + ")"); };
  EXPECT_THAT(told("tr('{}', nil)"), HasSubstr("bad argument #2 to 'tr' (text or number expected, got nil)"));
  EXPECT_THAT(told("trn('a', 'b', 1.5)"), HasSubstr("bad argument #3 to 'trn'"));
  EXPECT_THAT(told("{ 'a' }"), HasSubstr("string or result of 'tr' expected"));
  EXPECT_THAT(told("tr('{1}{1}', ('x'):rep(400))"), HasSubstr("test.lua:1: error: the text must come to at most 700"));
  EXPECT_THAT(told("tr('', ('x'):rep(101):byte(1, -1))"), HasSubstr("limit of 100 parts"));
  const std::string nested = "(function(t) for _ = 1, {} do t = tr(('{{1}}'):rep(600), t) end return t end)('x')";
  EXPECT_THAT(told(fmt::format(fmt::runtime(nested), 8)), HasSubstr("at most 700 bytes"));
  EXPECT_THAT(told(fmt::format(fmt::runtime(nested), 9)), HasSubstr("limit of 8 deep"));
  EXPECT_THAT(Loaded({{{"missions/x.lua", "return { stages = { { talk = tr('Hello {}', 'you') } } }"},
                       {"ships/x.lua", "return { based_on = 'dray', name = tr('X') }"}}})
                  .faults,
              ElementsAre(HasSubstr("'talk' must be a list"), HasSubstr("translated without 'tr'")));
}

TEST(Language, AModMayHaveItsOwnTrAndACharacterCalledTranslate) {
  EXPECT_EQ(run_lua(R"(game.new() player.begin_mission("own") print(player.talk.pages[1]))",
                    {{"characters/translate.lua", "return { name = 'T' }"}, {"missions/own.lua", R"(
    function tr(words) return words:upper() end
    tr_noop = 5
    local encounters = require("encounters")
    return { offer = { at = "script" }, stages = { { survive = 9, start = function(m)
      mission.say({ { translate = tr(encounters.mayday(m, 1).title:sub(1, 8)) } })
    end } } })"}}),
            "MAYDAY: \n");
}

TEST(Language, TheLongLanguageShowsUpUnmarkedWords) {
  const Loaded loaded({long_language_mod()});
  ASSERT_THAT(loaded.faults, IsEmpty());
  EXPECT_EQ(render_in(loaded, kLongLanguageId, tr("Electronics")), "«Electronicsééé»");
  EXPECT_EQ(unmarked_words(render_in(loaded, kLongLanguageId, tr("Rush order: {}", tr_data("No such, 5")))), "No such");
}

/// Calls `see` with every text that a pilot's missions could put on the screen at this moment.
template <class See>
void for_each_mission_text(const World& world, See see) {
  const auto see_pages = [&](const std::vector<Page>& pages) {
    for (const Page& page : pages) {
      see(page.text);
      see(page.name);
    }
  };
  for (const Mission& mission : world.career->journal.missions) {
    if (mission.def->quiet) continue;
    see(mission.title());
    see(mission.terms().text);
    see_pages(mission.def->offer.talk.pages);
    if (mission.under_way()) see(guidance_for(world, mission).objective);
  }
  for (const Conversation& conversation : world.career->journal.conversations) {
    see_pages(conversation.talk.pages);
    for (const Reply& reply : conversation.talk.choices) see(reply.text);
  }
  for (const News& news : world.career->journal.news) {
    see(news.headline);
    see(news.text);
  }
  for (const Message& message : world.career->messages) see(message.text);
  for (const Ship& ship : world.ships) {
    if (ship.def && ship.owner_id != kNoOwner) see(tr_data(ship.def->name));
  }
}

/// Plays a scenario in the long language, which must show more than `least` different texts.
void expect_every_word_marked(const Scenario& scenario, std::size_t least, const Files& mod = {}) {
  const Loaded loaded({long_language_mod(), mod});
  const auto translator = translator_for(loaded.data.catalog, kLongLanguageId);
  Game game(loaded.data, {.saves = SaveFolder(loaded.scratch.path / "saves")});
  std::set<std::string> seen;
  const auto look = [&] {
    if (game.world().career)
      for_each_mission_text(game.world(), [&](const Text& text) { seen.insert(translator->render(text)); });
  };
  ScenarioHost host = host_for(game);
  host.print = [](const std::string& line) { fmt::print("{}\n", line); };
  host.tick = [&, ticks = 0]() mutable {
    game.tick();
    if (++ticks % kStandardTickRate == 0) look();
  };
  host.submit = [&](const Command& command) {
    if (command.is<Accept>() || command.is<Answer>()) look();
    return game.submit(command);
  };
  run_scenario(scenario, loaded.data, host);
  EXPECT_GT(seen.size(), least);
  for (const std::string& text : seen) EXPECT_EQ(unmarked_words(text), "") << text;
}

TEST(Language, JobBoardsShowNoUnmarkedWords) {
  expect_every_word_marked({"boards.lua", R"(
    game.new()
    for _ = 1, 10 do
      for _, port in ipairs(world.ids("ports")) do
        player.teleport(port)
        for _, offer in ipairs(player.offers) do player.accept(offer) end
        for _, job in ipairs(player.missions) do player.abort(job) end
      end
    end)"},
                           2000);
}

class StockMissions : public testing::TestWithParam<const char*> {};

TEST_P(StockMissions, ShowNoUnmarkedWords) {
  const std::filesystem::path root = std::filesystem::canonical(base_game_path()).parent_path();
  const std::string file = fmt::format("tests/scenarios/{}.lua", GetParam());
  expect_every_word_marked({file, read_file(root / file)}, 20);
}

INSTANTIATE_TEST_SUITE_P(Language, StockMissions, testing::Values("tutorial", "jobs", "encounters"),
                         [](const auto& one) { return one.param; });

class Stories : public testing::TestWithParam<const char*> {};

TEST_P(Stories, ArePlayedWithASaveAtEachStageAndShowNoUnmarkedWords) {
  Files bots;
  const std::filesystem::path root = std::filesystem::canonical(base_game_path()).parent_path();
  for (const auto& file : std::filesystem::directory_iterator(root / "tests/bots/lib"))
    bots["lib/" + file.path().filename().string()] = read_file(file.path());
  expect_every_word_marked({"story.lua", fmt::format("require('tale').report('{}', true)", GetParam())}, 5, bots);
}

INSTANTIATE_TEST_SUITE_P(Language, Stories,
                         testing::Values("dark_early", "dark_late", "lost_near", "lost_far", "firm", "lights", "side",
                                         "encounters", "regulars"),
                         [](const auto& one) { return one.param; });

}  // namespace
}  // namespace towline::test
