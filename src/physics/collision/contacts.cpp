#include "physics/collision/contacts.hpp"

#include <tuple>

#include "physics/body/body_point.hpp"
#include "physics/collision/sweep.hpp"

namespace towline {
namespace {

constexpr double kBoxMargin = 2;  // m. A gentle contact then leaves a body within its box.

/// Bodies that close by less than this in a tick are at rest together, in metres.
constexpr double kMinApproach = 1e-6;

/// Slower hits, in m/s, do not bounce, so that a ship can push steadily.
constexpr double kSlowestBounce = 15;

constexpr double kFriction = 0.25;

/// A light body between two heavy ones would rattle thousands of times in a tick. After this many hits, bodies that
/// meet move as one for the rest of the tick instead.
constexpr int kHitsBeforeJam = 8;

/// Overlaps deeper than this, in metres, are eased apart at this rate, per second.
constexpr double kOverlapAllowed = 0.05;
constexpr double kEasingRate = 6;

/// A tick's pair tests are limited, so that thousands of ships heaped on one spot cannot hang the game.
constexpr std::int64_t kTestsForEachBody = 200;
constexpr std::int64_t kSpareTests = 500'000;

bool is_solid(const Bodies& bodies, BodyIndex i) { return bodies.present[i] != 0 && !in_transit(bodies, i); }

/// Sliding friction sets free bodies spinning. It never reverses the slip, so it only takes energy away.
void rub(Bodies& bodies, BodyIndex a, BodyIndex b, Vec2 normal, double pressing) {
  const BodyPoint one = body_point(bodies, a, bodies.free_spin[a] != 0 ? normal * bodies.radius[a] : Vec2{});
  const BodyPoint other = body_point(bodies, b, bodies.free_spin[b] != 0 ? normal * -bodies.radius[b] : Vec2{});
  const Vec2 tangent = left_of(normal);
  const double slip = dot(other.vel(bodies) - one.vel(bodies), tangent);
  const double impulse =
      std::clamp(slip / (one.give(tangent) + other.give(tangent)), -kFriction * pressing, kFriction * pressing);
  one.push(bodies, tangent * impulse);
  other.push(bodies, tangent * -impulse);
}

}  // namespace

std::span<const Impact> Contacts::resolve(Bodies& bodies, double dt, double bounce, Workers& workers) {
  start_paths(bodies);
  workers.share(bodies.size(), kBodiesInChunk, [&](BodyIndex begin, BodyIndex end) {
    for (BodyIndex i = begin; i < end; ++i)
      paths_[i].crowded = is_solid(bodies, i) && grid_.any(paths_[i].box, [i](BodyIndex other) { return other != i; });
  });
  for (BodyIndex i = 0; i < bodies.size() && tests_left_ > 0; ++i) {
    if (paths_[i].crowded) find_next_meeting(bodies, i, 0, true);
  }
  while (!meetings_.empty() && tests_left_ > 0) {
    std::ranges::pop_heap(meetings_, later);
    const Meeting meeting = meetings_.back();
    meetings_.pop_back();
    if (meeting.a_version != paths_[meeting.a].version) continue;
    changed_.clear();
    if (meeting.b_version == paths_[meeting.b].version) {
      collide(bodies, meeting, bounce);
    } else {
      changed_.push_back(meeting.a);
    }
    for (const BodyIndex i : changed_) find_next_meeting(bodies, i, meeting.time, false);
  }
  for (BodyIndex i = 0; i < bodies.size(); ++i) {
    if (paths_[i].nudge == Vec2{}) continue;
    bodies.pos.add(i, shortened(paths_[i].nudge, 2 * bodies.radius[i]) * std::min(kEasingRate * dt, 1.0));
  }
  return impacts_;
}

bool Contacts::later(const Meeting& one, const Meeting& other) {
  return std::tie(one.time, one.a, one.b, one.a_version, one.b_version) >
         std::tie(other.time, other.a, other.b, other.a_version, other.b_version);
}

Vec2 Contacts::pos_at(const Bodies& bodies, BodyIndex i, double time) const {
  return bodies.pos[i] - paths_[i].travel * (1 - time);
}

void Contacts::start_paths(const Bodies& bodies) {
  paths_.resize(bodies.size());
  grid_.clear();
  for (BodyIndex i = 0; i < bodies.size(); ++i) {
    paths_[i] = {.travel = bodies.pos[i] - bodies.last_pos[i],
                 .box = swept_box(bodies.last_pos[i], bodies.pos[i], bodies.radius[i] + kBoxMargin),
                 .next_in_jam = i,
                 .jam = i};
    if (is_solid(bodies, i)) grid_.add(i, paths_[i].box);
  }
  grid_.build();
  strays_.clear();
  meetings_.clear();
  impacts_.clear();
  tests_left_ = kSpareTests + kTestsForEachBody * bodies.size();
}

void Contacts::find_next_meeting(const Bodies& bodies, BodyIndex i, double now, bool note_overlaps) {
  Path& path = paths_[i];
  const Vec2 here = pos_at(bodies, i, now);
  Meeting first{.time = 2};
  const auto test = [&](BodyIndex other) {
    --tests_left_;
    if (paths_[other].jam == path.jam || bodies.level[i] * bodies.level[other] < 0) return;
    const Vec2 offset = pos_at(bodies, other, now) - here;
    const double reach = bodies.radius[i] + bodies.radius[other];
    if (note_overlaps && length_squared(offset) < square(reach - kOverlapAllowed)) {
      // Two bodies at one point part along a direction that their indices pick, and on which both agree.
      const Vec2 away = unit(-offset, direction(2.4 * std::max(i, other)) * (i < other ? 1 : -1));
      path.nudge += away * ((reach - length(offset)) * bodies.mass[other] / (bodies.mass[i] + bodies.mass[other]));
    }
    const Vec2 travel = paths_[other].travel - path.travel;
    const std::optional<double> share = time_within(offset, travel * (1 - now), reach);
    if (!share || -dot(offset + travel * (*share * (1 - now)), travel) <= kMinApproach * reach) return;
    const Meeting meeting{mix(now, 1, *share), i, other, path.version, paths_[other].version};
    if (later(first, meeting)) first = meeting;
  };
  grid_.query(swept_box(here, bodies.pos[i], bodies.radius[i]), test);
  for (const BodyIndex stray : strays_) test(stray);
  if (first.time > 1) return;
  meetings_.push_back(first);
  std::ranges::push_heap(meetings_, later);
}

void Contacts::collide(Bodies& bodies, const Meeting& meeting, double bounce) {
  const BodyIndex a = meeting.a;
  const BodyIndex b = meeting.b;
  const Vec2 a_pos = pos_at(bodies, a, meeting.time);
  const Vec2 normal = unit(pos_at(bodies, b, meeting.time) - a_pos);
  const double closing = dot(bodies.vel[a] - bodies.vel[b], normal);
  const double reduced_mass = 1 / (1 / bodies.mass[a] + 1 / bodies.mass[b]);
  if (closing > 0) impacts_.push_back({a, b, a_pos + normal * bodies.radius[a], closing, reduced_mass});

  const bool jammed = paths_[a].next_in_jam != a || paths_[b].next_in_jam != b;
  ++paths_[a].hits;
  ++paths_[b].hits;
  if (jammed || std::max(paths_[a].hits, paths_[b].hits) > kHitsBeforeJam) {
    join_jams(bodies, meeting, normal);
    return;
  }
  const double rebound = reduced_mass * (closing > kSlowestBounce ? 1 + bounce : 1);
  if (closing > 0) {
    bodies.vel.add(a, normal * (-rebound * closing / bodies.mass[a]));
    bodies.vel.add(b, normal * (rebound * closing / bodies.mass[b]));
    rub(bodies, a, b, normal, rebound * closing);
  }
  // The paths are turned by the same rule. They differ from the velocities when a body accelerates during the tick.
  const Vec2 turn = normal * (rebound * dot(paths_[a].travel - paths_[b].travel, normal));
  redirect(bodies, a, paths_[a].travel - turn / bodies.mass[a], meeting.time);
  redirect(bodies, b, paths_[b].travel + turn / bodies.mass[b], meeting.time);
}

/// An inelastic collision of two groups. Taking the mean by mass conserves momentum and can only lose energy.
void Contacts::join_jams(Bodies& bodies, const Meeting& meeting, Vec2 normal) {
  std::swap(paths_[meeting.a].next_in_jam, paths_[meeting.b].next_in_jam);
  const auto for_each_member = [&](auto visit) {
    BodyIndex i = meeting.a;
    do {
      visit(i);
      i = paths_[i].next_in_jam;
    } while (i != meeting.a);
  };
  double mass = 0;
  double momentum = 0;
  Vec2 travel;
  for_each_member([&](BodyIndex i) {
    mass += bodies.mass[i];
    momentum += bodies.mass[i] * dot(bodies.vel[i], normal);
    travel += paths_[i].travel * bodies.mass[i];
  });
  for_each_member([&](BodyIndex i) {
    paths_[i].jam = meeting.a;
    bodies.vel.add(i, normal * (momentum / mass - dot(bodies.vel[i], normal)));
    redirect(bodies, i, travel / mass, meeting.time);
  });
}

void Contacts::redirect(Bodies& bodies, BodyIndex i, Vec2 travel, double now) {
  Path& path = paths_[i];
  const Vec2 here = pos_at(bodies, i, now);
  bodies.pos.set(i, here + travel * (1 - now));
  path.travel = travel;
  ++path.version;
  changed_.push_back(i);
  if (!path.strayed && !path.box.contains(swept_box(here, bodies.pos[i], bodies.radius[i]))) {
    path.strayed = true;
    strays_.push_back(i);
  }
}

}  // namespace towline
