#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "persist/save_file.hpp"
#include "sim/commands.hpp"

namespace towline {

// The replay format, which docs/replays.md describes.

inline constexpr int kReplayVersion = 1;

/// What a replay was recorded with. It plays the same only with the same.
struct ReplayOrigin {
  std::string game_version;
  std::uint64_t fingerprint = 0;  ///< Of the mods' contents.
  std::vector<ModRecord> mods;
};

template <class Visit>
void fields(ReplayOrigin& origin, Visit& visit) {
  visit("game_version", origin.game_version);
  visit("fingerprint", origin.fingerprint);
  visit("mods", origin.mods);
}

/// Something that happened between two ticks. It has one of its last three members.
struct ReplayEntry {
  std::uint32_t after = 0;  ///< How many of the replay's ticks came before it.
  std::optional<Command> command;
  std::optional<std::uint64_t> hash;  ///< Of the whole state.
  std::string save;                   ///< That the game went on from.
};

struct Replay {
  std::string file;
  ReplayOrigin origin;
  std::vector<ReplayEntry> entries;         ///< The first is a save.
  std::vector<std::uint32_t> quick_hashes;  ///< One for each tick: see `quick_hash`.
  bool ended = false;                       ///< It was closed properly.
  /// Why the rest of it could not be read, if there was more.
  std::optional<Diagnostic> damage;
};

/// Throws a `Fault` with the cause unless it is sound as far as its starting save.
Replay decode_replay(std::string_view text, const std::string& file, const Catalog& catalog);
Replay read_replay(const std::filesystem::path& file, const Catalog& catalog);

/// Writes a replay as it happens. Each line goes to the operating system at once, so a crash loses none.
/// Every method throws a `Fault` with the cause if it cannot write.
class ReplayWriter {
 public:
  ReplayWriter(std::filesystem::path file, const ReplayOrigin& origin);

  /// From `encode_save`.
  void add_save(std::string_view text);
  void add_command(const Command& command);
  /// This one is held back until the next line is written.
  void add_tick(std::uint32_t pulse);
  void add_hash(std::uint64_t hash);
  void end();

  /// Of all but the saves.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  void add_line(std::string_view line);

  std::filesystem::path path_;
  std::ofstream file_;
  std::string quick_hashes_;
  std::map<std::uint64_t, std::size_t> definitions_;
  std::size_t bytes_ = 0;
};

}  // namespace towline
