#pragma once

#include "sim/state/journal.hpp"
#include "ui/widgets/ui_context.hpp"

namespace towline {

/// Shows the conversation that has waited longest. The screen may be drawn only while the snapshot has one.
std::shared_ptr<Screen> make_talk_screen();

/// Has whoever offers a mission put it to the player.
void open_offer(UiContext& ui, OwnerId mission);

}  // namespace towline
