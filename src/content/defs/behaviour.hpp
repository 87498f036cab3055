#pragma once

#include <array>
#include <string_view>

#include "content/schema/definition.hpp"
#include "content/schema/hook.hpp"
#include "content/schema/value.hpp"

namespace towline {

inline constexpr std::array<std::string_view, 9> kBehaviourEvents{"pulse",     "hit",    "strike", "impact", "disabled",
                                                                  "destroyed", "tether", "parted", "seam"};

/// Walks the field `on` of a ship, object or outfit.
void walk_behaviour(Schema& schema, Definition& def, Hooks& on);

/// Returns a copy of a definition's table that can be saved by value. Its handlers are replaced by the name of the
/// definition that has them.
Value with_handlers_by_name(Value table, std::string_view folder, const std::string& id);

}  // namespace towline
