#include "game/game.hpp"

#include "script/loader.hpp"

namespace towline {

Game::Game(const GameData& data, const GameOptions& options)
    : world_{.rules = rules_of(data.catalog), .tick_rate = options.tick_rate, .random = {options.seed}} {}

Outcome Game::submit(const Command& command) { return execute(world_, command); }

void Game::tick() { advance(world_); }

Snapshot Game::snapshot() const { return take_snapshot(world_); }

}  // namespace towline
