#pragma once

#include "core/function_ref.hpp"
#include "core/workers.hpp"
#include "sim/state/phases.hpp"

namespace towline {

struct World;

/// Advances the world by one tick, and calls `finished` as each phase of the tick ends.
void advance(World& world, Workers& workers, FunctionRef<void(Phase)> finished);

void advance(World& world);

}  // namespace towline
