#include "game/game.hpp"

#include "script/loader.hpp"

namespace towline {

namespace {

/// How long events are kept for the view, in seconds. No effect lasts longer.
constexpr double kEventMemory = 2;
constexpr std::size_t kMostRecentEvents = 4000;

}  // namespace

Game::Game(const GameData& data, const GameOptions& options)
    : world_{.rules = data.catalog.rules(), .tick_rate = options.tick_rate, .random = {options.seed}} {}

Outcome Game::submit(const Command& command) {
  Outcome outcome = execute(world_, command);
  collect_events();
  return outcome;
}

void Game::tick() {
  advance(world_);
  collect_events();
}

Snapshot Game::snapshot() const {
  Snapshot snapshot = take_snapshot(world_);
  snapshot.events.assign(recent_events_.begin(), recent_events_.end());
  return snapshot;
}

void Game::collect_events() {
  for (Event& event : world_.events) {
    event.time = world_.time();
    recent_events_.push_back(event);
  }
  world_.events.clear();
  while (!recent_events_.empty() &&
         (recent_events_.size() > kMostRecentEvents || recent_events_.front().time < world_.time() - kEventMemory)) {
    recent_events_.pop_front();
  }
}

}  // namespace towline
