#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/phrasebook.hpp"
#include "platform/canvas.hpp"

namespace towline {

enum class Align : std::uint8_t { kLeft, kCentre, kRight };

struct TextStyle {
  double size = 14;  ///< In points.
  Colour colour;
  Align align = Align::kLeft;
  bool bold = false;
  bool verbatim = false;  ///< It is the player's own, or code, so it is not translated.
};

/// Draws plain UTF-8 text at the window's own resolution. No character has any special meaning.
class TextRenderer {
 public:
  /// Throws a `Fault` if the fonts are missing.
  explicit TextRenderer(Canvas& canvas);
  ~TextRenderer();

  /// `at` is on the line through the middle of the capitals. Returns the width.
  double draw(Vec2 at, std::string_view text, const TextStyle& style);

  double width(std::string_view text, const TextStyle& style);

  /// `text`, cut short with an ellipsis if it is wider than `room`.
  std::string fitted(std::string_view text, const TextStyle& style, double room);

  /// `text`, broken at spaces into lines no wider than `room`.
  std::vector<std::string> wrapped(std::string_view text, const TextStyle& style, double room);

  /// All text goes through this.
  Phrasebook phrasebook;

 private:
  class Glyphs;

  std::string translated(std::string_view text, TextStyle& style);

  Canvas& canvas_;
  std::unique_ptr<Glyphs> glyphs_;
};

}  // namespace towline
