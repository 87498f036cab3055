#pragma once

#include "script/api/api.hpp"

namespace towline {

/// Returns the methods that change a ship in ways that its pilot could not.
std::span<const Member> ship_change_members();

void walk_place_options(Schema& schema, Place& place);

}  // namespace towline
