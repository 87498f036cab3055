#pragma once

#include <span>

#include "script/api/api.hpp"

namespace towline {

/// Returns the members of `world` that describe systems and ports.
std::span<const Member> chart_members();

/// Pushes the table that `world.port` gives.
void push_port(lua_State* lua, const PortEntry& port_entry);

void push_berth(lua_State* lua, const Berth& berth);

}  // namespace towline
