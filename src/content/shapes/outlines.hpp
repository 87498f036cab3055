#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/polygon.hpp"

// This header has the geometry of hulls as data gives it: polygons in radii about the sprite's middle.
namespace towline {

struct Segment {
  Vec2 from;
  Vec2 to;
};

/// Returns the polygon without any point that repeats the one before it, or that closes it by repeating the first.
Polygon without_repeats(const Polygon& polygon);

/// Returns what keeps a polygon with no repeats from being a hull's outline, as the end of a sentence about it. The
/// text is empty if the polygon is simple and has some area.
std::string_view outline_fault(const Polygon& polygon);

/// Returns the distance from a point to a polygon, which is 0 for a point inside it.
double distance_to(const Polygon& polygon, Vec2 point);

double distance_to(std::span<const Segment> segments, Vec2 point);

/// Returns the index of the polygon that is nearest to a point. There must be at least one.
std::size_t nearest_outline(std::span<const Polygon> outlines, Vec2 point);

/// Returns the stretches of `one`'s edges that `other` runs along too.
std::vector<Segment> shared_edges(const Polygon& one, const Polygon& other);

/// Returns the line along which two sections are joined. If they share no edge, it is the shortest line between them.
std::vector<Segment> seam_between(const Polygon& one, const Polygon& other);

/// Cuts a counter-clockwise outline across its length into `count` outlines, or into fewer if it is too slight for
/// that. The seed varies where the cuts fall.
std::vector<Polygon> sliced(const Polygon& outline, std::size_t count, std::uint64_t seed);

/// Returns a regular polygon whose corners are on the unit circle.
Polygon round_outline(int corners);

/// Returns the outline of a generated rock. It is convex and lies within the unit circle.
Polygon rock_outline(std::uint64_t seed);

}  // namespace towline
