// Turns each of SVG's shapes into a path of lines and cubic curves, and measures it.
#pragma once

#include <pugixml.hpp>
#include <string>

#include "platform/svg/svg_geometry.hpp"

namespace towline::svg {

struct Outline {
  /// Path data in its simplest form, because SDL's reader misreads some of the compact ones.
  std::string data;
  Box bounds;
};

/// The outline is empty if `shape` is any other kind of element.
Outline outline_of(pugi::xml_node shape, Vec2 viewport);

Outline outline_of(const Box& box);

}  // namespace towline::svg
