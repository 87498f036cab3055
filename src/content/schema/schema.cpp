#include "content/schema/schema.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "content/schema/text_value.hpp"
#include "core/assert.hpp"
#include "core/strings.hpp"

namespace towline {
namespace {

using Type = Value::Type;

std::string format_number(double number) {
  if (std::abs(number) < 1e6 || !std::isfinite(number)) return fmt::format("{}", number);
  std::string text = fmt::format("{:.6g}", number);
  const std::size_t plus = text.find('+');
  return text.erase(plus, text[plus + 1] == '0' ? 2 : 1);
}

std::string format_range(const Range& range) {
  const std::string unit = range.unit.empty() ? "" : fmt::format(" {}", range.unit);
  if (!range.high_in_words.empty())
    return fmt::format("{}{} to {}", format_number(range.low), unit, range.high_in_words);
  return fmt::format("{} to {}{}", format_number(range.low), format_number(range.high), unit);
}

std::string quoted_code(std::string_view text) { return text.empty() ? "none" : fmt::format("`\"{}\"`", text); }

std::string_view file_name(std::string_view path) { return path.substr(path.find_last_of("/\\") + 1); }

/// Whether a group, such as some traffic, is made of a ship or an object that a mod has removed.
bool is_of_removed_hull(const NameIndex& index, const Value& group) {
  const Value* ship = group.find("ship");
  const Value* object = group.find("object");
  return (ship != nullptr && index.remover_of("ships", ship->text) != nullptr) ||
         (object != nullptr && index.remover_of("objects", object->text) != nullptr);
}

bool says_false(const Value* table, const Field& field) {
  const Value* written = table != nullptr ? table->find(field.name) : nullptr;
  return written != nullptr && written->is_false();
}

}  // namespace

void Schema::read(const Value& table, const NameIndex& index, Diagnostics& faults, const Walk& walk) {
  Schema top;
  top.index_ = &index;
  top.faults_ = &faults;
  top.descend(&table, "", walk);
}

std::vector<FieldDoc> Schema::document(const Walk& walk) {
  std::vector<FieldDoc> rows;
  Schema top;
  top.rows_ = &rows;
  walk(top);
  return rows;
}

void Schema::find_texts(const Value& table, const NameIndex& index, std::vector<FoundText>& found, const Walk& walk) {
  Diagnostics already_reported;
  Schema top;
  top.index_ = &index;
  top.faults_ = &already_reported;
  top.found_texts_ = &found;
  top.descend(&table, "", walk);
}

Value Schema::with_defaults(const Value& table, const NameIndex& index, const Walk& walk) {
  Diagnostics already_reported;
  Value filled = table;
  Schema top;
  top.index_ = &index;
  top.faults_ = &already_reported;
  top.filled_ = &filled;
  top.descend(&table, "", walk);
  erase_functions(filled);
  return filled;
}

/// A field with no meaning is one of a family, such as the tonnes of each commodity, and has no default to show.
void Schema::note_default(const Field& field, Value value) {
  const bool is_computed = value.number != 0 && std::isfinite(value.number) && field.otherwise != "none";
  if (field.meaning.empty() || (!field.otherwise.empty() && !is_computed)) return;
  Value* table = filled_;
  for (const std::string& key : path_) {
    if (key.starts_with('#') && !table->items.empty()) {
      table = &table->items.at(std::stoul(key.substr(1)) - 1);
      continue;
    }
    if (const Value* found = table->find(key); found == nullptr || found->is_false()) table->set({.key = key});
    table = &*std::ranges::find(table->members, key, &Value::key);
  }
  value.key = field.name;
  table->set(std::move(value));
}

bool Schema::number(const Field& field, double& out, const Range& range) {
  if (rows_ != nullptr) return add_row(field, format_range(range), "number", format_number(out));
  const Value* value = take(field);
  if (value == nullptr && filled_ != nullptr) note_default(field, {.type = Type::kNumber, .number = out});
  if (value == nullptr || !within(*value, field, range)) return false;
  out = value->number;
  return true;
}

bool Schema::whole(const Field& field, int& out, const Range& range) {
  if (rows_ != nullptr) return add_row(field, "whole, " + format_range(range), "integer", format_number(out));
  const Value* value = take(field);
  if (value == nullptr && filled_ != nullptr) note_default(field, {.type = Type::kNumber, .number = 1.0 * out});
  if (value == nullptr || !within(*value, field, range)) return false;
  if (value->number != std::floor(value->number)) return refuse(*value, field, "must be a whole number");
  out = static_cast<int>(value->number);
  return true;
}

bool Schema::flag(const Field& field, bool& out) {
  if (rows_ != nullptr) return add_row(field, "true or false", "boolean", out ? "true" : "false");
  const Value* value = take(field);
  if (value == nullptr && filled_ != nullptr) note_default(field, {.type = Type::kFlag, .flag = out});
  // Elsewhere `false` means that a field is left out, which would leave a flag that is true by default set.
  if (says_false(table_, field)) out = false;
  if (value == nullptr || !is(*value, Type::kFlag, field, "true or false")) return false;
  out = true;
  return true;
}

void Schema::either(const Field& field, std::optional<bool>& out) {
  if (bool given = false; flag(field, given) || says_false(table_, field)) out = given;
}

bool Schema::data(const Field& field, Value& out) {
  const Value* value = raw(field, "table of plain data");
  if (value == nullptr || !is(*value, Type::kTable, field, "a table")) return false;
  if (const Value* part = find_function(*value)) return refuse(*part, field, "must be plain data all through");
  out = *value;
  out.key.clear();
  return true;
}

bool Schema::text(const Field& field, std::string& out, std::size_t max_length) {
  if (rows_ != nullptr)
    return add_row(field, fmt::format("text, up to {} bytes", max_length), "string", quoted_code(out));
  const Value* value = take(field);
  if (value == nullptr || !is(*value, Type::kText, field, "text in quotes")) return false;
  if (value->text.empty() && field.otherwise == kRequired) return refuse(*value, field, "must have some letters");
  if (value->text.size() > max_length)
    return refuse(*value, field, fmt::format("must be at most {} bytes", max_length));
  if (find_bad_utf8(value->text)) return refuse(*value, field, "must be UTF-8");
  out = value->text;
  return true;
}

bool Schema::shown_text(const Field& field, std::string& out, std::size_t max_length) {
  if (const Value* value = peek(field.name); value != nullptr && is_text_table(*value))
    return refuse(*take(field), field, "must be text in quotes, which is translated without 'tr'");
  if (!text(field, out, max_length)) return false;
  note_text(tr_data(out), peek(field.name)->origin);
  return true;
}

bool Schema::message(const Field& field, Text& out, std::size_t max_length) {
  if (rows_ != nullptr) {
    return add_row(field, fmt::format("[text](translating.md#in-scripts), up to {} bytes", max_length), "Text",
                   quoted_code(out.english));
  }
  const Value* value = peek(field.name);
  if (value == nullptr || !is_text_table(*value)) {
    std::string words;
    if (!shown_text(field, words, max_length)) return false;
    out = tr_data(std::move(words));
    return true;
  }
  take(field);
  try {
    Text given = read_text_table(*value, max_length);
    if (field.otherwise == kRequired && english(given).empty()) throw Fault("must have some letters");
    out = std::move(given);
  } catch (const Fault& problem) {
    fault(field.name, fmt::format("'{}{}' {}", prefix_, field.name, problem.what()));
    return false;
  }
  note_text(out, value->origin);
  return true;
}

bool Schema::noun(const Field& field, Text& out, std::size_t max_length) {
  if (rows_ != nullptr)
    return add_row(field, fmt::format("`{{ singular, plural }}`, each up to {} bytes", max_length), "string[]", "none");
  constexpr std::string_view kForm = R"(a singular and a plural, such as { "crate", "crates" })";
  const Value* value = take(field);
  if (value == nullptr) return false;
  if (value->type != Type::kTable || value->items.size() != 2 || !value->members.empty())
    return refuse(*value, field, fmt::format("must be {}", kForm));
  for (const Value& form : value->items) {
    if (form.type != Type::kText || form.text.empty() || form.text.size() > max_length || find_bad_utf8(form.text))
      return refuse(form, field, fmt::format("must hold UTF-8 text of 1 to {} bytes", max_length));
  }
  out = tr_data(value->items[0].text);
  out.plural = value->items[1].text;
  note_text(out, value->origin);
  return true;
}

void Schema::note_text(const Text& text, const Origin& origin) {
  if (found_texts_ == nullptr) return;
  if (!text.is_verbatim) found_texts_->push_back({text, origin});
  for (const Text& argument : text.arguments) note_text(argument, origin);
}

bool Schema::texts(const Field& field, std::vector<std::string>& out) { return references(field, out, ""); }

bool Schema::colour(const Field& field, Colour& out) {
  if (rows_ != nullptr) {
    const auto byte = [](double part) { return std::lround(part * 255); };
    return add_row(field, "colour", "string",
                   fmt::format("`\"#{:02x}{:02x}{:02x}\"`", byte(out.r), byte(out.g), byte(out.b)));
  }
  constexpr std::string_view kForm = "a colour such as \"#ff8800\"";
  const Value* value = take(field);
  if (value == nullptr || !is(*value, Type::kText, field, kForm)) return false;
  const std::string& text = value->text;
  const char* end = text.data() + text.size();
  unsigned hex = 0;
  if (text.size() != 7 || text[0] != '#' || std::from_chars(text.data() + 1, end, hex, 16).ptr != end) {
    return refuse(*value, field, fmt::format("must be {}", kForm));
  }
  out = rgb(hex);
  return true;
}

bool Schema::point(const Field& field, Vec2& out, const Range& range) {
  const Range each{-range.high, range.high, range.unit};
  if (rows_ != nullptr) {
    return add_row(field, fmt::format("`{{ x, y }}`, each {}", format_range(each)), "Point",
                   fmt::format("`{{ {}, {} }}`", out.x, out.y));
  }
  const Value* value = take(field);
  return value != nullptr && read_point(*value, field, each, out);
}

bool Schema::points(const Field& field, std::vector<Vec2>& out, std::size_t max_count, const Range& range) {
  const Range each{-range.high, range.high, range.unit};
  if (rows_ != nullptr)
    return add_row(field, fmt::format("list of up to {} `{{ x, y }}`, each {}", max_count, format_range(each)),
                   "Point[]", "none");
  const Value* value = take(field);
  if (value == nullptr) return false;
  const bool of_tables = value->items.empty() || value->items[0].type == Type::kTable;
  if (value->type != Type::kTable || !value->members.empty() || value->items.size() > max_count || !of_tables) {
    return refuse(*value, field, fmt::format("must be a list of up to {} points, as in {{ {{ -1, 0 }} }}", max_count));
  }
  out.clear();
  for (const Value& item : value->items) read_point(item, field, each, out.emplace_back());
  return true;
}

bool Schema::reference(const Field& field, std::string& out, std::string_view kind) {
  if (rows_ != nullptr)
    return add_row(field,
                   kind == "ports"    ? "id of a port"
                   : kind == "sounds" ? "name of a [sound](sound.md)"
                                      : fmt::format("id in `{}/`", kind),
                   "string", quoted_code(out));
  const Value* value = take(field);
  if (value == nullptr || !is(*value, Type::kText, field, "an id in quotes")) return false;
  // A slot can do without an outfit that a mod has removed, and a ship or a place without a faction.
  const bool is_dropped = (field.name == "outfit" || field.name == "faction") && field.otherwise != kRequired;
  if ((is_dropped && index_->remover_of(kind, value->text) != nullptr) || !known(*value, kind)) return false;
  out = index_->current_id(kind, value->text);
  return true;
}

bool Schema::references(const Field& field, std::vector<std::string>& out, std::string_view kind) {
  if (rows_ != nullptr) {
    const std::string items = kind.empty()                ? "texts"
                              : kind.starts_with("ports") ? std::string(kind)
                                                          : fmt::format("ids in `{}/`", kind);
    return add_row(field, "list of " + items, "string[]", "none");
  }
  constexpr std::string_view kForm = R"(a list such as { "one", "two" })";
  const Value* value = take(field);
  if (value == nullptr || !is(*value, Type::kTable, field, kForm)) return false;
  if (!value->members.empty()) return refuse(*value, field, fmt::format("must be {}", kForm));
  out.clear();
  for (const Value& item : value->items) {
    if (!is(item, Type::kText, field, kForm) || index_->remover_of(kind, item.text) != nullptr) continue;
    if (kind.empty() || known(item, kind)) out.emplace_back(index_->current_id(kind, item.text));
  }
  return true;
}

bool Schema::image(const Field& field, std::string& out, std::shared_ptr<const Silhouette>& shape,
                   const SpriteLayout& layout) {
  if (rows_ != nullptr) return add_row(field, "[image](images.md) in `gfx/`", "string", "none");
  const Value* value = take(field);
  if (value == nullptr || !is(*value, Type::kText, field, "a file name in quotes")) return false;
  const std::string path = value->text.starts_with("gfx/") ? value->text : "gfx/" + value->text;
  if (index_->has_name("gfx", path)) {
    try {
      shape = index_->trace(path, layout);
    } catch (const Fault& fault) {
      faults_->add(fault.diagnostic());
      return false;
    }
    out = path;
    return true;
  }
  const std::vector<std::string> images = index_->names_of("gfx");
  const auto same_name = std::ranges::find_if(
      images, [&](const std::string& image) { return lower_case(file_name(image)) == lower_case(file_name(path)); });
  const std::string hint =
      same_name != images.end() ? fmt::format(" (did you mean '{}'?)", *same_name) : suggestion(path, images);
  faults_->error(value->origin, fmt::format("there is no image '{}'{}", path, hint));
  return false;
}

void Schema::record(const Field& field, const Walk& walk) {
  const Value* value = rows_ != nullptr ? nullptr : take(field);
  if (value != nullptr && !is(*value, Type::kTable, field, "a table")) value = nullptr;
  descend(value, fmt::format("{}.", field.name), walk, {std::string(field.name)});
}

void Schema::by_id(const Field& field, std::string_view kind,
                   const std::function<void(Schema&, const Field&, std::string_view)>& read_entry) {
  record(field, [&](Schema& inner) {
    if (inner.table_ == nullptr) return;
    std::map<std::string_view, std::string_view> keys;
    for (const Value& member : inner.table_->members) {
      const std::string_view id = index_->current_id(kind, member.key);
      const bool is_known = index_->has_name(kind, id);
      // Where an id and its old form are both given, the new one counts.
      if (is_known && (id == member.key || !keys.contains(id))) keys[id] = member.key;
      if (is_known || index_->remover_of(kind, id) != nullptr) inner.visited_.push_back(member.key);
    }
    // These are what an unknown key is compared with.
    if (const auto ids = index_->names.find(kind);
        ids != index_->names.end() && inner.visited_.size() < inner.table_->members.size()) {
      for (const auto& [id, uses] : ids->second) inner.visited_.emplace_back(id);
    }
    for (const auto& [id, key] : keys) read_entry(inner, {key}, id);
  });
}

const Value* Schema::raw(const Field& field, std::string_view type, std::string_view lua_type) {
  if (rows_ == nullptr) return take(field);
  add_row(field, std::string(type), std::string(lua_type), "none");
  return nullptr;
}

bool Schema::function(const Field& field, Hook& out, std::string_view lua_type) {
  const Value* value = raw(field, "function", lua_type);
  if (value == nullptr || !is(*value, Type::kOther, field, "a function")) return false;
  if (!index_->scripts.contains(value->origin.file)) return refuse(*value, field, "must be written in a mod's file");
  out = {value->origin.file, value->origin.line, path_};
  out.path.emplace_back(field.name);
  return true;
}

void Schema::functions(const Field& field, Hooks& out, std::span<const std::string_view> names,
                       std::string_view lua_type) {
  if (rows_ != nullptr) {
    std::vector<std::string> typed;
    for (const std::string_view name : names) typed.push_back(fmt::format("{}?: ({})", name, lua_type));
    add_row(field, names.empty() ? "functions, by name" : "functions, by event",
            names.empty() ? fmt::format("table<string, {}>", lua_type) : fmt::format("{{ {} }}", join(typed, ", ")),
            "none");
    return;
  }
  record(field, [&](Schema& inner) {
    if (inner.table_ == nullptr) return;
    for (const Value& member : inner.table_->members) {
      Hook hook;
      if (!names.empty() && std::ranges::count(names, member.key) == 0) {
        inner.take({member.key});
        inner.fault(member.key, fmt::format("unknown event '{}'{}", member.key,
                                            suggestion_or_list(member.key, {names.begin(), names.end()})));
      } else if (inner.function({member.key}, hook, lua_type)) {
        out[member.key] = std::move(hook);
      }
    }
  });
}

bool Schema::section(std::string_view heading, bool applies) {
  if (rows_ != nullptr) rows_->push_back({.name = std::string(heading)});
  return applies || rows_ != nullptr;
}

bool Schema::has(std::string_view name) const { return peek(name) != nullptr; }

const Value* Schema::peek(std::string_view name) const {
  const Value* value = table_ != nullptr ? table_->find(name) : nullptr;
  return value != nullptr && !value->is_false() ? value : nullptr;
}

void Schema::fault(std::string_view name, const std::string& message) {
  if (table_ == nullptr) return;
  const Value* value = table_->find(name);
  faults_->error((value != nullptr ? value : table_)->origin, message);
}

const Value* Schema::take(const Field& field) {
  if (table_ == nullptr) return nullptr;
  visited_.push_back(field.name);
  const Value* value = table_->find(field.name);
  if (value != nullptr && !value->is_false()) return value;
  if (field.otherwise == kRequired) missing_.push_back(field.name);
  return nullptr;
}

bool Schema::is(const Value& value, Type type, const Field& field, std::string_view wanted) {
  return value.type == type || refuse(value, field, fmt::format("must be {}", wanted));
}

bool Schema::within(const Value& value, const Field& field, const Range& range) {
  if (value.type == Type::kText) return refuse(value, field, "must be a number, with no quotes or unit");
  if (!is(value, Type::kNumber, field, "a number")) return false;
  // The comparison is written so that NaN fails it.
  if (value.number >= range.low && value.number <= range.high) return true;
  const std::string bound = range.high_in_words.empty() ? "" : fmt::format(" ({})", format_number(range.high));
  return refuse(value, field, fmt::format("must be from {}{}", format_range(range), bound));
}

bool Schema::known(const Value& value, std::string_view kind) {
  const std::string problem = unknown_name(*index_, kind, value.text);
  if (!problem.empty()) faults_->error(value.origin, problem);
  return problem.empty();
}

bool Schema::read_point(const Value& value, const Field& field, const Range& each, Vec2& out) {
  const bool listed = value.items.size() == 2;
  const Value* x = listed ? value.items.data() : value.find("x");
  const Value* y = listed ? &value.items[1] : value.find("y");
  // The API's landmarks are points that also say what they are.
  const std::size_t extras = value.find("id") != nullptr ? 1 : 0;
  if (x == nullptr || y == nullptr || value.items.size() + value.members.size() != 2 + extras) {
    return refuse(value, field, "must be exactly two numbers, as in { 100, -50 }");
  }
  if (!within(*x, field, each) || !within(*y, field, each)) return false;
  out = {x->number, y->number};
  return true;
}

bool Schema::refuse(const Value& value, const Field& field, std::string_view problem) {
  TOWLINE_ASSERT(faults_ != nullptr);
  faults_->error(value.origin, fmt::format("'{}{}' {}, but is {}", prefix_, field.name, problem, describe(value)));
  return false;
}

bool Schema::add_row(const Field& field, std::string type, std::string lua_type, const std::string& value) {
  TOWLINE_ASSERT(documenting());
  rows_->push_back({prefix_ + std::string(field.name), std::move(type),
                    field.otherwise.empty() ? value : std::string(field.otherwise), std::string(field.meaning),
                    std::move(lua_type)});
  return false;
}

bool Schema::choose(const Field& field, std::size_t& index, std::span<const std::string_view> names) {
  const auto listed = [&] { return std::vector<std::string>(names.begin(), names.end()); };
  if (rows_ != nullptr) {
    TOWLINE_ASSERT(index < names.size());
    return add_row(field, fmt::format("`\"{}\"`", join(listed(), "\"`, `\"")),
                   fmt::format("\"{}\"", join(listed(), "\"|\"")), quoted_code(names[index]));
  }
  const Value* value = take(field);
  if (value == nullptr && filled_ != nullptr)
    note_default(field, {.type = Type::kText, .text = std::string(names[index])});
  if (value == nullptr) return false;
  const auto found = std::ranges::find(names, value->text);
  if (value->type == Type::kText && found != names.end()) {
    index = static_cast<std::size_t>(found - names.begin());
    return true;
  }
  fault(field.name, fmt::format("'{}{}' must be one of \"{}\", but is {}{}", prefix_, field.name,
                                join(listed(), "\", \""), describe(*value), suggestion(value->text, listed())));
  return false;
}

bool Schema::each_item(const Field& field, std::size_t max_count, const Walk& walk) {
  if (rows_ != nullptr) {
    add_row(field, fmt::format("list of up to {} tables", max_count), "", "none");
    descend(nullptr, fmt::format("{}[].", field.name), walk);
    return false;
  }
  constexpr std::string_view kForm = "a list of tables, as in { { ... }, { ... } }";
  const Value* value = take(field);
  if (value == nullptr || !is(*value, Type::kTable, field, kForm)) return false;
  if (!value->members.empty()) return refuse(*value, field, fmt::format("must be {}", kForm));
  if (value->items.size() > max_count)
    return refuse(*value, field, fmt::format("must have at most {} entries", max_count));
  for (std::size_t i = 0; i < value->items.size(); ++i) {
    const Value& item = value->items[i];
    if (!is_of_removed_hull(*index_, item) && is(item, Type::kTable, field, kForm))
      descend(&item, fmt::format("{}[{}].", field.name, i + 1), walk,
              {std::string(field.name), fmt::format("#{}", i + 1)});
  }
  return true;
}

void Schema::each_member(const Field& field, std::size_t max_count, const Walk& walk) {
  if (rows_ != nullptr) {
    add_row(field, fmt::format("up to {} tables, by id", max_count), "", "none");
    descend(nullptr, fmt::format("{}.ID.", field.name), walk);
    return;
  }
  constexpr std::string_view kForm = "tables under their ids, as in { one = { ... }, two = { ... } }";
  const Value* value = take(field);
  if (value == nullptr || !is(*value, Type::kTable, field, kForm)) return;
  if (!value->items.empty() || value->members.size() > max_count) {
    refuse(*value, field, fmt::format("must be up to {} {}", max_count, kForm));
    return;
  }
  for (const Value& member : value->members) {
    if (!member.is_false() && !is_of_removed_hull(*index_, member) && is(member, Type::kTable, field, kForm)) {
      descend(&member, fmt::format("{}.{}.", field.name, member.key), walk, {std::string(field.name), member.key});
    }
  }
}

void Schema::descend(const Value* table, std::string_view step, const Walk& walk, std::vector<std::string> keys) {
  Schema inner;
  inner.table_ = table;
  inner.index_ = index_;
  inner.faults_ = faults_;
  inner.rows_ = rows_;
  inner.found_texts_ = found_texts_;
  inner.filled_ = filled_;
  inner.prefix_ = prefix_ + std::string(step);
  inner.path_ = path_;
  std::ranges::move(keys, std::back_inserter(inner.path_));
  walk(inner);
  if (table != nullptr) inner.report_unknown_and_missing();
}

void Schema::report_unknown_and_missing() {
  TOWLINE_ASSERT(table_ != nullptr && faults_ != nullptr);
  for (const Value& member : table_->members) {
    if (ignore_unknown_ || std::ranges::find(visited_, member.key) != visited_.end()) continue;
    const std::string hint = suggestion(member.key, {visited_.begin(), visited_.end()});
    faults_->error(member.origin, fmt::format("unknown field '{}{}'{}", prefix_, member.key, hint));
    // A misspelt field is one mistake, not an unknown field and a missing one.
    std::erase_if(missing_, [&](std::string_view name) { return hint.find(fmt::format("'{}'", name)) != hint.npos; });
  }
  for (const Value& item : table_->items) {
    const char* hint = item.type == Type::kNumber ? " (a decimal comma? Write 40.5, not 40,5)" : "";
    faults_->error(item.origin, fmt::format("{} has no field name{}", describe(item), hint));
  }
  for (const std::string_view name : missing_) {
    const bool removed = table_->find(name) != nullptr;
    fault(name, removed ? fmt::format("'{}{}' is required, so false cannot remove it", prefix_, name)
                        : fmt::format("missing field '{}{}'", prefix_, name));
  }
}

}  // namespace towline
