#pragma once

#include <cstdint>
#include <deque>
#include <functional>

#include "script/pilots.hpp"
#include "sim/commands.hpp"
#include "sim/snapshot.hpp"
#include "sim/world.hpp"

namespace towline {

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

  [[nodiscard]] const World& world() const { return *world_; }
  [[nodiscard]] Snapshot snapshot() const;

  /// A hash of the whole state: the world, and what its pilots remember.
  [[nodiscard]] std::uint64_t digest() const;

  /// Told of a script's failure, after which the game goes on. By default it prints to standard error.
  std::function<void(const Diagnostic&)> report;

 private:
  void collect_events();

  // On the heap, because the pilots refer to the world and a game may be moved.
  std::unique_ptr<World> world_;
  std::unique_ptr<Pilots> pilots_;
  std::deque<Event> recent_events_;
  std::uint64_t events_collected_ = 0;
  std::string last_fault_;
};

}  // namespace towline
