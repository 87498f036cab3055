#include "platform/drawing/decoding.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/diagnostics.hpp"
#include "platform/pixels/raster.hpp"
#include "platform/svg/svg_layer.hpp"
#include "platform/svg/svg_painter.hpp"
#include "platform/svg/svg_survey.hpp"

namespace towline {
namespace {

constexpr std::size_t kLargestSvg = std::size_t{1} << 20U;
/// An SVG that is a sheet of frames is drawn no larger than this, in pixels.
constexpr int kLargestSheet = 2048;

Image decode_svg(std::string_view bytes, int size) {
  const bool is_closed = bytes.find("</svg>") != std::string_view::npos;
  if (bytes.size() > kLargestSvg) {
    if (is_closed) throw Fault(fmt::format("the SVG is larger than the limit of {} MiB", kLargestSvg >> 20U));
    throw Fault(
        fmt::format("this is not a PNG, a JPEG, a WebP, or an SVG within the limit of {} MiB", kLargestSvg >> 20U));
  }
  const svg::Document document(bytes);
  if (document.root() && !(is_closed && svg::is_plain(document))) return svg::draw_document(document, size);
  // The reader forgives XML that is not well formed, but it also accepts a truncated file without a word.
  if (!is_closed) throw Fault("this is not a PNG or a whole SVG image, nor a JPEG or a WebP");
  return svg::run_reader(bytes, size);
}

Image frame_of(Image sheet, const SpriteLayout& layout) {
  if (layout.columns * layout.rows == 1) return sheet;
  Image frame(sheet.width / layout.columns, sheet.height / layout.rows);
  if (frame.pixels.empty()) throw Fault("the image has fewer pixels than 'sprite_frame' has columns or rows");
  const int left = (layout.frame - 1) % layout.columns * sheet.width / layout.columns;
  const int top = (layout.frame - 1) / layout.columns * sheet.height / layout.rows;
  for (int y = 0; y < frame.height; ++y) std::copy_n(&sheet.at(left, top + y), frame.width, &frame.at(0, y));
  return frame;
}

Image turned_clockwise(const Image& image) {
  Image turned(image.height, image.width);
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) turned.at(image.height - 1 - y, x) = image.at(x, y);
  }
  return turned;
}

}  // namespace

Image decode_image(std::string_view bytes, int size, const SpriteLayout& layout) {
  const int sheet_size = std::min(size * std::max(layout.columns, layout.rows), std::max(size, kLargestSheet));
  Image image = frame_of(is_raster(bytes) ? decode_raster(bytes) : decode_svg(bytes, sheet_size), layout);
  image = shrunk(std::move(image), size);
  for (int turn = 0; turn < static_cast<int>(layout.faces); ++turn) image = turned_clockwise(image);
  return image;
}

std::vector<std::string> undrawable_parts(std::string_view bytes) {
  if (is_raster(bytes) || bytes.size() > kLargestSvg) return {};
  try {
    const svg::Document document(bytes);
    if (document.root()) return svg::parts_left_out(document);
  } catch (const Fault&) {
    // `decode_image` reports the limit.
    return {};
  }
  if (bytes.find("</svg>") == std::string_view::npos) return {};
  return {"anything but plain shapes, because the XML is not well formed"};
}

}  // namespace towline
