#include "persist/replay_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <charconv>

#include "core/strings.hpp"
#include "files/disk.hpp"
#include "persist/json_forms.hpp"

namespace towline {
namespace {

constexpr const char* kReplayFormat = "towline replay";
constexpr std::size_t kMaxReplaySize = std::size_t{1} << 30U;
constexpr std::size_t kHashDigits = 8;

std::string_view text_of(const Json& json) {
  if (!json.is_string()) throw Fault("a hash must be text");
  return json.get_ref<const std::string&>();
}

std::uint64_t from_hex(std::string_view digits) {
  std::uint64_t number = 0;
  const auto [end, failure] = std::from_chars(digits.data(), digits.data() + digits.size(), number, 16);
  if (failure != std::errc() || end != digits.data() + digits.size()) throw Fault("a hash must be hexadecimal");
  return number;
}

/// Fills in the replay's origin, and returns the version of its format.
int read_header(std::string_view line, Replay& replay) {
  const std::string& file = replay.file;
  Json header = line.find(kReplayFormat) != std::string_view::npos ? parse_json(line, file, "the replay") : Json();
  if (!header.contains("format") || header["format"] != kReplayFormat || !header.contains("version"))
    throw Fault("this is not a Towline replay", {file});
  if (!header["version"].is_number_integer() || header["version"] > kReplayVersion) {
    throw Fault(fmt::format("the replay is from a newer version of Towline (format {}, and this one reads up to {})",
                            header["version"].dump(), kReplayVersion),
                {file});
  }
  const int version = header["version"] < 1 ? 1 : header["version"].get<int>();
  migrate(header, version, kReplayMigrations);
  header.erase("format");
  header.erase("version");
  try {
    read_record(header, replay.origin, replay.keys);
    return version;
  } catch (const Fault& fault) {
    throw Fault(fmt::format("the replay is damaged: {}", fault.what()), {file, 1});
  }
}

void read_line(std::string_view text, int version, const CommandReader& read_command, Replay& replay) {
  Json line = parse_json(text, replay.file, "the line");
  if (!line.contains("format")) migrate(line, version, kReplayMigrations);
  ReplayEntry entry{static_cast<std::uint32_t>(replay.quick_hashes.size())};
  if (line.contains("format")) {
    entry.save = text;
  } else if (replay.entries.empty()) {
    throw Fault("it does not begin with a save");
  } else if (line.contains("command")) {
    entry.command = read_command(line, replay.keys);
  } else if (line.contains("hash")) {
    entry.hash = from_hex(text_of(line["hash"]));
  } else if (line.contains("ticks")) {
    const std::string_view digits = text_of(line["ticks"]);
    for (std::size_t i = 0; i < digits.size(); i += kHashDigits)
      replay.quick_hashes.push_back(static_cast<std::uint32_t>(from_hex(digits.substr(i, kHashDigits))));
  } else if (line.contains("end")) {
    replay.ended = true;
  } else {
    throw Fault("the line is of no kind that this version knows");
  }
  if (entry.command || entry.hash || !entry.save.empty()) replay.entries.push_back(std::move(entry));
}

}  // namespace

Replay decode_replay(std::string_view text, const std::string& file, const Catalog& catalog) {
  Replay replay{file};
  const int version = read_header(take_line(text), replay);
  const CommandReader read_command = make_command_reader(catalog);
  for (int number = 2; !text.empty() && !replay.damage; ++number) {
    const std::string_view line = take_line(text);
    try {
      if (line.find_first_not_of(" \r") != std::string_view::npos) read_line(line, version, read_command, replay);
    } catch (const Fault& fault) {
      replay.damage = {
          Severity::kError, {file, number}, fmt::format("the replay cannot be read from here on: {}", fault.what())};
    }
  }
  if (replay.entries.empty() && replay.damage) throw Fault(replay.damage->message, replay.damage->origin);
  if (replay.entries.empty()) throw Fault("the replay is damaged: it has no starting save", {file});
  return replay;
}

Replay read_replay(const std::filesystem::path& file, const Catalog& catalog) {
  return decode_replay(read_file(file, kMaxReplaySize), file.string(), catalog);
}

ReplayOrigin read_replay_origin(const std::filesystem::path& file) {
  const std::string bytes = read_file(file, kMaxReplaySize);
  std::string_view text = bytes;
  Replay replay{file.string()};
  read_header(take_line(text), replay);
  return replay.origin;
}

ReplayWriter::ReplayWriter(std::filesystem::path file, const ReplayOrigin& origin)
    : path_(std::move(file)), file_(path_, std::ios::binary) {
  Json header{{"format", kReplayFormat}, {"version", kReplayVersion}};
  header.update(write_record(origin));
  add_line(header.dump());
}

void ReplayWriter::add_save(std::string_view text) {
  // JSON has line breaks only between its tokens.
  std::string joined;
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    joined += line.substr(std::min(line.find_first_not_of(' '), line.size()));
  }
  add_line(joined);
  bytes_ -= joined.size();
}

void ReplayWriter::add_command(const Command& command) { add_line(write_command(command, definitions_)); }

void ReplayWriter::add_tick(std::uint32_t quick_hash) {
  fmt::format_to(std::back_inserter(quick_hashes_), "{:08x}", quick_hash);
}

void ReplayWriter::add_hash(std::uint64_t hash) { add_line(Json{{"hash", fmt::format("{:016x}", hash)}}.dump()); }

void ReplayWriter::end() { add_line(Json{{"end", true}}.dump()); }

void ReplayWriter::add_line(std::string_view line) {
  if (!quick_hashes_.empty()) file_ << Json{{"ticks", quick_hashes_}}.dump() << '\n';
  file_ << line << '\n' << std::flush;
  if (!file_) throw Fault("cannot write the recording: " + std::generic_category().message(errno), {path_.string()});
  bytes_ += quick_hashes_.size() + line.size();
  quick_hashes_.clear();
}

}  // namespace towline
