// Draws an SVG that SDL's reader cannot be given whole. The reader still draws every shape, but this code follows the
// references and makes the layers.
#pragma once

#include "platform/pixels/image.hpp"
#include "platform/svg/svg_document.hpp"

namespace towline::svg {

/// The picture, with its longer side `size` pixels. Throws a `Fault` that names any limit that it passes.
Image draw_document(const Document& document, int size);

}  // namespace towline::svg
