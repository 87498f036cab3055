#pragma once

#include <span>

#include "script/api/api.hpp"

namespace towline {

/// The part of `world` that tells of systems and ports.
std::span<const Member> chart_members();

}  // namespace towline
