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
  /// `data` must outlive it. Throws a `Fault` if the starting save does not open.
  Playback(Replay replay, const GameData& data, int threads = 0);

  [[nodiscard]] Game& game() { return game_; }
  [[nodiscard]] const Replay& replay() const { return replay_; }

  /// How the version and the mods differ from those that it was recorded with, or empty if they do not.
  [[nodiscard]] const std::string& mismatch() const { return mismatch_; }

  /// Runs the next tick and what followed it. Returns false at the end.
  bool step();
  void seek(std::uint32_t tick);

  // These count ticks from the replay's start, and any thread may ask for them.
  [[nodiscard]] std::uint32_t length() const { return length_; }
  [[nodiscard]] std::uint32_t position() const { return position_; }
  /// Of those that have been played.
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
  std::uint32_t length_;
  std::atomic<std::uint32_t> position_ = 0;
  std::atomic<std::uint32_t> first_difference_ = kNever;
  std::size_t next_entry_ = 0;
  std::map<std::uint32_t, Bookmark> bookmarks_;
};

}  // namespace towline
