#include "physics/collision/broad_phase.hpp"

#include <algorithm>

#include "physics/collision/manifold.hpp"

namespace towline {
namespace {

/// Every body is allowed this many metres off its track, which covers the curve of its flight and small corrections.
constexpr double kTrackMargin = 0.75;

/// A knock can send a light body off at twice the closing speed, and that body can knock a lighter one.
constexpr double kKnockFactor = 3;

/// Bodies that start inside each other are moved apart by up to this fraction of the smaller one's size each second.
constexpr double kPartingRate = 12;

// These limits are for each body, so that thousands of ships heaped on one spot cannot hang the game, and cannot affect
// a contact anywhere else. Fixed bodies have limits of their own, so that a crowd cannot hide a wall.
constexpr int kMostFirstTests = 8;
constexpr int kMostSearches = 3;
constexpr int kMostTestsInSearch = 256;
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
                       double dt, Workers& workers) {
  tracks_.resize(bodies.size());
  moving_grid_.clear();
  fixed_grid_.clear();
  for (BodyIndex i = 0; i < bodies.size(); ++i) {
    tracks_[i] = {.travel = flown[i] != 0 ? bodies.pos[i] - bodies.last_pos[i] : bodies.vel[i] * dt,
                  .bound = solid[i] != 0 ? bound_of(bodies, i) : 0,
                  .moving = solid[i] != 0 && bodies.fixed[i] == 0};
    if (solid[i] != 0) (tracks_[i].moving ? moving_grid_ : fixed_grid_).add(i, box_of(bodies, i));
  }
  moving_grid_.build();
  fixed_grid_.build();
  workers.share(bodies.size(), kBodiesInChunk, [&](BodyIndex begin, BodyIndex end) {
    for (BodyIndex i = begin; i < end; ++i) {
      if (!tracks_[i].moving) continue;
      const Box box = box_of(bodies, i);
      // A body in a crowd is passed on to the search untested, so that this takes no longer there.
      int tests_left = kMostFirstTests;
      const auto is_near = [&](BodyIndex other) {
        return other != i && (tests_left-- == 0 || may_meet(bodies, i, other, dt));
      };
      tracks_[i].pending = moving_grid_.any(box, is_near) || fixed_grid_.any(box, is_near);
    }
  });
  pairs_.clear();
  pending_.clear();
  for (BodyIndex i = 0; i < bodies.size(); ++i) {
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
    const auto search_in = [&](const Grid& grid, int pairs_left) {
      int tests_left = kMostTestsInSearch;
      static_cast<void>(grid.any(box, [&](BodyIndex other) {
        if (other != i && may_meet(bodies, i, other, dt)) {
          add_pair(bodies, i, other, dt);
          --pairs_left;
        }
        return --tests_left == 0 || pairs_left == 0;
      }));
    };
    search_in(fixed_grid_, kMostFixedPairsInSearch);
    search_in(moving_grid_, kMostPairsInSearch);
  }
  pending_.clear();
}

std::span<const BodyPair> BroadPhase::pairs() {
  std::ranges::sort(pairs_);
  pairs_.erase(std::unique(pairs_.begin(), pairs_.end()), pairs_.end());
  return pairs_;
}

double BroadPhase::knock(const Bodies& bodies, BodyIndex a, BodyIndex b, double dt) const {
  return kKnockFactor * (distance(travel(a), travel(b)) + spin_travel(bodies, a, dt) + spin_travel(bodies, b, dt));
}

/// The grids hold boxes with no leeway, so a search reaches twice its own leeway to allow for the other body's. Of two
/// bodies, the one with more leeway then finds the other.
Box BroadPhase::box_of(const Bodies& bodies, BodyIndex i) const {
  return swept_box(bodies.last_pos[i], bodies.last_pos[i] + travel(i), tracks_[i].bound + kTrackMargin + 2 * leeway(i));
}

bool BroadPhase::may_meet(const Bodies& bodies, BodyIndex a, BodyIndex b, double dt) const {
  if (bodies.level[a] * bodies.level[b] < 0 || bodies.level[a] + bodies.level[b] < kLowestLevel) return false;
  if (tracks_[a].bound < tracks_[b].bound) std::swap(a, b);
  // The smaller body's centre is followed relative to the larger body.
  const Vec2 from = bodies.last_pos[b] - bodies.last_pos[a];
  const Vec2 to = from + travel(b) - travel(a);
  const double reach = tracks_[b].bound + leeway(a) + leeway(b) + 2 * kTrackMargin;
  if (length_squared(nearest_on_segment(from, to, {})) > square(tracks_[a].bound + reach)) return false;
  if (!bodies.shape[a] || (is_resting(bodies, a) && is_resting(bodies, b) && from == to)) return true;
  const Vec2 facing = direction(bodies.last_heading[a]);
  return may_touch(*bodies.shape[a], unrotate(from, facing), unrotate(to, facing), reach + spin_travel(bodies, a, dt));
}

void BroadPhase::add_pair(const Bodies& bodies, BodyIndex a, BodyIndex b, double dt) {
  pairs_.push_back({std::min(a, b), std::max(a, b)});
  double needed = std::max({knock(bodies, a, b, dt), leeway(a), leeway(b)});
  if (!is_resting(bodies, a) || !is_resting(bodies, b)) {
    const double overlap = tracks_[a].bound + tracks_[b].bound - distance(bodies.last_pos[a], bodies.last_pos[b]);
    needed = std::max(needed, std::min({overlap, tracks_[a].bound, tracks_[b].bound}) * kPartingRate * dt);
  }
  allow(a, needed);
  allow(b, needed);
}

}  // namespace towline
