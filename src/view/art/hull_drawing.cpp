#include "view/art/hull_drawing.hpp"

#include <algorithm>

#include "core/hash.hpp"

namespace towline {
namespace {

/// One repeat of a surface's pattern covers at most this many metres.
constexpr double kPlatingTile = 200;
constexpr double kStoneTile = 300;
/// From far out the pattern is enlarged to this many points, which limits the tiles that a screen can hold.
constexpr double kSmallestTile = 70;

/// Returns the part of a convex polygon in which the dot product with `way` is at least `least`.
Polygon clipped_to(const Polygon& polygon, Vec2 way, double least) {
  Polygon kept;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Vec2 to = polygon[(i + 1) % polygon.size()];
    const double before = dot(polygon[i], way) - least;
    const double after = dot(to, way) - least;
    if (before >= 0) kept.push_back(polygon[i]);
    if ((before >= 0) != (after >= 0)) kept.push_back(mix(polygon[i], to, before / (before - after)));
  }
  return kept;
}

Polygon clipped_between(const Polygon& polygon, Vec2 way, double least, double most) {
  return clipped_to(clipped_to(polygon, way, least), -way, -most);
}

/// Draws a hull that has no picture as its shape, with a surface that repeats and a rim. It works in metres in the
/// body's frame, and only on what is near the screen, so a structure of any size is as sharp and costs as little.
class ShapePainter {
 public:
  ShapePainter(Canvas& canvas, const ShipDef& hull, const HullPose& pose, Colour tint)
      : canvas_(canvas), hull_(hull), pose_(pose), tint_(tint), is_rock_(hull.whole().kind == HullKind::kRock) {
    const Vec2 off = (canvas.bounds().centre() - pose.centre) / pose.scale;
    seen_ = unrotate({off.x, -off.y}, pose.facing);
    sun_ = unrotate({pose.lighting->sun.x, -pose.lighting->sun.y}, pose.facing);
    sight_ = length(canvas.size()) / (2 * pose.scale);
    if (hull.shape) {
      for (const ConvexPart& part : hull.shape->parts) parts_.push_back(part.points);
      return;
    }
    parts_ = {round_outline(static_cast<int>(std::clamp(5 * std::sqrt(hull.radius * pose.scale), 12.0, 400.0)))};
    for (Vec2& point : parts_[0]) point = point * hull.radius;
  }

  void draw(Sprites& sprites) {
    const ShipDef& whole = hull_.whole();
    double tile = is_rock_ ? std::min(whole.radius * 2, kStoneTile) : std::min(whole.radius * 4, kPlatingTile);
    while (tile * pose_.scale < kSmallestTile) tile *= 2;
    const Texture* surface = sprites.surface(whole, tile * pose_.scale);
    for (const Polygon& part : parts_) cover(near_screen(part), surface, tile);

    const std::vector<std::pair<const Polygon*, Segment>> edges = outer_edges();
    const double rim = is_rock_ ? std::min(whole.radius * 0.22, 45.0) : std::min(whole.radius * 0.09, 5.0);
    for (const auto& [part, edge] : edges) draw_rim(*part, edge, rim);
    const Colour outline = faded(is_rock_ ? rgb(0x34302d) : rgb(0x9aa7b8), tint_.a);
    for (const auto& [part, edge] : edges)
      canvas_.line(pose_.to_screen(edge.from), pose_.to_screen(edge.to), 1.3, outline);
    for (const Polygon& lost : hull_.lost_outlines) {
      for (const Polygon& own : hull_.outlines) {
        for (const Segment& tear : shared_edges(own, lost)) draw_tear(tear);
      }
    }
    const double bound = hull_.shape ? hull_.shape->bound : hull_.radius;
    for (const Lamp& lamp : lamps_on(*pose_.lighting, pose_.centre, bound * pose_.scale)) draw_lamp(lamp, sprites.glow);
  }

  /// Fills the shape from a picture of the whole hull, or plainly if that is null.
  void draw_stand_in(const Picture* whole) {
    const Texture* texture = whole != nullptr ? &whole->texture : nullptr;
    const Vec2 sides = texture != nullptr ? Vec2{1.0 * texture->width, 1.0 * texture->height} : Vec2{1, 1};
    const double half = std::max(sides.x, sides.y) / 2;
    for (const Polygon& part : parts_) {
      fill({texture}, part, [&](Vec2 at) {
        const Vec2 off = hull_.to_sprite(at) * half;
        return Vertex{pose_.to_screen(at),
                      texture != nullptr ? tint_ : faded(rgb(0x3c424c), 0.6 * tint_.a),
                      {clamp01(0.5 + off.x / sides.x), clamp01(0.5 - off.y / sides.y)}};
      });
    }
  }

 private:
  [[nodiscard]] Polygon near_screen(const Polygon& part) const {
    return clipped_between(clipped_between(part, {1, 0}, seen_.x - sight_, seen_.x + sight_), {0, 1}, seen_.y - sight_,
                           seen_.y + sight_);
  }

  template <class MakeVertex>
  void fill(const Paint& paint, const Polygon& polygon, MakeVertex vertex) {
    for (std::size_t i = 1; i + 1 < polygon.size(); i += 2) {
      const Vec2 fourth = polygon[std::min(i + 2, polygon.size() - 1)];
      canvas_.quad(paint, {vertex(polygon[0]), vertex(polygon[i]), vertex(polygon[i + 1]), vertex(fourth)});
    }
  }

  /// A texture cannot repeat within one triangle, so the part is cut into tiles. They are laid from the sprite's
  /// middle, so a piece keeps the plates that it had in the whole.
  void cover(const Polygon& part, const Texture* surface, double tile) {
    if (part.empty()) return;
    const ShipDef& whole = hull_.whole();
    const Colour metal = whole.kind == HullKind::kShip ? rgb(0xd5dbe4) : whole.fixed ? rgb(0x76818f) : rgb(0x9a8a78);
    const Colour base = surface == nullptr ? rgb(0x5c5854) : is_rock_ ? Colour{} : metal;
    const Colour colour{base.r * tint_.r, base.g * tint_.g, base.b * tint_.b, tint_.a};
    const auto for_each_strip = [&](const Polygon& polygon, Vec2 way, auto visit) {
      if (polygon.empty()) return;
      const auto along = [&](Vec2 point) { return dot(point - hull_.middle, way) / tile; };
      const auto [low, high] = std::ranges::minmax(polygon, {}, along);
      for (auto i = static_cast<int>(std::floor(along(low))); i < along(high); ++i) {
        const double start = dot(hull_.middle, way) + i * tile;
        visit(clipped_between(polygon, way, start, start + tile), start);
      }
    };
    for_each_strip(part, {1, 0}, [&](const Polygon& column, double x) {
      for_each_strip(column, {0, 1}, [&](const Polygon& cell, double y) {
        fill({surface}, cell, [&](Vec2 at) {
          return Vertex{pose_.to_screen(at),
                        shaded(colour, 0.82 + 0.18 * std::clamp(dot(at, sun_) / hull_.radius, -1.0, 1.0)),
                        {clamp01((at.x - x) / tile), clamp01(1 - (at.y - y) / tile)}};
        });
      });
    });
  }

  /// Returns the edges near the screen that are on the outside of the hull, each with its part.
  [[nodiscard]] std::vector<std::pair<const Polygon*, Segment>> outer_edges() const {
    std::vector<std::pair<const Polygon*, Segment>> edges;
    for (const Polygon& part : parts_) {
      for (std::size_t i = 0; i < part.size(); ++i) {
        const Segment edge{part[i], part[(i + 1) % part.size()]};
        if (distance_to({&edge, 1}, seen_) > 1.5 * sight_) continue;
        for (const Segment& stretch : exposed(edge)) edges.emplace_back(&part, stretch);
      }
    }
    return edges;
  }

  /// Another part may lie against some or all of an edge. Its corners are where that begins and ends.
  [[nodiscard]] std::vector<Segment> exposed(const Segment& edge) const {
    if (!hull_.shape) return {edge};
    const double probe = 1e-5 * hull_.shape->bound;
    Polygon stops;
    for (const Polygon& outline : hull_.shape->outlines)
      std::ranges::copy_if(outline, std::back_inserter(stops),
                           [&](Vec2 at) { return distance_to({&edge, 1}, at) < probe; });
    std::ranges::sort(stops, {}, [&](Vec2 at) { return dot(at, edge.to - edge.from); });
    const Vec2 outward = -left_of(unit(edge.to - edge.from)) * probe;
    std::vector<Segment> stretches;
    for (std::size_t i = 1; i < stops.size(); ++i) {
      if (distance(stops[i - 1], stops[i]) > probe &&
          !contains(*hull_.shape, mix(stops[i - 1], stops[i], 0.5) + outward))
        stretches.push_back({stops[i - 1], stops[i]});
    }
    return stretches;
  }

  /// An edge is bright where it faces the sun, and dark elsewhere. Plating ends in a painted rail.
  void draw_rim(const Polygon& part, const Segment& edge, double width) {
    const Vec2 along = unit(edge.to - edge.from);
    const Vec2 inward = left_of(along);
    const Polygon strip = clipped_between(part, along, dot(edge.from, along), dot(edge.to, along));
    const double level = dot(edge.from, inward);
    const auto band = [&](double from, double to, Colour outer, Colour inner) {
      fill({}, clipped_between(strip, inward, level + from, level + to), [&](Vec2 at) {
        const double depth = clamp01((dot(at, inward) - level - from) / (to - from));
        return Vertex{pose_.to_screen(at), faded(mix(outer, inner, depth), tint_.a)};
      });
    };
    const Colour shadow = rgb(0x0c0d10);
    const double sunward = -dot(inward, sun_);
    const Colour light =
        sunward > 0 ? faded(pose_.lighting->sunlight, 0.42 * sunward) : faded(shadow, 0.35 - 0.55 * sunward);
    if (is_rock_) return band(0, width * 1.5, light, faded(light, 0));
    band(0, width * 5, light, faded(light, 0));
    band(0, width * 0.6, shaded(rgb(0x5d6776), 1 + 0.7 * sunward), rgb(0x39414d));
    const Colour paint = shaded(hull_.whole().colour, 0.75 * tint_.g);
    if (hull_.whole().fixed || hull_.whole().kind == HullKind::kShip) band(width * 0.6, width * 0.85, paint, paint);
  }

  void draw_lamp(const Lamp& lamp, const Texture& glow) {
    const Vec2 off = (lamp.pos - pose_.centre) / pose_.scale;
    const Vec2 centre = unrotate({off.x, -off.y}, pose_.facing);
    const double reach = lamp.reach / pose_.scale;
    for (const Polygon& part : parts_) {
      const Polygon lit = clipped_between(clipped_between(part, {1, 0}, centre.x - reach, centre.x + reach), {0, 1},
                                          centre.y - reach, centre.y + reach);
      fill({&glow, Blend::kAdd}, lit, [&](Vec2 at) {
        const Vec2 uv = (at - centre) / (2 * reach) + Vec2{0.5, 0.5};
        return Vertex{pose_.to_screen(at), faded(lamp.colour, 0.8 * tint_.a), {clamp01(uv.x), clamp01(uv.y)}};
      });
    }
  }

  void draw_tear(const Segment& tear) {
    const Vec2 from = hull_.from_sprite(tear.from);
    const Vec2 to = hull_.from_sprite(tear.to);
    const double tooth = std::min(hull_.whole().radius * 0.035, 4.0);
    const int teeth = static_cast<int>(std::clamp(distance(from, to) / tooth, 2.0, 200.0));
    Random random{hash_of(tear.from)};
    std::vector<Vertex> scorch;
    std::vector<Vertex> metal;
    for (int i = 0; i <= teeth; ++i) {
      const Vec2 at = mix(from, to, 1.0 * i / teeth) + left_of(unit(to - from)) * (tooth * random.between(0.1, 1));
      scorch.push_back({pose_.to_screen(at), faded(rgb(0x100d0c), 0.85 * tint_.a)});
      metal.push_back({pose_.to_screen(at), faded(is_rock_ ? rgb(0xb8ada0) : rgb(0xc9783c), tint_.a)});
    }
    canvas_.path(scorch, 1.5 * tooth * pose_.scale);
    canvas_.path(metal, 1.2);
  }

  Canvas& canvas_;
  const ShipDef& hull_;
  const HullPose& pose_;
  Colour tint_;
  bool is_rock_;
  std::vector<Polygon> parts_;  ///< These are convex.
  Vec2 seen_;                   ///< The screen lies within `sight_` of this point.
  double sight_ = 0;
  Vec2 sun_;  ///< This unit vector points toward the sun.
};

}  // namespace

void draw_hull_picture(Canvas& canvas, Sprites& sprites, const ShipDef& hull, const HullPose& pose, Colour tint,
                       std::uint32_t variant) {
  if (hull.look == HullLook::kShape) return ShapePainter(canvas, hull, pose, tint).draw(sprites);
  const double radius = hull.whole().radius * pose.scale;
  if (const Picture* picture = sprites.hull(hull, 2 * radius, variant))
    return draw_lit(canvas, *picture, pose.to_screen(hull.middle), {pose.facing.x, -pose.facing.y}, radius, tint,
                    *pose.lighting);
  // A piece that has just been cut must not blink while its own picture is painted.
  ShapePainter(canvas, hull, pose, tint)
      .draw_stand_in(hull.piece ? sprites.hull(hull.whole(), 2 * radius, variant) : nullptr);
}

void draw_hull_icon(Canvas& canvas, Sprites& sprites, const ShipDef& hull, Vec2 centre, double radius,
                    std::uint32_t variant) {
  const double reach = hull.look == HullLook::kShape && hull.shape ? hull.shape->bound : hull.radius;
  draw_hull_picture(canvas, sprites, hull, {.centre = centre, .scale = radius / reach}, {}, variant);
}

}  // namespace towline
