#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace towline {

/// Writes JSON straight to text. A tree of it would take ten times the text's memory, and most of a large save's time.
///
/// It indents only as far as one record to a line, which keeps a save both readable and small. Without that layout, the
/// text is what the JSON library writes for the same values, so a reader can check a hash of it however the file has
/// been laid out since.
class JsonText {
 public:
  /// A list of records may have a line for each. Any other list takes one line.
  enum class Kind : std::uint8_t { kObject, kRecords, kList };

  void open(Kind kind);
  void close();
  /// Each of a list's values comes after a call of `item`, and each of an object's after `key`, which needs no escapes.
  void item();
  void key(std::string_view name);

  /// Takes a value that is already JSON, such as "null".
  void literal(std::string_view value) { text += value; }
  void whole(std::int64_t value);
  void whole(std::uint64_t value);
  /// The number must be finite.
  void number(double value);
  /// The text must be UTF-8.
  void string(std::string_view value);

  /// Returns what `hash_of` gives for the text from the place `start` on, without its layout.
  [[nodiscard]] std::uint64_t hash_from(std::size_t start) const;

  std::string text;
  bool is_laid_out = true;  ///< If this is false, all of the text is on one line.

 private:
  struct Level {
    Kind kind = Kind::kList;
    bool has_lines = false;
    bool is_empty = true;
  };

  struct Layout {
    std::size_t start = 0;
    std::size_t size = 0;
  };

  void new_line();

  std::vector<Level> levels_;
  std::vector<Layout> layout_;  ///< These stretches of the text are only white space.
};

}  // namespace towline
