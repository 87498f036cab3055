#include "physics/island/correction.hpp"

#include <algorithm>
#include <array>

namespace towline {
namespace {

/// A gap may be this many metres less than the skin before it is corrected, so that resting bodies are left alone.
constexpr double kGapSlop = 0.02;

/// An overlap of up to this many metres is removed at once. A deeper one shrinks by that much, or at this rate per
/// second if that is more.
constexpr double kMostShove = 0.75;
constexpr double kDeepCorrectionRate = 6;

/// One pass moves a body that may touch something by this many metres at most, and turns any by this many radians.
constexpr double kLongestCorrection = 10;
constexpr double kMostTurn = 0.1;

/// When two passes have left this fraction of the error, the rest is taken to be impossible to correct.
constexpr double kHopeless = 0.99;

/// An island with more pairs than `kPairsInCrowd` gets one pass.
constexpr int kMostCorrections = 8;
constexpr std::size_t kPairsInCrowd = 200;

// A clear place is sought in this many directions, on rings that start this many metres out and grow by this factor.
constexpr int kClearingDirections = 24;
constexpr double kFirstClearing = 0.25;
constexpr double kClearingGrowth = 1.15;
constexpr double kFarthestClearing = 1e7;

/// Returns by how many metres a pass should widen a touch's gap. `h` is 0 after the first pass.
double push_for(const Touch& touch, double h) {
  const double lack = kSkin - touch.gap;
  if (lack <= kGapSlop) return 0;
  if (lack <= kMostShove && !touch.tangled) return lack;
  return h > 0 ? std::max(kMostShove, lack * std::min(kDeepCorrectionRate * h, 1.0)) : 0;
}

void add_gap_rows(const Bodies& bodies, std::span<const Touch> touches, Solver& solver, double h) {
  for (const Touch& touch : touches) {
    const Contact& contact = touch.contact;
    const double push = push_for(touch, h);
    Jacobian jacobian = solver.jacobian(bodies, contact_point(bodies, contact.a, contact.point),
                                        contact_point(bodies, contact.b, contact.point), contact.normal);
    // Bodies that were put inside each other slide apart, and keep the headings that they were given.
    if (touch.deep()) jacobian.a_arm = jacobian.b_arm = 0;
    solver.add({.jacobian = jacobian, .law = {.target = push > 0 ? push : std::min(kSkin - touch.gap, 0.0)}});
  }
}

/// Moves the bodies as the solver found, but no point of one by more than `most` metres.
void displace(const IslandTick& tick, const Solver& solver, double most) {
  Bodies& bodies = tick.state.bodies;
  const std::span<const BodyIndex> members = tick.island.bodies;
  double scale = 1;
  for (std::size_t k = 0; k < members.size(); ++k) {
    const Velocity& change = solver.bodies()[k + 1].change;
    const double turn = std::abs(change.spin);
    scale = std::min({scale, most / (length(change.linear) + turn * bound_of(bodies, members[k])), kMostTurn / turn});
  }
  for (std::size_t k = 0; k < members.size(); ++k) {
    const Velocity& change = solver.bodies()[k + 1].change;
    bodies.pos.add(members[k], change.linear * scale);
    if (change.spin != 0) bodies.heading[members[k]] = wrap_angle(bodies.heading[members[k]] + change.spin * scale);
  }
}

void run_passes(const IslandTick& tick, Touches& touches, IslandRopes& ropes, Solver& solver, double h) {
  const Bodies& bodies = tick.state.bodies;
  const int passes = tick.island.pairs.size() > kPairsInCrowd ? 1 : kMostCorrections;
  std::array<double, 2> earlier{HUGE_VAL, HUGE_VAL};
  for (int pass = 0; pass < passes; ++pass) {
    const double time = pass == 0 ? h : 0;
    double needed = ropes.excess(bodies);
    for (const Touch& touch : touches.all()) needed = std::max(needed, push_for(touch, time));
    if (needed == 0 || needed > kHopeless * earlier[0]) return;
    earlier = {earlier[1], needed};

    // The rows must cover everything that two bodies could reach by each moving as far as they may.
    const double most = tick.island.pairs.empty() ? 4 * needed : std::min(4 * needed, kLongestCorrection);
    touches.find(tick, kTouchDistance + 2 * most, 0);
    solver.begin(bodies, tick.island.bodies);
    ropes.add_length_rows(bodies, solver);
    add_gap_rows(bodies, touches.all(), solver, time);
    solver.solve();
    displace(tick, solver, most);
    ropes.follow(bodies);
    touches.find(tick, kTouchDistance, h);
  }
}

bool is_clear_at(const Bodies& bodies, std::span<const BodyIndex> movers, Vec2 shift, const NeighbourList& neighbours,
                 std::vector<Manifold>& manifolds) {
  return std::ranges::none_of(movers, [&](BodyIndex i) {
    Collider moved = collider_of(bodies, i);
    moved.pose.pos += shift;
    return neighbours.any(swept_box(moved.pose.pos, moved.pose.pos, bound_of(bodies, i)), Layer::kFixed,
                          [&](BodyIndex other) {
                            manifolds.clear();
                            find_manifolds(collider_of(bodies, other), moved, 0, {}, {1, 0}, manifolds);
                            return !manifolds.empty();
                          });
  });
}

Vec2 shortest_way_clear(const Bodies& bodies, std::span<const BodyIndex> movers, const NeighbourList& neighbours) {
  std::vector<Manifold> manifolds;
  for (double reach = kFirstClearing; reach < kFarthestClearing; reach = reach * kClearingGrowth + kFirstClearing) {
    for (int i = 0; i < kClearingDirections; ++i) {
      const Vec2 shift = direction(kTau * i / kClearingDirections) * reach;
      if (is_clear_at(bodies, movers, shift, neighbours, manifolds)) return shift;
    }
  }
  return {kFarthestClearing, 0};
}

}  // namespace

void correct_positions(const IslandTick& tick, Touches& touches, IslandRopes& ropes, Solver& solver, double h) {
  std::vector<BodyPair> overlaps;
  for (const Touch& touch : touches.all()) {
    if (touch.deep()) overlaps.push_back({touch.contact.a, touch.contact.b});
  }
  run_passes(tick, touches, ropes, solver, h);
  ropes.make_room(tick.state.bodies, overlaps);
}

void move_clear(const PhysicsState& state, BodyIndex body, const NeighbourList& neighbours) {
  Bodies& bodies = state.bodies;
  Rig rig = rig_around(state.ropes, body);
  // A rig that is moored cannot move as a whole.
  if (std::ranges::any_of(rig.bodies, [&](BodyIndex i) { return bodies.fixed[i] != 0; })) rig = {{body}};
  shift_rig(bodies, state.ropes, rig, shortest_way_clear(bodies, rig.bodies, neighbours), {});
  for (const BodyIndex i : rig.bodies) place_body(bodies, i, bodies.pos[i], bodies.heading[i]);
  for (const std::uint32_t index : rig.ropes) {
    state.ropes[index].wraps.clear();
    for (RopeNode& node : state.ropes[index].nodes) node.last_pos = node.pos;
  }
}

}  // namespace towline
