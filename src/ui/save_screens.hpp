#pragma once

#include "ui/desk.hpp"

namespace towline {

void open_new_pilot(Desk& desk);

/// Loads the newest save.
void continue_game(Desk& desk);

/// Every save, to choose one from.
void open_saves(Desk& desk);

/// After a crash: offers the last save, and says where the recording is unless that path is empty.
void offer_recovery(Desk& desk, const std::filesystem::path& recording);

}  // namespace towline
