#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <vector>

namespace towline {

/// A key or value in a script's table.
struct SavedValue {
  enum class Kind : std::uint8_t { kFlag, kInteger, kNumber, kText, kHandle, kTable };

  Kind kind = Kind::kFlag;
  std::int64_t whole = 0;  ///< The flag, the integer, the handle, or the table's place in its keepsake.
  double number = 0;
  std::string text;

  friend std::partial_ordering operator<=>(const SavedValue&, const SavedValue&) = default;
};

template <class Visit>
void fields(SavedValue& atom, Visit& visit) {
  visit("kind", atom.kind);
  visit("whole", atom.whole);
  visit("number", atom.number);
  visit("text", atom.text);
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

/// A script's table and every table that it reaches, exactly: unlike a `Value`, it keeps cycles, shared tables, keys of
/// any type, and the difference between 1 and 1.0.
struct SavedTable {
  std::vector<std::vector<KeyValue>> tables =
      std::vector<std::vector<KeyValue>>(1);  ///< In the order that they were made, and each in the order of its keys.
  std::uint32_t root = 0;
};

template <class Visit>
void fields(SavedTable& saved_table, Visit& visit) {
  visit("tables", saved_table.tables);
  visit("root", saved_table.root);
}

}  // namespace towline
