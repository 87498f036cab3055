#pragma once

#include <array>
#include <optional>
#include <span>

#include "script/api/api.hpp"

namespace towline {

/// Returns the members of a ship's handle that stage it, equip it, and use its active outfits.
std::span<const Member> ship_staging_members();

/// Holds the options of `ship:set`. One that is not given stays as it is.
struct ShipSettings {
  std::array<std::optional<bool>, kTraitNames.size()> traits;
  std::optional<Text> name;
};

void walk_ship_settings(Schema& schema, ShipSettings& settings);
void walk_modifier(Schema& schema, Modify& modifier);

}  // namespace towline
