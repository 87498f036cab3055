#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/workers.hpp"
#include "physics/collision/contacts.hpp"
#include "physics/forces/fields.hpp"
#include "physics/rope/rigs.hpp"
#include "physics/rope/solver.hpp"

namespace towline {

/// Refers to everything that physics reads and changes in a tick.
struct PhysicsState {
  Bodies& bodies;
  std::span<Rope> ropes;
  std::vector<Contact>& contacts;
  const ForceFields& fields;
  double restitution = 0;  ///< This applies to hard hits only.
};

/// Moves bodies and ropes through a tick. Only working memory is kept from one tick to the next.
class PhysicsStepper {
 public:
  /// Advances everything by `dt`. A rope that parts is left with `intact` false.
  void advance(const PhysicsState& state, double dt, Workers& workers = Workers::alone());

  // These report on the last tick.
  [[nodiscard]] std::span<const Impact> impacts() const { return impacts_; }
  [[nodiscard]] std::span<const Load> loads() const { return loads_; }
  [[nodiscard]] std::span<const Snag> snags() const { return snags_; }

 private:
  void find_rigs(const Bodies& bodies, std::span<const Rope> ropes);
  void advance_rig(Bodies& bodies, std::span<Rope> ropes, const Rig& rig, double dt);
  void apply_rope_impulses(Bodies& bodies, std::span<Rope> ropes, const Rig& rig, double h);
  void limit_rig(Bodies& bodies, std::span<Rope> ropes, const Rig& rig);
  void correct_length(Bodies& bodies, std::span<const Rope> ropes, const Rig& rig, const Rope& rope, Vec2 excess);

  std::vector<Rig> rigs_;  ///< The first `rig_count_` rigs are in use. The rest keep their memory.
  std::size_t rig_count_ = 0;
  std::vector<BodyIndex> parent_;      ///< Each body's union-find parent is another body in its rig, or itself.
  std::vector<std::uint32_t> rig_of_;  ///< Each body has the index of its rig in `rigs_`, if it is in one.
  /// `correct_length` marks the bodies on the side of the rope's end `b` here.
  std::vector<std::uint8_t> far_side_;
  std::vector<std::uint8_t> unroped_;  ///< This is 1 for each body that is present and in no rig.
  std::vector<RopeSpan> spans_;
  RopeSolver solver_;
  Contacts contacts_;
  std::vector<Impact> impacts_;
  std::vector<Load> loads_;
  std::vector<Snag> snags_;
};

}  // namespace towline
