#pragma once

#include <cstdint>
#include <deque>

#include "sim/commands.hpp"
#include "sim/snapshot.hpp"
#include "sim/world.hpp"

namespace towline {

struct GameData;

struct GameOptions {
  std::uint64_t seed = 0;
  int tick_rate = kStandardTickRate;
};

/// One running game. It belongs to one thread at a time, and knows nothing of the wall clock.
class Game {
 public:
  /// Starts in boundless empty space. `data` must outlive the game.
  Game(const GameData& data, const GameOptions& options);

  Outcome submit(const Command& command);
  void tick();

  [[nodiscard]] const World& world() const { return world_; }
  [[nodiscard]] Snapshot snapshot() const;

 private:
  void collect_events();

  World world_;
  std::deque<Event> recent_events_;
};

}  // namespace towline
