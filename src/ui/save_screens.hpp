#pragma once

#include "ui/desk.hpp"

namespace towline {

void open_new_pilot(Desk& desk);

/// Loads the newest save.
void continue_game(Desk& desk);

/// Every save, to choose one from.
void open_saves(Desk& desk);

}  // namespace towline
