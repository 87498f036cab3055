#pragma once

#include <string_view>

#include "content/schema/silhouette.hpp"
#include "core/sprite_layout.hpp"

namespace towline {

/// The solid part of an image, within the circle that fits its longer side.
/// Throws a `Fault` if the image is damaged, blank, too large or too slow to draw.
Silhouette trace_silhouette(std::string_view bytes, const SpriteLayout& layout = {});

/// Tracing is done in a copy of this process, which this makes now. A copy made while other threads are at work might
/// inherit a lock that one of them holds.
void prepare_tracing();

}  // namespace towline
