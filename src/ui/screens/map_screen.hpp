#pragma once

#include "ui/widgets/ui_context.hpp"

namespace towline {

/// The galaxy and the system in play. It needs the snapshot's copy of the world, and waits for it.
void open_map(UiContext& ui);

}  // namespace towline
