#pragma once

#include "ui/widgets/ui_context.hpp"

namespace towline {

void open_new_pilot(UiContext& ui);

/// Loads the newest save.
void continue_game(UiContext& ui);

/// Opens the Load screen, which lists every save.
void open_saves(UiContext& ui);

/// After a crash: offers the last save, and says where the recording is unless that path is empty.
void offer_recovery(UiContext& ui, const std::filesystem::path& recording);

}  // namespace towline
