#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "core/workers.hpp"
#include "physics/island/islands.hpp"

namespace towline {

/// Moves bodies and ropes through a tick. Every body that is on no rope first flies as if it would meet nothing, in
/// parallel. Those that might meet something are then put back, and moved again with their islands.
///
/// Nothing that is kept from one tick to the next affects the result, so a copy starts without it.
class PhysicsStepper {
 public:
  PhysicsStepper();
  ~PhysicsStepper();
  PhysicsStepper(const PhysicsStepper& other);
  PhysicsStepper(PhysicsStepper&& other) noexcept;
  PhysicsStepper& operator=(const PhysicsStepper& other);
  PhysicsStepper& operator=(PhysicsStepper&& other) noexcept;

  /// Advances everything by `dt`. A rope that parts is left with `intact` false.
  void advance(const PhysicsState& state, double dt, Workers& workers = Workers::alone());

  // These are the two halves of `advance`, for a caller that times them.
  void fly_loose_bodies(const PhysicsState& state, double dt, Workers& workers);
  void advance_islands(const PhysicsState& state, double dt);

  // These report on the last tick.
  [[nodiscard]] std::span<const Impact> impacts() const { return report_.impacts; }
  [[nodiscard]] std::span<const Load> loads() const { return report_.loads; }
  [[nodiscard]] std::span<const Snag> snags() const { return report_.snags; }

 private:
  struct Work;

  std::unique_ptr<Work> work_;
  TickReport report_;
};

}  // namespace towline
