#pragma once

#include "content/catalog.hpp"

namespace towline {

class Mods;

/// Reports each image that a definition uses and that is damaged, too large or blank.
void check_art(const Catalog& catalog, const Mods& mods, Diagnostics& faults);

}  // namespace towline
