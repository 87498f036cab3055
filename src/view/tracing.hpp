#pragma once

#include <string_view>

#include "content/silhouette.hpp"

namespace towline {

/// The solid part of an SVG or PNG, within the circle that fits its longer side.
/// Throws a `Fault` if the image is damaged, blank, too large or too slow to draw.
Silhouette trace_silhouette(std::string_view bytes);

}  // namespace towline
