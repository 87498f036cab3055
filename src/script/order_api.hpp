#pragma once

#include <span>

#include "script/api.hpp"

namespace towline {

/// The methods with which a pilot looks about and gives its ship orders.
std::span<const Member> pilot_members();

}  // namespace towline
