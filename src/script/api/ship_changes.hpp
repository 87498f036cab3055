#pragma once

#include "script/api/api.hpp"

namespace towline {

/// What a script can do to a ship that its pilot could not.
std::span<const Member> ship_changes();

void walk_placing(Schema& schema, Place& place);

}  // namespace towline
