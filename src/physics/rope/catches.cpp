#include "physics/rope/catches.hpp"

#include <algorithm>

#include "physics/collision/grid.hpp"

namespace towline {
namespace {

/// A corner is caught once it is this many metres past the line.
constexpr double kCatchDepth = 1e-4;

/// A corner within this many metres of the line is on it, and its side is told by where its body lies.
constexpr double kOnLine = 1e-3;

constexpr int kCrossingBisections = 16;
constexpr std::size_t kCaught = SIZE_MAX;

/// A disc has one "corner", at its centre, with the disc's radius.
std::span<const Corner> corners_of(const Bodies& bodies, BodyIndex i) {
  static constexpr std::array<Corner, 1> kCentre{};
  return bodies.shape[i] ? std::span<const Corner>(bodies.shape[i]->corners) : kCentre;
}

double corner_radius(const Bodies& bodies, BodyIndex i) { return bodies.shape[i] ? 0 : bodies.radius[i]; }

Span in_frame(const Pose& pose, const Span& span) {
  return {pose.to_local(span.from), pose.to_local(span.to), unrotate(span.along, pose.facing), span.length};
}

/// Returns a point in a span's frame: x is how far along the span it is, and y how far to the left.
Vec2 beside(const Span& span, Vec2 point) { return unrotate(point - span.from, span.along); }

bool is_alongside(const Span& span, Vec2 local) { return local.x > 0 && local.x < span.length; }

std::int8_t side_of(const Span& span, const Corner& corner) {
  const double left = beside(span, corner.at).y;
  return (std::abs(left) > kOnLine ? left : cross(span.along, corner.inward)) >= 0 ? 1 : -1;
}

/// Returns how far a wrap's corner or rim is past a span, from the side that it belongs on.
double depth_past(const Span& span, const Wrap& wrap) { return wrap.radius - wrap.side * beside(span, wrap.pos).y; }

/// `span` is in the body's frame.
bool cuts_into(const Bodies& bodies, BodyIndex i, const Span& span) {
  if (bodies.shape[i]) return first_hit(*bodies.shape[i], span.from, span.to - span.from, kOnLine).has_value();
  return length(nearest_on_segment(span.from, span.to, {})) < bodies.radius[i] - kOnLine;
}

/// Returns whether a point that changed sides did so between the span's ends, and not beyond one of them.
bool crossed_within(const Span& before, const Span& after, Vec2 point, int side) {
  double early = 0;
  double late = 1;
  for (int i = 0; i < kCrossingBisections; ++i) {
    const double time = (early + late) / 2;
    const Vec2 from = mix(before.from, after.from, time);
    (side * cross(mix(before.to, after.to, time) - from, point - from) > 0 ? early : late) = time;
  }
  const Vec2 from = mix(before.from, after.from, late);
  const Vec2 whole = mix(before.to, after.to, late) - from;
  const double along = dot(point - from, whole);
  return along > 0 && along < length_squared(whole);
}

/// Returns whether a body's bounding circle stayed off one side, or one end, of a span throughout a move.
bool stayed_clear(const Obstacle& obstacle, double bound, const Span& before, const Span& after) {
  const Vec2 was = beside(before, obstacle.before.pos);
  const Vec2 is = beside(after, obstacle.now.pos);
  return std::min(was.y, is.y) > bound || std::max(was.y, is.y) < -bound || std::max(was.x, is.x) < -bound ||
         std::min(was.x - before.length, is.x - after.length) > bound;
}

Wrap wrap_at(const Bodies& bodies, const Obstacle& obstacle, std::size_t corner, std::int8_t side) {
  const Vec2 pos = obstacle.now.to_world(corners_of(bodies, obstacle.body)[corner].at);
  // A new bend is less than a half turn, so it is the equivalent angle nearest to this one.
  return {obstacle.body, static_cast<std::uint32_t>(corner),   side,   pos,
          pos,           corner_radius(bodies, obstacle.body), kPi / 2};
}

bool is_own(const CatchFinder::Ends& ends, BodyIndex i) { return i == ends.own[0] || i == ends.own[1]; }

}  // namespace

std::span<const Wrap> CatchFinder::sweep(const Bodies& bodies, std::span<const Obstacle> obstacles, const Span& before,
                                         const Ends& ends) {
  const Span after = span_between(ends.from, ends.to);
  candidates_.clear();
  for (const Obstacle& obstacle : obstacles) {
    if (!is_own(ends, obstacle.body) && !stayed_clear(obstacle, bound_of(bodies, obstacle.body), before, after))
      add_swept(bodies, obstacle, before, after, false);
  }
  if (candidates_.empty()) return {};
  // What the span has met bends it aside, perhaps onto corners that it would have missed.
  candidates_.clear();
  for (const Obstacle& obstacle : obstacles) {
    if (!is_own(ends, obstacle.body)) add_swept(bodies, obstacle, before, after, true);
  }
  return wrap_candidates(ends);
}

/// Adds the corners of one body that the span met, or with `all` every corner.
void CatchFinder::add_swept(const Bodies& bodies, const Obstacle& obstacle, const Span& before, const Span& after,
                            bool all) {
  const Span was = in_frame(obstacle.before, before);
  const Span is = in_frame(obstacle.now, after);
  const std::span<const Corner> corners = corners_of(bodies, obstacle.body);
  const double radius = corner_radius(bodies, obstacle.body);
  const std::size_t first = candidates_.size();
  for (std::size_t i = 0; i < corners.size(); ++i) {
    std::int8_t side = side_of(was, corners[i]);
    const Vec2 local = beside(is, corners[i].at);
    const bool changed_side = side * local.y < -kCatchDepth;
    const bool passed = changed_side && crossed_within(was, is, corners[i].at, side);
    if (changed_side && !passed) side = static_cast<std::int8_t>(-side);
    if (all || passed || (radius - side * local.y > kCatchDepth && is_alongside(is, local)))
      candidates_.push_back({wrap_at(bodies, obstacle, i, side), passed});
  }
  if (candidates_.size() > first && cuts_into(bodies, obstacle.body, was)) candidates_.resize(first);
}

std::span<const Wrap> CatchFinder::tighten(const Bodies& bodies, std::span<const Obstacle> obstacles, const Wrap& freed,
                                           const Ends& ends, bool roughly) {
  const Span in = span_between(ends.from, pivot_of(freed));
  const Span out = span_between(pivot_of(freed), ends.to);
  candidates_.clear();
  for (const Obstacle& obstacle : obstacles) {
    if (!is_own(ends, obstacle.body)) add_enclosed(bodies, obstacle, in, out, freed, roughly);
  }
  return wrap_candidates(ends);
}

/// Adds the corners of one body that lie inside the bend from `in` to `out`.
void CatchFinder::add_enclosed(const Bodies& bodies, const Obstacle& obstacle, const Span& in, const Span& out,
                               const Wrap& freed, bool roughly) {
  const BodyIndex body = obstacle.body;
  const Box triangle = swept_box(in.from, in.to, kOnLine).joined(swept_box(out.from, out.to, kOnLine));
  if (!triangle.overlaps(swept_box(obstacle.now.pos, obstacle.now.pos, bound_of(bodies, body)))) return;
  const std::int8_t side = cross(in.along, out.along) >= 0 ? 1 : -1;
  const Span first = in_frame(obstacle.now, in);
  const Span second = in_frame(obstacle.now, out);
  const Span chord = span_between({first.from}, {second.to});
  const auto is_inside_bend = [&](const Corner& corner) {
    return side_of(first, corner) == side && side_of(second, corner) == side;
  };
  const bool cut = cuts_into(bodies, body, first) || cuts_into(bodies, body, second);
  const bool holds_an_end = cuts_into(bodies, body, span_between({first.from}, {first.from})) ||
                            cuts_into(bodies, body, span_between({second.to}, {second.to}));
  if (cut && (!roughly || holds_an_end || !is_inside_bend({}))) return;

  const std::span<const Corner> corners = corners_of(bodies, body);
  for (std::size_t i = 0; i < corners.size(); ++i) {
    if (body == freed.body && i == freed.corner) continue;
    const Wrap wrap = wrap_at(bodies, obstacle, i, side);
    const bool enclosed = is_inside_bend(corners[i]) && side * beside(chord, corners[i].at).y < 0 &&
                          triangle.contains(swept_box(wrap.pos, wrap.pos, 0));
    // A disc whose centre is outside the triangle can still overlap its open side.
    const bool bulges = wrap.radius > 0 && side * beside(chord, {}).y >= 0;
    if (enclosed || bulges || cut) candidates_.push_back({wrap, enclosed || (cut && !bulges)});
  }
}

CatchFinder::Candidate* CatchFinder::deepest(const Span& span, std::size_t index) {
  Candidate* found = nullptr;
  double most = kCatchDepth;
  for (Candidate& candidate : candidates_) {
    if (candidate.span != index) continue;
    const Wrap& wrap = candidate.wrap;
    const double depth = depth_past(span, wrap);
    if (depth <= most || !(candidate.passed || is_alongside(span, beside(span, wrap.pos)))) continue;
    found = &candidate;
    most = depth;
  }
  return found;
}

/// This is quickhull. The candidate that is farthest past a span splits it in two, and the rest are shared between the
/// halves.
std::span<const Wrap> CatchFinder::wrap_candidates(const Ends& ends) {
  std::erase_if(candidates_, [&](const Candidate& candidate) {
    return std::min(distance(candidate.wrap.pos, ends.from.pos), distance(candidate.wrap.pos, ends.to.pos)) < kOnLine;
  });
  chain_.clear();
  for (std::size_t k = 0; k <= chain_.size() && chain_.size() <= kMaxWraps;) {
    const Pivot start = k == 0 ? ends.from : pivot_of(chain_[k - 1]);
    const Span span = span_between(start, k == chain_.size() ? ends.to : pivot_of(chain_[k]));
    Candidate* found = deepest(span, k);
    if (found == nullptr) {
      ++k;
      continue;
    }
    const Wrap apex = found->wrap;
    found->span = kCaught;
    const Span first_half = span_between(start, pivot_of(apex));
    for (Candidate& other : candidates_) {
      if (other.span == kCaught || other.span < k) continue;
      const bool comes_first = other.passed && other.wrap.side == apex.side
                                   ? depth_past(first_half, other.wrap) > kCatchDepth
                                   : dot(other.wrap.pos - apex.pos, span.along) < 0;
      if (other.span > k || !comes_first) ++other.span;
    }
    chain_.insert(chain_.begin() + static_cast<std::ptrdiff_t>(k), apex);
  }
  return chain_;
}

}  // namespace towline
