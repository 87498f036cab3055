#include "platform/svg/svg_gradient.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "platform/svg/svg_values.hpp"

namespace towline::svg {
namespace {

/// The reader works in single precision, and reads outside its table of colours if it cannot invert a gradient.
bool suits_reader(const Matrix& m, double least_area = 1e-4) {
  const auto is_modest = [](double part) { return std::abs(part) < 1e7; };
  return std::abs(m.a * m.d - m.b * m.c) > least_area &&
         std::ranges::all_of(std::array{m.a, m.b, m.c, m.d, m.e, m.f}, is_modest);
}

std::string stops_markup(pugi::xml_node gradient, double opacity) {
  std::string markup;
  double offset = 0;
  const auto add = [&](double at, const Pixel& colour, double alpha) {
    markup += fmt::format(R"(<stop offset="{:.5f}" stop-color="#{:02x}{:02x}{:02x}" stop-opacity="{:.4f}"/>)", at,
                          colour[0], colour[1], colour[2], alpha);
  };
  for (const pugi::xml_node stop : gradient.children("stop")) {
    const Pixel colour = colour_of(value_of(stop, "stop-color")).value_or(Pixel{0, 0, 0, 255});
    const double alpha = opacity * fraction_of(value_of(stop, "stop-opacity")) * colour[3] / 255;
    offset = std::max(offset, fraction_of(value_of(stop, "offset"), 0));
    // With a stop at each end, a lone stop or a short ramp needs no special case in the reader.
    if (markup.empty()) add(0, colour, alpha);
    add(offset, colour, alpha);
    if (!stop.next_sibling("stop")) add(1, colour, alpha);
  }
  return markup;
}

}  // namespace

std::string gradient_markup(const Document& document, pugi::xml_node gradient, std::string_view id, const Box& bounds,
                            const Context& context, double opacity) {
  const std::vector<pugi::xml_node> chain = document.chain(gradient);
  const auto owner = std::ranges::find_if(chain, [](pugi::xml_node link) { return !link.child("stop").empty(); });
  Vec2 viewport = context.viewport;
  Matrix matrix = transform_of(value_of(chain, "gradientTransform"));
  if (value_of(chain, "gradientUnits") != "userSpaceOnUse") {
    matrix = bounds.units() * matrix;
    viewport = {1, 1};
  }
  if (owner == chain.end() || !matrix.is_invertible()) return {};
  const auto read = [&](const char* name, double whole, double part) {
    return length_of(value_of(chain, name), whole, whole * part);
  };
  // The geometry goes into the transform, where the reader cannot mistake its units.
  const bool is_linear = gradient.name() == std::string_view("linearGradient");
  if (is_linear) {
    const Vec2 from{read("x1", viewport.x, 0), read("y1", viewport.y, 0)};
    const Vec2 along = Vec2{read("x2", viewport.x, 1), read("y2", viewport.y, 0)} - from;
    matrix = matrix * Matrix{along.x, along.y, -along.y, along.x, from.x, from.y};
  } else {
    const double radius = read("r", diagonal_of(viewport), 0.5);
    matrix = matrix * Matrix{radius, 0, 0, radius, read("cx", viewport.x, 0.5), read("cy", viewport.y, 0.5)};
  }
  // A gradient with no length is its last colour, so its ramp is put far out of sight.
  if (!suits_reader(context.to_pixels * matrix)) matrix = context.to_pixels.inverse() * Matrix::shift(-1e3, 0);
  if (!suits_reader(matrix, 0)) return {};
  return fmt::format(R"(<{0} id="{1}" gradientUnits="userSpaceOnUse" {2} gradientTransform="{3}">{4}</{0}>)",
                     gradient.name(), id, is_linear ? R"(x1="0" y1="0" x2="1" y2="0")" : R"(cx="0" cy="0" r="1")",
                     matrix.text(), stops_markup(*owner, opacity));
}

}  // namespace towline::svg
