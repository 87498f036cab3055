#pragma once

#include <cstdint>

#include "physics/collision/grid.hpp"
#include "sim/state/shots.hpp"

namespace towline {

// These stand in `Shots::close` for a shot that is not close to just one hull.
inline constexpr BodyIndex kCloseToNothing = UINT32_MAX;
inline constexpr BodyIndex kCloseToSeveral = UINT32_MAX - 1;

/// What a shot may hit.
struct Targets {
  const Bodies& bodies;
  const Grid& hulls;
  const Grid& lines;
};

/// Sets `close` for the shots from `begin` to `end`, and reads no others. That goes by geometry alone, which no hit
/// changes. A shot is marked wherever `meets_circle` holds, and now and then elsewhere, so the marks decide no hit.
void mark_close(Shots& shots, std::uint32_t begin, std::uint32_t end, const Targets& targets);

}  // namespace towline
