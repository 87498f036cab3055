#pragma once

#include <vector>

#include "sim/memory/adrift.hpp"
#include "sim/state/world.hpp"

namespace towline {

// What the maps say of the things that a career remembers.

/// A field's name, with how much of it is left if it has run down.
Text field_label(const World& world, const SystemDef& system, const ObjectField& field);

/// The known loads in one system, with the most valuable first.
std::vector<KnownLoad> known_loads_in(const World& world, const SystemDef& system);

/// A few lines about what is adrift in a system, and which of its fields have run down.
std::vector<Text> memory_notes(const World& world, const SystemDef& system);

}  // namespace towline
