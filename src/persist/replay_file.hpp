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

/// What a replay was recorded with. It plays the same only under the same revision and mods.
struct ReplayOrigin {
  std::string game_version;
  int revision = 1;               ///< See `kSimulationRevision`.
  int save_version = 1;           ///< Stands for the layout of the state, which hashes of the whole state depend on.
  std::uint64_t fingerprint = 0;  ///< A hash of the mods' contents.
  std::vector<ModRecord> mods;    ///< The base game is first.
  std::vector<OptionValue> options = {};
};

template <class Visit>
void fields(ReplayOrigin& origin, Visit& visit) {
  visit("game_version", origin.game_version);
  visit("revision", origin.revision);
  visit("save_version", origin.save_version);
  visit("fingerprint", origin.fingerprint);
  visit("mods", origin.mods);
  visit("options", origin.options);
}

/// Something that happened between two ticks. Exactly one of `command`, `hash` and `save` is set.
struct ReplayEntry {
  std::uint32_t after = 0;  ///< How many of the replay's ticks came before it.
  std::optional<Command> command;
  std::optional<std::uint64_t> hash;  ///< The hash of the whole state.
  std::string save;                   ///< The text of a save that replaced the game's state.
};

struct Replay {
  std::string file;
  ReplayOrigin origin;
  std::vector<ReplayEntry> entries;         ///< The first is a save.
  std::vector<std::uint32_t> quick_hashes;  ///< One for each tick: see `quick_hash`.
  bool ended = false;                       ///< The recording was closed properly.
  KeyReport keys;                           ///< Covers the header and the commands. Each save has a report of its own.
  /// Why reading stopped before the end of the file, if it did.
  std::optional<Diagnostic> damage;
};

/// Throws a `Fault` with the cause unless the replay can be read as far as its starting save.
Replay decode_replay(std::string_view text, const std::string& file, const Catalog& catalog);
Replay read_replay(const std::filesystem::path& file, const Catalog& catalog);
/// Reads only the header, which needs no mods.
ReplayOrigin read_replay_origin(const std::filesystem::path& file);

/// Writes a replay as it happens. Each line goes to the operating system at once, so a crash loses none.
/// Every method throws a `Fault` with the cause if it cannot write.
class ReplayWriter {
 public:
  ReplayWriter(std::filesystem::path file, const ReplayOrigin& origin);

  /// `text` comes from `encode_save`.
  void add_save(std::string_view text);
  void add_command(const Command& command);
  /// Ticks are held back, and written together before the next line of another kind.
  void add_tick(std::uint32_t quick_hash);
  void add_hash(std::uint64_t hash);
  void end();

  /// How many bytes have been written, not counting the saves.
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
