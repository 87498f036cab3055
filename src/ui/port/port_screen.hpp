#pragma once

#include <memory>

#include "ui/widgets/ui_context.hpp"

namespace towline {

/// What the player sees on landing. It needs the snapshot's copy of the world.
std::shared_ptr<Screen> make_port_screen(const Snapshot& snapshot);

}  // namespace towline
