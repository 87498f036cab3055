#pragma once

#include "ui/desk.hpp"

namespace towline {

void open_log(Desk& desk);

}  // namespace towline
