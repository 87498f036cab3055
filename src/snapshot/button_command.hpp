#pragma once

#include "sim/commands.hpp"

namespace towline {

struct ButtonCommand {
  Command command;
};

}  // namespace towline
