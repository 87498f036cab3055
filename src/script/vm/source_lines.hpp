#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace towline {

/// Where a value is written in a Lua file, and where the parts of its table constructor are, if it has one.
struct SourceLines {
  std::string key;
  int line = 0;
  std::vector<SourceLines> members;  ///< In the order written.
  std::vector<SourceLines> items;

  /// The last one written, which is the one that counts. Null if there is none.
  [[nodiscard]] const SourceLines* member(std::string_view name) const;
};

struct RepeatedKey {
  std::string key;
  int first_line = 0;
  int line = 0;
};

struct SourceMap {
  /// The table that the file returns: its constructor, and any later `name.key = value` on it.
  SourceLines returned;
  /// Every `key =` anywhere in the file, as a second guess for values that a function computed.
  SourceLines anywhere;
  std::vector<RepeatedKey> repeats;
};

/// Lua keeps no record of where a table's fields were written, so this reads the text. It accepts any bytes.
SourceMap map_source(std::string_view text);

}  // namespace towline
