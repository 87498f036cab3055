#include "content/defs/group.hpp"

#include "content/defs/catalog.hpp"

namespace towline {

void walk_group(Schema& s, Group& group) {
  std::shared_ptr<const ObjectDef> object;
  link(s, {"ship", "The kind of ship in the group."}, group.hull);
  link(s, {"object", "The kind of object in the group, in place of `ship`."}, object);
  if (s.has("ship") == s.has("object")) s.fault("ship", "a group needs either 'ship' or 'object'");
  if (object) group.hull = object;
  s.whole({"count", "How many ships or objects the group has."}, group.count, {1, Group::kMaxCount});
  s.point({"pos", "The middle of the group."}, group.pos, {.high = 1e7, .unit = "m"});
  s.number({"spread", "How far the group is scattered from its middle."}, group.spread, {0, 1e6, "m"});
  link(s, {"faction", "The faction that the group belongs to."}, group.faction);
  link(s, {"ai", "The AI pilot that flies each ship."}, group.ai);
  walk_cargo(s, "cargo", "The cargo that each member carries, as far as it fits.", group.cargo);
  s.data({"memory", "The starting contents of each AI pilot's `memory`."}, group.memory);
}

void walk_groups(Schema& s, std::string_view name, std::string_view meaning, std::vector<Group>& groups) {
  s.list({name, meaning}, groups, 100, walk_group);
}

}  // namespace towline
