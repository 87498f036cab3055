#pragma once

#include <memory>
#include <string>

#include "content/career/rank_def.hpp"
#include "sim/state/command.hpp"

namespace towline {

// The towing licence. A rank is not stored, because it follows from the record.

bool holds_rank(const World& world, const RankDef& rank);

/// The highest rank that the player holds. It is null if there is none.
std::shared_ptr<const RankDef> highest_rank(const World& world);

/// Why something that needs the rank with this id is closed to the player. An empty id needs none.
Refusal rank_refusal(const World& world, const std::string& rank);

struct RankGained {
  std::shared_ptr<const RankDef> rank;
};

/// Enters a load in the record. Returns the new highest rank, if that has changed.
std::shared_ptr<const RankDef> record_load(World& world, double tonnes, double marks);

}  // namespace towline
