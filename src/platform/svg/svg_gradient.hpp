// Rewrites a gradient in the one form that SDL's reader draws correctly.
#pragma once

#include <string>

#include "platform/svg/svg_document.hpp"
#include "platform/svg/svg_shape.hpp"

namespace towline::svg {

/// A gradient called `id` that stands alone, in user space, for a shape with these `bounds`. The reader ignores the
/// opacity of a fill or stroke that is a gradient, so it goes into the stops. The result is empty if nothing is
/// painted.
std::string gradient_markup(const Document& document, pugi::xml_node gradient, std::string_view id, const Box& bounds,
                            const Context& context, double opacity);

}  // namespace towline::svg
