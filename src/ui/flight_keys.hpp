#pragma once

#include "ui/widgets/ui_context.hpp"

namespace towline {

/// Does what a key means while the player is flying, other than the keys that are held.
void press_in_flight(UiContext& ui, const Snapshot& snapshot, Action action);

}  // namespace towline
