#pragma once

#include <cmath>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "platform/drawing/canvas.hpp"

namespace towline {

class Mods;

enum class Align : std::uint8_t { kLeft, kCentre, kRight };

struct TextStyle {
  double size = 14;  ///< In points.
  Colour colour;
  Align align = Align::kLeft;
  bool bold = false;
};

/// One line of text as the player sees it, after translation.
struct DrawnText {
  std::string text;
  Rect area;               ///< In points. The height is the font size.
  std::string english;     ///< The whole text before translation, or just this line of a wrapped text.
  bool cut_short = false;  ///< Part of the line, or of the paragraph that the line ends, had no room.
};

/// Translates texts and draws them at the window's own resolution. No character has any special meaning.
class TextRenderer {
 public:
  /// Throws a `Fault` if the fonts are missing.
  explicit TextRenderer(Canvas& canvas);
  ~TextRenderer();

  /// Takes these mods' fonts.
  void use(const Mods& mods);
  void set_translator(std::shared_ptr<const Translator> translator);

  /// Returns the words that the player would see, for a screen to search or sort by.
  [[nodiscard]] std::string translate(const Text& text) const;

  /// Draws one line, and returns its width. `at` is on the line through the middle of the capitals. A line that is
  /// wider than `room` is cut short with an ellipsis.
  double draw(Vec2 at, const Text& text, const TextStyle& style, double room = HUGE_VAL);

  /// Draws a line that must be read whole, such as a button's label, in smaller letters if `room` needs that.
  double draw_shrunk(Vec2 at, const Text& text, const TextStyle& style, double room);

  double width(const Text& text, const TextStyle& style);

  /// Returns `style` with the largest size at which `text` fits `room`, down to two thirds of the size that it had.
  TextStyle shrunk(const Text& text, TextStyle style, double room);

  /// Returns `text` translated, and cut short with an ellipsis if it is wider than `room`.
  Text fitted(const Text& text, const TextStyle& style, double room);

  /// Returns `text` translated, and broken into lines no wider than `room`.
  std::vector<Text> wrapped(const Text& text, const TextStyle& style, double room);

  /// Keeps a log of the texts that are drawn from now until `end_log`.
  void begin_log();
  std::vector<DrawnText> end_log();
  /// Returns the texts drawn since `begin_log`, or none while no log is kept.
  [[nodiscard]] std::span<const DrawnText> log() const;
  /// Tells the log that a paragraph's other lines were left out, after `lines_drawn` of them had been drawn.
  void log_overflow(std::size_t lines_drawn);

  /// Each text adds its area to this as it is drawn. It must be cleared for each frame.
  std::vector<Rect> inked;

 private:
  class Glyphs;

  struct Log {
    std::vector<DrawnText> texts;
    std::vector<std::string> shortened;  ///< What `fitted` has cut short, which may be drawn as part of a longer text.
  };

  double measure(std::string_view words, const TextStyle& style);
  std::string truncate(std::string_view words, const TextStyle& style, double room);

  Canvas& canvas_;
  std::unique_ptr<Glyphs> glyphs_;
  std::shared_ptr<const Translator> translator_ = std::make_shared<Translator>();
  std::optional<Log> log_;
};

}  // namespace towline
