#pragma once

#include "core/diagnostics.hpp"

namespace towline {

class Mods;
class Sandbox;

/// Reads each `mod.lua`, and sorts the mods so that each comes after those it depends on and otherwise stays in place.
void order_by_manifests(Mods& mods, Sandbox& sandbox, Diagnostics& faults);

}  // namespace towline
