#pragma once

#include "ui/widgets/ui_context.hpp"

namespace towline {

/// The console keeps its history and its globals from one opening to the next.
std::shared_ptr<Screen> make_console_screen();

}  // namespace towline
