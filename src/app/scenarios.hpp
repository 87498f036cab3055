#pragma once

#include "game/game.hpp"
#include "script/host/scenario.hpp"

namespace towline {

/// Prints to standard output, and flushes it.
void print_line(const std::string& line);

/// Runs a scenario with no window. Throws a `Fault` with the file and line if the scenario fails.
void run_headless(const Scenario& scenario, Game& game, const std::function<void(const std::string&)>& print);

}  // namespace towline
