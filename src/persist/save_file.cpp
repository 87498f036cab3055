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
/// Well above what the game writes, and well below what would overflow the stack.
constexpr int kDeepest = 200;

std::string checksum_of(const Json& save) {
  return fmt::format("{:016x}", hash_of(save.at("about").dump()) ^ hash_of(save.at("game").dump()));
}

/// Indented as far as one record to a line, which keeps the file both readable and small.
void print(const Json& json, int depth, std::string& out) {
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
    print(*item, json.is_array() ? kLevels + 1 : depth + 1, out);
  }
  out += fmt::format("\n{:{}}{}", "", 2 * depth, json.is_object() ? '}' : ']');
}

bool too_deep(std::string_view text) {
  int depth = 0;
  bool quoted = false;
  for (std::size_t i = 0; i < text.size() && depth <= kDeepest; ++i) {
    if (text[i] == '\\') {
      ++i;
    } else if (text[i] == '"') {
      quoted = !quoted;
    } else if (!quoted) {
      depth += (text[i] == '[' || text[i] == '{' ? 1 : 0) - (text[i] == ']' || text[i] == '}' ? 1 : 0);
    }
  }
  return depth > kDeepest;
}

[[noreturn]] void damaged(std::string_view cause, const Origin& origin, std::string_view what = "the save") {
  throw Fault(fmt::format("{} is damaged: {}", what, cause), origin);
}

Json open_save(std::string_view text, const std::string& file) {
  Json save = parse_json(text, file, "the save");
  if (!save.contains("format") || save["format"] != kSaveFormat) throw Fault("this is not a Towline save", {file});
  const Json& version = save["version"];
  if (!version.is_number_integer() || version < 1) damaged("it has no version", {file});
  if (version > kSaveVersion) {
    throw Fault(fmt::format("the save is from a newer version of Towline (format {}, and this one reads up to {})",
                            version.dump(), kSaveVersion),
                {file});
  }
  if (!save.contains("about") || !save.contains("game")) damaged("a part of it is missing", {file});
  if (save.contains("checksum") && save["checksum"] != checksum_of(save))
    damaged("it does not match its checksum", {file});
  return save;
}

}  // namespace

Json parse_json(std::string_view text, const std::string& file, std::string_view what) {
  if (text.empty()) damaged("the file is empty", {file}, what);
  if (too_deep(text)) damaged("it is nested too deeply", {file}, what);
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    const auto line = static_cast<int>(1 + std::ranges::count(text.substr(0, error.byte), '\n'));
    damaged(error.byte > text.size() ? "it is cut short" : "this is not JSON", {file, line}, what);
  } catch (const Json::out_of_range&) {
    damaged("a number is too large", {file}, what);
  }
}

std::string encode_save(const SaveInfo& info, const World& world, const ScriptState& scripts) {
  Json save{{"format", kSaveFormat}, {"version", kSaveVersion}, {"checksum", ""}, {"about", write_info(info)}};
  save["game"] = write_game(world, scripts);
  save["checksum"] = checksum_of(save);
  std::string text;
  print(save, 0, text);
  return text + "\n";
}

SaveInfo decode_info(std::string_view text, const std::string& file) {
  const Json save = open_save(text, file);
  try {
    return read_info(save["about"]);
  } catch (const Fault& fault) {
    damaged(fault.what(), {file});
  }
}

SavedGame decode_save(std::string_view text, const std::string& file, const Catalog& catalog) {
  const Json save = open_save(text, file);
  try {
    SavedGame saved{.info = read_info(save["about"]), .file = file};
    read_game(save["game"], catalog, saved);
    validate(saved.world);
    reconcile(saved.world, catalog);
    return saved;
  } catch (const Fault& fault) {
    damaged(fault.what(), {file});
  }
}

}  // namespace towline
