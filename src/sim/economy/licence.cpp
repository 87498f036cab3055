#include "sim/economy/licence.hpp"

#include <algorithm>
#include <utility>

#include "content/defs/catalog.hpp"
#include "sim/state/world.hpp"

namespace towline {

bool holds_rank(const World& world, const RankDef& rank) {
  return world.career && world.career->company.record.tonnes >= rank.tonnes &&
         world.career->company.record.marks >= rank.marks;
}

std::shared_ptr<const RankDef> highest_rank(const World& world) {
  std::shared_ptr<const RankDef> best;
  for (const auto& [id, rank] : world.catalog->def_table<RankDef>().defs) {
    if (holds_rank(world, *rank) &&
        (!best || std::pair(rank->tonnes, rank->marks) > std::pair(best->tonnes, best->marks)))
      best = rank;
  }
  return best;
}

Refusal rank_refusal(const World& world, const std::string& rank) {
  const auto def = world.catalog->find<RankDef>(rank);
  return !def || holds_rank(world, *def) ? Refusal() : tr("it needs the rank of {}", tr_data(def->name));
}

std::shared_ptr<const RankDef> record_load(World& world, double tonnes, double marks) {
  std::vector<std::shared_ptr<const RankDef>> lacked = world.catalog->all<RankDef>();
  std::erase_if(lacked, [&](const auto& rank) { return holds_rank(world, *rank); });
  const auto before = highest_rank(world);
  TowingRecord& record = world.career->company.record;
  record.loads = std::min(record.loads, INT32_MAX - 1) + 1;
  record.tonnes += std::round(before ? std::min(tonnes, before->load) : tonnes);
  record.marks += marks;
  for (const auto& rank : lacked) {
    if (holds_rank(world, *rank)) world.events.emplace_back(RankGained{rank});
  }
  const auto after = highest_rank(world);
  return after != before ? after : nullptr;
}

}  // namespace towline
