#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "physics/rope/rope.hpp"

namespace towline {

/// The work of solving a rig grows faster than its number of ropes, so callers keep to this many.
inline constexpr std::size_t kMaxRopesInRig = 128;

/// A rig is the bodies that ropes join, directly or through one another, and those ropes.
struct Rig {
  std::vector<BodyIndex> bodies;
  std::vector<std::uint32_t> ropes;
};

/// Refers to the members of a rig that are listed elsewhere.
struct RigView {
  std::span<const BodyIndex> bodies;
  std::span<const std::uint32_t> ropes;
};

/// Collects the rig that `body` is in, breadth first, until the rig is complete or has `max_ropes` ropes. `body` comes
/// first in the result.
Rig rig_around(std::span<const Rope> ropes, BodyIndex body, std::size_t max_ropes = kMaxRopesInRig);

/// Adds `shift` to every position in a rig and `boost` to every velocity. A fixed body stays as it is.
void shift_rig(Bodies& bodies, std::span<Rope> ropes, RigView rig, Vec2 shift, Vec2 boost);

inline void shift_rig(Bodies& bodies, std::span<Rope> ropes, const Rig& rig, Vec2 shift, Vec2 boost) {
  shift_rig(bodies, ropes, RigView{rig.bodies, rig.ropes}, shift, boost);
}

/// Brings every rope of a rig within its maximum length by moving bodies, which changes no velocity. It is exact for
/// any masses, but knows nothing of wraps, contacts or fixed bodies. `far_side` is working memory.
void limit_lengths(Bodies& bodies, std::span<const Rope> ropes, RigView rig, std::vector<std::uint8_t>& far_side);

}  // namespace towline
