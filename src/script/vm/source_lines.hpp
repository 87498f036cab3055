#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace towline {

/// Records where a value is written in a Lua file, and where the parts of its table constructor are, if it has one.
struct SourceLines {
  std::string key;
  int line = 0;
  std::vector<SourceLines> members;  ///< The members are in the order written.
  std::vector<SourceLines> items;

  /// Returns the last member written with this name, which is the one that Lua keeps, or null if there is none.
  [[nodiscard]] const SourceLines* member(std::string_view name) const;
};

struct RepeatedKey {
  std::string key;
  int first_line = 0;
  int line = 0;
};

/// Records the lines on which a data file's values are written, for messages.
struct SourceMap {
  /// This covers the table that the file returns: its constructor, and any later `name.key = value` on it.
  SourceLines returned;
  /// This lists every `key =` in the file, as a second guess for values that a function computed.
  SourceLines anywhere;
  std::vector<RepeatedKey> repeats;
};

/// Maps a file's values to lines. Lua keeps no record of where a table's fields were written, so this function reads
/// the text. It accepts any bytes.
SourceMap map_source(std::string_view text);

}  // namespace towline
