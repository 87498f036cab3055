#include "view/art/tracing.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <mutex>

#include "content/shapes/contour.hpp"
#include "core/diagnostics.hpp"
#include "files/worker.hpp"
#include "platform/drawing/decoding.hpp"

namespace towline {

namespace {

Silhouette trace_here(std::string_view bytes, const SpriteLayout& layout) {
  constexpr int kCells = Silhouette::kCells;
  const Image image = decode_image(bytes, kCells, layout);
  const auto densest = std::ranges::max_element(image.pixels, {}, [](const Pixel& pixel) { return pixel[3]; });
  if (densest == image.pixels.end() || (*densest)[3] == 0) {
    throw Fault("the image is blank (in an SVG, <text>, filters and images in other files are not drawn)");
  }

  Silhouette shape;
  const double half = std::max(image.width, image.height) / 2.0;
  for (int row = 0; row < kCells; ++row) {
    for (int column = 0; column < kCells; ++column) {
      const Vec2 at{(2.0 * column + 1) / kCells - 1, (2.0 * row + 1) / kCells - 1};
      const auto x = static_cast<int>(std::floor(image.width / 2.0 + at.x * half));
      const auto y = static_cast<int>(std::floor(image.height / 2.0 - at.y * half));
      const bool inside = x >= 0 && x < image.width && y >= 0 && y < image.height && length(at) <= 1;
      // Opacity is judged against the densest pixel, so that a ghostly ship can be hit but a faint shadow cannot.
      if (inside && image.at(x, y)[3] * 3 > (*densest)[3])
        shape.rows[static_cast<std::size_t>(row)] |= std::uint64_t{1} << column;
    }
  }
  trace_contour(shape);
  return shape;
}

constexpr const char* kWorkerArgument = "--trace-images";
constexpr char kShapeFollows = 'S';
constexpr char kFaultFollows = 'F';

using PackedLayout = std::array<char, sizeof(SpriteLayout)>;

/// A request is a layout followed by a file.
std::string trace_to_message(std::string_view request) {
  try {
    PackedLayout layout{};
    request.remove_prefix(request.copy(layout.data(), layout.size()));
    const auto shape =
        std::bit_cast<std::array<char, sizeof(Silhouette)>>(trace_here(request, std::bit_cast<SpriteLayout>(layout)));
    return kShapeFollows + std::string(shape.begin(), shape.end());
  } catch (const std::exception& error) {
    return kFaultFollows + std::string(error.what());
  }
}

/// A few bytes of SVG, such as a long line of tiny dashes, can keep the renderer busy for ever.
WorkerProcess& quarantine() {
  static WorkerProcess apart(kWorkerArgument, trace_to_message);
  return apart;
}

Silhouette trace_apart(std::string_view bytes, const SpriteLayout& layout) {
  const auto packed = std::bit_cast<PackedLayout>(layout);
  const std::optional<std::string> reply = quarantine().run(std::string(packed.begin(), packed.end()).append(bytes));
  if (!reply) throw Fault("the image cannot be drawn within the limit of 1 s");
  if (reply->front() == kFaultFollows) throw Fault(reply->substr(1));
  std::array<char, sizeof(Silhouette)> shape{};
  reply->copy(shape.data(), shape.size(), 1);
  return std::bit_cast<Silhouette>(shape);
}

}  // namespace

Silhouette trace_silhouette(std::string_view bytes, const SpriteLayout& layout) {
  // Tracing is most of the time that loading takes, and an edit changes one image at most.
  static std::mutex mutex;
  static std::map<std::tuple<std::size_t, std::size_t, SpriteLayout>, Silhouette> traced;
  const std::tuple key(bytes.size(), std::hash<std::string_view>{}(bytes), layout);
  const std::lock_guard lock(mutex);
  const auto found = traced.find(key);
  return found != traced.end() ? found->second : traced.emplace(key, trace_apart(bytes, layout)).first->second;
}

void prepare_tracing() { quarantine().start(); }

void serve_tracing_if_asked(std::span<const std::string> arguments) {
  if (arguments.size() == 1 && arguments[0] == kWorkerArgument) quarantine().serve();
}

}  // namespace towline
