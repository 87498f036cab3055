#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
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

/// One line of text as the player sees it, after translation.
struct DrawnText {
  std::string text;
  Rect area;  ///< In points. It is as high as the type size.
  bool verbatim = false;
  bool cut_short = false;  ///< Some of it, or of the paragraph that it ends, had no room.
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

  /// Keeps a log of the texts that are drawn from now until `end_log`.
  void begin_log();
  std::vector<DrawnText> end_log();
  /// Empty while no log is kept.
  [[nodiscard]] std::span<const DrawnText> log() const;
  /// Tells the log that a paragraph's other lines were left out, after `lines_drawn` of them had been drawn.
  void log_overflow(std::size_t lines_drawn);

  /// All text goes through this.
  Phrasebook phrasebook;

 private:
  class Glyphs;

  struct Log {
    std::vector<DrawnText> texts;
    std::vector<std::string> shortened;  ///< What `fitted` has cut short, which may be drawn as part of a longer text.
  };

  std::string translated(std::string_view text, TextStyle& style);

  Canvas& canvas_;
  std::unique_ptr<Glyphs> glyphs_;
  std::optional<Log> log_;
};

}  // namespace towline
