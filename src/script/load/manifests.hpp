#pragma once

#include <vector>

#include "content/schema/schema.hpp"
#include "core/diagnostics.hpp"
#include "files/mod_options.hpp"

namespace towline {

class Mods;
class Sandbox;
struct Mod;

/// Returns the messages in a mod's `mod.lua` that players see.
std::vector<FoundText> find_manifest_texts(const Mod& mod, Sandbox& sandbox);

/// Reads each `mod.lua`, and sorts the mods so that each comes after those it depends on and otherwise stays in place.
/// Each option takes its value from `chosen`, if that has a valid one.
void order_by_manifests(Mods& mods, Sandbox& sandbox, const std::vector<OptionValue>& chosen, Diagnostics& faults);

}  // namespace towline
