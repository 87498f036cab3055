// Resolves an SVG's CSS, so that the code that draws it has only attributes to read.
#pragma once

#include <pugixml.hpp>
#include <vector>

namespace towline::svg {

/// Copies the rules of <style> elements, and then `style` attributes, into plain attributes. Returns false if it
/// skipped a rule whose selector is more than a tag, an id and classes. Throws a `Fault` past its limit of work.
bool apply_styles(const std::vector<pugi::xml_node>& elements);

}  // namespace towline::svg
