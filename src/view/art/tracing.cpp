#include "view/art/tracing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <map>
#include <mutex>

#include "content/shapes/contour.hpp"
#include "core/diagnostics.hpp"
#include "core/hash.hpp"
#include "core/strings.hpp"
#include "files/disk.hpp"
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

using Silhouettes = std::map<std::pair<std::uint64_t, SpriteLayout>, Silhouette>;

/// This takes eight bytes at a time, since every image is hashed at every launch.
std::uint64_t hash_of_image(std::string_view bytes) {
  Hasher hasher;
  hasher.add(bytes.size());
  while (!bytes.empty()) {
    std::array<char, sizeof(std::uint64_t)> word{};
    bytes.remove_prefix(bytes.copy(word.data(), word.size()));
    hasher.add(std::bit_cast<std::uint64_t>(word));
  }
  return hasher.digest();
}

/// A corner lies where lines of the grid cross, so it is listed by their numbers.
constexpr double kHalfGrid = Silhouette::kCells / 2.0;

/// A line is numbers in hexadecimal: the hash, the four of the layout, the rows, and two for each corner. One that
/// cannot be read is skipped, and its image is then traced like any other.
void read_silhouette(std::string_view line, Silhouettes& shapes) {
  std::vector<std::uint64_t> numbers;
  for (const char* at = line.data(); at < line.data() + line.size(); ++at) {
    const auto [end, error] = std::from_chars(at, line.data() + line.size(), numbers.emplace_back(), 16);
    if (error != std::errc{}) return;
    at = end;
  }
  constexpr std::size_t kFirstRow = 5;
  constexpr std::size_t kFirstCorner = kFirstRow + Silhouette::kCells;
  if (numbers.size() < kFirstCorner || numbers.size() > kFirstCorner + 2 * Silhouette::kMaxCorners) return;
  Silhouette shape;
  std::copy_n(numbers.begin() + kFirstRow, shape.rows.size(), shape.rows.begin());
  for (std::size_t i = kFirstCorner; i + 1 < numbers.size(); i += 2)
    shape.corners.at(shape.corner_count++) =
        Vec2{static_cast<double>(numbers[i]), static_cast<double>(numbers[i + 1])} / kHalfGrid - Vec2{1, 1};
  const auto small = [&](std::size_t i) { return static_cast<int>(numbers[i]); };
  shapes.try_emplace({numbers[0], {static_cast<Facing>(small(1)), small(2), small(3), small(4)}}, shape);
}

/// An edit changes one image at most, so the rest are remembered by their hashes.
struct Traced {
  Traced() {
    const std::filesystem::path file = resource_folder() / "dat" / "silhouettes.txt";
    const std::string text = std::filesystem::exists(file) ? read_file(file) : "";
    for (std::string_view lines = text; !lines.empty();) read_silhouette(take_line(lines), shapes);
  }

  std::mutex mutex;
  Silhouettes shapes;
};

Traced& traced() {
  static Traced known;
  return known;
}

}  // namespace

Silhouette trace_silhouette(std::string_view bytes, const SpriteLayout& layout) {
  const std::pair key(hash_of_image(bytes), layout);
  const std::lock_guard lock(traced().mutex);
  auto& shapes = traced().shapes;
  const auto found = shapes.find(key);
  return found != shapes.end() ? found->second : shapes.emplace(key, trace_apart(bytes, layout)).first->second;
}

std::string list_silhouettes() {
  const std::lock_guard lock(traced().mutex);
  std::string lines;
  for (const auto& [key, shape] : traced().shapes) {
    const auto& [hash, layout] = key;
    lines += fmt::format("{:016x} {:x} {:x} {:x} {:x}", hash, static_cast<int>(layout.faces), layout.columns,
                         layout.rows, layout.frame);
    for (const std::uint64_t row : shape.rows) lines += fmt::format(" {:x}", row);
    for (const Vec2 corner : std::span(shape.corners).first(shape.corner_count))
      lines +=
          fmt::format(" {:x} {:x}", std::lround((corner.x + 1) * kHalfGrid), std::lround((corner.y + 1) * kHalfGrid));
    lines += '\n';
  }
  return lines;
}

void forget_silhouettes() {
  const std::lock_guard lock(traced().mutex);
  traced().shapes.clear();
}

void prepare_tracing() { quarantine().start(); }

void serve_tracing_if_asked(std::span<const std::string> arguments) {
  if (arguments.size() == 1 && arguments[0] == kWorkerArgument) quarantine().serve();
}

}  // namespace towline
