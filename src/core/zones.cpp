#include "core/zones.hpp"

#include <algorithm>
#include <cmath>

namespace towline {
namespace {

/// The part of a segment that lies inside a disc, as shares of the segment.
struct Chord {
  double enter = 0;
  double leave = 0;
};

std::optional<Chord> chord_through(Vec2 from, Vec2 travel, Vec2 centre, double radius) {
  const double whole = length(travel);
  if (whole == 0) return std::nullopt;
  const Vec2 way = travel / whole;
  const double off = cross(way, centre - from);
  if (std::abs(off) >= radius) return std::nullopt;
  const double middle = dot(way, centre - from);
  const double half = std::sqrt(radius * radius - off * off);
  const Chord chord{std::max((middle - half) / whole, 0.0), std::min((middle + half) / whole, 1.0)};
  return chord.enter < chord.leave ? std::optional(chord) : std::nullopt;
}

}  // namespace

double fog_depth(std::span<const Fog> fog, Vec2 from, Vec2 to) {
  double depth = 0;
  for (const Fog& bank : fog) {
    if (const std::optional<Chord> chord = chord_through(from, to - from, bank.pos, bank.radius))
      depth += (chord->leave - chord->enter) * distance(from, to) / bank.sight;
  }
  return depth;
}

bool is_lost_in_fog(std::span<const Fog> fog, Vec2 eye, Vec2 pos, double bound) {
  return !fog.empty() && fog_depth(fog, eye, pos + shortened(eye - pos, bound)) >= 1;
}

double unshaded_share(std::span<const Shade> shades, Vec2 source, Vec2 to) {
  double share = 1;
  for (const Shade& shade : shades) {
    const std::optional<Chord> chord = chord_through(source, to - source, shade.pos, shade.bound);
    if (!chord || chord->enter >= share) continue;
    const std::optional<double> hit =
        shade.shape == nullptr
            ? chord->enter
            : first_hit(*shade.shape, unrotate(source - shade.pos, shade.facing), unrotate(to - source, shade.facing));
    if (hit && *hit > 0) share = std::min(share, *hit);
  }
  return share;
}

}  // namespace towline
