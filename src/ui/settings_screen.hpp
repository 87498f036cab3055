#pragma once

#include "ui/desk.hpp"

namespace towline {

void open_settings(Desk& desk);
void open_controls(Desk& desk);

}  // namespace towline
