// Shaping text, breaking it into lines, and the fonts of mods.
#include "core/line_breaks.hpp"
#include "core/strings.hpp"
#include "platform/drawing/fonts.hpp"
#include "support.hpp"

namespace towline::test {
namespace {

using testing::ElementsAre;

std::vector<GlyphId> glyphs_of(const Fonts& fonts, std::string_view text) {
  std::vector<GlyphId> ids;
  for (const ShapedLine::Glyph& glyph : fonts.shape(text, 40, false).glyphs) ids.push_back(glyph.id);
  return ids;
}

std::vector<std::string> lines_of(std::string_view text, int most_letters) {
  return break_into_lines(text, [&](std::string_view line) {
    int letters = 0;
    for (; !line.empty(); ++letters) take_utf8(line);
    return letters <= most_letters;
  });
}

TEST(Shaping, KernsPairs) {
  const Fonts fonts;
  const auto width = [&](const char* text) { return fonts.shape(text, 100, false).width; };
  EXPECT_LT(width("To"), width("T") + width("o") - 2);
}

TEST(Shaping, RunsHebrewFromTheRightWithItsNumbersFromTheLeft) {
  const Fonts fonts;
  const auto one = [&](const char* letter) { return glyphs_of(fonts, letter).at(0); };
  EXPECT_THAT(glyphs_of(fonts, "\u05d0\u05d1 12"),
              ElementsAre(one("1"), one("2"), one(" "), one("\u05d1"), one("\u05d0")));
  EXPECT_THAT(glyphs_of(fonts, "a \u05d0\u05d1"), ElementsAre(one("a"), one(" "), one("\u05d1"), one("\u05d0")));
  EXPECT_TRUE(is_right_to_left("12 \u05d0 a"));
  EXPECT_FALSE(is_right_to_left("12 a \u05d0"));
}

TEST(Shaping, JoinsArabicLetters) {
  const Fonts fonts;
  // These are the final, medial and initial forms of beh.
  const auto one = [&](const char* letter) { return glyphs_of(fonts, letter).at(0); };
  EXPECT_THAT(glyphs_of(fonts, "\u0628\u0628\u0628"), ElementsAre(one("\ufe90"), one("\ufe92"), one("\ufe91")));
}

TEST(ModFonts, SupplyMissingLettersAndReplaceTheTypefaceOnlyByName) {
  const std::string chinese = read_file("/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf");
  const std::string latin = read_file(resource_folder() / "fonts/DejaVuSans.ttf");
  Fonts fonts;
  const GlyphId stock = glyphs_of(fonts, "A").at(0);
  EXPECT_EQ(glyphs_of(fonts, "拖").at(0).index, 0);

  fonts.use(
      *Loaded({{{"fonts/Hanzi.TTF", chinese}, {"fonts/other.ttf", latin}, {"fonts/cut.otf", latin.substr(0, 99)}}})
           .data.mods);
  const GlyphId tow = glyphs_of(fonts, "拖").at(0);
  EXPECT_NE(tow.index, 0);
  EXPECT_GT(fonts.draw(tow, 40).image.width, 30);
  EXPECT_EQ(glyphs_of(fonts, "A").at(0), stock);

  fonts.use(*Loaded({{{"fonts/regular.ttf", latin}}}).data.mods);
  EXPECT_NE(glyphs_of(fonts, "A").at(0), stock);
  EXPECT_EQ(glyphs_of(fonts, "拖").at(0).index, 0);
}

TEST(LineBreaks, FallAtSpacesButNotBetweenANumberAndItsUnit) {
  EXPECT_THAT(lines_of("one two\nthree four", 9), ElementsAre("one two", "three", "four"));
  EXPECT_THAT(lines_of("Tow it 120 km", 11), ElementsAre("Tow it", "120 km"));
  EXPECT_THAT(lines_of("a /some/long/path", 6), ElementsAre("a", "/some/", "long/p", "ath"));
  EXPECT_THAT(lines_of("ab", 0), ElementsAre("a", "b"));
}

TEST(LineBreaks, FallBetweenChineseCharactersButNotBeforeTheirPunctuation) {
  EXPECT_THAT(lines_of("把Dray拖回港口。然后", 8), ElementsAre("把Dray拖回港", "口。然后"));
  EXPECT_THAT(lines_of("拖回港口。然后", 4), ElementsAre("拖回港", "口。然后"));
}

}  // namespace
}  // namespace towline::test
