#pragma once

#include "ui/desk.hpp"

namespace towline {

/// Does what a key means while the player is flying, other than the keys that are held.
void press_in_flight(Desk& desk, const Snapshot& snapshot, Action action);

}  // namespace towline
