#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <limits>
#include <map>
#include <utility>

#include "content/pieces.hpp"
#include "content/reading.hpp"
#include "content/schema/handle.hpp"
#include "core/strings.hpp"
#include "persist/json_forms.hpp"
#include "sim/validation.hpp"

namespace towline {
namespace {

/// Takes the place of a definition that is not loaded. It has no effect, and is saved under the same id again.
template <class Def>
std::shared_ptr<Def> placeholder(const std::string& id) {
  auto def = std::make_shared<Def>();
  def->id = id;
  def->missing = true;
  def->fingerprint = hash_of(id);
  if constexpr (requires { def->name; }) def->name = id;
  if constexpr (std::is_base_of_v<ShipDef, Def>) def->mass = 1;
  if constexpr (std::is_same_v<Def, ObjectDef>) def->kind = HullKind::kWreck;
  if constexpr (std::is_same_v<Def, OutfitDef>) def->kind = OutfitKind::kSystem;
  return def;
}

/// Reads "nan:" and the bits in hexadecimal. Formats 1 and 2 have only "nan", which gives the usual quiet NaN.
double read_nan(const Json& form) {
  const std::string text = form.is_string() ? form.get<std::string>() : "";
  std::uint64_t bits = 0;
  if (text.starts_with("nan:")) std::from_chars(text.data() + 4, text.data() + text.size(), bits, 16);
  const auto number = std::bit_cast<double>(bits);
  return std::isnan(number) ? number : std::numeric_limits<double>::quiet_NaN();
}

/// Fills in records from JSON. A field that is absent keeps its default, and a key that no field has is ignored. Both
/// are noted in `keys`.
class Reader {
 public:
  const Catalog* catalog = nullptr;
  std::vector<Value> definitions;
  bool incomplete = false;  ///< Something that was read names a definition that is not loaded.
  KeyReport keys;

  /// Returns whether the object has the key.
  template <class T>
  bool read_if_present(const Json& object, const char* name, T& out) {
    const Json* found = enter(object, name);
    if (found == nullptr) return false;
    read(*found, out);
    path_.pop_back();
    return true;
  }

  template <class T>
  bool read_member(const Json& object, const char* name, T& out) {
    const bool present = read_if_present(object, name, out);
    if (!present) note_missing_key(name);
    return present;
  }

  void note_unknown_keys(const Json& object, const std::vector<std::string_view>& known) {
    for (auto item = object.begin(); object.is_object() && item != object.end(); ++item) {
      if (std::ranges::find(known, item.key()) == known.end()) keys.unknown.insert(path_to(item.key()));
    }
  }

  template <class T>
  void read(const Json& json, T& out) {
    if constexpr (std::is_enum_v<T>) {
      const std::span<const std::string_view> names = names_for(out);
      const auto found = std::ranges::find(names, read_as<std::string>(json));
      expect(found != names.end(), "one of the names that this version knows");
      out = static_cast<T>(found - names.begin());
    } else if constexpr (std::is_integral_v<T>) {
      const bool fits = json.is_number_unsigned()
                            ? std::in_range<T>(json.get<std::uint64_t>())
                            : json.is_number_integer() && std::in_range<T>(json.get<std::int64_t>());
      expect(fits, "a whole number within its range");
      out = json.get<T>();
    } else {
      RecordReader record(*this, json);
      fields(out, record);
      record.finish();
    }
  }

  void read(const Json& json, bool& out) {
    expect(json.is_boolean(), "true or false");
    out = json.get<bool>();
  }

  void read(const Json& json, double& out) {
    if (json.is_number()) {
      out = json.get<double>();
      return;
    }
    expect(json.contains("number"), "a number");
    out = json["number"] == "inf" ? HUGE_VAL : json["number"] == "-inf" ? -HUGE_VAL : read_nan(json["number"]);
  }

  void read(const Json& json, std::string& out) {
    if (json.is_string()) {
      out = json.get<std::string>();
      return;
    }
    expect(json.contains("bytes"), "text");
    const auto bytes = read_as<std::vector<std::uint8_t>>(json["bytes"]);
    out.assign(bytes.begin(), bytes.end());
  }

  void read(const Json& json, Text& out) {
    json.contains("english") ? read<Text>(json, out) : read(json, (out = {}).english);
  }

  void read(const Json& json, Vec2& out) {
    read_pair(json, out.x, out.y);
    expect(is_finite(out), "a finite vector");
  }

  template <class Tag>
  void read(const Json& json, Id<Tag>& out) {
    read_pair(json, out.slot, out.generation);
  }

  void read(const Json& json, KeyValue& out) { read_pair(json, out.key, out.value); }

  template <class T>
  void read(const Json& json, std::vector<T>& out) {
    expect(json.is_array(), "a list");
    out = std::vector<T>(json.size());
    for (std::size_t i = 0; i < out.size(); ++i) read(json[i], out[i]);
  }

  template <class T>
  void read(const Json& json, std::optional<T>& out) {
    if (!json.is_null()) read(json, out.emplace());
  }

  template <class T>
  void read(const Json& json, Part<T>& out) {
    if (!json.is_null()) read(json, out.edit());
  }

  template <class Def>
  void read(const Json& json, std::shared_ptr<const Def>& out) {
    if constexpr (std::is_same_v<Def, ShipDef>) {
      if (json.contains("piece")) {
        out = read_piece(json["piece"]);
        return;
      }
      if (json.contains("object")) {
        out = read_as<std::shared_ptr<const ObjectDef>>(json["object"]);
        return;
      }
    }
    if (json.is_null()) return;
    std::shared_ptr<const Definition>& known = known_[{Def::kFolder, json.dump()}];
    if (!known)
      known = json.is_number() ? read_from_table<Def>(read_as<std::size_t>(json))
                               : find_by_id<Def>(read_as<std::string>(json));
    incomplete = incomplete || known->missing;
    out = std::static_pointer_cast<const Def>(known);
  }

  void read(const Json& json, Value& out) {
    if (json.is_boolean()) {
      out = {.type = Value::Type::kFlag, .flag = json.get<bool>()};
    } else if (json.is_number() || json.contains("number")) {
      out = {.type = Value::Type::kNumber, .number = read_as<double>(json)};
    } else if (json.is_string() || json.contains("bytes")) {
      out = {.type = Value::Type::kText, .text = read_as<std::string>(json)};
    } else if (json.contains("handle")) {
      out = {.type = Value::Type::kHandle, .handle = read_handle(json["handle"])};
      read_member(json, "of", out.text);
    } else {
      expect(json.is_object(), "a table");
      note_unknown_keys(json, {"list", "named"});
      read_if_present(json, "list", out.items);
      for (const Json& pair : json.value("named", Json::array())) {
        std::string key;
        Value member;
        read_pair(pair, key, member);
        member.key = std::move(key);
        out.set(std::move(member));
      }
    }
  }

  void read(const Json& json, SavedValue& out) {
    using Kind = SavedValue::Kind;
    if (json.is_boolean()) {
      out = {Kind::kFlag, json.get<bool>() ? 1 : 0};
    } else if (json.is_number_integer()) {
      out = {Kind::kInteger, read_as<std::int64_t>(json)};
    } else if (json.is_number() || json.contains("number")) {
      out = {Kind::kNumber, 0, read_as<double>(json)};
    } else if (json.contains("handle")) {
      out = {Kind::kHandle, read_handle(json["handle"])};
    } else if (json.contains("table")) {
      out = {Kind::kTable, read_as<std::uint32_t>(json["table"])};
    } else {
      out = {.kind = Kind::kText, .text = read_as<std::string>(json)};
    }
  }

  void read(const Json& json, SavedTable& out) {
    expect(json.is_object(), "an object");
    read_member(json, "tables", out.tables);
    read_member(json, "root", out.root);
    // Tables are saved in many places, so this key is optional, and no migration has to find them all.
    read_if_present(json, "vectors", out.vectors);
    note_unknown_keys(json, {"tables", "root", "vectors"});
    for (const std::uint32_t index : out.vectors) expect(index < out.tables.size(), "a whole table");
    const auto resolves = [&](const SavedValue& value) {
      return value.kind != SavedValue::Kind::kTable || value.whole < std::ssize(out.tables);
    };
    expect(out.root < out.tables.size(), "a table that has its root");
    for (const std::vector<KeyValue>& table : out.tables) {
      for (const KeyValue& entry : table)
        expect(resolves(entry.key) && resolves(entry.value) && !std::isnan(entry.key.number), "a whole table");
    }
  }

 private:
  /// Visits the fields of one record. It is one class for every record, and is kept out of line, so that the code for
  /// each type of member is compiled once and not in each of the hundreds of records that have one.
  class RecordReader {
   public:
    [[gnu::noinline]] RecordReader(Reader& reader, const Json& json) : reader_(reader), json_(json) {
      reader.expect(json.is_object(), "an object");
    }

    template <class T>
    [[gnu::noinline]] void operator()(const char* name, T& member) {
      known_.emplace_back(name);
      present_ += reader_.read_member(json_, name, member) ? 1 : 0;
    }

    [[gnu::noinline]] void finish() const {
      if (present_ != json_.size()) reader_.note_unknown_keys(json_, known_);
    }

   private:
    Reader& reader_;
    const Json& json_;
    std::vector<std::string_view> known_;
    std::size_t present_ = 0;
  };

  /// Finds a member and adds its name to the path, or returns null.
  [[gnu::noinline]] const Json* enter(const Json& object, const char* name) {
    const auto found = object.find(name);
    if (found == object.end()) return nullptr;
    path_.emplace_back(name);
    return &*found;
  }

  [[gnu::noinline]] void note_missing_key(const char* name) { keys.missing.insert(path_to(name)); }

  [[nodiscard]] std::string path_to(const std::string& key) const {
    return path_.empty() ? key : join(path_, ".") + "." + key;
  }

  void expect(bool holds, std::string_view wanted) const {
    if (!holds) refuse(wanted);
  }

  [[noreturn, gnu::noinline]] void refuse(std::string_view wanted) const {
    throw Fault(fmt::format("'{}' must be {}", join(path_, "."), wanted));
  }

  template <class T>
  T read_as(const Json& json) {
    T value{};
    read(json, value);
    return value;
  }

  template <class A, class B>
  void read_pair(const Json& json, A& first, B& second) {
    expect(json.is_array() && json.size() == 2, "a pair");
    read(json[0], first);
    read(json[1], second);
  }

  /// A handle's top byte says whether it names a ship or a line.
  std::int64_t read_handle(const Json& json) {
    const auto handle = read_as<std::uint64_t>(json);
    expect(handle >> 56U <= static_cast<std::uint8_t>(HandleKind::kField), "a ship, a line or a force field");
    return static_cast<std::int64_t>(handle);
  }

  std::shared_ptr<const ShipDef> read_piece(const Json& json) {
    expect(json.contains("whole") && !json["whole"].is_null() && !json["whole"].contains("piece"), "a piece of a hull");
    std::shared_ptr<const ShipDef> piece = derive_piece(read_as<PieceRef>(json), catalog->rules()->wreckage);
    incomplete = incomplete || piece->missing;
    return piece;
  }

  template <class Def>
  std::shared_ptr<const Def> find_by_id(const std::string& id) {
    const std::shared_ptr<const Def> def = catalog->find<Def>(id);
    return def ? def : placeholder<Def>(id);
  }

  template <class Def>
  std::shared_ptr<const Def> read_from_table(std::size_t place) {
    expect(place < definitions.size() && (std::is_base_of_v<ShipDef, Def> || std::is_same_v<Def, OutfitDef>),
           "an id, or a place in 'definitions'");
    const Value& table = definitions[place];
    Diagnostics faults;
    std::shared_ptr<Def> def = read_definition<Def>("", table, *catalog, faults);
    // The table may name a sprite or an outfit from a mod that is not loaded.
    if (faults.has_errors()) def = placeholder<Def>("");
    def->fingerprint = hash_of(def->id) ^ hash_of(table);
    def->table = std::make_shared<const Value>(table);
    return def;
  }

  std::vector<std::string> path_;
  std::map<std::pair<std::string_view, std::string>, std::shared_ptr<const Definition>> known_;
};

template <class Record>
void read_whole(const Json& json, Record& record, KeyReport& keys) {
  Reader reader;
  reader.read(json, record);
  keys = std::move(reader.keys);
}

template <class Kind>
Command read_command_of_kind(Reader& reader, const Json& line) {
  Kind command;
  reader.read_member(line, "with", command);
  return command;
}

}  // namespace

void read_save_json(const Json& save, const Catalog& catalog, SavedGame& saved) {
  Reader reader;
  reader.catalog = &catalog;
  reader.note_unknown_keys(save, {"format", "version", "checksum", "about", "game"});
  reader.read_member(save, "about", saved.info);
  const Json& game = save.at("game");
  reader.note_unknown_keys(game, {"definitions", "world", "scripts"});
  reader.read_member(game, "definitions", reader.definitions);
  reader.read_member(game, "world", saved.world);
  reader.read_member(game, "scripts", saved.scripts);
  saved.incomplete = reader.incomplete;
  saved.keys = std::move(reader.keys);
}

SaveInfo read_info(const Json& save) {
  SaveInfo info;
  Reader().read_member(save, "about", info);
  return info;
}

void read_record(const Json& json, Settings& settings, KeyReport& keys) { read_whole(json, settings, keys); }

void read_record(const Json& json, ReplayOrigin& origin, KeyReport& keys) { read_whole(json, origin, keys); }

CommandReader make_command_reader(const Catalog& catalog) {
  Reader reader;
  reader.catalog = &catalog;
  return [reader](const Json& line, KeyReport& keys) mutable {
    reader.note_unknown_keys(line, {"command", "with", "definitions"});
    std::string name;
    std::vector<Value> definitions;
    reader.read_member(line, "command", name);
    reader.read_if_present(line, "definitions", definitions);
    std::ranges::move(definitions, std::back_inserter(reader.definitions));
    reader.incomplete = false;
    Command (*read_command)(Reader&, const Json&) = nullptr;
    Command::for_each_kind([&]<class Kind>(std::type_identity<Kind>) {
      if (name == Kind::kForm[0]) read_command = read_command_of_kind<Kind>;
    });
    if (read_command == nullptr) throw Fault(fmt::format("this version has no command '{}'", name));
    std::optional<Command> command = read_command(reader, line);
    keys.unknown.merge(reader.keys.unknown);
    keys.missing.merge(reader.keys.missing);
    if (reader.incomplete) return std::optional<Command>();
    if (!is_valid(*command)) throw Fault("the command's figures do not make sense");
    return command;
  };
}

}  // namespace towline
