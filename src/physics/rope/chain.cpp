#include "physics/rope/chain.hpp"

#include <algorithm>

#include "core/assert.hpp"
#include "physics/body/two_doubles.hpp"
#include "physics/rope/path.hpp"

namespace towline {
namespace {

/// A spring acts on the stretch that it would have at the end of the step. That is Nesterov's gradient step on a convex
/// potential, which loses energy as long as h² k/m, summed over a node's springs and their far ends, is at most 1. A
/// node has two links with two ends each, and the link at the drum can be short, so each term may be a fifth.
constexpr double kStableFraction = 0.2;

/// A node's distance limit is looser than the limit between the rope's ends by this factor, so that a node never takes
/// the load.
constexpr double kReachMargin = 1.05;

/// Describes the far end of a link, relative to its near end.
struct ChainLink {
  TwoDoubles offset{};
  TwoDoubles vel{};
  double rest = 0;
};

struct LinkImpulses {
  TwoDoubles one;
  TwoDoubles other;
};

/// Returns the impulses on the near ends of two links, and adds their sizes to `total`.
///
/// The stretch predicted for the end of the step is C' = |offset| - rest + h u, where u is the speed of separation. The
/// tension is stiffness C' / rest, and the impulse is h times the tension. A link never pushes.
inline LinkImpulses spring_impulses(const ChainLink& one, const ChainLink& other, double stiffness, double h,
                                    TwoDoubles& total) {
  const TwoDoubles squared = two_dots(one.offset, one.offset, other.offset, other.offset);
  const TwoDoubles size{std::sqrt(squared[0]), std::sqrt(squared[1])};
  const TwoDoubles rest{one.rest, other.rest};
  // This is the stretch times the size, which leaves one division to do.
  const TwoDoubles product = size * (size - rest) + h * two_dots(one.vel, one.offset, other.vel, other.offset);
  const auto is_taut = (size >= 1e-9) & (product > 0);
  const TwoDoubles scale = is_taut ? product * (stiffness * h / (squared * rest)) : TwoDoubles{};
  total += scale * size;
  return {one.offset * scale[0], other.offset * scale[1]};
}

/// Keeps a node within `reach` of one end of its rope, and returns the size of the impulse.
///
/// The constraint is C = reach - |offset| >= 0. It holds after the step if the outward speed u is at most C / h, so the
/// impulse is (u - C / h) times the effective mass of the node and the end. It has no restitution. A node that is
/// already too far out is moved back, which adds no speed.
[[gnu::noinline]] double limit_node_distance(Bodies& bodies, const BodyPoint& end, RopeNode& node, double reach,
                                             double h) {
  const Vec2 offset = node.pos - end.pos;
  const Vec2 outward = unit(offset);
  const double room = reach - length(offset);
  if (room < 0) node.pos += outward * room;
  const double excess = dot(node.vel - end.vel(bodies), outward) - std::max(room, 0.0) / h;
  if (excess <= 0) return 0;
  const double impulse = excess / (1 / node.mass + end.inverse_effective_mass(outward));
  node.vel -= outward * (impulse / node.mass);
  end.apply_impulse(bodies, outward * impulse);
  return impulse;
}

/// Keeps each node within reach of both ends, and returns the sum of the impulses.
double hold_nodes(Bodies& bodies, const RopeStep& step, double h) {
  Rope& rope = *step.rope;
  const double scale = (1 + rope.material.max_stretch) * kReachMargin;
  const TwoDoubles a = packed(step.a.pos + step.a.vel(bodies) * h);
  const TwoDoubles b = packed(step.b.pos + step.b.vel(bodies) * h);
  TwoDoubles reaches{0, rope.length * scale};
  double held = 0;
  for (RopeNode& node : rope.nodes) {
    reaches += TwoDoubles{scale, -scale} * node.rest;
    const TwoDoubles next = packed(node.pos) + packed(node.vel) * h;
    const auto is_near = two_dots(next - a, next - a, next - b, next - b) <= reaches * reaches;
    if ((is_near[0] & is_near[1]) != 0) continue;
    held += limit_node_distance(bodies, step.a, node, reaches[0], h);
    held += limit_node_distance(bodies, step.b, node, reaches[1], h);
  }
  return held;
}

/// A slack rope's nodes settle toward its path at this rate, per second.
constexpr double kSettlingRate = 20;

/// A parabola of span s and sag d is longer than s by the fraction 8 d² / 3 s². Nodes keep within this share of that
/// sag, which leaves their links slack.
constexpr double kSagShare = 0.7;

void place_on_path(Vec2 a, Vec2 b, Rope& rope, double dt) {
  const std::vector<Wrap>& wraps = rope.wraps;
  const double total = path_length(a, wraps, b);
  const double slack = std::max(rope.length - total, 0.0);
  const double sag = kSagShare * std::sqrt(3 * slack / (8 * rope.length));
  std::size_t k = 0;
  Span span = span_of(a, wraps, b, 0);
  double along = 0;
  for (RopeNode& node : rope.nodes) {
    along += node.rest * total / rope.length;
    while (k < wraps.size() && along >= span.length + wraps[k].radius * wraps[k].angle) {
      along -= span.length + wraps[k].radius * wraps[k].angle;
      span = span_of(a, wraps, b, ++k);
    }
    const bool on_arc = along > span.length && k < wraps.size();
    const Vec2 place = on_arc
                           ? wraps[k].pos + rotate(span.to - wraps[k].pos,
                                                   direction(wraps[k].side * (along - span.length) / wraps[k].radius))
                           : span.from + span.along * along;
    if (slack == 0) {
      node.pos = place;
      continue;
    }
    const double room = along < span.length ? 4 * sag * along * (1 - along / span.length) : 0;
    node.pos =
        place + shortened(node.pos - place, std::max(room, distance(place, node.pos) / (1 + kSettlingRate * dt)));
  }
}

}  // namespace

double stable_chain_stiffness(const RopeStep& step, std::size_t rope_count) {
  const Rope& rope = *step.rope;
  TOWLINE_ASSERT(!rope.nodes.empty() && rope_count > 0);
  // The first link changes as the winch turns. The other links set the stiffness, so that reeling does not change it.
  double shortest = rope.nodes.size() > 1 ? rope.last_rest : std::min(rope.last_rest, rope.nodes[0].rest);
  if (rope.nodes.size() > 1) shortest = std::min(shortest, rope.nodes[1].rest);
  const double for_nodes = rope.material.density * square(shortest);
  const auto end_mass = [](const BodyPoint& end) {
    return 1 / (end.inverse_mass + end.inverse_inertia * length_squared(end.arm));
  };
  const double for_ends =
      std::min(end_mass(step.a), end_mass(step.b)) * shortest / (2 * static_cast<double>(rope_count));
  return std::min(kStableFraction * std::min(for_nodes, for_ends) * square(kRopeRate), rope.material.stiffness / 2);
}

[[gnu::flatten]] void apply_chain_springs(Bodies& bodies, RopeStep& step, double h) {
  Rope& rope = *step.rope;
  std::vector<RopeNode>& nodes = rope.nodes;
  TOWLINE_ASSERT(!nodes.empty() && h > 0);
  const double stiffness = step.chain_stiffness;
  TwoDoubles total{};

  // Each node's velocity changes only after both its links have read it, so the order of the links does not matter.
  const ChainLink first{packed(nodes[0].pos - step.a.pos), packed(nodes[0].vel - step.a.vel(bodies)), nodes[0].rest};
  const ChainLink last{packed(step.b.pos - nodes.back().pos), packed(step.b.vel(bodies) - nodes.back().vel),
                       rope.last_rest};
  const auto link_to = [&](std::size_t i) -> ChainLink {
    if (i == 0 || i >= nodes.size()) return i == 0 ? first : (i == nodes.size() ? last : ChainLink{});
    return {packed(nodes[i].pos) - packed(nodes[i - 1].pos), packed(nodes[i].vel) - packed(nodes[i - 1].vel),
            nodes[i].rest};
  };
  const auto push = [](RopeNode& node, TwoDoubles impulse) { add_to(node.vel, impulse * (1 / node.mass)); };
  TwoDoubles behind{};
  for (std::size_t i = 0; i <= nodes.size(); i += 2) {
    const auto [near, far] = spring_impulses(link_to(i), link_to(i + 1), stiffness, h, total);
    i == 0 ? step.a.apply_impulse(bodies, {near[0], near[1]}) : push(nodes[i - 1], near - behind);
    if (i < nodes.size()) push(nodes[i], far - near);
    behind = i < nodes.size() ? far : near;
  }
  step.b.apply_impulse(bodies, {-behind[0], -behind[1]});

  const double held = hold_nodes(bodies, step, h);
  step.chain_tension = ((total[0] + total[1]) / static_cast<double>(nodes.size() + 1) + held / 2) / h;
}

/// A node at the fraction f of the way from `a` to `b` lies on the straight line if its sideways velocity is (1 - f) va
/// + f vb. That constraint has the inverse effective mass 1/m + (1 - f)² Ka + f² Kb, where Ka and Kb are those of the
/// ends. Each substep removes the fraction ω h / (1 + ω h) of the error in velocity and in position, which is an
/// implicit decay at the rate ω. The ends take the reaction as a lever's supports do.
Vec2 straighten_chain(Bodies& bodies, const RopeStep& step, double h) {
  if (step.cord_tension <= 0 || step.distance < step.rope->length / 2) return {};
  // The rate ω is the lowest frequency of a string under this tension.
  const double rate = kPi / step.distance * std::sqrt(step.cord_tension / step.rope->material.density);
  const double decay = rate * h / (1 + rate * h);
  const Vec2 across = left_of(step.along);
  const TwoDoubles inverse_masses{step.a.inverse_effective_mass(across), step.b.inverse_effective_mass(across)};
  const TwoDoubles start = packed(step.a.pos);
  const TwoDoubles to_share = packed(step.along) / step.distance;
  const TwoDoubles inward = packed(-across);

  // Each pair of figures is for the two ends. A node's `slowing` changes their speeds by that times its `yields`.
  TwoDoubles speeds{dot(step.a.vel(bodies), across), dot(step.b.vel(bodies), across)};
  TwoDoubles impulses{};
  double moved = 0;
  for (RopeNode& node : step.rope->nodes) {
    const TwoDoubles offset = packed(node.pos) - start;
    const TwoDoubles place = two_dots(offset, to_share, offset, packed(across));
    const TwoDoubles shares{1 - place[0], place[0]};
    const TwoDoubles yields = shares * inverse_masses * node.mass;
    const double weight = decay / (1 + shares[0] * yields[0] + shares[1] * yields[1]);
    const TwoDoubles wanted = (shares * weight) * speeds;
    const double slowing = weight * dot(node.vel, across) - wanted[0] - wanted[1];
    speeds += yields * slowing;
    impulses += shares * (slowing * node.mass);
    const double shift = place[1] * decay;
    add_to(node.vel, inward * slowing);
    add_to(node.pos, inward * shift);
    moved -= shift * node.mass;
  }
  step.a.apply_impulse(bodies, across * impulses[0]);
  step.b.apply_impulse(bodies, across * impulses[1]);
  return across * moved;
}

void lay_chain(const Bodies& bodies, Rope& rope) {
  place_on_path(anchor_pos(bodies, rope.a), anchor_pos(bodies, rope.b), rope, HUGE_VAL);
  for (RopeNode& node : rope.nodes) node.last_pos = node.pos;
}

/// A node at the fraction f of the rope is given the velocity (1 - f) va + f vb, by an inelastic impulse that the ends
/// share in the same proportions. That is the node's true velocity at the moment when the rope comes straight again.
void carry_chain(Bodies& bodies, Rope& rope, double dt) {
  place_on_path(anchor_pos(bodies, rope.a), anchor_pos(bodies, rope.b), rope, dt);
  const double a_inverse_mass = inverse_mass_of(bodies, rope.a.body);
  const double b_inverse_mass = inverse_mass_of(bodies, rope.b.body);
  Vec2 a_vel = bodies.vel[rope.a.body];
  Vec2 b_vel = bodies.vel[rope.b.body];
  double far = 0;
  for (RopeNode& node : rope.nodes) {
    far += node.rest / rope.length;
    const double near = 1 - far;
    const Vec2 impulse = (node.vel - mix(a_vel, b_vel, far)) /
                         (1 / node.mass + square(near) * a_inverse_mass + square(far) * b_inverse_mass);
    node.vel -= impulse / node.mass;
    a_vel += impulse * (near * a_inverse_mass);
    b_vel += impulse * (far * b_inverse_mass);
  }
  bodies.vel.set(rope.a.body, a_vel);
  bodies.vel.set(rope.b.body, b_vel);
}

}  // namespace towline
