#pragma once

#include "sim/pilots/autopilot.hpp"

// Each of these gives a reason for the autopilot to stop, or an empty text if there is none.
namespace towline {

/// The wells pull harder on the group, where it is, than its engine or its line can bear.
Text weight_trouble(const World& world, const TowGroup& group);

/// The goal lies so deep in a well or a current that the group could not get out again.
Text goal_trouble(const World& world, const TowGroup& group, const AutopilotGoal& goal);

/// The tow is caught on something, or there is no way to the goal. Either may pass in a moment.
Text snag_trouble(const World& world, const TowGroup& group);

/// Says why a group that is making no headway is making none. The text is never empty.
Text stall_trouble(const World& world, const TowGroup& group);

}  // namespace towline
