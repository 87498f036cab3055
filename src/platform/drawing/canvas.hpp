#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "platform/pixels/image.hpp"

struct SDL_Renderer;
struct SDL_Texture;

namespace towline {

struct Texture {
  std::shared_ptr<SDL_Texture> handle;
  int width = 0;
  int height = 0;
};

enum class Blend : std::uint8_t { kAlpha, kAdd, kOpaque };

/// What to fill triangles with. No texture means plain colour.
struct Paint {
  const Texture* texture = nullptr;
  Blend blend = Blend::kAlpha;
};

struct Vertex {
  Vec2 pos;
  Colour colour;
  Vec2 uv = {};
};

struct Rect {
  Vec2 corner;  ///< Top left.
  Vec2 size;

  [[nodiscard]] Vec2 centre() const { return corner + size / 2; }
  [[nodiscard]] Vec2 far_corner() const { return corner + size; }
  [[nodiscard]] Rect grown(double margin) const {
    return {corner - Vec2{margin, margin}, size + Vec2{margin, margin} * 2};
  }
  [[nodiscard]] bool overlaps(const Rect& other) const {
    return corner.x < other.far_corner().x && other.corner.x < far_corner().x && corner.y < other.far_corner().y &&
           other.corner.y < far_corner().y;
  }

  // Each of these cuts a strip off one side, with a gap after it, and returns the strip.
  Rect cut_top(double height, double gap = 0) {
    const Rect strip{corner, {size.x, height}};
    corner.y += height + gap;
    size.y -= height + gap;
    return strip;
  }
  Rect cut_left(double width, double gap = 0) {
    const Rect strip{corner, {width, size.y}};
    corner.x += width + gap;
    size.x -= width + gap;
    return strip;
  }
  Rect cut_bottom(double height, double gap = 0) {
    size.y -= height + gap;
    return {{corner.x, corner.y + size.y + gap}, {size.x, height}};
  }
  Rect cut_right(double width, double gap = 0) {
    size.x -= width + gap;
    return {{corner.x + size.x + gap, corner.y}, {width, size.y}};
  }

  [[nodiscard]] bool contains(Vec2 p) const {
    return p.x >= corner.x && p.y >= corner.y && p.x < corner.x + size.x && p.y < corner.y + size.y;
  }
};

/// Draws triangles in batches. Positions are in points, with y down. The window is always at least 1280 by 720 points,
/// so a layout that fits that fits everywhere.
class Canvas {
 public:
  explicit Canvas(SDL_Renderer* renderer);

  /// Takes the window's current size and clears it. There are `wanted_scale` pixels to the point, or as many as leave
  /// room for the layouts.
  void begin(double wanted_scale = HUGE_VAL);

  /// Whatever is drawn in the first colour of a pair comes out in the second.
  std::vector<std::pair<Colour, Colour>> swaps;

  /// Everything that is drawn is faded by this.
  double opacity = 1;

  /// The GPU takes no texture with a longer side than this, in pixels. `upload` shrinks a larger image to fit.
  int largest_texture;

  /// Sends what has been drawn so far to the renderer.
  void flush();

  [[nodiscard]] Vec2 size() const { return size_; }
  [[nodiscard]] Rect bounds() const { return {{}, size_}; }
  [[nodiscard]] double pixels_per_point() const { return scale_; }

  [[nodiscard]] Texture upload(const Image& image) const;
  void update(const Texture& texture, int x, int y, const Image& patch);

  /// Corners go round the edge in order.
  void quad(const Paint& paint, const std::array<Vertex, 4>& corners);

  /// The whole texture about `centre`. `right` and `down` reach from there to the middles of two of its edges.
  void stamp(const Paint& paint, Vec2 centre, Vec2 right, Vec2 down, Colour tint = {});

  void fill(const Rect& rect, Colour colour);

  /// Its edges are not smoothed.
  void triangle(const std::array<Vec2, 3>& corners, Colour colour);

  /// A convex shape with smooth edges.
  void fill(std::span<const Vec2> outline, Colour colour);

  // Lines have smooth edges.
  void line(Vec2 from, Vec2 to, double width, Colour colour, Blend blend = Blend::kAlpha);
  void path(std::span<const Vertex> points, double width, Blend blend = Blend::kAlpha);
  void loop(std::span<const Vec2> outline, double width, Colour colour);

  /// Angles are in radians, clockwise on the screen from the right.
  void arc(Vec2 centre, double radius, double from, double to, double width, Colour colour);

 private:
  /// The vertex is laid out as `SDL_RenderGeometryRaw` reads it.
  struct Packed {
    std::array<float, 2> pos;
    Pixel colour;
    std::array<float, 2> uv;
  };

  [[nodiscard]] Pixel pack(Colour colour) const;

  SDL_Renderer* renderer_;
  Texture profiles_;  ///< Each row is the opacity across a thin line, from the thinnest at the top.
  Vec2 size_;
  double scale_ = 1;
  std::shared_ptr<SDL_Texture> texture_;
  Blend blend_ = Blend::kAlpha;
  std::vector<Packed> vertices_;
  std::vector<int> indices_;
};

}  // namespace towline
