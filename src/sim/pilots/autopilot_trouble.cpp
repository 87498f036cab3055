#include "sim/pilots/autopilot_trouble.hpp"

#include <algorithm>

#include "core/strings.hpp"
#include "sim/navigation/traveller.hpp"
#include "sim/pilots/snags.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

Lift group_lift(const World& world, const TowGroup& group, Counting counting, Vec2 shift = {}) {
  return lift_of(world, group.rig.bodies, group.bodies > 1 ? group.strength : kUnbreakable, counting, shift);
}

/// The autopilot keeps some of its lift in hand, so the force that it asks for is more than the weight.
Lift with_reserve(Lift lift) {
  lift.whole /= kMostOfLift;
  lift.load /= kMostOfLift;
  return lift;
}

Text name_of_body(const World& world, BodyIndex i) { return world.ships[i].name(); }

}  // namespace

Text weight_trouble(const World& world, const TowGroup& group) {
  const Lift lift = group_lift(world, group, Counting::kWells);
  if (lift.is_enough()) return {};
  return group.bodies > 1 ? tr("the load is too heavy to lift here: {}", shortfall_text(lift))
                          : tr("the ship cannot climb out of here: {}", shortfall_text(lift));
}

Text goal_trouble(const World& world, const TowGroup& group, const AutopilotGoal& goal) {
  if (world.force_fields.empty()) return {};
  const Vec2 offset = goal.pos - group.pos;
  const Vec2 shift = offset - shortened(offset, std::max(goal.reach, goal.range));
  const Lift lift = with_reserve(group_lift(world, group, Counting::kWellsAndCurrents, shift));
  if (lift.is_enough()) return {};
  return tr("the pull at its goal is too strong to fly in safely: {}", shortfall_text(lift));
}

Text snag_trouble(const World& world, const TowGroup& group) {
  for (const std::uint32_t index : group.rig.ropes) {
    const Rope& rope = world.ropes[index];
    if (const std::optional<BodyIndex> snag = line_snag(world, group.rig.bodies, rope))
      return tr("the line is snagged on the {}", name_of_body(world, *snag));
  }
  if (const std::optional<BodyIndex> snag = load_snag(world, group.rig.bodies))
    return tr("the load is snagged on the {}", name_of_body(world, *snag));
  for (const std::uint32_t index : group.rig.ropes) {
    if (world.ropes[index].stalled) return tr("the winch is stalled");
  }
  for (const BodyIndex i : group.rig.bodies) {
    if (world.bodies.fixed[i] != 0) return tr("the line is on the {}, which nothing can move", name_of_body(world, i));
  }
  const std::optional<Passage>& passage = world.ships[world.player.slot].pilotage->passage;
  if (!passage || !passage->blocked) return {};
  return group.bodies > 1 ? tr("there is no way through with this load") : tr("there is no way through");
}

Text stall_trouble(const World& world, const TowGroup& group) {
  if (const Lift lift = with_reserve(group_lift(world, group, Counting::kWellsAndCurrents)); !lift.is_enough())
    return tr("the pull here is too strong to fly in safely: {}", shortfall_text(lift));
  return group.bodies > 1 ? tr("it is getting nowhere with this load") : tr("it is getting nowhere");
}

}  // namespace towline
