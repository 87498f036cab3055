#pragma once

#include <span>

#include "script/api/api.hpp"

namespace towline {

/// Returns the members of `world` that describe systems and ports.
std::span<const Member> chart_members();

}  // namespace towline
