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

/// Returns a line for each silhouette that is known, with a hash of the image and its layout. The lines of the base
/// game are kept in dat/silhouettes.txt and are known from the start, since tracing them would be half of every launch.
std::string list_silhouettes();

/// Has every image traced afresh.
void forget_silhouettes();

/// Tracing is done in another run of this program. This starts it ahead of need, before any thread traces.
void prepare_tracing();

/// Does not return if the program's arguments make it that other run. Every program that traces must call this first.
void serve_tracing_if_asked(std::span<const std::string> arguments);

}  // namespace towline
