#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/workers.hpp"
#include "physics/rope/solver.hpp"

namespace towline {

/// The work of solving a rig grows faster than its number of ropes, so callers keep to this many.
inline constexpr std::size_t kMaxRopesInRig = 128;

/// Bodies that ropes join, directly or through one another, and those ropes.
struct Rig {
  std::vector<BodyIndex> bodies;
  std::vector<std::uint32_t> ropes;
};

/// Grows a rig outward from `body`, which comes first, until it is whole or has `most_ropes`.
Rig rig_around(std::span<const Rope> ropes, BodyIndex body, std::size_t most_ropes = kMaxRopesInRig);

/// Adds `shift` to every position in a rig and `boost` to every velocity.
void shift_rig(Bodies& bodies, std::span<Rope> ropes, const Rig& rig, Vec2 shift, Vec2 boost);

/// Moves bodies and ropes through a tick. It keeps only working memory from one tick to the next.
class PhysicsStepper {
 public:
  /// A rope that parts is left not intact.
  void advance(Bodies& bodies, std::span<Rope> ropes, double dt, Workers& workers = Workers::alone());

  /// Restores every rope's maximum length, after something else has moved the bodies since `advance`.
  void limit_lengths(Bodies& bodies, std::span<Rope> ropes);

 private:
  void find_rigs(const Bodies& bodies, std::span<const Rope> ropes);
  void advance_rig(Bodies& bodies, std::span<Rope> ropes, const Rig& rig, double dt);
  void pull(Bodies& bodies, std::span<Rope> ropes, const Rig& rig, double h);
  void limit_rig(Bodies& bodies, std::span<Rope> ropes, const Rig& rig);
  void draw_together(Bodies& bodies, std::span<const Rope> ropes, const Rig& rig, const Rope& rope, Vec2 excess);

  std::vector<Rig> rigs_;  ///< The first `rig_count_` are in use. The rest keep their memory.
  std::size_t rig_count_ = 0;
  std::vector<BodyIndex> leader_;       ///< For each body, another in its rig, or itself.
  std::vector<std::uint32_t> rig_of_;   ///< For each body.
  std::vector<std::uint8_t> far_side_;  ///< For each body.
  std::vector<std::uint8_t> loose_;     ///< For each body: present, and in no rig.
  std::vector<RopeSpan> spans_;
  RopeSolver solver_;
};

}  // namespace towline
