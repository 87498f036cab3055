#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/sprite_layout.hpp"
#include "platform/pixels/image.hpp"

// Turns an image file of any format into pixels.
namespace towline {

/// An SVG, PNG, JPEG or WebP, with its longer side `size` pixels. Only an SVG is ever enlarged. Any thread may call
/// this. Throws a `Fault` with the cause.
Image decode_image(std::string_view bytes, int size, const SpriteLayout& layout = {});

/// Phrases for what an SVG has that `decode_image` leaves out, such as "<text>" or "a filter", each given once. There
/// are none for other formats. It does not throw a `Fault`.
std::vector<std::string> undrawable_parts(std::string_view bytes);

}  // namespace towline
