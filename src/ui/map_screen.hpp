#pragma once

#include "ui/desk.hpp"

namespace towline {

/// The galaxy and the system in play. It needs the snapshot's copy of the world, and waits for it.
void open_map(Desk& desk);

}  // namespace towline
