#include "physics/stepper.hpp"

#include <algorithm>
#include <tuple>

#include "core/assert.hpp"
#include "physics/integrate/flight.hpp"
#include "physics/integrate/simd.hpp"
#include "physics/island/crowd.hpp"
#include "physics/island/island_stepper.hpp"

namespace towline {
namespace {

/// A sleeping island is solved once in this many ticks, which is how it finds that a support or a force has changed.
constexpr std::uint16_t kTicksBetweenChecks = 16;

/// A body that rests on a fixed one is still if no point of it moves faster than this, in m/s. One that was asleep
/// stays so if its check gives it no more than this acceleration, in m/s².
constexpr double kStillSpeed = 0.005;
constexpr double kStillAcceleration = 0.01;

}  // namespace

struct PhysicsStepper::Work {
  IslandFinder finder;
  IslandStepper stepper;
  CrowdStepper crowd;
  Wrapper wrapper;
  Vec2Column start_vel;
  std::vector<std::uint16_t> still_ticks;  ///< These are the counts with which the tick began.

  /// Puts the loose bodies back where the tick began.
  void rewind(Bodies& bodies, const Island& island) const {
    for (const BodyIndex i : island.bodies) {
      bodies.pos.set(i, bodies.last_pos[i]);
      bodies.heading[i] = bodies.last_heading[i];
      bodies.vel.set(i, start_vel[i]);
      bodies.substeps[i] = 0;
    }
  }

  /// Returns for how many ticks all of an island has been still, or 0 if something has disturbed it since. An island
  /// that moves as a whole is still too, as long as nothing accelerates it.
  [[nodiscard]] std::uint16_t ticks_still(const Bodies& bodies, const Island& island) const {
    if (!island.ropes.empty()) return 0;
    const Vec2 vel = start_vel[island.bodies[0]];
    std::uint16_t ticks = UINT16_MAX;
    for (const BodyIndex i : island.bodies) {
      const bool idle = bodies.spin[i] == 0 && bodies.input[i] == Vec2{};
      if (!idle || start_vel[i] != vel || (vel != Vec2{} && bodies.vel[i] != vel)) return 0;
      ticks = std::min(ticks, still_ticks[i]);
    }
    return vel != Vec2{} && is_grounded(bodies, island) ? 0 : ticks;
  }

  static bool is_grounded(const Bodies& bodies, const Island& island) {
    return std::ranges::any_of(island.pairs,
                               [&](BodyPair pair) { return bodies.fixed[pair.a] != 0 || bodies.fixed[pair.b] != 0; });
  }

  /// Counts the tick for an island that has just been solved, if it is still, and stops it dead as it falls asleep.
  template <class Stepper>
  void count_still_tick(Bodies& bodies, const Island& island, const Stepper& used, bool was_asleep, double dt) const {
    if (!island.ropes.empty()) return;
    const bool grounded = is_grounded(bodies, island);
    const Vec2 vel = grounded ? Vec2{} : bodies.vel[island.bodies[0]];
    const double tolerance = was_asleep ? kStillAcceleration * dt : kStillSpeed;
    std::uint16_t ticks = kTicksToSleep - 1;
    for (std::size_t k = 0; k < island.bodies.size(); ++k) {
      const BodyIndex i = island.bodies[k];
      const double speed = distance(bodies.vel[i], vel) + std::abs(bodies.spin[i]) * bound_of(bodies, i);
      const double shift = distance(bodies.pos[i] - bodies.last_pos[i], vel * dt);
      if (speed > (grounded && used.was_touching(k) ? tolerance : 0) || shift > kStillSpeed * dt ||
          bodies.input[i] != Vec2{})
        return;
      ticks = std::min(ticks, still_ticks[i]);
    }
    for (const BodyIndex i : island.bodies) {
      bodies.still_ticks[i] = ticks + 1;
      if (ticks + 1 < kTicksToSleep) continue;
      bodies.vel.set(i, vel);
      bodies.spin[i] = 0;
      // A check that found nothing must leave nothing behind, or a sleeper would creep.
      if (was_asleep && grounded) place_body(bodies, i, bodies.last_pos[i], bodies.last_heading[i]);
    }
  }

  void advance(const IslandTick& tick, double dt) {
    Bodies& bodies = tick.state.bodies;
    const Island& island = tick.island;
    const std::uint16_t ticks = ticks_still(bodies, island);
    const bool asleep = ticks >= kTicksToSleep;
    if (!asleep || ticks >= kTicksToSleep + kTicksBetweenChecks) {
      if (is_crowd(island)) crowd.note_flight(bodies, island);
      rewind(bodies, island);
      if (is_crowd(island) && crowd.advance(tick, dt)) return count_still_tick(bodies, island, crowd, asleep, dt);
      stepper.advance(tick, finder.neighbours(), dt);
      return count_still_tick(bodies, island, stepper, asleep, dt);
    }
    if (start_vel[island.bodies[0]] == Vec2{}) rewind(bodies, island);
    for (const BodyIndex i : island.bodies) bodies.still_ticks[i] = ticks + 1;
    for (const BodyPair pair : island.pairs) {
      const std::span<const Contact> old = contacts_between(tick.state.contacts, pair);
      tick.report.contacts.insert(tick.report.contacts.end(), old.begin(), old.end());
    }
  }
};

PhysicsStepper::PhysicsStepper() = default;
PhysicsStepper::~PhysicsStepper() = default;
PhysicsStepper::PhysicsStepper(const PhysicsStepper& other) : report_(other.report_) {}
PhysicsStepper::PhysicsStepper(PhysicsStepper&& other) noexcept = default;
PhysicsStepper& PhysicsStepper::operator=(PhysicsStepper&& other) noexcept = default;

PhysicsStepper& PhysicsStepper::operator=(const PhysicsStepper& other) {
  if (this != &other) report_ = other.report_;
  return *this;
}

void PhysicsStepper::advance(const PhysicsState& state, double dt, Workers& workers) {
  fly_loose_bodies(state, dt, workers);
  advance_islands(state, dt);
}

void PhysicsStepper::fly_loose_bodies(const PhysicsState& state, double dt, Workers& workers) {
  TOWLINE_ASSERT(dt > 0);
  if (!work_) work_ = std::make_unique<Work>();
  Bodies& bodies = state.bodies;
  begin_tick(bodies);
  work_->start_vel = bodies.vel;
  work_->still_ticks = bodies.still_ticks;
  std::ranges::fill(bodies.still_ticks, 0);
  work_->finder.find_rigs(bodies, state.ropes);
  for (Rope& rope : state.ropes) {
    if (rope.intact && bodies.present[rope.a.body] != 0) work_->wrapper.catch_up(bodies, rope);
  }
  const std::span<const std::uint8_t> loose = work_->finder.loose();
  workers.share(bodies.size(), kBodiesInChunk, [&](BodyIndex begin, BodyIndex end) {
    fly_simd(bodies, loose, begin, end, dt, state.fields);
    for (BodyIndex i = begin; i < end; ++i) {
      if (loose[i] != 0 && bodies.substeps[i] == 0) fly(bodies, i, dt, state.fields);
    }
  });
}

void PhysicsStepper::advance_islands(const PhysicsState& state, double dt) {
  TOWLINE_ASSERT(work_ != nullptr);
  report_.impacts.clear();
  report_.loads.clear();
  report_.snags.clear();
  report_.contacts.clear();
  for (const Island& island : work_->finder.find_islands(state.bodies, state.ropes, dt))
    work_->advance({state, island, report_}, dt);
  const auto order = [](const Contact& contact) {
    return std::tie(contact.a, contact.b, contact.feature, contact.point.x, contact.point.y, contact.force);
  };
  if (!std::ranges::is_sorted(report_.contacts, {}, order)) std::ranges::sort(report_.contacts, {}, order);
  state.contacts.swap(report_.contacts);
}

}  // namespace towline
