#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "physics/body/tracks.hpp"

namespace towline {

// The loops that run as vector code. Each is built for several instruction sets, and the widest that the processor has
// is chosen at run time. All give the same bits.

/// Flies those bodies from `begin` to `end` that are `wanted` and need only one plain step, exactly as `fly` would. The
/// others are left with no substeps.
void fly_simd(Bodies& bodies, std::span<const std::uint8_t> wanted, BodyIndex begin, BodyIndex end, double dt);

/// Moves tracks from their `start` to the end of the tick, or of their time.
void advance_tracks(Tracks& tracks, std::uint32_t begin, std::uint32_t end, double dt);

/// The instruction sets that this build has and this processor can run, widest first.
std::vector<std::string> instruction_sets();

/// For the whole process, while no tick is running. Throws a `Fault` if it is not one of those.
void use_instruction_set(std::string_view name);

}  // namespace towline
