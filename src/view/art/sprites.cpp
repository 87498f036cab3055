#include "view/art/sprites.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "content/defs/system_def.hpp"
#include "core/hash.hpp"
#include "core/log.hpp"
#include "core/maths.hpp"
#include "files/mods.hpp"
#include "platform/drawing/decoding.hpp"
#include "view/art/generated_hull.hpp"
#include "view/art/piece_art.hpp"
#include "view/art/rock_art.hpp"
#include "view/art/surface_art.hpp"
#include "view/art/tracing.hpp"

namespace towline {
namespace {

constexpr int kSmallestSprite = 8;
constexpr int kLargestSprite = 1600;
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

}  // namespace

Sprites::Sprites(Canvas& canvas, const Mods& mods)
    : glow(canvas.upload(paint(96, 96, glow_at))),
      flame(canvas.upload(paint(128, 48, flame_at))),
      rope(canvas.upload(paint(16, 12, rope_at))),
      canvas_(canvas),
      mods_(&mods) {}

void Sprites::use(const Mods& mods) {
  mods_ = &mods;
  textures_.clear();
  pictures_.clear();
}

void Sprites::begin_frame() {
  constexpr std::uint64_t kFramesKept = 600;
  if (++frame_ % kFramesKept != 0) return;
  std::erase_if(textures_, [&](const auto& entry) {
    const auto found = last_drawn_.find(entry.first.first);
    return found != last_drawn_.end() && found->second + kFramesKept < frame_;
  });
  std::erase_if(last_drawn_, [&](const auto& entry) { return entry.second + kFramesKept < frame_; });
}

const Texture* Sprites::picture(std::string_view folder, const std::string& id, double span) {
  const auto [found, is_new] = pictures_.try_emplace(fmt::format("gfx/{}/{}", folder, id));
  if (is_new) {
    std::string path;
    for (const std::string_view ending : kImageEndings) {
      const std::string other = found->first + std::string(ending);
      if (std::less()(mods_->provider(path), mods_->provider(other))) path = other;
    }
    try {
      // No definition names this picture, so loading has not checked that it can be drawn.
      if (const Mods::File* source = mods_->keep(path)) {
        trace_silhouette(source->bytes);
        found->second = path;
      }
    } catch (const Fault& fault) {
      print_and_log(fault.diagnostic({path}));
    }
  }
  return found->second.empty() ? nullptr : &file(found->second, span);
}

const Texture& Sprites::hull(const ShipDef& ship, double span, std::uint32_t variant) {
  if (!ship.piece && ship.look == HullLook::kSprite) return file(ship.sprite, span, ship.sprite_layout);
  const bool is_rock = ship.look == HullLook::kGeneratedRock;
  const std::uint64_t seed = ship.fingerprint + (is_rock ? variant % kRockShapes : 0);
  const std::string key = fmt::format("{:x}", seed);
  if (ship.table || ship.piece) last_drawn_[key] = frame_;
  if (is_rock) {
    return sized(key, std::min(span, kLargestRock / canvas_.pixels_per_point()),
                 [&](int size) { return paint_rock(ship.outlines[0], seed, ship.colour, size); });
  }
  return sized(key, span, [&](int size) {
    const ShipDef& whole = ship.whole();
    Image image = whole.sprite.empty() ? decode_image(generated_hull(whole), size)
                                       : read_image(whole.sprite, size, whole.sprite_layout);
    return ship.piece ? torn_from(std::move(image), ship) : image;
  });
}

const Texture& Sprites::surface(const ShipDef& hull, double span) {
  const double largest = kLargestRock / canvas_.pixels_per_point();
  if (hull.kind != HullKind::kRock) return sized("plating", std::min(span, largest), paint_plating);
  const std::string key = fmt::format("stone {} {} {}", hull.colour.r, hull.colour.g, hull.colour.b);
  last_drawn_[key] = frame_;
  return sized(key, std::min(span, largest), [&](int size) { return paint_stone(hull.colour, size); });
}

const Texture& Sprites::station(const Station& station, double span) {
  if (!station.sprite.empty()) return file(station.sprite, span);
  const Colour colour = station.colour;
  return sized(fmt::format("{} {} {} {}", station.seed, colour.r, colour.g, colour.b), span,
               [&](int size) { return decode_image(generated_station(station), size); });
}

const Texture& Sprites::file(const std::string& path, double span, const SpriteLayout& layout) {
  const std::string key = layout == SpriteLayout{} ? path
                                                   : fmt::format("{} {} {} {} {}", path, static_cast<int>(layout.faces),
                                                                 layout.columns, layout.rows, layout.frame);
  return sized(key, span, [&](int size) { return read_image(path, size, layout); });
}

Image Sprites::read_image(const std::string& path, int size, const SpriteLayout& layout) const {
  try {
    const Mods::File* source = mods_->keep(path);
    if (source == nullptr) throw Fault("the file has gone");
    return decode_image(source->bytes, size, layout);
  } catch (const Fault& fault) {
    // The file was valid when the mod was loaded. The game goes on with a stand-in.
    print_and_log(fault.diagnostic({path}));
    return decode_image(generated_hull({}), size);
  }
}

const Texture& Sprites::sized(const std::string& key, double span, const std::function<Image(int)>& render) {
  // A little larger than it is drawn keeps a turned sprite sharp. More than twice as large would make it shimmer.
  const double wanted = span * canvas_.pixels_per_point() * 1.3;
  int size = kSmallestSprite;
  while (size < wanted && size < kLargestSprite) size = size * 3 / 2;
  Texture& texture = textures_[{key, size}];
  if (!texture.handle) texture = canvas_.upload(render(size));
  return texture;
}

void draw_sprite(Canvas& canvas, const Paint& paint, Vec2 centre, Vec2 facing, double radius, Colour tint) {
  const Texture& texture = *paint.texture;
  const double reach = radius / std::max(texture.width, texture.height);
  canvas.stamp(paint, centre, facing * (reach * texture.width), left_of(facing) * (reach * texture.height), tint);
}

}  // namespace towline
