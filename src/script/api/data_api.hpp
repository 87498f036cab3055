#pragma once

#include <span>

#include "script/api/api.hpp"

namespace towline {

/// Returns the members of `world` that read the rules, the definitions, the calendar and prices.
std::span<const Member> data_members();

}  // namespace towline
