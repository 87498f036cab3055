#pragma once

#include <filesystem>
#include <optional>

#include "persist/replay_file.hpp"

namespace towline {

class Game;

/// Writes down all that happens to a game. Every method throws a `Fault` if it cannot.
class Recorder {
 public:
  enum class Kind : std::uint8_t {
    kWhole,
    kRolling,  ///< Begins afresh every few minutes and at each load, and keeps one earlier file.
  };

  Recorder(std::filesystem::path file, Kind kind) : file_(std::move(file)), kind_(kind) {}

  /// At the start, and whenever the game's state has been replaced.
  void begin(const Game& game);
  /// Before the command is carried out, so that one that crashes the game is there.
  void note(const Command& command) { writer_->add_command(command); }
  void ticked(const Game& game);
  void end(const Game& game);

  /// Where a rolling recording keeps the file before this one.
  static std::filesystem::path earlier_file(const std::filesystem::path& file);

 private:
  std::filesystem::path file_;
  Kind kind_;
  std::optional<ReplayWriter> writer_;
  int ticks_ = 0;  ///< In this file.
  std::size_t ticks_since_hash_ = 0;
};

ReplayOrigin origin_of(const Game& game);

}  // namespace towline
