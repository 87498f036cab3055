#include "platform/svg/svg_outline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <numbers>

#include "platform/svg/svg_values.hpp"

namespace towline::svg {
namespace {

struct PathWriter {
  Outline outline;
  Vec2 at;
  Vec2 start;

  void write(char command, Vec2 point) {
    fmt::format_to(std::back_inserter(outline.data), "{}{:.8g} {:.8g}", command, point.x, point.y);
  }

  void move(Vec2 to) { write('M', at = start = to); }

  void line(Vec2 to) {
    outline.bounds.add(at);
    outline.bounds.add(to);
    write('L', at = to);
  }

  void curve(Vec2 first, Vec2 second, Vec2 to) {
    constexpr int kSamples = 32;
    for (int sample = 0; sample <= kSamples; ++sample) {
      const double t = static_cast<double>(sample) / kSamples;
      const double s = 1 - t;
      outline.bounds.add(at * (s * s * s) + first * (3 * s * s * t) + second * (3 * s * t * t) + to * (t * t * t));
    }
    write('C', first);
    write(' ', second);
    write(' ', at = to);
  }

  /// The arc is found in the space where its ellipse is the unit circle.
  void arc(Vec2 radii, double degrees, bool large, bool clockwise, Vec2 to) {
    Matrix ellipse = Matrix::turn(degrees) * Matrix::scale(std::abs(radii.x), std::abs(radii.y));
    if (!ellipse.is_invertible()) return line(to);
    Vec2 half = ellipse.inverse()((to - at) * 0.5);
    const double reach = std::hypot(half.x, half.y);
    if (!std::isnormal(reach)) return;
    // An ellipse that is too small to span the chord grows until it does.
    const double growth = std::max(1.0, reach);
    half = half * (1 / growth);
    const double sine = reach / growth;
    const Vec2 centre = Vec2{-half.y, half.x} * (std::sqrt(1 - sine * sine) / sine * (large == clockwise ? -1 : 1));
    ellipse = Matrix::shift((at.x + to.x) / 2, (at.y + to.y) / 2) * ellipse * Matrix::scale(growth, growth) *
              Matrix::shift(centre.x, centre.y);
    const double sweep = 2 * (large ? std::numbers::pi - std::asin(sine) : std::asin(sine));
    const int pieces = std::max(1, static_cast<int>(std::ceil(sweep / 1.58)));
    const double step = (clockwise ? sweep : -sweep) / pieces;
    const double handle = 4 * std::tan(step / 4) / 3;
    const double first = std::atan2(-half.y - centre.y, -half.x - centre.x);
    const auto beside = [&](int piece, double along) {
      const double angle = first + piece * step;
      return ellipse({std::cos(angle) - along * std::sin(angle), std::sin(angle) + along * std::cos(angle)});
    };
    for (int piece = 1; piece <= pieces; ++piece) {
      curve(beside(piece - 1, handle), beside(piece, -handle), piece == pieces ? to : beside(piece, 0));
    }
  }

  void close() {
    outline.data += 'Z';
    at = start;
  }

  void rounded(const Box& box, Vec2 radii) {
    if (!box.has_area()) return;
    radii = {std::min(radii.x, box.width() / 2), std::min(radii.y, box.height() / 2)};
    if (radii.x <= 0 || radii.y <= 0) radii = {};
    const auto corner = [&](Vec2 from, Vec2 to) {
      if (std::abs(from.x - at.x) + std::abs(from.y - at.y) > 1e-9) line(from);
      if (radii.x > 0) arc(radii, 0, false, true, to);
    };
    move({box.left + radii.x, box.top});
    corner({box.right - radii.x, box.top}, {box.right, box.top + radii.y});
    corner({box.right, box.bottom - radii.y}, {box.right - radii.x, box.bottom});
    corner({box.left + radii.x, box.bottom}, {box.left, box.bottom - radii.y});
    corner({box.left, box.top + radii.y}, start);
    close();
  }
};

using PathArguments = std::array<double, 7>;

std::optional<PathArguments> take_arguments(char command, std::string_view& data) {
  constexpr std::string_view kCommands = "ZHVMLTSQCA";
  constexpr std::array<std::size_t, 10> kCounts{0, 1, 1, 2, 2, 2, 4, 4, 6, 7};
  const std::size_t kind = kCommands.find(command);
  if (kind == std::string_view::npos) return std::nullopt;
  PathArguments arguments{};
  for (std::size_t index = 0; index < kCounts[kind]; ++index) {
    skip_separators(data);
    // An arc's flags are single digits, which need nothing between them.
    const bool is_flag = command == 'A' && (index == 3 || index == 4);
    std::string_view flag = data.substr(0, 1);
    if (is_flag) data.remove_prefix(flag.size());
    const std::optional<double> number = take_number(is_flag ? flag : data);
    if (!number) return std::nullopt;
    arguments[index] = *number;
  }
  return arguments;
}

/// Returns the segment's last control point. `smooth` is the control point that S and T leave out.
Vec2 add_segment(PathWriter& path, char command, const PathArguments& v, Vec2 origin, Vec2 smooth) {
  const auto point = [&](std::size_t index) { return origin + Vec2{v[index], v[index + 1]}; };
  const auto quadratic = [&](Vec2 control, Vec2 to) {
    path.curve(path.at + (control - path.at) * (2.0 / 3), to + (control - to) * (2.0 / 3), to);
    return control;
  };
  switch (command) {
    case 'M':
      path.move(point(0));
      break;
    case 'L':
      path.line(point(0));
      break;
    case 'H':
      path.line({origin.x + v[0], path.at.y});
      break;
    case 'V':
      path.line({path.at.x, origin.y + v[0]});
      break;
    case 'A':
      path.arc({v[0], v[1]}, v[2], v[3] != 0, v[4] != 0, point(5));
      break;
    case 'C':
      path.curve(point(0), point(2), point(4));
      return point(2);
    case 'S':
      path.curve(smooth, point(0), point(2));
      return point(0);
    case 'Q':
      return quadratic(point(0), point(2));
    case 'T':
      return quadratic(smooth, point(0));
    default:
      path.close();
  }
  return path.at;
}

/// A path is drawn as far as its first mistake, as the standard asks.
void add_path(PathWriter& path, std::string_view data, char command) {
  bool relative = false;
  char previous = 0;
  Vec2 control;
  for (skip_separators(data); !data.empty(); skip_separators(data)) {
    if (data.front() >= 'A') {
      relative = data.front() >= 'a';
      command = static_cast<char>(data.front() - (relative ? 'a' - 'A' : 0));
      data.remove_prefix(1);
    } else if (command == 'Z') {
      return;
    }
    const std::optional<PathArguments> arguments = take_arguments(command, data);
    if (!arguments || (previous == 0 && command != 'M')) return;
    const bool mirrors = previous == command || previous == (command == 'S' ? 'C' : 'Q');
    control = add_segment(path, command, *arguments, relative ? path.at : Vec2{},
                          mirrors ? path.at * 2.0 - control : path.at);
    previous = command;
    if (command == 'M') command = 'L';
  }
}

}  // namespace

Outline outline_of(pugi::xml_node shape, Vec2 viewport) {
  const std::string_view name = shape.name();
  const auto pair = [&](const char* x, const char* y) {
    return Vec2{length_of(shape.attribute(x).value(), viewport.x), length_of(shape.attribute(y).value(), viewport.y)};
  };
  PathWriter path;
  if (name == "path") {
    add_path(path, shape.attribute("d").value(), 0);
  } else if (name == "polygon" || name == "polyline") {
    add_path(path, shape.attribute("points").value(), 'M');
    if (name == "polygon" && !path.outline.data.empty()) path.close();
  } else if (name == "line") {
    path.move(pair("x1", "y1"));
    path.line(pair("x2", "y2"));
  } else if (name == "rect") {
    const Vec2 corner = pair("x", "y");
    const Vec2 size = pair("width", "height");
    path.rounded(Box::sized(corner.x, corner.y, size.x, size.y),
                 pair(shape.attribute("rx") ? "rx" : "ry", shape.attribute("ry") ? "ry" : "rx"));
  } else if (name == "circle" || name == "ellipse") {
    const double radius = length_of(shape.attribute("r").value(), diagonal_of(viewport));
    const Vec2 radii = name == "circle" ? Vec2{radius, radius} : pair("rx", "ry");
    const Vec2 corner = pair("cx", "cy") - radii;
    path.rounded(Box::sized(corner.x, corner.y, 2 * radii.x, 2 * radii.y), radii);
  }
  return std::move(path.outline);
}

Outline outline_of(const Box& box) {
  PathWriter path;
  path.rounded(box, {});
  return std::move(path.outline);
}

}  // namespace towline::svg
