#include "physics/collision/contacts.hpp"

#include <tuple>

#include "core/assert.hpp"
#include "physics/body/body_point.hpp"
#include "physics/collision/sweep.hpp"

namespace towline {
namespace {

/// Broad-phase boxes are enlarged by this many metres, so that a gentle contact leaves a body within its box.
constexpr double kBoxMargin = 2;

/// Two bodies that approach by less than this many metres in a tick count as being at rest together.
constexpr double kMinApproach = 1e-6;

/// An impact slower than this, in m/s, has no restitution, so that a ship can push steadily.
constexpr double kRestitutionThreshold = 15;

constexpr double kFriction = 0.25;

/// A light body between two heavy ones would rattle thousands of times in a tick. After this many hits a body merges
/// into a cluster with whatever it touches, and the cluster moves as one for the rest of the tick.
constexpr int kMaxHitsBeforeMerge = 8;

/// An overlap deeper than the slop, in metres, is removed by moving the bodies apart at the correction rate, per
/// second.
constexpr double kLinearSlop = 0.05;
constexpr double kCorrectionRate = 6;

/// A tick's pair tests are limited, so that thousands of ships heaped on one spot cannot hang the game.
constexpr std::int64_t kTestsPerBody = 200;
constexpr std::int64_t kBaseTests = 500'000;

/// Applies Coulomb friction at a contact, which sets free bodies spinning.
///
/// The constraint is that the slip, the relative velocity of the two contact points along the tangent, is zero. The
/// impulse that achieves this is the slip times the effective mass along the tangent. It is clamped to `kFriction`
/// times the normal impulse. It never reverses the slip, so friction only removes energy.
void apply_friction(Bodies& bodies, BodyIndex a, BodyIndex b, Vec2 normal, double normal_impulse) {
  const BodyPoint one = body_point(bodies, a, bodies.free_spin[a] != 0 ? normal * bodies.radius[a] : Vec2{});
  const BodyPoint other = body_point(bodies, b, bodies.free_spin[b] != 0 ? normal * -bodies.radius[b] : Vec2{});
  const Vec2 tangent = left_of(normal);
  const double slip = dot(other.vel(bodies) - one.vel(bodies), tangent);
  const double impulse =
      std::clamp(slip / (one.inverse_effective_mass(tangent) + other.inverse_effective_mass(tangent)),
                 -kFriction * normal_impulse, kFriction * normal_impulse);
  one.apply_impulse(bodies, tangent * impulse);
  other.apply_impulse(bodies, tangent * -impulse);
}

}  // namespace

std::span<const Impact> Contacts::resolve(Bodies& bodies, double dt, double restitution, Workers& workers) {
  TOWLINE_ASSERT(dt > 0);
  start_paths(bodies);
  workers.share(bodies.size(), kBodiesInChunk, [&](BodyIndex begin, BodyIndex end) {
    for (BodyIndex i = begin; i < end; ++i)
      paths_[i].has_candidates =
          is_solid(bodies, i) && grid_.any(paths_[i].box, [i](BodyIndex other) { return other != i; });
  });
  for (BodyIndex i = 0; i < bodies.size() && tests_left_ > 0; ++i) {
    if (paths_[i].has_candidates) find_next_event(bodies, i, 0, true);
  }
  double now = 0;
  while (!events_.empty() && tests_left_ > 0) {
    std::ranges::pop_heap(events_, later);
    const ToiEvent event = events_.back();
    events_.pop_back();
    TOWLINE_ASSERT(event.time >= now && event.time <= 1);
    now = event.time;
    // An event is stale if either path has changed since it was found. A body whose own path changed has a newer event.
    if (event.a_version != paths_[event.a].version) continue;
    changed_.clear();
    if (event.b_version == paths_[event.b].version) {
      collide(bodies, event, restitution);
    } else {
      changed_.push_back(event.a);
    }
    for (const BodyIndex i : changed_) find_next_event(bodies, i, event.time, false);
  }
  for (BodyIndex i = 0; i < bodies.size(); ++i) {
    if (paths_[i].correction == Vec2{}) continue;
    bodies.pos.add(i, shortened(paths_[i].correction, 2 * bodies.radius[i]) * std::min(kCorrectionRate * dt, 1.0));
  }
  return impacts_;
}

bool Contacts::later(const ToiEvent& one, const ToiEvent& other) {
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
                 .next_in_cluster = i,
                 .cluster = i};
    if (is_solid(bodies, i)) grid_.add(i, paths_[i].box);
  }
  grid_.build();
  escaped_.clear();
  events_.clear();
  impacts_.clear();
  tests_left_ = kBaseTests + kTestsPerBody * bodies.size();
}

void Contacts::find_next_event(const Bodies& bodies, BodyIndex i, double now, bool correct_overlaps) {
  Path& path = paths_[i];
  const Vec2 here = pos_at(bodies, i, now);
  ToiEvent first{.time = 2};
  const auto test = [&](BodyIndex other) {
    --tests_left_;
    if (paths_[other].cluster == path.cluster || bodies.level[i] * bodies.level[other] < 0) return;
    const Vec2 offset = pos_at(bodies, other, now) - here;
    const double reach = bodies.radius[i] + bodies.radius[other];
    if (correct_overlaps && length_squared(offset) < square(reach - kLinearSlop)) {
      // Two bodies at the same point separate along a direction that their indices choose, so that both agree on it.
      const Vec2 away = unit(-offset, direction(2.4 * std::max(i, other)) * (i < other ? 1 : -1));
      path.correction += away * ((reach - length(offset)) * bodies.mass[other] / (bodies.mass[i] + bodies.mass[other]));
    }
    const Vec2 travel = paths_[other].travel - path.travel;
    const std::optional<double> toi = time_of_impact(offset, travel * (1 - now), reach);
    if (!toi || -dot(offset + travel * (*toi * (1 - now)), travel) <= kMinApproach * reach) return;
    const ToiEvent event{mix(now, 1, *toi), i, other, path.version, paths_[other].version};
    if (later(first, event)) first = event;
  };
  grid_.query(swept_box(here, bodies.pos[i], bodies.radius[i]), test);
  for (const BodyIndex other : escaped_) test(other);
  if (first.time > 1) return;
  events_.push_back(first);
  std::ranges::push_heap(events_, later);
}

/// Resolves one contact at its time of impact.
///
/// The non-penetration constraint turns the closing speed v along the normal into -e v, where e is the restitution. The
/// normal passes through both centres, so the effective mass is the reduced mass μ = 1 / (1/ma + 1/mb), and the impulse
/// is (1 + e) μ v.
void Contacts::collide(Bodies& bodies, const ToiEvent& event, double restitution) {
  const BodyIndex a = event.a;
  const BodyIndex b = event.b;
  TOWLINE_ASSERT(a != b && is_solid(bodies, a) && is_solid(bodies, b));
  const Vec2 a_pos = pos_at(bodies, a, event.time);
  const Vec2 normal = unit(pos_at(bodies, b, event.time) - a_pos);
  const double closing = dot(bodies.vel[a] - bodies.vel[b], normal);
  const double reduced_mass = 1 / (1 / bodies.mass[a] + 1 / bodies.mass[b]);
  if (closing > 0)
    impacts_.push_back({a, b, a_pos + normal * bodies.radius[a], closing, reduced_mass, dot(bodies.vel[a], normal)});

  const bool clustered = paths_[a].next_in_cluster != a || paths_[b].next_in_cluster != b;
  ++paths_[a].hits;
  ++paths_[b].hits;
  if (clustered || std::max(paths_[a].hits, paths_[b].hits) > kMaxHitsBeforeMerge) {
    merge_clusters(bodies, event, normal);
    return;
  }
  const double impulse_per_speed = reduced_mass * (closing > kRestitutionThreshold ? 1 + restitution : 1);
  if (closing > 0) {
    bodies.vel.add(a, normal * (-impulse_per_speed * closing / bodies.mass[a]));
    bodies.vel.add(b, normal * (impulse_per_speed * closing / bodies.mass[b]));
    apply_friction(bodies, a, b, normal, impulse_per_speed * closing);
  }
  // The paths are deflected by the same formula as the velocities. The two differ when a body accelerates during the
  // tick.
  const Vec2 deflection = normal * (impulse_per_speed * dot(paths_[a].travel - paths_[b].travel, normal));
  redirect(bodies, a, paths_[a].travel - deflection / bodies.mass[a], event.time);
  redirect(bodies, b, paths_[b].travel + deflection / bodies.mass[b], event.time);
}

/// Merges two clusters in a perfectly inelastic collision. Every member takes the mass-weighted mean velocity along the
/// normal, which conserves momentum and can only lose energy.
void Contacts::merge_clusters(Bodies& bodies, const ToiEvent& event, Vec2 normal) {
  // Swapping two successors joins two rings into one, but would split a single ring in two.
  TOWLINE_ASSERT(paths_[event.a].cluster != paths_[event.b].cluster);
  std::swap(paths_[event.a].next_in_cluster, paths_[event.b].next_in_cluster);
  const auto for_each_member = [&](auto visit) {
    BodyIndex i = event.a;
    do {
      visit(i);
      i = paths_[i].next_in_cluster;
    } while (i != event.a);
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
    paths_[i].cluster = event.a;
    bodies.vel.add(i, normal * (momentum / mass - dot(bodies.vel[i], normal)));
    redirect(bodies, i, travel / mass, event.time);
  });
}

void Contacts::redirect(Bodies& bodies, BodyIndex i, Vec2 travel, double now) {
  Path& path = paths_[i];
  const Vec2 here = pos_at(bodies, i, now);
  bodies.pos.set(i, here + travel * (1 - now));
  path.travel = travel;
  ++path.version;
  changed_.push_back(i);
  if (!path.escaped && !path.box.contains(swept_box(here, bodies.pos[i], bodies.radius[i]))) {
    path.escaped = true;
    escaped_.push_back(i);
  }
}

}  // namespace towline
