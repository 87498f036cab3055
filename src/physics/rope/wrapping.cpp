#include "physics/rope/wrapping.hpp"

#include <algorithm>
#include <utility>

#include "core/assert.hpp"
#include "physics/collision/grid.hpp"

namespace towline {
namespace {

/// A wrap with this body is held by nothing, and is about to be released.
constexpr BodyIndex kNoBody = UINT32_MAX;

/// A wrap that is this many metres from where it was left has had its body moved or changed.
constexpr double kMovedWrap = 1e-4;

/// An end that is this many metres from where it was left has been put somewhere else.
constexpr double kMovedEnd = 1;

/// A corner cannot bend a rope right back, so a bend this near to a half turn is a loop round nothing.
constexpr double kHairpin = kPi - 1e-6;

/// Each release shortens the path, so they come to an end. This limit guards against rounding.
constexpr std::size_t kMostReleases = 16 * kMaxWraps;

Vec2 wrap_pos(const Bodies& bodies, const Wrap& wrap, const Pose& pose) {
  const Shape* shape = bodies.shape[wrap.body].get();
  return shape != nullptr ? pose.to_world(shape->corners[wrap.corner].at) : pose.pos;
}

bool still_holds(const Bodies& bodies, const Wrap& wrap) {
  if (wrap.body >= bodies.size() || !is_solid(bodies, wrap.body)) return false;
  const Shape* shape = bodies.shape[wrap.body].get();
  const bool same_kind = shape != nullptr ? wrap.radius == 0 && wrap.corner < shape->corners.size()
                                          : wrap.radius == bodies.radius[wrap.body];
  return same_kind && distance(wrap.pos, wrap_pos(bodies, wrap, shape_pose(bodies, wrap.body))) <= kMovedWrap;
}

bool is_spent(const Wrap& wrap) {
  return wrap.body == kNoBody || wrap.angle < 0 || (wrap.radius == 0 && wrap.angle > kHairpin);
}

/// Describes the span from just after wrap `from` - 1 to wrap `to`. It cannot catch a disc that it is tangent to.
CatchFinder::Ends ends_between(const Rope& rope, std::size_t from, std::size_t to) {
  CatchFinder::Ends ends{{rope.last_a}, {rope.last_b}};
  if (from > 0) ends.from = pivot_of(rope.wraps[from - 1]);
  if (to < rope.wraps.size()) ends.to = pivot_of(rope.wraps[to]);
  if (ends.from.radius != 0) ends.own[0] = rope.wraps[from - 1].body;
  if (ends.to.radius != 0) ends.own[1] = rope.wraps[to].body;
  return ends;
}

/// Measures each bend. Of the angles that differ by whole turns, the one nearest to the last measure is right, because
/// no span turns by a half turn at once.
void measure_bends(Rope& rope) {
  if (rope.wraps.empty()) return;
  Vec2 in = span_of(rope.last_a, rope.wraps, rope.last_b, 0).along;
  for (std::size_t k = 0; k < rope.wraps.size(); ++k) {
    Wrap& wrap = rope.wraps[k];
    const Vec2 out = span_of(rope.last_a, rope.wraps, rope.last_b, k + 1).along;
    wrap.angle += wrap_angle(wrap.side * angle_of(unrotate(out, in)) - wrap.angle);
    in = out;
  }
}

/// Puts new wraps into span `k` of a list, with the tension that the span had.
void insert_wraps(std::vector<Wrap>& wraps, std::size_t k, std::span<const Wrap> added, double winch_tension) {
  const double tension = k > 0 ? wraps[k - 1].tension : winch_tension;
  wraps.insert(wraps.begin() + static_cast<std::ptrdiff_t>(k), added.begin(), added.end());
  for (std::size_t i = k; i < k + added.size(); ++i) wraps[i].tension = tension;
}

/// Makes one wrap of two on the same corner, which is what remains when a bight of rope is let go.
void merge_if_repeated(std::vector<Wrap>& wraps, std::size_t k) {
  if (k == 0 || k >= wraps.size()) return;
  Wrap& first = wraps[k - 1];
  const Wrap& second = wraps[k];
  if (first.body == kNoBody || first.body != second.body || first.corner != second.corner) return;
  first.angle += first.side == second.side ? second.angle : -second.angle;
  if (first.angle < 0) {
    first.angle = -first.angle;
    first.side = second.side;
  }
  wraps.erase(wraps.begin() + static_cast<std::ptrdiff_t>(k));
}

}  // namespace

bool meets(const Bodies& bodies, const Rope& rope, BodyIndex i) {
  if (i == rope.a.body || !is_solid(bodies, i)) return false;
  if (i == rope.b.body) return rope.b.anchor != Vec2{};
  return bodies.under_lines[i] == 0 && bodies.level[rope.a.body] * bodies.level[i] >= 0;
}

void Wrapper::lay(const Bodies& bodies, Rope& rope, std::span<const Vec2> via) {
  rope.last_a = anchor_pos(bodies, rope.a);
  rope.last_b = anchor_pos(bodies, rope.b);
  rope.wraps.clear();
  if (!rope.solid || bodies.present[rope.a.body] == 0) return;
  for (const Vec2 point : via) rope.wraps.push_back({.body = kNoBody, .pos = point});
  release_with_all_bodies(bodies, rope, true);
}

void Wrapper::catch_up(const Bodies& bodies, Rope& rope) {
  const Vec2 a = anchor_pos(bodies, rope.a);
  const Vec2 b = anchor_pos(bodies, rope.b);
  if (!rope.wraps.empty() &&
      (in_transit(bodies, rope.a.body) || std::max(distance(a, rope.last_a), distance(b, rope.last_b)) > kMovedEnd))
    rope.wraps.clear();
  rope.last_a = a;
  rope.last_b = b;
  bool lost = false;
  for (Wrap& wrap : rope.wraps) {
    if (wrap.body != rope.a.body && still_holds(bodies, wrap)) continue;
    wrap = {.body = kNoBody, .pos = wrap.pos, .tension = wrap.tension};
    lost = true;
  }
  if (lost) release_with_all_bodies(bodies, rope, false);
  for (Wrap& wrap : rope.wraps) wrap.last_pos = wrap.pos;
}

void Wrapper::follow(const Bodies& bodies, Rope& rope, std::span<Obstacle> obstacles) {
  if (obstacles.empty()) return;
  for (Obstacle& obstacle : obstacles) {
    obstacle.before = obstacle.now;
    if (bodies.fixed[obstacle.body] == 0) obstacle.now = shape_pose(bodies, obstacle.body);
  }
  const Vec2 old_a = std::exchange(rope.last_a, anchor_pos(bodies, rope.a));
  const Vec2 old_b = std::exchange(rope.last_b, anchor_pos(bodies, rope.b));
  before_ = rope.wraps;
  for (Wrap& wrap : rope.wraps) {
    const auto obstacle = std::ranges::find(obstacles, wrap.body, &Obstacle::body);
    TOWLINE_ASSERT(obstacle != obstacles.end());
    wrap.pos = wrap_pos(bodies, wrap, obstacle->now);
  }
  // The spans are taken from the far end, so that new wraps do not renumber those still to come.
  for (std::size_t k = before_.size() + 1; k-- > 0;) {
    CatchFinder::Ends ends = ends_between(rope, k, k);
    // A span from one place to another on the same body does not move relative to it.
    if (k > 0 && before_[k - 1].body == (k < before_.size() ? before_[k].body : rope.b.body))
      ends.own[0] = before_[k - 1].body;
    insert_wraps(rope.wraps, k, finder_.sweep(bodies, obstacles, span_of(old_a, before_, old_b, k), ends),
                 rope.winch_tension);
  }
  release(bodies, rope, obstacles, false);
}

/// A rope that nothing holds may sweep a long way, past bodies that were never near it.
void Wrapper::release_with_all_bodies(const Bodies& bodies, Rope& rope, bool roughly) {
  Box box = swept_box(rope.last_a, rope.last_b, 0);
  for (const Wrap& wrap : rope.wraps) box = box.joined(swept_box(wrap.pos, wrap.pos, wrap.radius));
  everything_.clear();
  for (BodyIndex i = 0; i < bodies.size(); ++i) {
    if (!meets(bodies, rope, i) || !box.overlaps(swept_box(bodies.pos[i], bodies.pos[i], bound_of(bodies, i))))
      continue;
    const Pose pose = shape_pose(bodies, i);
    everything_.push_back({i, pose, pose});
  }
  release(bodies, rope, everything_, roughly);
}

/// Lets go of each wrap whose bend has reversed or whose body is gone.
void Wrapper::release(const Bodies& bodies, Rope& rope, std::span<const Obstacle> obstacles, bool roughly) {
  std::vector<Wrap>& wraps = rope.wraps;
  for (std::size_t round = 0;; ++round) {
    measure_bends(rope);
    const auto spent = std::ranges::find_if(wraps, is_spent);
    if (wraps.size() > kMaxWraps || round == kMostReleases) {
      rope.intact = false;
      wraps.clear();
      return;
    }
    if (spent == wraps.end()) return;
    const auto k = static_cast<std::size_t>(spent - wraps.begin());
    const std::span<const Wrap> caught =
        finder_.tighten(bodies, obstacles, *spent, ends_between(rope, k, k + 1), roughly);
    wraps.erase(spent);
    insert_wraps(wraps, k, caught, rope.winch_tension);
    if (caught.empty()) merge_if_repeated(wraps, k);
  }
}

}  // namespace towline
