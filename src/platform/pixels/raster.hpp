// Decodes the formats that hold pixels: PNG, JPEG and WebP.
#pragma once

#include <string>
#include <string_view>

#include "platform/pixels/image.hpp"

namespace towline {

/// Readies SDL_image's codecs, once. They would otherwise do it themselves on first use, which is not thread-safe.
void prepare_image_codecs();

bool is_raster(std::string_view bytes);

/// The PNG, JPEG or WebP file in a base64 `data:` URL. The result is empty for any other URL, which is never followed.
std::string embedded_raster(std::string_view url);

/// The image at its own size. Throws a `Fault` with the cause.
Image decode_raster(std::string_view bytes);

}  // namespace towline
