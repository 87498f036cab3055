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

/// This is more than a save takes for a fitted ship. Memory that is set aside and not written to costs nothing, whereas
/// a text that had to grow would be held twice over while it was copied.
constexpr std::size_t kRoomForShip = 4096;

std::string checksum_text(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

std::string checksum_of(const Json& save) {
  return checksum_text(hash_of(save.at("about").dump()) ^ hash_of(save.at("game").dump()));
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

/// Returns what `hash_of` gives for some JSON once the white space between its tokens is gone.
std::uint64_t hash_without_layout(std::string_view json) {
  const auto for_each_kept = [&](auto visit) {
    bool quoted = false;
    bool escaped = false;
    for (const char letter : json) {
      if (quoted || static_cast<unsigned char>(letter) > ' ') visit(static_cast<unsigned char>(letter));
      quoted ^= letter == '"' && !escaped;
      escaped = letter == '\\' && !escaped;
    }
  };
  std::size_t size = 0;
  for_each_kept([&](unsigned char /*letter*/) { ++size; });
  Hasher hasher;
  hasher.add(size);
  for_each_kept([&](unsigned char letter) { hasher.add(letter); });
  return hasher.digest();
}

/// Returns a save without its game, if it is whole and just as `encode_save` writes one. The game is then checked as
/// text, since a tree of it takes ten times the time and the memory.
std::optional<Json> open_heading(std::string_view text) {
  constexpr std::string_view kGameKey = ",\n  \"game\":";
  constexpr std::string_view kEnding = "\n}\n";
  const std::size_t key = text.find(kGameKey);
  if (key == std::string_view::npos || !text.ends_with(kEnding) || too_deep(text.substr(0, key))) return std::nullopt;
  Json heading = Json::parse(std::string(text.substr(0, key)) + '}', nullptr, false);
  if (!heading.is_object() || heading["format"] != kSaveFormat ||
      heading["version"].dump() != std::to_string(kSaveVersion))
    return std::nullopt;
  text.remove_prefix(key + kGameKey.size());
  text.remove_suffix(kEnding.size());
  if (heading["checksum"] != checksum_text(hash_of(heading["about"].dump()) ^ hash_without_layout(text)))
    return std::nullopt;
  return heading;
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
  JsonText out;
  out.text.reserve(kRoomForShip * world.ships.size());
  out.open(JsonText::Kind::kObject);
  out.key("format");
  out.string(kSaveFormat);
  out.key("version");
  out.whole(std::int64_t{kSaveVersion});
  out.key("checksum");
  const std::size_t checksum_place = out.text.size() + 1;
  out.string(checksum_text(0));
  const auto write_hashed = [&](const char* key, FunctionRef<void()> write) {
    out.key(key);
    const std::size_t start = out.text.size();
    write();
    return out.hash_from(start);
  };
  const std::uint64_t about = write_hashed("about", [&] { write_info(out, info); });
  const std::uint64_t game = write_hashed("game", [&] { write_game(out, world, scripts); });
  out.close();
  out.text += '\n';
  std::ranges::copy(checksum_text(about ^ game), &out.text[checksum_place]);
  return std::move(out.text);
}

SaveInfo decode_info(std::string_view text, const std::string& file) {
  std::optional<Json> heading = open_heading(text);
  const Json save = heading ? std::move(*heading) : open_save(text, file);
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
