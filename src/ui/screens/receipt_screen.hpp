#pragma once

#include "sim/state/handling.hpp"
#include "ui/widgets/ui_context.hpp"

namespace towline {

void open_receipt(UiContext& ui, const Receipt& receipt);

}  // namespace towline
