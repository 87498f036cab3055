#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <map>

#include "content/defs/catalog.hpp"
#include "core/strings.hpp"
#include "persist/json_forms.hpp"

namespace towline {
namespace {

using Places = std::map<std::uint64_t, std::size_t>;

/// Returns whether a type is written as an object, or may be.
template <class T>
constexpr bool is_record() {
  return std::is_class_v<T> && !std::is_same_v<T, std::string> && !std::is_same_v<T, Vec2> &&
         !requires(T id) { id.generation; };
}

/// Turns records into JSON, by the same lists of fields that hash them.
class Writer {
 public:
  /// `places` has the index of each definition written so far, by fingerprint.
  Writer(JsonText& out, Places& places) : out_(out), places_(places) {}

  /// This is kept out of line, so that the code for each type of member is compiled once.
  template <class T>
  [[gnu::noinline]] void operator()(const char* name, const T& member) {
    out_.key(name);
    write(member);
  }

  [[nodiscard]] bool has_definitions() const { return !definitions_.empty(); }

  /// Adds the member that holds the definitions that scripts gave as tables.
  void write_definitions() {
    out_.key("definitions");
    out_.open(JsonText::Kind::kRecords);
    for (const Value* table : definitions_) write_item(*table);
    out_.close();
  }

  template <class T>
  void write(const T& value) {
    if constexpr (std::is_enum_v<T>) {
      out_.string(names_for(value)[static_cast<std::size_t>(value)]);
    } else if constexpr (std::is_same_v<T, bool>) {
      out_.literal(value ? "true" : "false");
    } else if constexpr (std::is_integral_v<T>) {
      out_.whole(std::conditional_t<std::is_signed_v<T>, std::int64_t, std::uint64_t>{value});
    } else {
      out_.open(JsonText::Kind::kObject);
      // `fields` takes a mutable record so that it can serve the reader too. The record is not changed here.
      fields(const_cast<T&>(value), *this);
      out_.close();
    }
  }

  /// JSON has no form for a number that is not finite, so such a number is written as an object. A script can see
  /// the sign and payload of a NaN, and the hash covers them, so its bits are written too.
  void write(double number) {
    if (std::isfinite(number)) return out_.number(number);
    write_tagged("number", std::isnan(number) ? fmt::format("nan:{:016x}", std::bit_cast<std::uint64_t>(number))
                                              : std::string(number > 0 ? "inf" : "-inf"));
  }

  void write(const std::string& text) {
    if (!find_bad_utf8(text)) return out_.string(text);
    write_tagged("bytes", std::vector<std::uint8_t>(text.begin(), text.end()));
  }

  /// Plain words are written as a string, which is how format 1 had every text.
  void write(const Text& text) { text == tr_data(text.english) ? write(text.english) : write<Text>(text); }

  void write(Vec2 vector) { write_pair(vector.x, vector.y); }

  template <class Tag>
  void write(Id<Tag> id) {
    write_pair(id.slot, id.generation);
  }

  template <class T>
  void write(const std::vector<T>& values) {
    out_.open(is_record<T>() ? JsonText::Kind::kRecords : JsonText::Kind::kList);
    for (const T& value : values) write_item(value);
    out_.close();
  }

  template <class T>
  void write(const std::optional<T>& value) {
    value ? write(*value) : out_.literal("null");
  }

  template <class T>
  void write(const Part<T>& part) {
    part.has_value() ? write(*part) : out_.literal("null");
  }

  template <class Def>
  void write(const std::shared_ptr<const Def>& def) {
    if (!def) return out_.literal("null");
    if constexpr (std::is_same_v<Def, ShipDef>) {
      if (def->piece) return write_tagged("piece", *def->piece);
      if (def->kind != HullKind::kShip)
        return def->table ? write_tagged("object", place_of(*def)) : write_tagged("object", def->id);
    }
    def->table ? write(place_of(*def)) : write(def->id);
  }

  void write(const Value& value) {
    if (value.type == Value::Type::kFlag) return write(value.flag);
    if (value.type == Value::Type::kNumber) return write(value.number);
    if (value.type == Value::Type::kText) return write(value.text);
    out_.open(JsonText::Kind::kObject);
    if (value.type == Value::Type::kTable) {
      write_table(value);
    } else {
      (*this)("handle", value.handle);
      (*this)("of", value.text);
    }
    out_.close();
  }

  void write(const KeyValue& entry) { write_pair(entry.key, entry.value); }

  void write(const SavedValue& value) {
    if (value.kind == SavedValue::Kind::kFlag) return write(value.whole != 0);
    if (value.kind == SavedValue::Kind::kInteger) return write(value.whole);
    if (value.kind == SavedValue::Kind::kNumber) return write(value.number);
    if (value.kind == SavedValue::Kind::kText) return write(value.text);
    write_tagged(value.kind == SavedValue::Kind::kTable ? "table" : "handle", value.whole);
  }

 private:
  template <class T>
  void write_item(const T& value) {
    out_.item();
    write(value);
  }

  template <class First, class Second>
  void write_pair(const First& first, const Second& second) {
    out_.open(JsonText::Kind::kList);
    write_item(first);
    write_item(second);
    out_.close();
  }

  template <class T>
  void write_tagged(const char* tag, const T& value) {
    out_.open(JsonText::Kind::kObject);
    (*this)(tag, value);
    out_.close();
  }

  void write_table(const Value& table) {
    if (!table.items.empty()) (*this)("list", table.items);
    if (table.members.empty()) return;
    out_.key("named");
    out_.open(JsonText::Kind::kList);
    for (const Value& member : table.members) {
      out_.item();
      write_pair(member.key, member);
    }
    out_.close();
  }

  std::size_t place_of(const Definition& def) {
    const auto [place, is_new] = places_.try_emplace(def.fingerprint, places_.size());
    if (is_new) definitions_.push_back(&*def.table);
    return place->second;
  }

  JsonText& out_;
  Places& places_;
  std::vector<const Value*> definitions_;
};

template <class Record>
void write_alone(JsonText& out, const Record& record) {
  Places none;
  Writer(out, none).write(record);
}

template <class Record>
Json as_json(const Record& record) {
  JsonText out;
  write_alone(out, record);
  return Json::parse(out.text);
}

}  // namespace

void write_game(JsonText& out, const World& world, const ScriptState& scripts) {
  Places places;
  Writer writer(out, places);
  out.open(JsonText::Kind::kObject);
  writer("world", world);
  writer("scripts", scripts);
  writer.write_definitions();
  out.close();
}

void write_info(JsonText& out, const SaveInfo& info) { write_alone(out, info); }

Json write_record(const Settings& settings) { return as_json(settings); }

Json write_record(const ReplayOrigin& origin) { return as_json(origin); }

std::string write_command(const Command& command, Places& places) {
  JsonText out;
  out.is_laid_out = false;
  Writer writer(out, places);
  out.open(JsonText::Kind::kObject);
  command.visit<void>([&]<class Kind>(const Kind& given) {
    writer("command", std::string(Kind::kForm[0]));
    writer("with", given);
  });
  if (writer.has_definitions()) writer.write_definitions();
  out.close();
  return std::move(out.text);
}

}  // namespace towline
