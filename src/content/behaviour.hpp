#pragma once

#include <array>
#include <string_view>

#include "content/definition.hpp"
#include "content/hook.hpp"

namespace towline {

inline constexpr std::array<std::string_view, 8> kBehaviourEvents{"pulse",    "hit",       "strike", "impact",
                                                                  "disabled", "destroyed", "tether", "parted"};

/// The field `on` of a ship, object or outfit.
void walk_behaviour(Schema& schema, Definition& def, Hooks& on);

}  // namespace towline
