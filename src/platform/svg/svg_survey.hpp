// Finds out which of SVG's features a document uses.
#pragma once

#include <string>
#include <vector>

#include "platform/svg/svg_document.hpp"

namespace towline::svg {

/// Whether the document is only shapes, groups and gradients that come before their use. SDL's reader is given such a
/// file untouched, because hulls are traced from its pixels and replays depend on them.
bool is_plain(const Document& document);

/// A phrase for each kind of thing that is left out when the document is drawn.
std::vector<std::string> parts_left_out(const Document& document);

}  // namespace towline::svg
