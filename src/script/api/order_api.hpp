#pragma once

#include <span>

#include "script/api/api.hpp"
#include "sim/factions/factions.hpp"

namespace towline {

/// Returns the methods with which a pilot looks about and gives its ship orders.
std::span<const Member> pilot_members();

/// Selects ships for `ship:nearest` and `ship:nearby`. A ship must match every field that is set.
struct ShipFilter {
  std::optional<double> range;
  int most = 10;
  std::optional<Attitude> attitude;
  std::optional<HullKind> kind;
  std::optional<bool> disabled;
  std::optional<bool> laden;
};

void walk_filter(Schema& schema, ShipFilter& filter);

}  // namespace towline
