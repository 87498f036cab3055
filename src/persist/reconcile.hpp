#pragma once

#include "sim/state/world.hpp"

namespace towline {

/// Readies a world that was read from a file to run with the mods that are loaded now. It works out again what is not
/// saved, and sets aside whatever depends on a mod that is not here. With the same mods it changes no state.
void reconcile(World& world, const Catalog& catalog);

}  // namespace towline
