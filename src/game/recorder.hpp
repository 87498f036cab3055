#pragma once

#include <filesystem>
#include <optional>

#include "persist/replay_file.hpp"

namespace towline {

class Game;

/// Writes down all that happens to a game. Every method throws a `Fault` if it cannot write.
class Recorder {
 public:
  enum class Kind : std::uint8_t {
    kWhole,
    kRolling,  ///< Begins afresh every few minutes and at each load, and keeps one `previous_file`.
  };

  Recorder(std::filesystem::path file, Kind kind) : file_(std::move(file)), kind_(kind) {}

  /// Call this at the start, and whenever the game's state has been replaced.
  void begin(const Game& game);
  /// Call this before the command is carried out, so that a command that crashes the game is recorded.
  void record_command(const Command& command) { writer_->add_command(command); }
  void record_tick(const Game& game);
  void end(const Game& game);

 private:
  std::filesystem::path file_;
  Kind kind_;
  std::optional<ReplayWriter> writer_;
  int ticks_ = 0;  ///< Ticks recorded in the current file.
  std::size_t ticks_since_hash_ = 0;
};

/// What a replay of this game would say that it was recorded with.
ReplayOrigin origin_of(const Game& game);

}  // namespace towline
