#pragma once

#include "game/editing/draft.hpp"
#include "ui/widgets/ui_context.hpp"

namespace towline {

/// Leaves the game that is being played, and opens the editor. It stays in `ui.editor` while the draft is flown.
void open_editor(UiContext& ui, Draft draft);

}  // namespace towline
