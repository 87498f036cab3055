#include "platform/svg/svg_shape.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "platform/svg/svg_values.hpp"

namespace towline::svg {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view Context::*>, 15> kInherited{{
    {"fill", &Context::fill},
    {"stroke", &Context::stroke},
    {"fill-opacity", &Context::fill_opacity},
    {"stroke-opacity", &Context::stroke_opacity},
    {"fill-rule", &Context::fill_rule},
    {"clip-rule", &Context::clip_rule},
    {"color", &Context::colour},
    {"visibility", &Context::visibility},
    {"paint-order", &Context::paint_order},
    {"stroke-width", &Context::stroke_width},
    {"stroke-linecap", &Context::line_cap},
    {"stroke-linejoin", &Context::line_join},
    {"stroke-miterlimit", &Context::miter_limit},
    {"stroke-dasharray", &Context::dashes},
    {"stroke-dashoffset", &Context::dash_offset},
}};

double stroke_width_of(const Context& context) {
  return length_of(context.stroke_width, diagonal_of(context.viewport), 1);
}

double miter_limit_of(const Context& context) { return std::max(1.0, length_of(context.miter_limit, 1, 4)); }

std::string stroke_attributes(const Context& context) {
  std::string text =
      fmt::format(R"(stroke-width="{:.8g}" stroke-linecap="{}" stroke-linejoin="{}" stroke-miterlimit="{:.8g}")",
                  stroke_width_of(context), is_among(context.line_cap, "round square") ? context.line_cap : "butt",
                  is_among(context.line_join, "round bevel") ? context.line_join : "miter", miter_limit_of(context));
  std::string dashes;
  for (const double dash : numbers_in(context.dashes)) dashes += fmt::format("{:.8g} ", dash);
  if (dashes.empty()) return text;
  return fmt::format(R"({} stroke-dasharray="{}" stroke-dashoffset="{:.8g}")", text, trimmed(dashes),
                     length_of(context.dash_offset, diagonal_of(context.viewport)));
}

}  // namespace

void Context::inherit(pugi::xml_node element) {
  for (const pugi::xml_attribute attribute : element.attributes()) {
    const std::string_view given = attribute.name();
    for (const auto& [name, member] : kInherited) {
      if (name != given) continue;
      const std::string_view value = trimmed(attribute.value());
      if (!value.empty() && value != "inherit") this->*member = value;
    }
  }
}

std::string shape_markup(const Outline& outline, const Context& context, Paint part, std::string_view paint,
                         double opacity) {
  const std::string_view rule = context.clipping ? context.clip_rule : context.fill_rule;
  const std::string style =
      part == Paint::kFill ? fmt::format(R"(fill="{}" fill-rule="{}")", paint, rule == "evenodd" ? rule : "nonzero")
                           : fmt::format(R"(fill="none" stroke="{}" {})", paint, stroke_attributes(context));
  return fmt::format(R"(<path transform="{}" opacity="{:.4f}" {} d="{}"/>)", context.to_pixels.text(), opacity, style,
                     outline.data);
}

Box shape_reach(const Outline& outline, const Context& context, Paint part) {
  const Vec2 stretch = context.to_pixels.stretch();
  const double spike = std::clamp(miter_limit_of(context), 1.5, 100.0);
  const double stroke =
      part == Paint::kFill ? 0 : stroke_width_of(context) * std::max(stretch.x, stretch.y) * spike / 2;
  const Box box = outline.bounds.through(context.to_pixels);
  // The bounds of a curve come from samples, which can fall a little short.
  return box.grown(stroke + 2 + std::max(0.0, box.width() + box.height()) / 500);
}

}  // namespace towline::svg
