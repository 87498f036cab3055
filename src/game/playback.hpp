#pragma once

#include <atomic>
#include <map>
#include <optional>

#include "game/game.hpp"
#include "persist/replay_file.hpp"

namespace towline {

/// Plays a replay back in a game of its own, and compares each tick with what was recorded.
class Playback {
 public:
  /// `data` must outlive the playback. Throws a `Fault` if the starting save does not open.
  Playback(Replay replay, const GameData& data, int threads = 0);

  [[nodiscard]] Game& game() { return game_; }
  [[nodiscard]] const Replay& replay() const { return replay_; }

  /// How the simulation's revision or the mods differ from the recorded ones, or empty if they do not.
  [[nodiscard]] const std::string& mismatch() const { return mismatch_; }

  /// Hashes of the whole state depend on its layout and on the data's fingerprints, so they are compared only if both
  /// are as recorded. The quick hash of each tick is always compared.
  [[nodiscard]] bool compares_whole_state() const { return compares_whole_state_; }

  /// Runs the next tick and what followed it. Returns false at the end.
  bool step();
  void seek(std::uint32_t tick);

  // The next three methods count ticks from the replay's start, and any thread may ask for them.
  [[nodiscard]] std::uint32_t length() const { return length_; }
  [[nodiscard]] std::uint32_t position() const { return position_; }
  /// The first tick that differed from the recording, among those played so far.
  [[nodiscard]] std::optional<std::uint32_t> first_difference() const;

 private:
  /// Somewhere to go back to without playing from the start.
  struct Bookmark {
    std::size_t next_entry;
    SavedGame state;
  };

  void apply_entries();
  void compare(bool same);

  static constexpr std::uint32_t kNever = UINT32_MAX;

  Replay replay_;
  Game game_;
  std::string mismatch_;
  bool compares_whole_state_ = false;
  std::uint32_t length_;
  std::atomic<std::uint32_t> position_ = 0;
  std::atomic<std::uint32_t> first_difference_ = kNever;
  std::size_t next_entry_ = 0;
  std::map<std::uint32_t, Bookmark> bookmarks_;
};

/// Sends a replay's saves and commands to a game, each at its tick, and compares nothing. It calls `step` with true
/// for each tick, which `step` must run, and with false after each command or save. Throws a `Fault` if `text` is not a
/// replay.
void repeat_commands(Game& game, std::string_view text, const std::string& file, const std::function<void(bool)>& step);

}  // namespace towline
