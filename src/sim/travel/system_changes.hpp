#pragma once

#include <string>

#include "content/schema/value.hpp"

namespace towline {

struct World;

/// Patches a system for the rest of the career, as `based_on` would. Returns why not, if it cannot.
std::string change_place(World& world, const std::string& system, const Value& patch);

/// Makes the catalog of a loaded game, from the mods' and the journal's changes. A change that no longer makes sense
/// waits in the journal, with no effect.
void apply_changes(World& world);

}  // namespace towline
