#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <vector>

namespace towline {

/// Holds one key or value of a script's table.
struct SavedValue {
  enum class Kind : std::uint8_t { kFlag, kInteger, kNumber, kText, kHandle, kTable };

  Kind kind = Kind::kFlag;
  std::int64_t whole = 0;  ///< This is the flag, the integer, the handle, or an index in `SavedTable::tables`.
  double number = 0;
  std::string text;

  friend std::partial_ordering operator<=>(const SavedValue&, const SavedValue&) = default;
};

template <class Visit>
void fields(SavedValue& value, Visit& visit) {
  visit("kind", value.kind);
  visit("whole", value.whole);
  visit("number", value.number);
  visit("text", value.text);
}

struct KeyValue {
  SavedValue key;
  SavedValue value;
};

template <class Visit>
void fields(KeyValue& entry, Visit& visit) {
  visit("key", entry.key);
  visit("value", entry.value);
}

/// Holds an exact copy of a script's table and of every table that it reaches. Unlike a `Value`, it keeps cycles,
/// shared tables, keys of any type, and the difference between 1 and 1.0.
struct SavedTable {
  /// The tables are in order of creation, and each is sorted by key.
  std::vector<std::vector<KeyValue>> tables = std::vector<std::vector<KeyValue>>(1);
  std::uint32_t root = 0;
  std::vector<std::uint32_t> vectors;  ///< These of the tables are vectors, which have arithmetic and methods.
};

template <class Visit>
void fields(SavedTable& saved_table, Visit& visit) {
  visit("tables", saved_table.tables);
  visit("root", saved_table.root);
  visit("vectors", saved_table.vectors);
}

}  // namespace towline
