#include "platform/drawing/canvas.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <algorithm>
#include <climits>

#include "core/diagnostics.hpp"
#include "core/maths.hpp"

namespace towline {
namespace {

constexpr Vec2 kSmallestSize{1280, 720};

/// The order of the screen's own pixels, which a software renderer draws fastest.
constexpr Uint32 kTextureFormat = SDL_PIXELFORMAT_BGRA32;

/// A line that reaches no more than this many pixels from its middle, fringe and all, is drawn from a texture. That
/// takes a third of the triangles, which are most of what a line costs with no GPU.
constexpr double kWidestProfile = 5;
constexpr int kProfileRows = 17;

Image paint_profiles() {
  constexpr int kColumns = 64;
  Image image(kColumns, kProfileRows);
  for (int y = 0; y < kProfileRows; ++y) {
    const double reach = mix(1, kWidestProfile, y / (kProfileRows - 1.0));
    for (int x = 0; x < kColumns; ++x)
      image.at(x, y) = to_pixel(faded({}, reach * (1 - std::abs((2.0 * x + 1) / kColumns - 1))));
  }
  return image;
}

/// The pixels are reordered a few rows at a time, so that a large picture is never in memory twice.
void send(SDL_Texture* texture, int x, int y, const Image& image) {
  constexpr int kRowsAtOnce = 64;
  std::vector<Pixel> rows;
  for (int top = 0; top < image.height; top += kRowsAtOnce) {
    const SDL_Rect area{x, y + top, image.width, std::min(kRowsAtOnce, image.height - top)};
    const auto first = image.pixels.begin() + std::ptrdiff_t{top} * area.w;
    rows.assign(first, first + std::ptrdiff_t{area.h} * area.w);
    for (Pixel& pixel : rows) std::swap(pixel[0], pixel[2]);
    SDL_UpdateTexture(texture, &area, rows.data(), area.w * 4);
  }
}

SDL_BlendMode to_sdl(Blend blend) {
  if (blend == Blend::kOpaque) return SDL_BLENDMODE_NONE;
  return blend == Blend::kAdd ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND;
}

/// From a point of a path to the left edge of a line of width 2, mitred so that the width holds round a corner.
Vec2 mitre(std::span<const Vertex> points, std::size_t i) {
  const bool closed = points.size() > 2 && points.front().pos == points.back().pos;
  const std::size_t last = points.size() - 1;
  const Vec2 before = points[i > 0 ? i - 1 : (closed ? last - 1 : 0)].pos;
  const Vec2 after = points[i < last ? i + 1 : (closed ? 1 : last)].pos;
  const Vec2 out = unit(after - points[i].pos, unit(points[i].pos - before));
  const Vec2 along = unit(unit(points[i].pos - before, out) + out, out);
  return left_of(along) / std::max(dot(along, out), 0.4);
}

int largest_texture_of(SDL_Renderer* renderer) {
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(renderer, &info);
  const int largest = std::min(info.max_texture_width, info.max_texture_height);
  // A renderer with no limit gives 0.
  return largest > 0 ? largest : INT_MAX;
}

}  // namespace

Canvas::Canvas(SDL_Renderer* renderer)
    : largest_texture(largest_texture_of(renderer)), renderer_(renderer), profiles_(upload(paint_profiles())) {}

Pixel Canvas::pack(Colour colour) const {
  colour.a *= opacity;
  for (const auto& [from, to] : swaps) {
    if (colour.r == from.r && colour.g == from.g && colour.b == from.b) return to_pixel(faded(to, colour.a));
  }
  return to_pixel(colour);
}

void Canvas::begin(double wanted_scale) {
  int width = 0;
  int height = 0;
  SDL_GetRendererOutputSize(renderer_, &width, &height);
  const Vec2 pixels{std::max(width, 1) * 1.0, std::max(height, 1) * 1.0};
  scale_ = std::min({pixels.x / kSmallestSize.x, pixels.y / kSmallestSize.y, wanted_scale});
  size_ = pixels / scale_;
  SDL_SetRenderDrawColor(renderer_, 0, 0, 0, 255);
  SDL_RenderClear(renderer_);
}

void Canvas::flush() {
  if (indices_.empty()) return;
  if (texture_) SDL_SetTextureBlendMode(texture_.get(), to_sdl(blend_));
  SDL_SetRenderDrawBlendMode(renderer_, to_sdl(blend_));
  const Packed& first = vertices_.front();
  SDL_RenderGeometryRaw(renderer_, texture_.get(), first.pos.data(), sizeof(Packed),
                        reinterpret_cast<const SDL_Color*>(first.colour.data()), sizeof(Packed), first.uv.data(),
                        sizeof(Packed), static_cast<int>(vertices_.size()), indices_.data(),
                        static_cast<int>(indices_.size()), sizeof(int));
  vertices_.clear();
  indices_.clear();
}

Texture Canvas::upload(const Image& image) const {
  // Whoever draws a texture goes by the size that it was given, and places within it are shares of that.
  if (std::max(image.width, image.height) > largest_texture)
    return {upload(shrunk(image, largest_texture)).handle, image.width, image.height};
  SDL_Texture* made = SDL_CreateTexture(renderer_, kTextureFormat, SDL_TEXTUREACCESS_STATIC, image.width, image.height);
  if (made == nullptr) throw Fault(fmt::format("cannot make a texture: {}", SDL_GetError()));
  send(made, 0, 0, image);
  return {{made, SDL_DestroyTexture}, image.width, image.height};
}

void Canvas::update(const Texture& texture, int x, int y, const Image& patch) {
  flush();
  send(texture.handle.get(), x, y, patch);
}

void Canvas::quad(const Paint& paint, const std::array<Vertex, 4>& corners) {
  const auto all = [&](auto is_beyond) { return std::ranges::all_of(corners, is_beyond, &Vertex::pos); };
  if (all([](Vec2 at) { return at.x < 0; }) || all([](Vec2 at) { return at.y < 0; }) ||
      all([&](Vec2 at) { return at.x > size_.x; }) || all([&](Vec2 at) { return at.y > size_.y; }))
    return;
  const SDL_Texture* wanted = paint.texture != nullptr ? paint.texture->handle.get() : nullptr;
  if (wanted != texture_.get() || paint.blend != blend_) {
    flush();
    texture_ = paint.texture != nullptr ? paint.texture->handle : nullptr;
    blend_ = paint.blend;
  }
  const auto first = static_cast<int>(vertices_.size());
  for (const Vertex& corner : corners) {
    vertices_.push_back({{static_cast<float>(corner.pos.x * scale_), static_cast<float>(corner.pos.y * scale_)},
                         pack(corner.colour),
                         {static_cast<float>(corner.uv.x), static_cast<float>(corner.uv.y)}});
  }
  indices_.insert(indices_.end(), {first, first + 1, first + 2});
  if (corners[3].pos != corners[2].pos) indices_.insert(indices_.end(), {first, first + 2, first + 3});
}

void Canvas::triangle(const std::array<Vec2, 3>& corners, Colour colour) {
  quad({}, {{{corners[0], colour}, {corners[1], colour}, {corners[2], colour}, {corners[2], colour}}});
}

void Canvas::stamp(const Paint& paint, Vec2 centre, Vec2 right, Vec2 down, Colour tint) {
  quad(paint, {{{centre - right - down, tint, {0, 0}},
                {centre + right - down, tint, {1, 0}},
                {centre + right + down, tint, {1, 1}},
                {centre - right + down, tint, {0, 1}}}});
}

void Canvas::fill(const Rect& rect, Colour colour) {
  stamp({}, rect.centre(), {rect.size.x / 2, 0}, {0, rect.size.y / 2}, colour);
}

void Canvas::fill(std::span<const Vec2> outline, Colour colour) {
  for (std::size_t i = 1; i + 1 < outline.size(); i += 2) {
    const Vec2 fourth = outline[std::min(i + 2, outline.size() - 1)];
    quad({}, {{{outline[0], colour}, {outline[i], colour}, {outline[i + 1], colour}, {fourth, colour}}});
  }
  loop(outline, 1 / scale_, colour);
}

void Canvas::line(Vec2 from, Vec2 to, double width, Colour colour, Blend blend) {
  path(std::array<Vertex, 2>{{{from, colour}, {to, colour}}}, width, blend);
}

void Canvas::path(std::span<const Vertex> points, double width, Blend blend) {
  if (points.size() < 2) return;
  // A solid core, with a fringe on each side that fades out over one pixel. A line thinner than that is fainter
  // instead.
  const double pixel = 1 / scale_;
  const double core = std::max(width - pixel, 0.0) / 2;
  const double strength = std::min(width / pixel, 1.0);
  const std::array<double, 4> offsets{-core - pixel, -core, core, core + pixel};
  const auto edge = [&](const Vertex& point, Vec2 side, std::size_t strip) -> Vertex {
    return {point.pos + side * offsets[strip], faded(point.colour, strip == 0 || strip == 3 ? 0 : strength)};
  };
  const double reach = core * scale_ + 1;
  const bool is_thin = reach <= kWidestProfile;
  const double row = (0.5 + (reach - 1) / (kWidestProfile - 1) * (kProfileRows - 1)) / kProfileRows;
  const auto rim = [&](const Vertex& point, Vec2 side, double across) -> Vertex {
    return {point.pos + side * (core + pixel), faded(point.colour, strength), {across, row}};
  };
  Vec2 side = mitre(points, 0);
  for (std::size_t i = 1; i < points.size(); ++i) {
    const Vec2 next_side = mitre(points, i);
    if (is_thin) {
      quad({&profiles_, blend}, {rim(points[i - 1], -side, 0), rim(points[i], -next_side, 0),
                                 rim(points[i], next_side, 1), rim(points[i - 1], side, 1)});
    }
    for (std::size_t strip = 0; strip < 3 && !is_thin; ++strip) {
      quad({nullptr, blend}, {edge(points[i - 1], side, strip), edge(points[i], next_side, strip),
                              edge(points[i], next_side, strip + 1), edge(points[i - 1], side, strip + 1)});
    }
    side = next_side;
  }
}

void Canvas::loop(std::span<const Vec2> outline, double width, Colour colour) {
  std::vector<Vertex> points;
  for (const Vec2 corner : outline) points.push_back({corner, colour});
  if (!outline.empty()) points.push_back({outline[0], colour});
  path(points, width);
}

void Canvas::arc(Vec2 centre, double radius, double from, double to, double width, Colour colour) {
  const int parts = std::clamp(static_cast<int>(std::abs(to - from) * std::sqrt(radius * scale_)), 3, 200);
  std::vector<Vertex> points;
  for (int i = 0; i <= parts; ++i)
    points.push_back({centre + direction(mix(from, to, 1.0 * i / parts)) * radius, colour});
  path(points, width);
}

}  // namespace towline
