#include "game/game.hpp"

#include <fmt/core.h>

#include "script/loader.hpp"

namespace towline {
namespace {

// Events are kept for the view: for as many seconds as the longest effect, and from as many metres as can be seen.
constexpr double kEventMemory = 2;
constexpr double kEventReach = 8000;
constexpr std::size_t kMostRecentEvents = 4000;

std::unique_ptr<World> new_world(const Catalog& catalog, const GameOptions& options) {
  auto world = std::make_unique<World>();
  world->rules = catalog.rules();
  world->tick_rate = options.tick_rate;
  world->random = {options.seed};
  found_factions(*world, catalog.all<FactionDef>());
  return world;
}

}  // namespace

Game::Game(const GameData& data, const GameOptions& options)
    : report([](const Diagnostic& fault) { fmt::print(stderr, "{}\n", to_string(fault)); }),
      world_(new_world(data.catalog, options)),
      pilots_(std::make_unique<Pilots>(data, *world_)) {}

Outcome Game::submit(const Command& command) {
  Outcome outcome = execute(*world_, command);
  collect_events();
  return outcome;
}

void Game::tick() {
  pilots_->think();
  advance(*world_);
  collect_events();
  for (const Diagnostic& fault : pilots_->take_faults()) {
    last_fault_ = to_string(fault);
    report(fault);
  }
}

Snapshot Game::snapshot() const {
  Snapshot snapshot = take_snapshot(*world_);
  snapshot.events.assign(recent_events_.begin(), recent_events_.end());
  snapshot.last_fault = last_fault_;
  return snapshot;
}

std::uint64_t Game::digest() const { return towline::digest(*world_) ^ pilots_->digest(); }

void Game::collect_events() {
  World& world = *world_;
  for (Event& event : world.events) {
    event.time = world.time();
    event.number = ++events_collected_;
    if (!world.alive(world.player) || distance(event.pos, world.bodies.pos[world.player.slot]) < kEventReach)
      recent_events_.push_back(event);
  }
  world.events.clear();
  while (!recent_events_.empty() &&
         (recent_events_.size() > kMostRecentEvents || recent_events_.front().time < world.time() - kEventMemory)) {
    recent_events_.pop_front();
  }
}

}  // namespace towline
