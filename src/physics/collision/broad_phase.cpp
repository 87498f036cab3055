#include "physics/collision/broad_phase.hpp"

#include <algorithm>
#include <utility>

#include "physics/body/flags.hpp"
#include "physics/collision/manifold.hpp"

namespace towline {
namespace {

/// Every body is allowed this many metres off its track, which covers the curve of its flight and small corrections.
constexpr double kTrackMargin = 0.75;

/// A knock can send a light body off at twice the closing speed, and that body can knock a lighter one.
constexpr double kKnockFactor = 3;

/// A body in a crowd needs this share of that, since both bodies of a pair have it.
constexpr double kCrowdKnockShare = 0.25;

/// Bodies that start inside each other are moved apart by up to this fraction of the smaller one's size each second.
constexpr double kPartingRate = 12;

// These limits are for each body, so that thousands of ships heaped on one spot cannot hang the game, and cannot affect
// a contact anywhere else. Fixed bodies have limits of their own, so that a crowd cannot hide a wall.
constexpr int kMostFirstTests = 8;
constexpr int kMostSearches = 3;
constexpr std::size_t kMostTestsInSearch = 256;
constexpr int kMostPairsInSearch = 12;
constexpr int kMostFixedPairsInSearch = 64;

bool is_resting(const Bodies& bodies, BodyIndex i) {
  return bodies.fixed[i] != 0 || (bodies.still_ticks[i] >= kTicksToSleep && bodies.spin[i] == 0);
}

/// Returns how far a body's spin can move a point of it in a tick.
double spin_travel(const Bodies& bodies, BodyIndex i, double dt) {
  return std::min(std::abs(bodies.spin[i]) * dt, 2.0) * bound_of(bodies, i);
}

}  // namespace

void BroadPhase::begin(const Bodies& bodies, std::span<const std::uint8_t> solid, std::span<const std::uint8_t> flown,
                       double dt) {
  tracks_.resize(bodies.size());
  neighbours_.begin(bodies.size());
  has_fixed_ = false;
  for_each_set(bodies.fixed, [&](BodyIndex /*i*/) { has_fixed_ = true; });
  for (BodyIndex i = 0; i < solid.size(); ++i) {
    const Vec2 from = bodies.last_pos[i];
    const Vec2 travel = flown[i] != 0 ? bodies.pos[i] - from : bodies.vel[i] * dt;
    const double bound = solid[i] != 0 ? bound_of(bodies, i) : 0;
    const Layer layer = solid[i] == 0 ? Layer::kNone : (bodies.fixed[i] != 0 ? Layer::kFixed : Layer::kMoving);
    tracks_[i] = {.travel = travel, .bound = bound, .group = i, .moving = layer == Layer::kMoving};
    neighbours_.place(i, layer, swept_box(from, from + travel, bound + kTrackMargin), travel);
  }
  neighbours_.finish();
  pairs_.clear();
  links_.resize(1);
  pending_.clear();
  for (const BodyIndex i : neighbours_.suspects()) {
    const Box box = box_of(bodies, i);
    // A body in a crowd is passed on to the search untested, so that this takes no longer there.
    int tests_left = kMostFirstTests;
    const auto is_near = [&](BodyIndex other) {
      return other != i && (tests_left-- == 0 || may_meet(bodies, i, other, dt));
    };
    tracks_[i].pending = neighbours_.any_near(i, box, Layer::kMoving, is_near) ||
                         (has_fixed_ && neighbours_.any_near(i, box, Layer::kFixed, is_near));
    if (tracks_[i].pending) pending_.push_back(i);
  }
}

void BroadPhase::allow(BodyIndex i, double leeway) {
  Track& track = tracks_[i];
  // The margin absorbs a small rise, which keeps slow contacts to one search.
  if (!track.moving || !(leeway > track.leeway + kTrackMargin / 2)) return;
  track.leeway = leeway;
  if (track.pending || track.searches == kMostSearches) return;
  track.pending = true;
  pending_.push_back(i);
}

void BroadPhase::search(const Bodies& bodies, double dt) {
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
  for (std::size_t next = 0; next < pending_.size(); ++next) {
    const BodyIndex i = pending_[next];
    tracks_[i].pending = false;
    ++tracks_[i].searches;
    const Box box = box_of(bodies, i);
    for (std::uint32_t link = tracks_[i].last_link; link != 0; link = links_[link].before)
      tracks_[links_[link].partner].partner = i;
    if (has_fixed_) search_layer(bodies, i, box, Layer::kFixed, dt);
    if (!tracks_[i].is_hemmed_in) search_layer(bodies, i, box, Layer::kMoving, dt);
  }
  pending_.clear();
}

/// The nearest bodies come first, so that those are the ones paired if there are more than the limit.
[[gnu::flatten]] void BroadPhase::search_layer(const Bodies& bodies, BodyIndex i, const Box& box, Layer layer,
                                               double dt) {
  by_gap_.clear();
  for (const BodyIndex other : neighbours_.find(box, layer, kMostTestsInSearch, i)) {
    const double gap = distance(bodies.last_pos[i], bodies.last_pos[other]) - tracks_[other].bound;
    // Extreme figures in a damaged save can give NaN, which cannot be sorted.
    if (!std::isnan(gap)) by_gap_.emplace_back(gap, other);
  }
  sort_by_gap(by_gap_);
  int pairs_left = layer == Layer::kFixed ? kMostFixedPairsInSearch : kMostPairsInSearch;
  const bool by_circles = layer == Layer::kMoving && tracks_[group_of(i)].group_size >= kFewestInCrowd;
  for (const auto& [gap, other] : by_gap_) {
    if (tracks_[other].partner != i) {
      // Most neighbours in a crowd do meet, and the narrow phase has to test their outlines anyway.
      if (!(by_circles ? circles_may_meet(bodies, i, other) : may_meet(bodies, i, other, dt))) continue;
      add_pair(i, other);
    }
    allow_for_meeting(bodies, i, other, dt);
    if (--pairs_left == 0) break;
  }
  if (layer == Layer::kMoving) tracks_[i].is_hemmed_in = pairs_left == 0 || is_in_slow_crowd(i, leeway(i));
}

std::span<const BodyPair> BroadPhase::pairs() {
  pair_sorter_.sort(pairs_, tracks_.size());
  return pairs_;
}

double BroadPhase::knock(const Bodies& bodies, BodyIndex a, BodyIndex b, double dt) const {
  return kKnockFactor * (distance(travel(a), travel(b)) + spin_travel(bodies, a, dt) + spin_travel(bodies, b, dt));
}

/// The neighbour list holds boxes with no leeway, so a search reaches twice its own leeway to allow for the other
/// body's. Of two bodies, the one with more leeway then finds the other.
Box BroadPhase::box_of(const Bodies& bodies, BodyIndex i) const {
  return swept_box(bodies.last_pos[i], bodies.last_pos[i] + travel(i), tracks_[i].bound + kTrackMargin + 2 * leeway(i));
}

BroadPhase::Passing BroadPhase::passing(const Bodies& bodies, BodyIndex a, BodyIndex b) const {
  if (tracks_[a].bound < tracks_[b].bound) std::swap(a, b);
  const Vec2 from = bodies.last_pos[b] - bodies.last_pos[a];
  return {a, b, from, from + travel(b) - travel(a), tracks_[b].bound + leeway(a) + leeway(b) + 2 * kTrackMargin};
}

bool BroadPhase::circles_may_meet(const Bodies& bodies, BodyIndex a, BodyIndex b) const {
  if (bodies.level[a] * bodies.level[b] < 0 || bodies.level[a] + bodies.level[b] < kLowestLevel) return false;
  const Passing pass = passing(bodies, a, b);
  return !(length_squared(nearest_on_segment(pass.from, pass.to, {})) >
           square(tracks_[pass.larger].bound + pass.reach));
}

bool BroadPhase::may_meet(const Bodies& bodies, BodyIndex one, BodyIndex other, double dt) const {
  if (!circles_may_meet(bodies, one, other)) return false;
  const auto [a, b, from, to, reach] = passing(bodies, one, other);
  if (!bodies.shape[a] || (is_resting(bodies, a) && is_resting(bodies, b) && from == to)) return true;
  const Vec2 facing = direction(bodies.last_heading[a]);
  return may_touch(*bodies.shape[a], unrotate(from, facing), unrotate(to, facing), reach + spin_travel(bodies, a, dt));
}

void BroadPhase::add_pair(BodyIndex a, BodyIndex b) {
  pairs_.push_back({std::min(a, b), std::max(a, b)});
  for (const auto& [one, other] : {std::pair(a, b), std::pair(b, a)})
    links_.push_back({other, std::exchange(tracks_[one].last_link, static_cast<std::uint32_t>(links_.size()))});
  const BodyIndex joined = group_of(a);
  const BodyIndex joining = group_of(b);
  if (joined == joining || !tracks_[b].moving) return;
  tracks_[joining].group = joined;
  tracks_[joined].group_size += tracks_[joining].group_size;
}

/// A crowd is slow where a knock could not take a body farther than its own size in a tick.
bool BroadPhase::is_in_slow_crowd(BodyIndex i, double leeway) {
  return leeway < tracks_[i].bound && tracks_[group_of(i)].group_size >= kFewestInCrowd;
}

BodyIndex BroadPhase::group_of(BodyIndex i) {
  while (tracks_[i].group != i) i = tracks_[i].group = tracks_[tracks_[i].group].group;
  return i;
}

void BroadPhase::allow_for_meeting(const Bodies& bodies, BodyIndex a, BodyIndex b, double dt) {
  const double own = knock(bodies, a, b, dt);
  double needed = std::max({own, leeway(a), leeway(b)});
  // In a crowd a knock spreads over several ticks, so one fast body need not widen the search of every other.
  if (is_in_slow_crowd(a, needed * kCrowdKnockShare)) needed = own * kCrowdKnockShare;
  if (!is_resting(bodies, a) || !is_resting(bodies, b)) {
    const double overlap = tracks_[a].bound + tracks_[b].bound - distance(bodies.last_pos[a], bodies.last_pos[b]);
    needed = std::max(needed, std::min({overlap, tracks_[a].bound, tracks_[b].bound}) * kPartingRate * dt);
  }
  allow(a, needed);
  allow(b, needed);
}

}  // namespace towline
