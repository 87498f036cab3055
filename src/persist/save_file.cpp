#include "persist/save_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/hash.hpp"
#include "persist/json_forms.hpp"
#include "persist/reconcile.hpp"
#include "sim/validation.hpp"

namespace towline {
namespace {

constexpr const char* kSaveFormat = "towline save";
/// This depth of nesting is well above what the game writes, and well below what would overflow the stack.
constexpr int kMaxJsonDepth = 200;

std::string checksum_of(const Json& save) {
  return fmt::format("{:016x}", hash_of(save.at("about").dump()) ^ hash_of(save.at("game").dump()));
}

/// Indents only as far as one record to a line, which keeps the file both readable and small.
void print_indented(const Json& json, int depth, std::string& out) {
  constexpr int kLevels = 4;
  const bool holds_records = json.is_array() && std::ranges::any_of(json, &Json::is_object);
  if (json.empty() || depth >= kLevels + (holds_records ? 1 : 0) || !(json.is_object() || holds_records)) {
    out += json.dump();
    return;
  }
  out += json.is_object() ? '{' : '[';
  for (auto item = json.begin(); item != json.end(); ++item) {
    out += fmt::format("{}\n{:{}}", item == json.begin() ? "" : ",", "", 2 * depth + 2);
    if (json.is_object()) out += fmt::format("\"{}\": ", item.key());
    print_indented(*item, json.is_array() ? kLevels + 1 : depth + 1, out);
  }
  out += fmt::format("\n{:{}}{}", "", 2 * depth, json.is_object() ? '}' : ']');
}

bool too_deep(std::string_view text) {
  int depth = 0;
  bool quoted = false;
  for (std::size_t i = 0; i < text.size() && depth <= kMaxJsonDepth; ++i) {
    if (text[i] == '\\') {
      ++i;
    } else if (text[i] == '"') {
      quoted = !quoted;
    } else if (!quoted) {
      depth += (text[i] == '[' || text[i] == '{' ? 1 : 0) - (text[i] == ']' || text[i] == '}' ? 1 : 0);
    }
  }
  return depth > kMaxJsonDepth;
}

[[noreturn]] void throw_damaged(std::string_view cause, const Origin& origin, std::string_view what = "the save") {
  throw Fault(fmt::format("{} is damaged: {}", what, cause), origin);
}

/// Returns the save in the latest format.
Json open_save(std::string_view text, const std::string& file) {
  Json save = parse_json(text, file, "the save");
  if (!save.contains("format") || save["format"] != kSaveFormat) throw Fault("this is not a Towline save", {file});
  const Json version = save["version"];
  if (!version.is_number_integer() || version < 1) throw_damaged("it has no version", {file});
  if (version > kSaveVersion) {
    throw Fault(fmt::format("the save is from a newer version of Towline (format {}, and this one reads up to {})",
                            version.dump(), kSaveVersion),
                {file});
  }
  if (!save.contains("about") || !save.contains("game")) throw_damaged("a part of it is missing", {file});
  if (save.contains("checksum") && save["checksum"] != checksum_of(save))
    throw_damaged("it does not match its checksum", {file});
  migrate(save, version.get<int>(), kSaveMigrations);
  return save;
}

}  // namespace

Json parse_json(std::string_view text, const std::string& file, std::string_view what) {
  if (text.empty()) throw_damaged("the file is empty", {file}, what);
  if (too_deep(text)) throw_damaged("it is nested too deeply", {file}, what);
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    // The wrong byte may itself be the end of a line, as it is when a closing quote is missing.
    const auto line = static_cast<int>(1 + std::ranges::count(text.substr(0, error.byte - 1), '\n'));
    throw_damaged(error.byte > text.size() ? "it is cut short" : "this is not JSON", {file, line}, what);
  } catch (const Json::out_of_range&) {
    throw_damaged("a number is too large", {file}, what);
  }
}

std::string encode_save(const SaveInfo& info, const World& world, const ScriptState& scripts) {
  Json save{{"format", kSaveFormat}, {"version", kSaveVersion}, {"checksum", ""}, {"about", write_info(info)}};
  save["game"] = write_game(world, scripts);
  save["checksum"] = checksum_of(save);
  std::string text;
  print_indented(save, 0, text);
  return text + "\n";
}

SaveInfo decode_info(std::string_view text, const std::string& file) {
  const Json save = open_save(text, file);
  try {
    return read_info(save);
  } catch (const Fault& fault) {
    throw_damaged(fault.what(), {file});
  }
}

SavedGame decode_save(std::string_view text, const std::string& file, const Catalog& catalog) {
  const Json save = open_save(text, file);
  SavedGame saved{.file = file};
  try {
    read_save_json(save, catalog, saved);
    validate(saved.world);
    reconcile(saved.world, catalog);
    return saved;
  } catch (const Fault& fault) {
    // A key that was mistyped or deleted is the likeliest reason for values that make no sense.
    throw_damaged(saved.keys.empty() ? fault.what() : fmt::format("{} ({})", fault.what(), to_string(saved.keys)),
                  {file});
  }
}

}  // namespace towline
