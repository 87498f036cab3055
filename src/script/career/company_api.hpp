#pragma once

#include <span>

#include "script/api/api.hpp"

namespace towline {

/// Returns the members of `player` that read the licence, the accounts, the yard and the skippers.
std::span<const Member> company_views();
/// Returns the actions of `player` for skippers and stores.
std::span<const Member> company_actions();

}  // namespace towline
