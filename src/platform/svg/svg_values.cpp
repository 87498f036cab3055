#include "platform/svg/svg_values.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <string>

namespace towline::svg {
namespace {

/// SDL's reader knows only ten of these names, and Illustrator writes a name wherever it is shorter than the digits.
constexpr std::string_view kColourNames =
    " aliceblue:f0f8ff antiquewhite:faebd7 aqua:00ffff aquamarine:7fffd4 azure:f0ffff beige:f5f5dc bisque:ffe4c4 "
    "black:000000 blanchedalmond:ffebcd blue:0000ff blueviolet:8a2be2 brown:a52a2a burlywood:deb887 "
    "cadetblue:5f9ea0 chartreuse:7fff00 chocolate:d2691e coral:ff7f50 cornflowerblue:6495ed cornsilk:fff8dc "
    "crimson:dc143c cyan:00ffff darkblue:00008b darkcyan:008b8b darkgoldenrod:b8860b darkgray:a9a9a9 "
    "darkgreen:006400 darkgrey:a9a9a9 darkkhaki:bdb76b darkmagenta:8b008b darkolivegreen:556b2f darkorange:ff8c00 "
    "darkorchid:9932cc darkred:8b0000 darksalmon:e9967a darkseagreen:8fbc8f darkslateblue:483d8b "
    "darkslategray:2f4f4f darkslategrey:2f4f4f darkturquoise:00ced1 darkviolet:9400d3 deeppink:ff1493 "
    "deepskyblue:00bfff dimgray:696969 dimgrey:696969 dodgerblue:1e90ff firebrick:b22222 floralwhite:fffaf0 "
    "forestgreen:228b22 fuchsia:ff00ff gainsboro:dcdcdc ghostwhite:f8f8ff gold:ffd700 goldenrod:daa520 gray:808080 "
    "green:008000 grey:808080 honeydew:f0fff0 hotpink:ff69b4 indianred:cd5c5c indigo:4b0082 ivory:fffff0 "
    "khaki:f0e68c lavender:e6e6fa lavenderblush:fff0f5 lawngreen:7cfc00 lemonchiffon:fffacd lightblue:add8e6 "
    "lightcoral:f08080 lightcyan:e0ffff lightgoldenrodyellow:fafad2 lightgray:d3d3d3 lightgreen:90ee90 "
    "lightgrey:d3d3d3 lightpink:ffb6c1 lightsalmon:ffa07a lightseagreen:20b2aa lightskyblue:87cefa "
    "lightslategray:778899 lightslategrey:778899 lightsteelblue:b0c4de lightyellow:ffffe0 lime:00ff00 "
    "limegreen:32cd32 linen:faf0e6 magenta:ff00ff maroon:800000 mediumaquamarine:66cdaa mediumblue:0000cd "
    "mediumorchid:ba55d3 mediumpurple:9370db mediumseagreen:3cb371 mediumslateblue:7b68ee mediumspringgreen:00fa9a "
    "mediumturquoise:48d1cc mediumvioletred:c71585 midnightblue:191970 mintcream:f5fffa mistyrose:ffe4e1 "
    "moccasin:ffe4b5 navajowhite:ffdead navy:000080 none:000000 oldlace:fdf5e6 olive:808000 olivedrab:6b8e23 "
    "orange:ffa500 orangered:ff4500 orchid:da70d6 palegoldenrod:eee8aa palegreen:98fb98 paleturquoise:afeeee "
    "palevioletred:db7093 papayawhip:ffefd5 peachpuff:ffdab9 peru:cd853f pink:ffc0cb plum:dda0dd powderblue:b0e0e6 "
    "purple:800080 rebeccapurple:663399 red:ff0000 rosybrown:bc8f8f royalblue:4169e1 saddlebrown:8b4513 "
    "salmon:fa8072 sandybrown:f4a460 seagreen:2e8b57 seashell:fff5ee sienna:a0522d silver:c0c0c0 skyblue:87ceeb "
    "slateblue:6a5acd slategray:708090 slategrey:708090 snow:fffafa springgreen:00ff7f steelblue:4682b4 tan:d2b48c "
    "teal:008080 thistle:d8bfd8 tomato:ff6347 transparent:000000 turquoise:40e0d0 violet:ee82ee wheat:f5deb3 "
    "white:ffffff whitesmoke:f5f5f5 yellow:ffff00 yellowgreen:9acd32 transparent:00000000 ";

std::optional<Pixel> hex_colour(std::string_view digits) {
  const std::size_t width = digits.size() < 6 ? 1 : 2;
  if (digits.size() != 3 * width && digits.size() != 4 * width) return std::nullopt;
  Pixel colour{0, 0, 0, 255};
  for (std::size_t part = 0; part * width < digits.size(); ++part) {
    const char* first = digits.data() + part * width;
    if (std::from_chars(first, first + width, colour[part], 16).ptr != first + width) return std::nullopt;
    if (width == 1) colour[part] *= 17;
  }
  return colour;
}

std::optional<Pixel> rgb_colour(std::string_view parts) {
  Pixel colour{0, 0, 0, 255};
  for (std::size_t part = 0; part < 4; ++part) {
    const std::optional<double> value = take_number(parts);
    if (!value) return part == 3 ? std::optional(colour) : std::nullopt;
    const double unit = part == 3 ? 255 : 1;
    const double scaled = *value * (parts.starts_with('%') ? 2.55 : unit);
    colour[part] = static_cast<std::uint8_t>(std::lround(std::clamp(scaled, 0.0, 255.0)));
    parts.remove_prefix(std::min(parts.find_first_not_of("% /"), parts.size()));
  }
  return colour;
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view before = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(before.size() + 1, text.size()));
  return before;
}

void skip_separators(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(" ,\t\r\n"), text.size()));
}

std::optional<double> take_number(std::string_view& text) {
  skip_separators(text);
  if (text.starts_with('+')) text.remove_prefix(1);
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || !std::isfinite(value)) return std::nullopt;
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  return value;
}

std::vector<double> numbers_in(std::string_view text) {
  std::vector<double> numbers;
  while (const std::optional<double> number = take_number(text)) {
    numbers.push_back(*number);
    if (text.starts_with("px")) text.remove_prefix(2);
  }
  return numbers;
}

double length_of(std::string_view text, double whole, double fallback) {
  const std::optional<double> number = take_number(text);
  if (!number) return fallback;
  const std::array<std::pair<std::string_view, double>, 7> units{{{"%", whole / 100},
                                                                  {"mm", 96 / 25.4},
                                                                  {"cm", 96 / 2.54},
                                                                  {"in", 96},
                                                                  {"pt", 96 / 72.0},
                                                                  {"pc", 16},
                                                                  {"em", 16}}};
  for (const auto& [unit, pixels] : units) {
    if (text.starts_with(unit)) return *number * pixels;
  }
  return *number;
}

double fraction_of(std::string_view text, double fallback) {
  return std::clamp(length_of(text, 1, fallback), 0.0, 1.0);
}

std::string_view url_in(std::string_view text) {
  if (!text.starts_with("url(")) return {};
  text.remove_prefix(4);
  const std::string_view inside = trimmed(take_until(text, ')'));
  const bool quoted = inside.size() >= 2 && (inside.front() == '"' || inside.front() == '\'');
  return quoted ? inside.substr(1, inside.size() - 2) : inside;
}

std::optional<Pixel> colour_of(std::string_view text) {
  text = trimmed(text);
  // Old versions of Inkscape follow the digits with the same colour in an ICC profile.
  if (text.starts_with('#')) return hex_colour(take_until(text, ' ').substr(1));
  std::string name(text);
  for (char& letter : name) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  if (name.starts_with("rgb(") || name.starts_with("rgba(")) return rgb_colour(text.substr(text.find('(') + 1));
  const std::size_t found = kColourNames.find(' ' + name + ':');
  if (found == std::string_view::npos) return std::nullopt;
  std::string_view rest = kColourNames.substr(found + name.size() + 2);
  return hex_colour(take_until(rest, ' '));
}

bool is_among(std::string_view word, std::string_view words) {
  while (!words.empty()) {
    if (take_until(words, ' ') == word) return true;
  }
  return false;
}

}  // namespace towline::svg
