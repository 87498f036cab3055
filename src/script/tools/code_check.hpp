#pragma once

#include "core/diagnostics.hpp"

namespace towline {

struct GameData;

/// Reads the code of every handler and library for ids and API names that are written out and do not exist. It reads
/// text and runs nothing, so it is for `towline check`, and never keeps a mod from loading.
void check_code(const GameData& data, Diagnostics& faults);

}  // namespace towline
