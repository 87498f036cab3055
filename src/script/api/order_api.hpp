#pragma once

#include <span>

#include "script/api/api.hpp"
#include "sim/factions/factions.hpp"

namespace towline {

/// The methods with which a pilot looks about and gives its ship orders.
std::span<const Member> pilot_members();

/// Each part that is given must match.
struct Filter {
  std::optional<double> range;
  int most = 10;
  std::optional<Attitude> attitude;
  std::optional<HullKind> kind;
  std::optional<bool> disabled;
  std::optional<bool> laden;
};

void walk_filter(Schema& schema, Filter& filter);

}  // namespace towline
