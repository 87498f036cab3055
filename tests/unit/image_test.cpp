// Decoding modders' images: SVGs as editors save them, and PNG, JPEG and WebP.
#include "platform/drawing/decoding.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cstdlib>

#include "core/diagnostics.hpp"
#include "platform/pixels/raster.hpp"
#include "platform/svg/svg_layer.hpp"

namespace towline::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A page of four columns, each ten units wide.
std::string page_of(const std::string& body) {
  return R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 40 10">)" +
         body + "</svg>";
}

char letter_of(const Pixel& pixel) {
  if (pixel[3] < 8) return '.';
  const std::array<std::pair<char, Pixel>, 5> known{{{'R', {255, 0, 0, 255}},
                                                     {'B', {0, 0, 255, 255}},
                                                     {'G', {128, 128, 128, 255}},
                                                     {'r', {255, 0, 0, 128}},
                                                     {'b', {0, 0, 255, 128}}}};
  const auto near = [](int a, int b) { return std::abs(a - b) < 8; };
  for (const auto& [letter, colour] : known) {
    if (std::ranges::equal(pixel, colour, near)) return letter;
  }
  return '?';
}

/// The middle of each quarter of an image: Red, Blue or Grey, in lower case if half clear, or a dot if clear.
std::string columns_of(std::string_view bytes) {
  const Image image = decode_image(bytes, 80);
  std::string letters;
  for (const int eighth : {1, 3, 5, 7}) letters += letter_of(image.at(image.width * eighth / 8, image.height / 2));
  return letters;
}

std::string page_columns(const std::string& body) { return columns_of(page_of(body)); }

std::string refusal_of_image(std::string_view bytes) {
  try {
    decode_image(bytes, 16);
  } catch (const Fault& fault) {
    return fault.what();
  }
  return "decoded";
}

std::string many_of(const std::string& text, int count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

std::string image_url(const std::string& base64) { return "data:image/png;base64," + base64; }
std::string image_file(const std::string& base64) { return embedded_raster(image_url(base64)); }

// Each of these files is four pixels wide.
constexpr const char* kTwoColourPng =
    "iVBORw0KGgoAAAANSUhEUgAAAAQAAAABCAIAAAB2XpiaAAAAEElEQVR4nGP4z8AARGDiPwAZ8wP9mthzMQAAAABJRU5ErkJggg==";
constexpr const char* kKeyedGreyPng =
    "iVBORw0KGgoAAAANSUhEUgAAAAQAAAABCAAAAADcV1ARAAAAAnRSTlMAB+j3WJsAAAANSURBVHicY2hoYGcHAAOaAQ/PAuX/AAAAAElFTkSuQmCC";
constexpr const char* kKeyedDeepPng =
    "iVBORw0KGgoAAAANSUhEUgAAAAQAAAABEAIAAAAmzkTZAAAABnRSTlMBAgMEBQZektEWAAAAF0lEQVR4nGP4/58BCCAkIxMzCysbhAQAUrUEJxYS"
    "CAwAAAAASUVORK5CYII=";
constexpr const char* kRedJpeg =
    "/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAMCAgICAgMCAgIDAwMDBAYEBAQEBAgGBgUGCQgKCgkICQkKDA8MCgsOCwkJDRENDg8QEBEQCgwSExIQ"
    "Ew8QEBD/2wBDAQMDAwQDBAgEBAgQCwkLEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBD/wAARCAACAAQD"
    "AREAAhEBAxEB/8QAFAABAAAAAAAAAAAAAAAAAAAACP/EABQQAQAAAAAAAAAAAAAAAAAAAAD/xAAVAQEBAAAAAAAAAAAAAAAAAAAHCf/EABQRAQAA"
    "AAAAAAAAAAAAAAAAAAD/2gAMAwEAAhEDEQA/ADoDFU3/2Q==";
constexpr const char* kRedCmykJpeg =
    "/9j/7gAOQWRvYmUAZAAAAAAC/9sAQwADAgICAgIDAgICAwMDAwQGBAQEBAQIBgYFBgkICgoJCAkJCgwPDAoLDgsJCQ0RDQ4PEBAREAoMEhMSEBMP"
    "EBAQ/9sAQwEDAwMEAwQIBAQIEAsJCxAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQ/8AAFAgAAgAEBAER"
    "AAIRAQMRAQQRAP/EABUAAQEAAAAAAAAAAAAAAAAAAAgJ/8QAFBABAAAAAAAAAAAAAAAAAAAAAP/EABUBAQEAAAAAAAAAAAAAAAAAAAcJ/8QAFBEB"
    "AAAAAAAAAAAAAAAAAAAAAP/aAA4EAQACEQMRBAAAPwBEHNKpVN//2Q==";
constexpr const char* kRedLossyWebp =
    "UklGRkAAAABXRUJQVlA4IDQAAAAwAgCdASoEAAIAAMASJaACdLoB+AH4AARoAAD++iGX/3easNN39a3/9aOfron+tHP/WVgA";
constexpr const char* kRedLosslessWebp = "UklGRhwAAABXRUJQVlA4TA8AAAAvA0AAAAcQ/Y/+ByKi/wEA";
constexpr const char* kHalfClearWebp =
    "UklGRmAAAABXRUJQVlA4WAoAAAAQAAAAAwAAAQAAQUxQSAkAAAAAf39/f39/f38AVlA4IDAAAADQAQCdASoEAAIAAgA0JaACdLoB+AADsAD+8MQL"
    "/yC5YXXI1/8gP+QH/ID/+PIAAAA=";

TEST(SvgImages, APlainFileIsLeftToTheReaderWithItsQuirks) {
  // The reader lets an inner opacity replace an outer one. The shapes of hulls depend on its exact pixels.
  const std::string plain = page_of(R"(<g opacity=".5"><circle cx="20" cy="5" r="9" fill="red" opacity=".5"/></g>)");
  EXPECT_EQ(decode_image(plain, 80).pixels, svg::run_reader(plain, 80).pixels);
}

TEST(SvgImages, AGradientMayComeLastAndInheritFromAnother) {
  const std::string halves = R"(<defs><linearGradient id="a"><stop offset=".5" stop-color="red"/>
    <stop offset=".5" style="stop-color:blue"/></linearGradient>
    <linearGradient id="b" xlink:href="#a" x1="1" x2="0"/><linearGradient id="c" href="#b"/></defs>)";
  EXPECT_EQ(page_columns(R"x(<rect width="40" height="10" fill="url(#a)"/>)x" + halves), "RRBB");
  EXPECT_EQ(page_columns(R"x(<rect x="20" width="20" height="10" fill="url(#c)" fill-opacity=".5"/>)x" + halves),
            "..br");
  EXPECT_EQ(page_columns(R"x(<rect width="10" height="10" fill="url(#a)"/>
    <linearGradient id="a"><stop stop-color="red"/></linearGradient>)x"),
            "R...");
}

TEST(SvgImages, AGradientWithNoLengthIsItsLastColour) {
  EXPECT_EQ(page_columns(R"x(<rect width="10" height="10" fill="url(#a)"/><linearGradient id="a" x2="1e-9">
    <stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>)x"),
            "B...");
}

TEST(SvgImages, UseCopiesShapesAndFitsSymbols) {
  EXPECT_EQ(
      page_columns(R"x(<use xlink:href="#a" fill="red"/><use href="#a" x="10" transform="translate(10)" fill="blue"/>
    <defs><rect id="a" width="10" height="10"/></defs>)x"),
      "R.B.");
  EXPECT_EQ(page_columns(R"(<symbol id="s" viewBox="0 0 1 1"><rect width="9" height="1" fill="red"/></symbol>
    <use href="#s" x="10" width="10" height="10"/>)"),
            ".R..");
}

TEST(SvgImages, StyleRulesCascade) {
  EXPECT_EQ(page_columns(R"x(<style><![CDATA[ #id{fill:red}
    /* .a{} */ .a,.b{fill:blue} rect{fill:gray} .no{display:none} ]]></style>
    <rect class="x b" fill="red" width="10" height="10"/><rect class="a" id="id" x="10" width="10" height="10"/>
    <rect class="a" style="fill:#f00;fill:color(display-p3 1 0 0)" x="20" width="10" height="10"/>
    <g class="no"><rect display="inline" x="30" width="10" height="10"/></g>)x"),
            "BRR.");
}

TEST(SvgImages, ReadsIllustratorsEntitiesAndSkipsItsOwnData) {
  const std::string file = R"(<?xml version="1.0"?><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
    <!ENTITY ns_svg "http://www.w3.org/2000/svg"> <!ENTITY st0 "fill:#0000FF;">]>
    <s:svg xmlns:s="&ns_svg;" xmlns:i="ai" width="40mm" height="10mm" viewBox="0 0 40 10"><s:switch>
    <s:foreignObject requiredExtensions="ai"/><s:rect style="&st0;" width="20" height="10"/>
    <s:rect width="40" height="10"/></s:switch><i:rect width="40" height="10"/></s:svg>)";
  EXPECT_EQ(columns_of(file), "BB..");
  EXPECT_THAT(undrawable_parts(file), IsEmpty());
}

TEST(SvgImages, ReadsUtf16AndByteOrderMarks) {
  const std::string file = page_of(R"(<rect width="10" height="10" fill="red"/>)");
  std::string wide = "\xff\xfe";
  for (const char letter : file) wide += {letter, '\0'};
  EXPECT_EQ(columns_of(wide), "R...");
  EXPECT_EQ(columns_of("\xef\xbb\xbf" + file), "R...");
}

TEST(SvgImages, ReadsCompactArcs) {
  EXPECT_EQ(page_columns(R"(<path style="fill:red" d="M10 5a5 5 0 1110 0 5 5 0 01-10 0z"/>)"), ".R..");
}

TEST(SvgImages, MasksWorkByLuminanceOrAlpha) {
  const std::string rest =
      R"x(><rect width="10" height="10" fill="#fff"/><rect x="10" width="10" height="10" fill="gray"/>
    <rect x="20" width="10" height="10"/></mask><rect width="40" height="10" fill="red" mask="url(#m)"/>)x";
  EXPECT_EQ(page_columns("<mask id='m'" + rest), "Rr..");
  EXPECT_EQ(page_columns("<mask id='m' style='mask-type:alpha'" + rest), "RRR.");
  EXPECT_EQ(page_columns("<mask id='m' maskUnits='userSpaceOnUse' x='10' width='30'" + rest), ".r..");
}

TEST(SvgImages, AClippedGroupMovesWithItsClipAndFadesAsOne) {
  EXPECT_EQ(page_columns(R"x(<g clip-path="url(#c)" opacity=".5" transform="translate(10)">
    <rect width="40" height="10" fill="red"/><rect x="10" width="30" height="10" fill="blue"/></g>
    <clipPath id="c"><rect width="20" height="10" fill="none"/></clipPath>)x"),
            ".rb.");
}

TEST(SvgImages, DrawsEmbeddedImagesAndPatterns) {
  const std::string image = "<image id='i' width='40' height='10' xlink:href='" + image_url(kTwoColourPng) + "'/>";
  EXPECT_EQ(page_columns(image), "RRBB");
  EXPECT_EQ(page_columns(R"x(<rect x="20" width="20" height="10" fill="url(#p)"/><defs>
    <pattern id="p" patternContentUnits="objectBoundingBox" width="1" height="1">
    <use xlink:href="#i" transform="scale(.025 .1)"/></pattern>)x" +
                         image + "</defs>"),
            "..RB");
  EXPECT_EQ(page_columns(R"x(<pattern id="p" patternUnits="userSpaceOnUse" width="20" height="10">
    <rect width="10" height="10" fill="red"/></pattern><rect width="40" height="10" fill="url(#p)"/>)x"),
            "R.R.");
}

TEST(SvgImages, EachLimitIsNamed) {
  EXPECT_THAT(refusal_of_image(page_of("<g id='a'><use href='#a'/></g>")), HasSubstr("limit of 100 levels"));
  EXPECT_THAT(refusal_of_image(page_of(many_of("<g>", 5000) + many_of("</g>", 5000))),
              HasSubstr("limit of 100 levels"));
  std::string doubling;
  for (int level = 0; level < 30; ++level) {
    doubling += fmt::format("<g id='n{0}'><use href='#n{1}'/><use href='#n{1}'/></g>", level, level + 1);
  }
  EXPECT_THAT(refusal_of_image(page_of(doubling)), HasSubstr("limit of 100000 elements"));
  EXPECT_THAT(refusal_of_image(page_of("<clipPath id='c'/>" + many_of("<g clip-path='url(#c)'/>", 501))),
              HasSubstr("limit of 1000 layers"));
  EXPECT_THAT(refusal_of_image(page_of("<mask id='m'><g mask='url(#m)'/></mask><g mask='url(#m)'/>")),
              HasSubstr("limit of 24 layers inside"));
  const std::string spaces(100'000, ' ');
  EXPECT_THAT(refusal_of_image(page_of("<path id='a' d='" + spaces + "'/>" + many_of("<use href='#a'/>", 400))),
              HasSubstr("bytes of shapes"));
  EXPECT_THAT(refusal_of_image("<!DOCTYPE svg [<!ENTITY e '" + spaces + "'>]>" + page_of(many_of("<g id='&e;'/>", 50))),
              HasSubstr("entities expand past the limit"));
  EXPECT_THAT(refusal_of_image(page_of("<style>g{" + spaces + "}</style>" + many_of("<g/>", 100))),
              HasSubstr("style rules expand past the limit"));
  EXPECT_THAT(refusal_of_image("<svg><g>"), HasSubstr("not a PNG or a whole SVG"));
}

TEST(SvgImages, WhatIsLeftOutIsListedOnce) {
  EXPECT_THAT(undrawable_parts(page_of(R"x(<text/><text/><g style="filter:url(#f)"/><image href="boat.png"/>
    <use href="other.svg#a"/>)x")),
              ElementsAre("<text>", "a filter", "an image in another file", "a part of another file"));
  EXPECT_THAT(undrawable_parts(page_of("<g display='none'><text/></g><filter/><g style='filter:none'/><image href='" +
                                       image_url(kTwoColourPng) + "'/>")),
              IsEmpty());
  EXPECT_THAT(undrawable_parts(page_of("<g>")), ElementsAre(HasSubstr("not well formed")));
  EXPECT_THAT(undrawable_parts(image_file(kTwoColourPng) + page_of("<text/>")), IsEmpty());
}

TEST(RasterImages, APngsClearColourIsClear) {
  EXPECT_EQ(columns_of(image_file(kKeyedGreyPng)), "GG..");
  EXPECT_EQ(columns_of(image_file(kKeyedDeepPng)), "RR..");
}

TEST(RasterImages, APngThatIsCutShortIsRefused) {
  EXPECT_THAT(refusal_of_image(image_file(kKeyedGreyPng).substr(0, 42)), HasSubstr("cut short"));
}

TEST(RasterImages, ReadsJpegAndWebp) {
  for (const char* file : {kRedJpeg, kRedCmykJpeg, kRedLossyWebp, kRedLosslessWebp}) {
    EXPECT_EQ(columns_of(image_file(file)), "RRRR") << file;
  }
  EXPECT_EQ(columns_of(image_file(kHalfClearWebp)), "rrrr");
}

TEST(RasterImages, AHeaderThatClaimsTooMuchIsRefused) {
  const auto with = [](const char* base64, std::size_t at, char byte) {
    std::string file = image_file(base64);
    file.at(at) = byte;
    return file;
  };
  const std::size_t frame = image_file(kRedJpeg).find("\xff\xc0");
  for (const std::string& file :
       {with(kTwoColourPng, 18, 16), with(kRedJpeg, frame + 5, 16), with(kRedLossyWebp, 27, 16),
        with(kRedLosslessWebp, 22, 16), with(kHalfClearWebp, 28, 16)}) {
    EXPECT_THAT(refusal_of_image(file), HasSubstr("limit of 4096 pixels a side"));
  }
}

TEST(PlainSvg, AnArcWhoseFlagsArePackedIsDrawn) {
  EXPECT_EQ(page_columns(R"(<path fill="#f00" d="M10 5a5 5 0 0110 0 5 5 0 01-10 0z"/>)"), ".R..");
}

TEST(PlainSvg, AGradientMayBeInFractionsAndFadedByItsShape) {
  const std::string stops =
      R"(<stop offset=".5" stop-color="#f00"/><stop offset=".5" stop-color="#00f"/></linearGradient>)";
  EXPECT_EQ(page_columns(R"(<linearGradient id="g" x2="1">)" + stops +
                         R"svg(<rect width="40" height="10" fill="url(#g)"/>)svg"),
            "RRBB");
  EXPECT_EQ(page_columns(R"(<linearGradient id="g">)" + stops +
                         R"svg(<rect width="40" height="10" fill="url(#g)" fill-opacity=".5"/>)svg"),
            "rrbb");
}

}  // namespace
}  // namespace towline::test
