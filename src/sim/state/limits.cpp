#include "sim/state/limits.hpp"

#include <string_view>

#include "sim/state/world.hpp"

namespace towline {

void note_limit(World& world, const LimitReached& reached) {
  const LimitReached* last = world.events.empty() ? nullptr : world.events.back().as<LimitReached>();
  if (last == nullptr || std::string_view(last->what) != reached.what) world.events.emplace_back(reached);
}

}  // namespace towline
