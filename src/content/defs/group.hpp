#pragma once

#include <memory>
#include <vector>

#include "content/defs/commodity_def.hpp"
#include "content/schema/value.hpp"
#include "core/vec2.hpp"

namespace towline {

struct AiDef;
struct FactionDef;
struct ShipDef;

/// Describes some ships or objects of one kind, scattered about a point.
struct Group {
  static constexpr int kMaxCount = 10'000;
  std::string id;  ///< Only a system's traffic and a stage's spawns have ids.
  std::shared_ptr<const ShipDef> hull;
  int count = 1;
  Vec2 pos;
  double spread = 200;
  std::shared_ptr<const FactionDef> faction;
  std::shared_ptr<const AiDef> ai;
  Cargo cargo;
  Value memory;
};

void walk_group(Schema& schema, Group& group);
void walk_groups(Schema& schema, std::string_view name, std::string_view meaning, std::vector<Group>& groups);

}  // namespace towline
