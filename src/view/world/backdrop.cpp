#include "view/world/backdrop.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "content/defs/object_def.hpp"
#include "content/schema/silhouette.hpp"
#include "core/hash.hpp"
#include "core/random.hpp"
#include "view/art/hull_drawing.hpp"
#include "view/art/sky_art.hpp"
#include "view/world/scenery.hpp"

namespace towline {
namespace {

// Sizes are in points. Parallax is the points that a layer moves for each metre that the camera does.
constexpr double kNebulaTile = 1700;
constexpr double kNebulaParallax = 0.018;
constexpr int kSketchSide = 15;
constexpr double kStarTile = 1700;
constexpr double kExposure = 0.022;  // s
constexpr double kLongestStreak = 420;

struct StarLayer {
  int count;
  double parallax;
  double radius;
  double brightness;
};

constexpr std::array<StarLayer, 4> kStarLayers{
    {{1500, 0.03, 1.9, 0.62}, {420, 0.08, 2.6, 0.85}, {70, 0.16, 4.2, 1}, {110, 0.55, 2.2, 0.4}}};

/// A square picture, out to a share of its radius. With no GPU the time goes by the pixel, so the clear corners of a
/// large one are worth leaving out. Within `solid` of its radius it is opaque, which is quicker to draw than blending.
void draw_round(Canvas& canvas, const Paint& paint, Vec2 centre, double radius, double share, Colour tint,
                double solid = 0) {
  constexpr int kSides = 20;
  const auto corner = [&](int side, double out) -> Vertex {
    const Vec2 off = direction(kTau * (side % kSides) / kSides) * out;
    return {centre + off * radius, tint, (off + Vec2{1, 1}) / 2};
  };
  const Paint middle = solid > 0 ? Paint{paint.texture, Blend::kOpaque} : paint;
  const double inner = solid > 0 ? solid : share;
  // Few large triangles are quicker than many thin ones.
  canvas.quad(middle, {corner(0, inner), corner(5, inner), corner(10, inner), corner(15, inner)});
  for (int side = 0; side < kSides; side += 5) {
    canvas.quad(middle,
                {corner(side, inner), corner(side + 1, inner), corner(side + 4, inner), corner(side + 5, inner)});
    canvas.quad(middle,
                {corner(side + 1, inner), corner(side + 2, inner), corner(side + 3, inner), corner(side + 4, inner)});
  }
  for (int side = 0; side < kSides && solid > 0; ++side)
    canvas.quad(paint, {corner(side, solid), corner(side, share), corner(side + 1, share), corner(side + 1, solid)});
}

/// Draws the sun far off, on the side that everything is lit from.
void draw_sun(const Frame& frame, const Sky& sky) {
  constexpr double kParallax = 0.012;
  const auto [way, colour, radius] = sun_of(sky);
  const Vec2 size = frame.canvas.size();
  const Vec2 at = size / 2 + Vec2{way.x * size.x * 0.27, -way.y * size.y * 0.34} -
                  shortened(ViewTransform::flipped(frame.view.centre) * kParallax, 110);
  if (frame.options.quality > 1)
    draw_round(frame.canvas, {&frame.sprites.glow, Blend::kAdd}, at, 110 + radius * 3.2, 0.9, faded(colour, 0.4));
  draw_round(frame.canvas, {&frame.sprites.glow, Blend::kAdd}, at, 30 + radius * 2, 0.9, faded(colour, 0.9));
  // The disc is white in the middle and takes its colour toward the limb, and a giant is cooler all through.
  constexpr int kSides = 40;
  const Colour middle = mix(colour, {}, mix(1, 0.55, smoothstep(25, 70, radius)));
  const Colour limb = mix(colour, middle, 0.3);
  Polygon disc;
  for (int i = 0; i < kSides; ++i) disc.push_back(at + direction(kTau * i / kSides) * (radius * 0.8));
  for (std::size_t i = 0; i < disc.size(); i += 2)
    frame.canvas.quad({}, {{{at, middle}, {disc[i], limb}, {disc[i + 1], limb}, {disc[(i + 2) % disc.size()], limb}}});
  frame.canvas.loop(disc, 1.5, limb);
  frame.glow(at, radius * 1.7, mix(colour, {}, 0.4));
  frame.canvas.stamp({&frame.sprites.glow, Blend::kAdd}, at, {140 + radius * 4, 0}, {0, 4}, faded(colour, 0.45));
}

/// Draws lamps that wink in turn round a station, on whatever its picture has solid there.
void draw_lights(const Frame& frame, const Station& station) {
  constexpr int kLamps = 8;
  const double turned = to_radians(station.spin) * frame.time();
  constexpr double kGeneratedRim = 0.42;
  for (int i = 0; i < kLamps; ++i) {
    const Vec2 out = direction(kTau * i / kLamps);
    const std::optional<double> edge = station.silhouette ? station.silhouette->first_hit(out, -out, 0) : kGeneratedRim;
    const double wink = square(square(std::max(direction(frame.time() * 2.2 - kTau * i / kLamps).x, 0.0)));
    if (!edge) continue;
    frame.glow(frame.view.to_screen(station.pos + rotate(out, direction(turned)) * ((0.97 - *edge) * station.radius)),
               station.radius * frame.view.zoom * 0.09,
               faded(i % 2 == 0 ? rgb(0xff6a4c) : rgb(0xffe9b8), frame.options.calm ? 0.5 : 0.25 + 0.75 * wink));
  }
}

/// Draws the modules that have been built on to a landmark, which has turned by `turned` radians.
void draw_parts(const Frame& frame, const Landmark& landmark, double turned) {
  for (const Placement& part : landmark.parts) {
    const Vec2 facing = direction(turned + to_radians(part.heading));
    const Vec2 pos = landmark.pos + rotate(part.pos, direction(turned));
    if (!frame.view.sees(pos, 2 * part.object->radius)) continue;
    draw_hull_picture(frame.canvas, frame.sprites, *part.object,
                      {frame.view.to_screen(pos), facing, frame.view.zoom, &frame.lighting}, rgb(0xbcc4d2));
  }
}

/// The first of the copies, `tile` apart, of something at `position`, starting at or before `from`.
double first_copy(double position, double tile, double from) {
  return position - tile * std::ceil((position - from) / tile);
}

template <class Draw>
void for_each_copy(Vec2 position, double tile, const Rect& area, Draw draw) {
  const Vec2 first{first_copy(position.x, tile, area.corner.x), first_copy(position.y, tile, area.corner.y)};
  for (int row = 0; first.y + row * tile < area.far_corner().y; ++row) {
    for (int column = 0; first.x + column * tile < area.far_corner().x; ++column) {
      draw(first + Vec2{column * tile, row * tile});
    }
  }
}

std::uint64_t look_of(const Sky& sky) {
  return hash_of(std::vector{sky.haze, sky.glow}) +
         hash_of(std::vector{1.0 * sky.seed, 1.0 * static_cast<int>(sky.pattern), sun_of(sky).way.x});
}

/// Draws one tile of the nebula as a mesh whose corners have the colours of `sketch`.
void draw_sketch(Canvas& canvas, const Image& sketch, Vec2 at) {
  const double cell = kNebulaTile / (sketch.width - 1);
  const auto corner = [&](int x, int y) -> Vertex {
    const Pixel& pixel = sketch.at(x, y);
    return {at + Vec2{x * cell, y * cell}, {pixel[0] / 255.0, pixel[1] / 255.0, pixel[2] / 255.0}};
  };
  for (int y = 1; y < sketch.height; ++y) {
    for (int x = 1; x < sketch.width; ++x)
      canvas.quad({nullptr, Blend::kOpaque}, {corner(x - 1, y - 1), corner(x, y - 1), corner(x, y), corner(x - 1, y)});
  }
}

/// The sketch stands in until the picture has been painted. With no GPU the picture takes a quarter of a frame, so the
/// lowest quality keeps to the sketch.
void draw_nebula(const Frame& frame, const Sky& sky, const Image& sketch) {
  const int wanted = frame.canvas.pixels_per_point() > 1.6 ? 2048 : 1024;
  const Picture* picture = frame.sprites.cache.get(fmt::format("nebula {:x}", look_of(sky)), wanted, false,
                                                   [&] { return [sky](int size) { return paint_nebula(sky, size); }; });
  const Vec2 shift = (frame.canvas.size() - Vec2{kNebulaTile, kNebulaTile}) / 2 -
                     ViewTransform::flipped(frame.view.centre) * kNebulaParallax;
  for_each_copy(shift, kNebulaTile, frame.canvas.bounds(), [&](Vec2 at) {
    if (picture == nullptr || frame.options.quality == 0) return draw_sketch(frame.canvas, sketch, at);
    // The tile runs between the middles of the texture's first and last pixels, which are the same.
    const double inset = 0.5 / picture->texture.width;
    const auto corner = [&](double x, double y) -> Vertex {
      return {at + Vec2{x, y} * kNebulaTile, {}, {mix(inset, 1 - inset, x), mix(inset, 1 - inset, y)}};
    };
    frame.canvas.quad({&picture->texture, Blend::kOpaque}, {corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)});
  });
}

/// A planet is asked for while it is still out of sight, so that it has been painted by the time that it is reached.
void draw_planet(const Frame& frame, const Planet& planet, Vec2 toward_sun) {
  const std::uint64_t look =
      hash_of(std::vector{planet.sea, planet.lowland, planet.highland, planet.air}) +
      hash_of(std::vector{1.0 * planet.seed, planet.sea_level, planet.clouds, toward_sun.x, toward_sun.y});
  const auto wanted = static_cast<int>(std::clamp(planet.radius * 2.6, 512.0, 1024.0) *
                                       (frame.canvas.pixels_per_point() > 1.6 ? 1.5 : 1));
  const double reach = planet.radius * kPlanetImageReach;
  if (!frame.view.sees(planet.pos, reach + 4000 / frame.view.zoom)) return;
  const Picture* picture = frame.sprites.cache.get(fmt::format("planet {:x}", look), wanted, false, [&] {
    return [planet, toward_sun](int size) { return paint_planet(planet, toward_sun, size); };
  });
  if (picture != nullptr && frame.view.sees(planet.pos, reach))
    draw_round(frame.canvas, {&picture->texture}, frame.view.to_screen(planet.pos), reach * frame.view.zoom, 1, {},
               0.95 / kPlanetImageReach);
}

void draw_landmarks(const Frame& frame, const SystemDef& system) {
  const ViewTransform& view = frame.view;
  for (const Planet& planet : system.planets) draw_planet(frame, planet, ViewTransform::flipped(frame.lighting.sun));
  for (const Station& station : system.stations) {
    if (!view.sees(station.pos, station.radius * 1.5)) continue;
    const double radius = station.radius * view.zoom;
    const Vec2 facing = ViewTransform::flipped(direction(to_radians(station.spin) * frame.time()));
    // A station is dimmed, so that it reads as lying below the ships that pass over it.
    if (const Picture* picture = frame.sprites.station(station, 2 * radius)) {
      frame.options.quality > 0
          ? draw_lit(frame.canvas, *picture, view.to_screen(station.pos), facing, radius, rgb(0xb4bccc), frame.lighting)
          : draw_sprite(frame.canvas, {&picture->texture}, view.to_screen(station.pos), facing, radius, rgb(0x9ca4b4));
    }
    draw_lights(frame, station);
  }
  for (const Station& station : system.stations) draw_parts(frame, station, to_radians(station.spin) * frame.time());
  for (const Planet& planet : system.planets) draw_parts(frame, planet, 0);
}

}  // namespace

void Backdrop::draw(const Frame& frame) {
  const SystemDef* system = frame.snapshot.system.get();
  const Sky sky = system != nullptr ? system->sky : Sky{};
  if (const std::uint64_t look = look_of(sky); std::exchange(look_, look) != look) {
    scatter_stars(sky);
    sketch_ = paint_nebula(sky, kSketchSide);
  }
  draw_nebula(frame, sky, sketch_);
  draw_stars(frame);
  if (system == nullptr) return;
  // In port the sun would only glare through the gaps between the panels.
  if (!frame.snapshot.in_port()) draw_sun(frame, sky);
  if (!frame.snapshot.in_port()) draw_scenery(frame, *system);
  draw_landmarks(frame, *system);
}

void Backdrop::scatter_stars(const Sky& sky) {
  stars_.clear();
  Random random{static_cast<std::uint64_t>(sky.seed)};
  for (const StarLayer& layer : kStarLayers) {
    for (int i = 0; i < layer.count; ++i) {
      Star& star = stars_.emplace_back();
      star.place.x = random.fraction();
      star.place.y = random.fraction();
      star.parallax = layer.parallax * random.between(0.75, 1.3);
      star.radius = layer.radius * random.between(0.75, 1.25);
      star.colour = mix(rgb(0xa9c8ff), rgb(0xffe0b8), random.fraction());
      star.colour = faded(mix(star.colour, {}, 0.35), layer.brightness * random.between(0.45, 1));
    }
  }
}

void Backdrop::draw_stars(const Frame& frame) const {
  const Vec2 camera = ViewTransform::flipped(frame.view.centre);
  const Vec2 vel = ViewTransform::flipped(frame.view.vel);
  const Vec2 along = unit(vel);
  const Vec2 middle = frame.canvas.size() / 2;
  const double log_zoom = logarithm(std::clamp(frame.view.zoom, 0.15, 4.0));
  for (std::size_t i = 0; i < stars_.size(); i += static_cast<std::size_t>(3 - frame.options.quality)) {
    const Star& star = stars_[i];
    // Nearer stars answer more to the zoom, as they do to motion.
    const double scale = exponential(log_zoom * star.parallax);
    const double streak = std::min(length(vel) * star.parallax * scale * kExposure, kLongestStreak);
    const Rect area = frame.canvas.bounds().grown(streak + star.radius);
    const Colour colour = faded(star.colour, mix(1, 0.7, clamp01(streak / 30)));
    const Vec2 place = middle + (star.place * kStarTile - camera * star.parallax) * scale;
    for_each_copy(place, kStarTile * scale, area, [&](Vec2 at) {
      if (!area.contains(at)) return;
      frame.canvas.stamp({&frame.sprites.glow, Blend::kAdd}, at, along * (star.radius + streak),
                         left_of(along) * star.radius, colour);
    });
  }
}

}  // namespace towline
