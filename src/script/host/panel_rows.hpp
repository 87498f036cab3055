#pragma once

#include <span>
#include <vector>

#include "script/api/api.hpp"
#include "snapshot/panels.hpp"

namespace towline {

/// Reads the list of rows at `index`, which a panel's `show` returned. Throws a `Fault` if one is wrong.
std::vector<PanelRow> read_rows(lua_State* lua, int index);

std::vector<FieldDoc> document_rows();

/// Returns the members of `ui`, which formats text for panels.
std::span<const Member> ui_members();

}  // namespace towline
