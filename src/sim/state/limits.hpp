#pragma once

#include <cstddef>

namespace towline {

struct World;

/// Event: the game left something out because of a limit, and there was no command to refuse or script to tell.
struct LimitReached {
  const char* what = "";  ///< What the limit counts, in the plural. It and `effect` are constants, in English.
  std::size_t limit = 0;
  const char* effect = "";
};

/// Adds the event, unless it would only repeat the last one.
void note_limit(World& world, const LimitReached& reached);

}  // namespace towline
