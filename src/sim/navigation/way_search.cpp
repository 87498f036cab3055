#include "sim/navigation/way_search.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "core/maths.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

/// A search gives up after looking at this many barriers and edges, so that no arrangement of them can stall a tick.
constexpr std::size_t kMaxSearchWork = 200'000;

// The way round a corner turns by at most the first of these at each node, and the way round a disc by the second.
constexpr double kCornerStep = to_radians(46);
constexpr double kDiscStep = to_radians(23);

/// An edge may use this share of the spare room, so that a traveller who is a little off the way can still follow it.
constexpr double kCutShare = 0.25;

// A line that moves faster than this, in m/s, will be elsewhere by the time that a traveller from beyond this range, in
// metres, gets there.
constexpr double kMovingLineSpeed = 10;
constexpr double kMovingLineRange = 900;

}  // namespace

WaySearch::Result WaySearch::search(const World& world, const Traveller& traveller, const WayGoal& goal,
                                    double clearance) {
  world_ = &world;
  traveller_ = &traveller;
  goal_ = goal;
  clearance_ = clearance;
  work_ = 0;
  nodes_.assign({{.pos = traveller.pos, .reached = true}, {.pos = goal.pos}});
  edges_.clear();
  discovered_.clear();
  offer(kStart, kGoal);
  std::uint32_t nearest = kStart;
  while (!edges_.empty() && !nodes_[kGoal].reached && work_ < kMaxSearchWork) {
    std::ranges::pop_heap(edges_, std::greater{});
    const Edge edge = edges_.back();
    edges_.pop_back();
    if (nodes_[edge.to].reached || !is_open(edge)) continue;
    reach(edge);
    if (distance(nodes_[edge.to].pos, goal.pos) < distance(nodes_[nearest].pos, goal.pos)) nearest = edge.to;
  }
  if (!nodes_[kGoal].reached) nodes_[kGoal].parent = nearest;
  trace_back(kGoal);
  if (nodes_[kGoal].reached) return Result::kFound;
  return work_ < kMaxSearchWork ? Result::kNoWay : Result::kGaveUp;
}

void WaySearch::offer(std::uint32_t from, std::uint32_t to) {
  ++work_;
  const Node& tail = nodes_[from];
  const Node& head = nodes_[to];
  const Vec2 leg = head.pos - tail.pos;
  const double size = length(leg);
  // A shortest way only ever grazes a corner. The start and the goal are excused, since they may lie within the
  // clearance, from where no edge grazes.
  const auto grazes = [&](const Node& node) { return std::abs(dot(leg, node.outward)) <= node.spread * size; };
  if (head.reached || (from != kStart && to != kGoal && !(grazes(tail) && grazes(head)))) return;
  double estimate = tail.cost + size + distance(head.pos, goal_.pos);
  if (from == kStart) {
    // Charging for the speed that a turn would waste keeps a traveller from dithering between two equal ways.
    const Vec2 vel = traveller_->vel;
    estimate += traveller_->stopping_distance((length(vel) - dot(vel, unit(leg))) / 2);
  }
  edges_.push_back({estimate, from, to});
  std::ranges::push_heap(edges_, std::greater{});
}

void WaySearch::reach(const Edge& edge) {
  Node& node = nodes_[edge.to];
  node.reached = true;
  node.parent = edge.from;
  node.cost = edge.estimate - distance(node.pos, goal_.pos);
  if (edge.to == kGoal) return;
  for (std::uint32_t next = kGoal; next < nodes_.size(); ++next) offer(edge.to, next);
}

bool WaySearch::ignores(const Barrier& barrier) const {
  if (barrier.kind == Barrier::Kind::kField) return false;
  if (barrier.body == goal_.target || barrier.other == goal_.target) return true;
  if (barrier.kind == Barrier::Kind::kHull || length(barrier.vel) < kMovingLineSpeed) return false;
  return distance(nearest_on_segment(barrier.from, barrier.to, traveller_->pos), traveller_->pos) > kMovingLineRange;
}

bool WaySearch::is_open(const Edge& edge) {
  const Vec2 from = nodes_[edge.from].pos;
  Vec2 to = nodes_[edge.to].pos;
  if (edge.to == kGoal) to -= shortened(to - from, goal_.reach);
  const double usual = mix(clearance_, traveller_->half_width, kCutShare);
  const auto obstructs = [&](const BarrierPiece& piece) {
    constexpr double kRounding = 1e-3;  // m
    ++work_;
    const double gap = gap_along(piece, from, to);
    if (gap >= usual) return false;
    const double at_start = edge.from == kStart ? gap_from(piece, from).size : HUGE_VAL;
    const double at_goal = edge.to == kGoal ? gap_from(piece, to).size : HUGE_VAL;
    if (at_goal <= 0 && at_start > 0) return true;
    const double nearest = std::min({at_start, at_goal, clearance_});
    return gap < std::max(mix(nearest, traveller_->half_width, kCutShare), 0.0) - kRounding &&
           gap < nearest - kRounding;
  };
  return !any_barrier(*world_, world_->chart, *traveller_, swept_box(from, to, usual),
                      [&](std::uint32_t id, const Barrier& barrier) {
                        ++work_;
                        if (ignores(barrier) || !any_piece_near(world_->bodies, barrier, from, to, usual, obstructs))
                          return false;
                        discover(id, barrier);
                        return true;
                      });
}

void WaySearch::discover(std::uint32_t id, const Barrier& barrier) {
  if (std::ranges::count(discovered_, id) > 0) return;
  discovered_.push_back(id);
  const auto first_new = static_cast<std::uint32_t>(nodes_.size());
  if (const Shape* shape = shape_of(world_->bodies, barrier)) {
    for (const Polygon& outline : shape->outlines) {
      for (std::size_t i = 0, n = outline.size(); i < n; ++i) {
        const Vec2 arriving = unit(outline[i] - outline[(i + n - 1) % n]);
        const double turn = angle_of(unrotate(outline[(i + 1) % n] - outline[i], arriving));
        const Vec2 corner = barrier.from + rotate(outline[i], barrier.facing);
        if (turn > 0) add_arc(corner, clearance_, rotate(-left_of(arriving), barrier.facing), turn, kCornerStep);
      }
    }
  } else {
    const Vec2 right = -left_of(unit(barrier.to - barrier.from));
    const double step = barrier.radius > clearance_ ? kDiscStep : kCornerStep;
    add_arc(barrier.to, barrier.radius + clearance_, right, kPi, step);
    add_arc(barrier.from, barrier.radius + clearance_, -right, kPi, step);
  }
  for (std::uint32_t from = 0; from < first_new && work_ < kMaxSearchWork; ++from) {
    if (!nodes_[from].reached) continue;
    for (std::uint32_t to = first_new; to < nodes_.size(); ++to) offer(from, to);
  }
}

/// The nodes are the corners of a polygon that is drawn round the arc, so the edges between them just touch it.
void WaySearch::add_arc(Vec2 centre, double radius, Vec2 first, double angle, double step) {
  constexpr double kSpreadLeeway = 0.1;
  const int count = static_cast<int>(std::ceil(angle / step));
  const Vec2 half = direction(angle / count / 2);
  Vec2 outward = rotate(first, half);
  for (int i = 0; i < count; ++i) {
    nodes_.push_back({centre + outward * (radius / half.x), outward, half.y + kSpreadLeeway});
    outward = rotate(rotate(outward, half), half);
  }
}

void WaySearch::trace_back(std::uint32_t last) {
  points_.clear();
  for (std::uint32_t node = last; node != kStart; node = nodes_[node].parent) points_.push_back(nodes_[node].pos);
  points_.push_back(traveller_->pos);
  std::ranges::reverse(points_);
}

}  // namespace towline
