#pragma once

#include <span>
#include <string>
#include <string_view>

#include "content/schema/silhouette.hpp"
#include "core/sprite_layout.hpp"

namespace towline {

/// The solid part of an image, within the circle that fits its longer side.
/// Throws a `Fault` if the image is damaged, blank, too large or too slow to draw.
Silhouette trace_silhouette(std::string_view bytes, const SpriteLayout& layout = {});

/// Tracing is done in another run of this program. This starts it ahead of need, before any thread traces.
void prepare_tracing();

/// Does not return if the program's arguments make it that other run. Every program that traces must call this first.
void serve_tracing_if_asked(std::span<const std::string> arguments);

}  // namespace towline
