#pragma once

#include "ui/widgets/ui_context.hpp"

namespace towline {

void open_settings(UiContext& ui);
void open_controls(UiContext& ui);

}  // namespace towline
