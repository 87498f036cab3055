#pragma once

#include <functional>

namespace towline {

class SimChannel;

/// Runs `simulate` on a thread of its own and `show` on this one, until either ends.
/// What `simulate` throws is thrown here, unless the player had already quit.
void run_side_by_side(const std::function<void()>& show, SimChannel& channel, const std::function<void()>& simulate);

}  // namespace towline
