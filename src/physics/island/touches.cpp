#include "physics/island/touches.hpp"

#include <algorithm>

namespace towline {
namespace {

/// Overlaps of more than this many metres, whose normals point this much against each other, wedge a body.
constexpr double kWedgeDepth = 0.02;
constexpr double kOpposedCosine = -0.5;

/// Bodies at the same point separate along a direction that their indices choose.
Vec2 parting_direction(BodyPair pair) { return direction(2.4 * pair.b); }

bool has_opposed_overlaps(std::span<const Manifold> manifolds, const Manifold& deepest) {
  return std::ranges::any_of(manifolds, [&](const Manifold& other) {
    return other.distance < -kWedgeDepth && dot(other.normal, deepest.normal) < kOpposedCosine;
  });
}

std::size_t part_count(const Bodies& bodies, BodyIndex i) {
  return bodies.shape[i] ? bodies.shape[i]->parts.size() : 1;
}

double closing_speed(const Bodies& bodies, const Contact& contact) {
  return dot(contact_point(bodies, contact.a, contact.point).vel(bodies) -
                 contact_point(bodies, contact.b, contact.point).vel(bodies),
             contact.normal);
}

bool are_apart(const Bodies& bodies, BodyPair pair, double reach) {
  return length_squared(bodies.pos[pair.b] - bodies.pos[pair.a]) >
         square(bound_of(bodies, pair.a) + bound_of(bodies, pair.b) + reach);
}

BodyPair pair_of(const Contact& contact) { return {contact.a, contact.b}; }

}  // namespace

void note_load(const Bodies& bodies, BodyIndex i, Vec2 pos, Vec2 impulse, std::vector<Load>& loads) {
  if (!bodies.shape[i] || bodies.shape[i]->outlines.size() < 2 || impulse == Vec2{}) return;
  const Pose pose = shape_pose(bodies, i);
  loads.push_back({i, pose.to_local(pos), unrotate(impulse, pose.facing)});
}

void report_touch(const IslandTick& tick, const Touch& touch, Vec2 impulse, double scale, double rebound,
                  std::size_t first) {
  const Bodies& bodies = tick.state.bodies;
  const Contact& contact = touch.contact;
  const Vec2 given = rotate(impulse, contact.normal) * scale;
  note_load(bodies, contact.a, contact.point, -given, tick.report.loads);
  note_load(bodies, contact.b, contact.point, given, tick.report.loads);
  if (!touch.hit) return;

  // The points of one pair make one impact. Its mass is what their impulses stopped, but no more than the two bodies
  // alone could bring.
  std::vector<Impact>& impacts = tick.report.impacts;
  if (impacts.size() == first || impacts.back().a != contact.a || impacts.back().b != contact.b)
    impacts.push_back({contact.a, contact.b});
  Impact& impact = impacts.back();
  impact.reduced_mass = std::min(impact.reduced_mass + impulse.x / (touch.closing + rebound),
                                 1 / (inverse_mass_of(bodies, contact.a) + inverse_mass_of(bodies, contact.b)));
  if (touch.closing <= impact.speed) return;
  impact.point = contact.point;
  impact.speed = touch.closing;
  impact.a_speed = dot(contact_point(bodies, contact.a, contact.point).vel(bodies), contact.normal);
}

std::span<const Contact> contacts_between(std::span<const Contact> contacts, BodyPair pair) {
  return std::ranges::equal_range(contacts, pair, {}, pair_of);
}

void Touches::begin(const IslandTick& tick, double horizon) {
  kept_.clear();
  for (const BodyPair pair : tick.island.pairs) {
    const std::span<const Contact> old = contacts_between(tick.state.contacts, pair);
    kept_.insert(kept_.end(), old.begin(), old.end());
  }
  wedged_.assign(tick.island.pairs.size(), 0);
  starting_ = true;
  find(tick, kTouchDistance, horizon);
  starting_ = false;
}

void Touches::find(const IslandTick& tick, double reach, double horizon) {
  const Bodies& bodies = tick.state.bodies;
  touches_.clear();
  for (std::size_t k = 0; k < tick.island.pairs.size(); ++k) {
    const BodyPair pair = tick.island.pairs[k];
    if (!are_apart(bodies, pair, reach))
      find_between(bodies, k, pair, collider_of(bodies, pair.a), collider_of(bodies, pair.b), reach, horizon);
  }
}

void Touches::find_in_crowd(const IslandTick& tick, std::span<const Collider> colliders,
                            std::span<const double> reaches, double horizon) {
  const Bodies& bodies = tick.state.bodies;
  touches_.clear();
  wedged_.assign(tick.island.pairs.size(), 0);
  starting_ = true;
  for (std::size_t k = 0; k < tick.island.pairs.size(); ++k) {
    const BodyPair pair = tick.island.pairs[k];
    const double reach = std::max(reaches[pair.a], reaches[pair.b]);
    if (!are_apart(bodies, pair, reach))
      find_between(bodies, k, pair, colliders[pair.a], colliders[pair.b], reach, horizon);
  }
  starting_ = false;
}

/// `place` is that of the pair among the island's.
void Touches::find_between(const Bodies& bodies, std::size_t place, BodyPair pair, const Collider& a, const Collider& b,
                           double reach, double horizon) {
  const Vec2 offset = bodies.pos[pair.b] - bodies.pos[pair.a];
  const auto apart = [&] { return length_squared(offset) > 1e-20 ? unit(offset) : parting_direction(pair); };
  manifolds_.clear();
  find_manifolds(a, b, reach, (bodies.vel[pair.b] - bodies.vel[pair.a]) * horizon,
                 a.shape == nullptr && b.shape == nullptr ? apart() : Vec2{}, manifolds_);
  if (manifolds_.empty()) return;
  const Manifold& deepest = *std::ranges::min_element(manifolds_, {}, &Manifold::distance);
  if (starting_ && has_opposed_overlaps(manifolds_, deepest)) wedged_[place] = 1;
  const bool concave = part_count(bodies, pair.a) + part_count(bodies, pair.b) > 2;
  if (concave && deepest.distance < (wedged_[place] != 0 ? 0 : -kDeepOverlap)) {
    const Contact contact{pair.a, pair.b, 0, bodies.pos[pair.a] + offset / 2, apart()};
    touches_.push_back({contact, deepest.distance, closing_speed(bodies, contact), true});
  } else {
    add_touches(bodies, pair, reach);
  }
}

void Touches::add_touches(const Bodies& bodies, BodyPair pair, double reach) {
  for (const Manifold& manifold : manifolds_) {
    for (const ManifoldPoint& point : std::span(manifold.points.data(), manifold.count)) {
      if (point.gap > reach + kSkin) continue;
      const Contact contact{pair.a, pair.b, point.feature, point.pos, manifold.normal};
      touches_.push_back({contact, point.gap, closing_speed(bodies, contact)});
    }
  }
}

std::optional<BodyIndex> Touches::buried(const Bodies& bodies) const {
  // Returns the free body of an overlap with a fixed one, and the way in which that body is pushed.
  const auto pushed = [&](const Touch& touch) -> std::optional<std::pair<BodyIndex, Vec2>> {
    const Contact& contact = touch.contact;
    if (touch.gap >= -kWedgeDepth || bodies.fixed[contact.a] == bodies.fixed[contact.b]) return std::nullopt;
    return bodies.fixed[contact.a] != 0 ? std::pair(contact.b, contact.normal) : std::pair(contact.a, -contact.normal);
  };
  std::vector<std::pair<BodyIndex, Vec2>> pushes;
  for (const Touch& touch : touches_) {
    if (const auto push = pushed(touch)) pushes.push_back(*push);
  }
  for (const Touch& touch : pushes.empty() ? std::span<const Touch>() : touches_) {
    const auto one = pushed(touch);
    const auto opposes = [&](const auto& other) {
      return other.first == one->first && dot(other.second, one->second) < kOpposedCosine;
    };
    if (one && (touch.deep() || std::ranges::any_of(pushes, opposes))) return one->first;
  }
  return std::nullopt;
}

/// A contact's row lets the bodies use up the gap between them, down to the skin, and no more. Friction acts only where
/// that row does. A collision is not allowed its gap, so that all of it happens in one solution.
void Touches::add_rows(const Bodies& bodies, Solver& solver, double h, bool steady) {
  for (Touch& touch : touches_) {
    const Contact& contact = touch.contact;
    const BodyPoint a = contact_point(bodies, contact.a, contact.point);
    const BodyPoint b = contact_point(bodies, contact.b, contact.point);
    const Vec2 vel = unrotate(b.vel(bodies) - a.vel(bodies), contact.normal);
    const double room = std::max(touch.gap - kSkin, 0.0);
    touch.hit = touch.closing > kHitSpeed && touch.closing * h > room;

    const std::span<const Contact> old =
        steady ? contacts_between(kept_, pair_of(contact)) : std::span<const Contact>();
    const auto same = std::ranges::find(old, contact.feature, &Contact::feature);
    const Contact start = same != old.end() ? *same : Contact{};
    touch.row = solver.add({.jacobian = solver.jacobian(bodies, a, b, contact.normal),
                            .speed = vel.x,
                            .law = {.target = touch.hit ? 0 : -room / h},
                            .impulse = start.force * h});
    const double friction = std::min(bodies.friction[contact.a], bodies.friction[contact.b]);
    if (friction <= 0 || touch.tangled) continue;
    solver.add({.jacobian = solver.jacobian(bodies, a, b, left_of(contact.normal)),
                .speed = vel.y,
                .friction = friction,
                .impulse = start.friction * h});
  }
}

bool Touches::set_restitution(Solver& solver, double restitution) const {
  bool any = false;
  for (const Touch& touch : touches_) {
    if (!touch.hit || touch.tangled || touch.closing <= kRestitutionThreshold) continue;
    solver.row(touch.row).law.target = restitution * touch.closing;
    any = restitution > 0;
  }
  return any;
}

void Touches::report(const IslandTick& tick, const Solver& solver, double scale) const {
  const std::size_t first = tick.report.impacts.size();
  for (const Touch& touch : touches_) {
    const Row& row = solver.row(touch.row);
    if (row.impulse > 0)
      report_touch(tick, touch, {row.impulse, solver.friction_impulse(touch.row)}, scale, row.law.target, first);
  }
}

void Touches::keep_forces(const Solver& solver, double h) {
  kept_.clear();
  // A collision's impulse says nothing of the forces that will follow it.
  if (std::ranges::any_of(touches_, [&](const Touch& touch) { return touch.hit && solver.row(touch.row).impulse > 0; }))
    return;
  for (const Touch& touch : touches_) {
    if (!(solver.row(touch.row).impulse > 0)) continue;
    Contact& contact = kept_.emplace_back(touch.contact);
    contact.force = solver.row(touch.row).impulse / h;
    contact.friction = solver.friction_impulse(touch.row) / h;
  }
}

}  // namespace towline
