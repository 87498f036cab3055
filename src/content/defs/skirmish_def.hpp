#pragma once

#include "content/defs/group.hpp"
#include "content/defs/system_def.hpp"

namespace towline {

struct Wave {
  std::vector<Group> groups;
};

/// Defines a fight against waves of enemies, in a ship of the player's choosing.
struct SkirmishDef : Definition {
  static constexpr std::string_view kFolder = "skirmishes";

  std::string name;
  std::string description;
  std::shared_ptr<const SystemDef> system;
  Vec2 pos;
  std::vector<Wave> waves;
};

void walk(Schema& schema, SkirmishDef& skirmish);

}  // namespace towline
