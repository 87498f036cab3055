// Writes one shape for SDL's reader, with everything that it inherits spelled out.
#pragma once

#include <array>
#include <pugixml.hpp>
#include <string>
#include <string_view>

#include "platform/svg/svg_outline.hpp"

namespace towline::svg {

/// What an element inherits from those around it.
struct Context {
  Matrix to_pixels;
  Vec2 viewport;
  /// The product of the opacities since the last layer was begun.
  double opacity = 1;
  int depth = 0;
  /// Inside a <clipPath> only the area of a shape counts, whatever its paint.
  bool clipping = false;
  std::string_view fill = "black";
  std::string_view stroke, fill_opacity, stroke_opacity, fill_rule, clip_rule, colour, visibility, paint_order;
  std::string_view stroke_width, line_cap, line_join, miter_limit, dashes, dash_offset;

  void inherit(pugi::xml_node element);
  [[nodiscard]] bool is_visible() const { return visibility != "hidden" && visibility != "collapse"; }
};

enum class Paint { kFill, kStroke };

/// A <path> with only its fill or only its stroke, in `paint`, which is "#rrggbb" or a gradient's URL.
std::string shape_markup(const Outline& outline, const Context& context, Paint part, std::string_view paint,
                         double opacity);

/// A box around all the pixels that the fill or the stroke can touch.
Box shape_reach(const Outline& outline, const Context& context, Paint part);

}  // namespace towline::svg
