#include "view/art/sprites.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/defs/system_def.hpp"
#include "core/hash.hpp"
#include "core/log.hpp"
#include "core/maths.hpp"
#include "files/mods.hpp"
#include "platform/drawing/decoding.hpp"
#include "view/art/generated_hull.hpp"
#include "view/art/noise.hpp"
#include "view/art/piece_art.hpp"
#include "view/art/rock_art.hpp"
#include "view/art/surface_art.hpp"
#include "view/art/tracing.hpp"

namespace towline {
namespace {

constexpr int kSmallestSprite = 8;
constexpr int kLargestSprite = 2048;
constexpr int kLargestRock = 400;
constexpr std::uint32_t kRockShapes = 5;

Colour glow_at(Vec2 p) {
  const double fall = clamp01(1 - length(p));
  return faded({}, square(fall) * mix(0.55, 1.0, square(fall)));
}

Colour flame_at(Vec2 p) {
  const double along = (p.x + 1) / 2;
  const double half_width = mix(0.7, 1.0, smoothstep(0, 0.16, along)) * (1 - square(along) * 0.9);
  const double across = clamp01(1 - square(p.y / half_width));
  return faded({}, square(across) * smoothstep(0, 0.04, along) * (1 - along) * (1 - along * 0.6));
}

Colour rope_at(Vec2 p) {
  const double strand = direction((p.x + p.y * 0.9) * kPi).x;
  return faded(shaded({}, (1 - 0.45 * square(p.y)) * mix(0.62, 1, smoothstep(-1, 0.2, strand))),
               smoothstep(1, 0.5, std::abs(p.y)));
}

Colour puff_at(Vec2 p) {
  const double billow = fractal_noise({p.x * 2.2 + 9, p.y * 2.2 + 9, 0}, 3, 3);
  return faded(shaded({}, 0.82 + 0.25 * billow),
               smoothstep(1, 0.15, length(p) * (1.15 - 0.35 * billow)) * smoothstep(1, 0.8, length(p)));
}

const Texture* texture_of(const Picture* picture) { return picture != nullptr ? &picture->texture : nullptr; }

}  // namespace

Sprites::Sprites(Canvas& canvas, const Mods& mods)
    : cache(canvas),
      glow(canvas.upload(paint(96, 96, glow_at))),
      puff(canvas.upload(paint(64, 64, puff_at))),
      flame(canvas.upload(paint(128, 48, flame_at))),
      rope(canvas.upload(paint(16, 12, rope_at))),
      canvas_(canvas),
      mods_(&mods),
      clear_(canvas.upload(Image(1, 1))) {}

void Sprites::use(const Mods& mods) {
  mods_ = &mods;
  cache.invalidate();
  paths_.clear();
}

const std::string& Sprites::path_of(std::string_view folder, const std::string& id) {
  const auto [found, is_new] = paths_.try_emplace(fmt::format("gfx/{}/{}", folder, id));
  for (const std::string_view ending :
       is_new ? std::span(kImageEndings).subspan(0) : std::span<const std::string_view>{}) {
    const std::string other = found->first + std::string(ending);
    if (std::less()(mods_->provider(found->second), mods_->provider(other))) found->second = other;
  }
  return found->second;
}

bool Sprites::has_picture(std::string_view folder, const std::string& id) { return !path_of(folder, id).empty(); }

const Texture* Sprites::picture(std::string_view folder, const std::string& id, double span) {
  const std::string& path = path_of(folder, id);
  return path.empty() ? nullptr : texture_of(cache.get(path, size_for(span), false, [&] { return painter_of(path); }));
}

const Texture& Sprites::file(const std::string& path, double span) {
  const Picture* painted = cache.get(path, size_for(span), false, [&] { return painter_of(path); });
  return painted != nullptr ? painted->texture : clear_;
}

const Picture* Sprites::hull(const ShipDef& ship, double span, std::uint32_t variant) {
  const bool is_rock = ship.look == HullLook::kGeneratedRock;
  const std::uint64_t seed = ship.fingerprint + (is_rock ? variant % kRockShapes : 0);
  // Hulls that share a sprite share its picture.
  const SpriteLayout& layout = ship.sprite_layout;
  const bool is_plain = !ship.piece && ship.look == HullLook::kSprite && layout == SpriteLayout{};
  const std::string key = is_plain ? "lit " + ship.sprite : fmt::format("{:x}", seed);
  const int wanted = size_for(is_rock ? std::min(span, kLargestRock / canvas_.pixels_per_point()) : span);
  return cache.get(key, wanted, true, [&]() -> Painter {
    if (is_rock)
      return [outline = ship.outlines[0], seed, ore = ship.colour](int size) {
        return paint_rock(outline, seed, ore, size);
      };
    const ShipDef& whole = ship.whole();
    Painter painter = [svg = whole.sprite.empty() ? generated_hull(whole) : ""](int size) {
      return decode_image(svg, size);
    };
    if (!whole.sprite.empty()) painter = painter_of(whole.sprite, whole.sprite_layout);
    if (!ship.piece) return painter;
    return [painter, ship](int size) { return torn_from(painter(size), ship); };
  });
}

const Texture* Sprites::surface(const ShipDef& hull, double span) {
  const int wanted = size_for(std::min(span, kLargestRock / canvas_.pixels_per_point()));
  if (hull.kind != HullKind::kRock)
    return texture_of(cache.get("plating", wanted, false, [] { return paint_plating; }));
  const Colour ore = hull.colour;
  return texture_of(cache.get(fmt::format("stone {:x}", hash_of(ore)), wanted, false,
                              [&] { return [ore](int size) { return paint_stone(ore, size); }; }));
}

const Picture* Sprites::station(const Station& station, double span) {
  if (!station.sprite.empty())
    return cache.get("lit " + station.sprite, size_for(span), true, [&] { return painter_of(station.sprite); });
  return cache.get(fmt::format("station {} {:x}", station.seed, hash_of(station.colour)), size_for(span), true,
                   [&] { return [svg = generated_station(station)](int size) { return decode_image(svg, size); }; });
}

Painter Sprites::painter_of(const std::string& path, const SpriteLayout& layout) const {
  Mods::File source{path};
  try {
    if (const Mods::File* found = mods_->keep(path)) source = *found;
  } catch (const Fault& fault) {
    print_and_log(fault.diagnostic({path}));
  }
  return [source, layout](int size) {
    try {
      // A picture that no definition names has not been checked by loading. Tracing finds one that would never finish.
      trace_silhouette(source.bytes, layout);
      return decode_image(source.bytes, size, layout);
    } catch (const Fault& fault) {
      throw Fault(fault.what(), {source.name});
    }
  };
}

int Sprites::size_for(double span) const {
  // A little larger than it is drawn keeps a turned sprite sharp. More than twice as large would make it shimmer. A
  // large one is soft enough as it is.
  const double pixels = span * canvas_.pixels_per_point();
  int size = kSmallestSprite;
  while (size < pixels * (pixels < kLargestRock ? 1.3 : 1) && size < kLargestSprite) size = size * 3 / 2;
  return std::min(size, kLargestSprite);
}

void draw_cropped(Canvas& canvas, const Texture& picture, const Rect& area, Colour tint) {
  const double scale = std::max(area.size.x / picture.width, area.size.y / picture.height);
  const Vec2 half =
      Vec2{clamp01(area.size.x / (scale * picture.width)), clamp01(area.size.y / (scale * picture.height))} / 2;
  const auto corner = [&](double x, double y) -> Vertex {
    return {area.centre() + Vec2{x * area.size.x, y * area.size.y} / 2, tint, {0.5 + x * half.x, 0.5 + y * half.y}};
  };
  canvas.quad({&picture}, {corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)});
}

void draw_sprite(Canvas& canvas, const Paint& paint, Vec2 centre, Vec2 facing, double radius, Colour tint) {
  const Texture& texture = *paint.texture;
  const double reach = radius / std::max(texture.width, texture.height);
  canvas.stamp(paint, centre, facing * (reach * texture.width), left_of(facing) * (reach * texture.height), tint);
}

}  // namespace towline
