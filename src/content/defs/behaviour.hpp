#pragma once

#include <array>
#include <string_view>

#include "content/schema/definition.hpp"
#include "content/schema/hook.hpp"
#include "content/schema/value.hpp"

namespace towline {

inline constexpr std::array<std::string_view, 14> kBehaviourEvents{
    "pulse",  "hit",  "strike", "impact", "disabled", "destroyed",  "tether",
    "parted", "snag", "seam",   "fire",   "activate", "deactivate", "survey"};

/// Returns the key under which the handler for a signal is kept among those for events.
inline std::string signal_key(std::string_view name) { return "signal " + std::string(name); }

/// Walks the field `sold_if` of a ship or outfit.
void walk_sold_if(Schema& schema, Hook& sold_if);

/// Walks the fields `on` and `signals` of a ship, object or outfit.
void walk_behaviour(Schema& schema, Definition& def, Hooks& on);

/// Returns a copy of a definition's table that can be saved by value. Its handlers are replaced by the name of the
/// definition that has them.
Value with_handlers_by_name(Value table, std::string_view folder, const std::string& id);

}  // namespace towline
