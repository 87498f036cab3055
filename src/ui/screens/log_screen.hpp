#pragma once

#include "ui/widgets/ui_context.hpp"

namespace towline {

void open_log(UiContext& ui);

}  // namespace towline
