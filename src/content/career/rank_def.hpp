#pragma once

#include <string>
#include <string_view>

#include "content/schema/definition.hpp"

namespace towline {

/// Defines one rank of the towing licence. The player holds it once the record has both its tonnes and its marks.
struct RankDef : Definition {
  static constexpr std::string_view kFolder = "ranks";

  std::string name;
  std::string description;
  double tonnes = 0;
  double marks = 0;
  double load = 1e9;  ///< While this is the player's highest rank, a load counts for at most this many tonnes.
};

void walk(Schema& schema, RankDef& rank);

/// Walks the field `rank` of something that a licence opens. `meaning` says what the rank is needed for.
void walk_needed_rank(Schema& schema, std::string_view meaning, std::string& rank);

}  // namespace towline
