#pragma once

#include "ui/widgets/ui_context.hpp"

namespace towline {

void open_settings(UiContext& ui);
void open_controls(UiContext& ui);

/// These settings belong to the pilot, and are saved with the game. The screen needs a career.
void open_difficulty(UiContext& ui);

}  // namespace towline
