#include "content/defs/group.hpp"

#include "content/defs/catalog.hpp"

namespace towline {

void walk_group(Schema& s, Group& group) {
  std::shared_ptr<const ObjectDef> object;
  link(s, {"ship", "What it is made of."}, group.hull);
  link(s, {"object", "In place of `ship`."}, object);
  if (s.has("ship") == s.has("object")) s.fault("ship", "a group needs either 'ship' or 'object'");
  if (object) group.hull = object;
  s.whole({"count", "How many."}, group.count, {1, 10'000});
  s.point({"pos", "Their middle."}, group.pos, {.high = 1e7, .unit = "m"});
  s.number({"spread", "How far from it they reach."}, group.spread, {0, 1e6, "m"});
  link(s, {"faction", "Whose they are."}, group.faction);
  link(s, {"ai", "Who flies them."}, group.ai);
  walk_cargo(s, "cargo", "What each carries, as far as it fits.", group.cargo);
  s.data({"memory", "What each pilot starts out knowing."}, group.memory);
}

void walk_groups(Schema& s, std::string_view name, std::string_view meaning, std::vector<Group>& groups) {
  s.list({name, meaning}, groups, 100, walk_group);
}

}  // namespace towline
