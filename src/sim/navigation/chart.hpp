#pragma once

#include <span>

#include "core/function_ref.hpp"
#include "sim/state/navigation.hpp"

// This header has the geometry of barriers: where they are, and how near a point or a path comes to them.
namespace towline {

struct World;

/// Whether a body is too large or too firm to be dodged as a disc, so that pilots plan round its shape instead.
bool is_charted(const Bodies& bodies, BodyIndex i);

/// Lists the world's barriers as they are now, except for the fields, whose size depends on who is flying.
void make_chart(const World& world, Chart& chart);

Box box_around(const Barrier& barrier);

/// A convex part of a barrier: all that lies within `radius` of the polygon, segment or point in `points`. The points
/// are in the frame that has its origin at `origin` and its x axis along `facing`.
struct BarrierPiece {
  std::span<const Vec2> points;
  double radius = 0;
  Vec2 origin;
  Vec2 facing{1, 0};
};

/// How a point lies to a piece.
struct Gap {
  double size = 0;  ///< The distance to the piece is negative for a point inside it.
  Vec2 outward;     ///< This is the unit vector in which the distance grows fastest.
};

Gap gap_from(const BarrierPiece& piece, Vec2 point);

/// Returns the least distance between a piece and a segment, which is 0 or less if they meet.
double gap_along(const BarrierPiece& piece, Vec2 from, Vec2 to);

/// Returns the shape of a barrier, or null if it is a disc or a line.
const Shape* shape_of(const Bodies& bodies, const Barrier& barrier);

/// Calls `accepts(piece)` for each piece of a barrier that may lie within `range` of a segment, until a call returns
/// true, and returns whether one did.
bool any_piece_near(const Bodies& bodies, const Barrier& barrier, Vec2 from, Vec2 to, double range,
                    FunctionRef<bool(const BarrierPiece&)> accepts);

/// Whether no charted hull but `ignored` lies between two points, so that a shot or a harpoon could pass.
bool is_in_sight(const World& world, Vec2 from, Vec2 to, BodyIndex ignored);

}  // namespace towline
