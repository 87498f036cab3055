#include "physics/island/islands.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/assert.hpp"
#include "physics/body/flags.hpp"
#include "physics/rope/wrapping.hpp"

namespace towline {
namespace {

/// A body within this many metres of a line, beyond what either might move, is near it.
constexpr double kLineMargin = 2;

/// A long span is searched in pieces of this many metres, since its whole box would hold much that is nowhere near it.
constexpr double kSearchedLength = 400;

/// A rope heeds this many bodies that it is not yet bent round. Fixed ones come first.
constexpr std::size_t kMostNearBodies = 64;
/// It looks at this many for each piece of a span.
constexpr std::size_t kMostTestedBodies = 1024;

double engine_acceleration(const Bodies& bodies, BodyIndex i) {
  return (std::max(bodies.forward_thrust[i], bodies.reverse_thrust[i]) + bodies.strafe_thrust[i]) / bodies.mass[i];
}

}  // namespace

template <class Item>
void IslandFinder::Grouped<Item>::sort() {
  if (!std::ranges::is_sorted(keyed)) std::ranges::sort(keyed);
  keyed.erase(std::unique(keyed.begin(), keyed.end()), keyed.end());
  items.clear();
  for (const auto& [key, item] : keyed) items.push_back(item);
  next = 0;
}

template <class Item>
std::span<const Item> IslandFinder::Grouped<Item>::take(std::uint32_t key) {
  const std::size_t first = next;
  while (next < keyed.size() && keyed[next].first == key) ++next;
  return std::span(items).subspan(first, next - first);
}

BodyIndex IslandFinder::root(BodyIndex i) {
  while (parent_[i] != i) i = parent_[i] = parent_[parent_[i]];
  return i;
}

void IslandFinder::join(const Bodies& bodies, BodyIndex a, BodyIndex b) {
  if (bodies.fixed[a] != 0 || bodies.fixed[b] != 0) return;
  const BodyIndex joined = root(a);
  parent_[root(b)] = joined;
}

void IslandFinder::find_rigs(Bodies& bodies, std::span<const Rope> ropes) {
  parent_.resize(bodies.size());
  std::iota(parent_.begin(), parent_.end(), 0);
  loose_ = bodies.present;
  for_each_set(bodies.fixed, [&](BodyIndex i) { loose_[i] = 0; });
  ropes_in_play_.clear();
  for (std::uint32_t index = 0; index < ropes.size(); ++index) {
    const Rope& rope = ropes[index];
    if (!rope.intact) continue;
    TOWLINE_ASSERT(rope.a.body < bodies.size() && rope.b.body < bodies.size() && !rope.nodes.empty());
    if (bodies.present[rope.a.body] == 0) continue;
    ropes_in_play_.push_back(index);
    join(bodies, rope.a.body, rope.b.body);
    loose_[rope.a.body] = loose_[rope.b.body] = 0;
  }

  const auto for_each_end = [&](auto visit) {
    for (const std::uint32_t index : ropes_in_play_) {
      for (const BodyIndex end : {ropes[index].a.body, ropes[index].b.body}) visit(end, root(end));
    }
  };
  for_each_end([&](BodyIndex end, BodyIndex rig) { bodies.carried[rig] |= bodies.arriving[end]; });
  rig_of_.resize(bodies.size());
  for_each_end([&](BodyIndex end, BodyIndex rig) {
    bodies.carried[end] = bodies.carried[rig];
    rig_of_[end] = rig;
  });
  // This gives what `is_solid` would for each body.
  solid_ = bodies.present;
  for (const auto* in_transit : {&bodies.arriving, &bodies.carried})
    for_each_set(*in_transit, [&](BodyIndex i) { solid_[i] = 0; });
}

std::span<const Island> IslandFinder::find_islands(const Bodies& bodies, std::span<const Rope> ropes, double dt) {
  broad_phase_.begin(bodies, solid_, loose_, dt);
  for (const std::uint32_t index : ropes_in_play_) allow_for(bodies, ropes[index], dt);
  broad_phase_.search(bodies, dt);
  near_.keyed.clear();
  rope_bodies_.resize(ropes.size());
  for (const std::uint32_t index : ropes_in_play_) find_near_bodies(bodies, ropes[index], index, dt);
  broad_phase_.search(bodies, dt);
  group(bodies, ropes);
  return islands_;
}

/// Gives a rope's bodies the leeway that its pull, its winch and their engines call for.
void IslandFinder::allow_for(const Bodies& bodies, const Rope& rope, double dt) {
  const BodyIndex a = rope.a.body;
  const BodyIndex b = rope.b.body;
  double leeway = broad_phase_.knock(bodies, a, b, dt);
  for (const Wrap& wrap : rope.wraps) leeway = std::max(leeway, broad_phase_.knock(bodies, a, wrap.body, dt));
  leeway += std::clamp(rope.length - rope.reel_to, 0.0, rope.reel_speed * dt);
  for (const BodyIndex end : {a, b})
    leeway += (engine_acceleration(bodies, end) + rope.tension * inverse_mass_of(bodies, end)) * square(dt);
  broad_phase_.allow(a, leeway);
  broad_phase_.allow(b, leeway);
}

void IslandFinder::find_near_bodies(const Bodies& bodies, const Rope& rope, std::uint32_t index, double dt) {
  const BodyIndex a = rope.a.body;
  BodyIndex& anchor = rope_bodies_[index] = bodies.fixed[a] != 0 ? rope.b.body : a;
  if (!rope.solid || !rope.intact || solid_[a] == 0) return;
  const std::size_t first = near_.keyed.size();
  const double leeway = std::max(broad_phase_.leeway(a), broad_phase_.leeway(rope.b.body)) + kLineMargin;
  const auto add = [&](BodyIndex i) {
    const auto is_this = [i](const auto& entry) { return entry.second.body == i; };
    if (std::ranges::any_of(std::span(near_.keyed).subspan(first), is_this)) return;
    near_.keyed.push_back({0, {index, i}});
    if (bodies.fixed[anchor] != 0) anchor = i;
    join(bodies, anchor, i);
    const double knock = broad_phase_.knock(bodies, a, i, dt);
    for (const BodyIndex moved : {a, rope.b.body, i}) broad_phase_.allow(moved, knock);
  };
  for (const Wrap& wrap : rope.wraps) add(wrap.body);

  const std::size_t most = near_.keyed.size() + kMostNearBodies;
  const Vec2 travel = broad_phase_.travel(a);
  const auto search = [&](Layer layer, Vec2 from, Vec2 to) {
    const Box box = swept_box(from, to, 2 * leeway).joined(swept_box(from + travel, to + travel, 2 * leeway));
    const std::span<BodyIndex> found = broad_phase_.neighbours().find(box, layer, kMostTestedBodies);
    std::ranges::sort(found);
    for (const BodyIndex i : found) {
      if (near_.keyed.size() >= most) return;
      const double reach =
          bound_of(bodies, i) + leeway + broad_phase_.leeway(i) + distance(broad_phase_.travel(i), travel);
      const Vec2 centre = bodies.last_pos[i];
      if (meets(bodies, rope, i) && length_squared(nearest_on_segment(from, to, centre) - centre) <= square(reach))
        add(i);
    }
  };
  for (const Layer layer : {Layer::kFixed, Layer::kMoving}) {
    for (std::size_t k = 0; k <= rope.wraps.size(); ++k) {
      const Span span = span_of(rope.last_a, rope.wraps, rope.last_b, k);
      const int pieces = 1 + static_cast<int>(std::fmin(span.length, 2 * kMaxRopeLength) / kSearchedLength);
      for (int piece = 0; piece < pieces; ++piece)
        search(layer, mix(span.from, span.to, 1.0 * piece / pieces), mix(span.from, span.to, (piece + 1.0) / pieces));
    }
  }
}

void IslandFinder::group(const Bodies& bodies, std::span<const Rope> ropes) {
  const std::span<const BodyPair> pairs = broad_phase_.pairs();
  for (const BodyPair pair : pairs) join(bodies, pair.a, pair.b);
  members_.keyed.clear();
  pairs_.keyed.clear();
  ropes_.keyed.clear();
  enrolled_ = bodies.fixed;
  const auto enrol = [&](BodyIndex i) {
    if (std::exchange(enrolled_[i], 1) == 0) members_.keyed.emplace_back(root(i), i);
  };
  const auto key_of_rope = [&](std::uint32_t index) {
    return bodies.fixed[rope_bodies_[index]] != 0 ? bodies.size() + index : root(rope_bodies_[index]);
  };
  for (const BodyPair pair : pairs) {
    pairs_.keyed.emplace_back(root(bodies.fixed[pair.a] != 0 ? pair.b : pair.a), pair);
    enrol(pair.a);
    enrol(pair.b);
  }
  for (const std::uint32_t index : ropes_in_play_) {
    ropes_.keyed.emplace_back(key_of_rope(index), index);
    enrol(ropes[index].a.body);
    enrol(ropes[index].b.body);
  }
  for (auto& [key, near] : near_.keyed) {
    key = key_of_rope(near.rope);
    enrol(near.body);
  }
  members_.sort();
  pairs_.sort();
  ropes_.sort();
  near_.sort();

  islands_.clear();
  while (members_.next < members_.keyed.size() || ropes_.next < ropes_.keyed.size()) {
    const std::uint32_t key =
        members_.next < members_.keyed.size() ? members_.keyed[members_.next].first : ropes_.keyed[ropes_.next].first;
    Island& island =
        islands_.emplace_back(Island{members_.take(key), pairs_.take(key), ropes_.take(key), near_.take(key)});
    const auto is_in_first_rig = [&](BodyIndex i) { return loose_[i] == 0 && rig_of_[i] == rig_of_[island.bodies[0]]; };
    const auto is_moored = [&](std::uint32_t index) {
      return bodies.fixed[ropes[index].a.body] != 0 || bodies.fixed[ropes[index].b.body] != 0;
    };
    island.one_rig = island.pairs.empty() && std::ranges::none_of(island.ropes, is_moored) &&
                     std::ranges::all_of(island.bodies, is_in_first_rig);
  }
}

}  // namespace towline
