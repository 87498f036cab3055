#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "physics/body/tracks.hpp"
#include "physics/forces/fields.hpp"

namespace towline {

// This header declares the loops that run as SIMD code. Each is built for several instruction sets, and the widest that
// the processor has is chosen at run time. All of them give the same bits.

/// Moves the bodies from `begin` to `end` that are `wanted` and need only a single step, exactly as `fly` would. The
/// other bodies, and fixed ones, are left with `substeps` at 0.
void fly_simd(Bodies& bodies, std::span<const std::uint8_t> wanted, BodyIndex begin, BodyIndex end, double dt,
              const ForceFields& fields = {});

/// Moves each track from its `start` to the end of the tick, or until its time runs out.
void advance_tracks(Tracks& tracks, std::uint32_t begin, std::uint32_t end, double dt);

/// Returns the instruction sets that this build has and this processor can run, widest first.
std::vector<std::string> instruction_sets();

/// Chooses an instruction set for the whole process. Call it only while no tick is running. Throws a `Fault` if
/// `instruction_sets` does not list the name.
void use_instruction_set(std::string_view name);

}  // namespace towline
