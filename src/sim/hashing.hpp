#pragma once

#include <cstdint>

namespace towline {

struct World;

/// A hash of all of the world's state.
std::uint64_t digest(const World& world);

/// A hash of what a difference soon shows in: motion, damage, money and the random numbers. Unlike `digest`, it is
/// cheap enough to take at every tick.
std::uint32_t quick_hash(const World& world);

}  // namespace towline
