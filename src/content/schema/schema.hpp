#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "content/schema/hook.hpp"
#include "content/schema/name_index.hpp"
#include "content/schema/value.hpp"
#include "core/colour.hpp"
#include "core/range.hpp"
#include "core/text.hpp"
#include "core/vec2.hpp"

namespace towline {

/// Marks a field that has no default.
inline constexpr std::string_view kRequired = "required";

/// Names a field of a data file, and describes it for the reference manual.
struct Field {
  std::string_view name;
  std::string_view meaning = {};
  /// This is `kRequired`, or words for a default that is computed. If it is empty, the reference shows the variable's
  /// value.
  std::string_view otherwise = {};
};

/// Holds one row of the reference manual. A row with no type is the heading of a section.
struct FieldDoc {
  std::string name;
  std::string type;
  std::string otherwise;
  std::string meaning;
  /// Editors use this type. It is empty for a table whose fields have rows of their own.
  std::string lua_type;
};

/// Holds a message for the translation template, and the place where it is written.
struct FoundText {
  Text text;
  Origin origin;
};

/// Validates data files and documents them. Each kind of data has one function that walks its fields through a
/// `Schema`. Given a table, that walk validates the table and fills in the definition; a field that is absent, `false`
/// or faulty leaves its variable at the default. Given no table, the same walk writes the reference manual, so the two
/// cannot disagree.
///
/// Methods return true if they stored a value.
class Schema {
 public:
  using Walk = std::function<void(Schema&)>;

  /// Walks `table`, then reports every field of it that the walk did not ask for.
  static void read(const Value& table, const NameIndex& index, Diagnostics& faults, const Walk& walk);
  static std::vector<FieldDoc> document(const Walk& walk);
  /// Returns a valid table without its functions, and with the default of each number, flag and choice that it leaves
  /// out.
  static Value with_defaults(const Value& table, const NameIndex& index, const Walk& walk);
  /// Walks a valid table, and appends the messages of its `shown_text` and `message` fields to `found`.
  static void find_texts(const Value& table, const NameIndex& index, std::vector<FoundText>& found, const Walk& walk);

  bool number(const Field& field, double& out, const Range& range);
  bool whole(const Field& field, int& out, const Range& range);
  bool flag(const Field& field, bool& out);

  /// Reads a flag for which false and absent mean different things.
  void either(const Field& field, std::optional<bool>& out);

  /// Reads a table of any plain data.
  bool data(const Field& field, Value& out);

  /// Reads a string that is never translated, such as an id.
  bool text(const Field& field, std::string& out, std::size_t max_length);
  /// Reads a string that players see, such as a name. Pass it to `tr_data` to show it.
  bool shown_text(const Field& field, std::string& out, std::size_t max_length);
  /// Reads words for the player that are either a string or a text table.
  bool message(const Field& field, Text& out, std::size_t max_length);
  /// Reads a noun as `{ singular, plural }`. Set the `count` of a copy of `out` to show it.
  bool noun(const Field& field, Text& out, std::size_t max_length);
  bool texts(const Field& field, std::vector<std::string>& out);
  bool colour(const Field& field, Colour& out);

  /// Reads `{ x, y }` or `{ x = , y = }`, with each coordinate from -range.high to range.high.
  bool point(const Field& field, Vec2& out, const Range& range);
  bool points(const Field& field, std::vector<Vec2>& out, std::size_t max_count, const Range& range);

  /// Reads the id of a definition in the folder `kind`.
  bool reference(const Field& field, std::string& out, std::string_view kind);
  bool references(const Field& field, std::vector<std::string>& out, std::string_view kind);

  /// Reads an image's name, and stores its path from the mod's top folder. The author may leave out "gfx/".
  bool image(const Field& field, std::string& out, std::shared_ptr<const Silhouette>& shape,
             const SpriteLayout& layout = {});

  template <class Enum>
  bool choice(const Field& field, Enum& out, std::span<const std::string_view> names) {
    auto index = static_cast<std::size_t>(out);
    const bool chosen = choose(field, index, names);
    out = static_cast<Enum>(index);
    return chosen;
  }

  /// Reads a nested table. The walk runs even if the table is absent, so that computed defaults apply.
  void record(const Field& field, const Walk& walk);

  /// Reads a table whose keys are ids of `kind`. `read_entry` gets each entry's key as a field, and the id that it
  /// means, in the order of the ids. An entry for a definition that a mod has removed is dropped.
  void by_id(const Field& field, std::string_view kind,
             const std::function<void(Schema&, const Field& entry, std::string_view id)>& read_entry);

  /// Reads a list of tables. If the field is given, the list replaces `out`.
  template <class Item, class WalkItem>
  bool list(const Field& field, std::vector<Item>& out, std::size_t max_count, WalkItem walk_item) {
    std::vector<Item> items;
    const bool given = each_item(field, max_count, [&](Schema& inner) { walk_item(inner, items.emplace_back()); });
    if (given) out = std::move(items);
    return given;
  }

  /// Reads tables under keys of the author's choosing, in key order. Each item's `id` is its key.
  template <class Item, class WalkItem>
  void named(const Field& field, std::vector<Item>& out, std::size_t max_count, WalkItem walk_item) {
    each_member(field, max_count, [&](Schema& inner) {
      out.emplace_back().id = inner.table_ != nullptr ? inner.table_->key : "";
      walk_item(inner, out.back());
    });
  }

  /// Walks a table that the caller has found for itself.
  void inspect(const Value& table, const Walk& walk) { descend(&table, "", walk); }

  /// Returns a field for the caller to read for itself, or null if the field is absent.
  const Value* raw(const Field& field, std::string_view type, std::string_view lua_type = "table");

  bool function(const Field& field, Hook& out, std::string_view lua_type);
  /// Reads a table of functions whose keys are among `names`. If `names` is empty, any key is allowed.
  void functions(const Field& field, Hooks& out, std::span<const std::string_view> names, std::string_view lua_type);

  /// Begins the fields that only some tables have. Returns whether to walk them.
  bool section(std::string_view heading, bool applies);

  /// Stops unknown fields being reported, for when an earlier fault leaves it unclear which fields the table should
  /// have.
  void ignore_unknown_fields() { ignore_unknown_ = true; }

  [[nodiscard]] bool has(std::string_view name) const;
  /// Returns what was written for a field, or null if the field is absent. The field does not count as read.
  [[nodiscard]] const Value* peek(std::string_view name) const;
  [[nodiscard]] bool documenting() const { return rows_ != nullptr; }

  /// Returns the names defined so far. They are not available while documenting.
  [[nodiscard]] const NameIndex& names() const { return *index_; }

  /// Returns a field's name as messages give it, with the tables that lead to it.
  [[nodiscard]] std::string path_of(std::string_view name) const { return prefix_ + std::string(name); }

  /// Returns how many errors have been reported so far, so that a walk can skip work that needs valid fields.
  [[nodiscard]] std::size_t error_count() const { return faults_ != nullptr ? faults_->error_count() : 0; }

  /// Reports a fault that no single field shows, at the line of the field `name`.
  void fault(std::string_view name, const std::string& message);

 private:
  Schema() = default;

  const Value* take(const Field& field);
  bool is(const Value& value, Value::Type type, const Field& field, std::string_view wanted);
  bool within(const Value& value, const Field& field, const Range& range);
  bool known(const Value& value, std::string_view kind);
  bool read_point(const Value& value, const Field& field, const Range& each, Vec2& out);
  bool refuse(const Value& value, const Field& field, std::string_view problem);
  bool add_row(const Field& field, std::string type, std::string lua_type, const std::string& value);
  bool choose(const Field& field, std::size_t& index, std::span<const std::string_view> names);
  bool each_item(const Field& field, std::size_t max_count, const Walk& walk);
  void each_member(const Field& field, std::size_t max_count, const Walk& walk);
  void descend(const Value* table, std::string_view step, const Walk& walk, std::vector<std::string> keys = {});
  void report_unknown_and_missing();
  void note_text(const Text& text, const Origin& origin);
  void note_default(const Field& field, Value value);

  const Value* table_ = nullptr;
  const NameIndex* index_ = nullptr;
  Diagnostics* faults_ = nullptr;
  std::vector<FieldDoc>* rows_ = nullptr;          ///< This is set only while documenting.
  std::vector<FoundText>* found_texts_ = nullptr;  ///< This is set only while finding texts.
  Value* filled_ = nullptr;        ///< This is the top table, and is set only while filling in defaults.
  std::string prefix_;             ///< Messages give this path to the table, such as "nozzles.main[2].".
  std::vector<std::string> path_;  ///< This is the path to the table in the form of `Hook::path`.
  std::vector<std::string_view> visited_;
  std::vector<std::string_view> missing_;
  bool ignore_unknown_ = false;
};

}  // namespace towline
