#pragma once

#include "game/game.hpp"
#include "script/host/scenario.hpp"

namespace towline {

/// To standard output, at once.
void print_line(const std::string& line);

/// With no window. Throws a `Fault` with its file and line if it fails.
void run_headless(const Scenario& scenario, Game& game, const std::function<void(const std::string&)>& print);

}  // namespace towline
