#pragma once

#include "core/diagnostics.hpp"

namespace towline {

struct GameData;

/// Searches every handler and library for ids and API names that are written out and do not exist. The search reads
/// text and runs nothing, so only `towline check` uses it, and it never keeps a mod from loading. It also adds the
/// warnings of `check_calls`.
void check_code(const GameData& data, Diagnostics& faults);

}  // namespace towline
