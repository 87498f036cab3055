#include "physics/island/drift.hpp"

#include <algorithm>

namespace towline {
namespace {

/// A touch may lose this many metres more than its row allowed before its bodies jam.
constexpr double kJamTolerance = 0.03;

/// If jams are still spreading after this many passes, the whole island moves as one.
constexpr int kMostJamPasses = 24;

/// Describes how two bodies move relative to each other.
struct RelativeMotion {
  Vec2 vel;
  std::array<double, 2> spins{};
  std::array<Vec2, 2> centres;
};

/// This is conservative advancement. The parts cannot meet before their separating plane is crossed, nor before the
/// distance between them is used up.
double safe_time(const Manifold& manifold, const RelativeMotion& motion) {
  const double sweep = std::abs(motion.spins[0]) * manifold.swing[0] + std::abs(motion.spins[1]) * manifold.swing[1];
  const double approach = sweep - dot(motion.vel, manifold.normal);
  if (manifold.distance >= kTouchDistance) {
    if (approach <= 0) return HUGE_VAL;
    return std::max(std::max(manifold.gap - kSkin, manifold.gap / 4) / approach,
                    (manifold.distance - kSkin) / (length(motion.vel) + sweep));
  }

  // Parts that touch have rows for their near points, which hold only while they turn little. A far point has no row.
  const double turning =
      (manifold.swing[0] > 0 ? std::abs(motion.spins[0]) : 0) + (manifold.swing[1] > 0 ? std::abs(motion.spins[1]) : 0);
  double time = sweep > 0 ? std::min(kMaxDriftTurn / turning, 2 * kMaxDriftSweep / sweep) : HUGE_VAL;
  for (const ManifoldPoint& point : std::span(manifold.points.data(), manifold.count)) {
    const Vec2 vel = motion.vel + left_of(point.pos - motion.centres[1]) * motion.spins[1] -
                     left_of(point.pos - motion.centres[0]) * motion.spins[0];
    const double closing = -dot(vel, manifold.normal);
    if (point.gap > kTouchDistance + kSkin && closing > 0) time = std::min(time, (point.gap - kSkin) / closing);
  }
  return time;
}

}  // namespace

void Drift::plan(const IslandTick& tick, const Solver& solver, std::span<const Touch> touches, double horizon,
                 bool crowded) {
  const Bodies& bodies = tick.state.bodies;
  movers_.assign(1, {});
  for (const BodyIndex i : tick.island.bodies) {
    double spin = bodies.spin[i];
    if (crowded && bodies.shape[i]) {
      const double most = std::min(kMaxDriftTurn, 2 * kMaxDriftSweep / bodies.shape[i]->bound) / horizon;
      spin = std::clamp(spin, -most, most);
    }
    const auto index = static_cast<std::uint32_t>(movers_.size());
    movers_.push_back({{bodies.vel[i], spin}, index, bodies.mass[i], bodies.vel[i] * bodies.mass[i]});
  }
  int passes = 0;
  while (passes < kMostJamPasses && jam_overlapping(solver, touches, horizon)) ++passes;
  if (passes == kMostJamPasses) {
    for (const Touch& touch : touches)
      jam(solver.index_of(bodies, touch.contact.a), solver.index_of(bodies, touch.contact.b));
  }
  for (std::uint32_t i = 1; i < movers_.size() && passes > 0; ++i) {
    const double spin = movers_[i].vel.spin;
    movers_[i].vel = velocity_of(i);
    if (bodies.free_spin[tick.island.bodies[i - 1]] == 0) movers_[i].vel.spin = spin;
  }
}

std::uint32_t Drift::root(std::uint32_t i) {
  while (movers_[i].parent != i) i = movers_[i].parent = movers_[movers_[i].parent].parent;
  return i;
}

Velocity Drift::velocity_of(std::uint32_t i) { return movers_[root(i)].vel; }

bool Drift::jam_overlapping(const Solver& solver, std::span<const Touch> touches, double horizon) {
  bool any = false;
  for (const Touch& touch : touches) {
    const Jacobian& j = solver.row(touch.row).jacobian;
    if (root(j.a) == root(j.b)) continue;
    const Velocity a = velocity_of(j.a);
    const Velocity b = velocity_of(j.b);
    const double speed = dot(j.normal, b.linear - a.linear) + j.b_arm * b.spin - j.a_arm * a.spin;
    if (-speed * horizon <= std::max(touch.gap - kSkin, 0.0) + kJamTolerance) continue;
    jam(j.a, j.b);
    any = true;
  }
  return any;
}

/// The lower root takes the other in, so a jam with a fixed body in it has the root 0, and stays still.
void Drift::jam(std::uint32_t a, std::uint32_t b) {
  const std::uint32_t low = std::min(root(a), root(b));
  const std::uint32_t high = std::max(root(a), root(b));
  if (low == high) return;
  movers_[high].parent = low;
  if (low == 0) return;
  Mover& whole = movers_[low];
  whole.mass += movers_[high].mass;
  whole.momentum += movers_[high].momentum;
  whole.vel = {whole.momentum / whole.mass};
}

double Drift::time_to_touch(const IslandTick& tick, const Solver& solver, double horizon) {
  const Bodies& bodies = tick.state.bodies;
  double time = horizon;
  for (const auto [a, b] : tick.island.pairs) {
    const Velocity one = movers_[solver.index_of(bodies, a)].vel;
    const Velocity other = movers_[solver.index_of(bodies, b)].vel;
    const RelativeMotion motion{other.linear - one.linear, {one.spin, other.spin}, {bodies.pos[a], bodies.pos[b]}};
    const double speed = length(motion.vel) + (bodies.shape[a] ? std::abs(one.spin) * bound_of(bodies, a) : 0) +
                         (bodies.shape[b] ? std::abs(other.spin) * bound_of(bodies, b) : 0);
    // What is not touching now has this much room, so slow bodies need no test.
    if (speed * time <= kTouchDistance - kSkin) continue;
    manifolds_.clear();
    find_manifolds(collider_of(bodies, a), collider_of(bodies, b), kSkin + speed * time, motion.vel * horizon, {1, 0},
                   manifolds_);
    // Bodies that are deep inside each other are parted by the correction of positions.
    if (std::ranges::any_of(manifolds_, [](const Manifold& each) { return each.distance < -kDeepOverlap; })) continue;
    for (const Manifold& manifold : manifolds_) time = std::min(time, safe_time(manifold, motion));
  }
  return time;
}

void Drift::move(const IslandTick& tick, double time) const {
  Bodies& bodies = tick.state.bodies;
  for (std::size_t k = 0; k < tick.island.bodies.size(); ++k) {
    const BodyIndex i = tick.island.bodies[k];
    bodies.pos.add(i, movers_[k + 1].vel.linear * time);
    bodies.heading[i] = wrap_angle(bodies.heading[i] + movers_[k + 1].vel.spin * time);
  }
}

}  // namespace towline
