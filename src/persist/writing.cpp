#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <map>

#include "content/defs/catalog.hpp"
#include "core/strings.hpp"
#include "persist/json_forms.hpp"

namespace towline {
namespace {

/// Turns records into JSON, by the same lists of fields that hash them.
class Writer {
 public:
  Json definitions = Json::array();
  std::map<std::uint64_t, std::size_t> places;  ///< The index of each definition written so far, by fingerprint.

  /// Visits the fields of one record. It is one class for every record, and is kept out of line, so that the code for
  /// each type of member is compiled once.
  struct RecordWriter {
    Writer& writer;
    Json object = Json::object();

    template <class T>
    [[gnu::noinline]] void operator()(const char* name, const T& member) {
      object[name] = writer.write(member);
    }
  };

  template <class T>
  Json write(const T& value) {
    if constexpr (std::is_enum_v<T>) {
      return names_for(value)[static_cast<std::size_t>(value)];
    } else if constexpr (std::is_integral_v<T>) {
      return value;
    } else {
      RecordWriter record{*this};
      // `fields` takes a mutable record so that it can serve the reader too. The record is not changed here.
      fields(const_cast<T&>(value), record);
      return std::move(record.object);
    }
  }

  /// JSON has no form for a number that is not finite, so such a number is written as an object. A script can see
  /// the sign and payload of a NaN, and the hash covers them, so its bits are written too.
  Json write(double number) {
    if (std::isfinite(number)) return number;
    if (std::isnan(number)) return {{"number", fmt::format("nan:{:016x}", std::bit_cast<std::uint64_t>(number))}};
    return {{"number", number > 0 ? "inf" : "-inf"}};
  }

  Json write(const std::string& text) {
    if (!find_bad_utf8(text)) return text;
    return {{"bytes", std::vector<std::uint8_t>(text.begin(), text.end())}};
  }

  /// Plain words are written as a string, which is how format 1 had every text.
  Json write(const Text& text) { return text == tr_data(text.english) ? write(text.english) : write<Text>(text); }

  Json write(Vec2 vector) { return Json::array({write(vector.x), write(vector.y)}); }

  template <class Tag>
  Json write(Id<Tag> id) {
    return Json::array({id.slot, id.generation});
  }

  template <class T>
  Json write(const std::vector<T>& values) {
    Json list = Json::array();
    for (const T& value : values) list.push_back(write(value));
    return list;
  }

  template <class T>
  Json write(const std::optional<T>& value) {
    return value ? write(*value) : Json();
  }

  template <class T>
  Json write(const Part<T>& part) {
    return part.has_value() ? write(*part) : Json();
  }

  template <class Def>
  Json write(const std::shared_ptr<const Def>& def) {
    if (!def) return nullptr;
    if constexpr (std::is_same_v<Def, ShipDef>) {
      if (def->piece) return {{"piece", write(*def->piece)}};
    }
    Json form = write(def->id);
    if (def->table) {
      const auto [place, is_new] = places.try_emplace(def->fingerprint, places.size());
      if (is_new) definitions.push_back(write(*def->table));
      form = place->second;
    }
    if constexpr (std::is_same_v<Def, ShipDef>) {
      if (def->kind != HullKind::kShip) return {{"object", form}};
    }
    return form;
  }

  Json write(const Value& value) {
    if (value.type == Value::Type::kFlag) return value.flag;
    if (value.type == Value::Type::kNumber) return write(value.number);
    if (value.type == Value::Type::kText) return write(value.text);
    if (value.type != Value::Type::kTable) return {{"handle", value.handle}, {"of", value.text}};
    Json table = Json::object();
    if (!value.items.empty()) table["list"] = write(value.items);
    for (const Value& member : value.members) table["named"].push_back(Json::array({write(member.key), write(member)}));
    return table;
  }

  Json write(const KeyValue& entry) { return Json::array({write(entry.key), write(entry.value)}); }

  Json write(const SavedValue& value) {
    if (value.kind == SavedValue::Kind::kFlag) return value.whole != 0;
    if (value.kind == SavedValue::Kind::kInteger) return value.whole;
    if (value.kind == SavedValue::Kind::kNumber) return write(value.number);
    if (value.kind == SavedValue::Kind::kText) return write(value.text);
    return {{value.kind == SavedValue::Kind::kTable ? "table" : "handle", value.whole}};
  }
};

}  // namespace

Json write_game(const World& world, const ScriptState& scripts) {
  Writer writer;
  Json game{{"world", writer.write(world)}, {"scripts", writer.write(scripts)}};
  game["definitions"] = std::move(writer.definitions);
  return game;
}

Json write_info(const SaveInfo& info) { return Writer().write(info); }

Json write_record(const Settings& settings) { return Writer().write(settings); }

Json write_record(const ReplayOrigin& origin) { return Writer().write(origin); }

Json write_command(const Command& command, std::map<std::uint64_t, std::size_t>& places) {
  Writer writer;
  writer.places.swap(places);
  Json line{{"command", command.visit<const char*>([]<class Kind>(const Kind& /*given*/) { return Kind::kForm[0]; })}};
  line["with"] = command.visit<Json>([&](const auto& given) { return writer.write(given); });
  writer.places.swap(places);
  if (!writer.definitions.empty()) line["definitions"] = std::move(writer.definitions);
  return line;
}

}  // namespace towline
