#include "sim/missions/endings.hpp"

#include <algorithm>

#include "sim/missions/campaign.hpp"
#include "sim/missions/goals.hpp"
#include "sim/missions/markers.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

constexpr std::size_t kMaxEndedMissions = 50;

/// Unmarks the map's destination if only this mission led there, so that the HUD stops pointing the way. A voyage that
/// is under way goes on, since dropping the controls into the player's lap would be a second surprise.
void unmark_destination(World& world, const Mission& mission) {
  Career& career = *world.career;
  if (!career.destination || career.voyage) return;
  const auto leads_there = [&](const Mission& one) {
    return std::ranges::count(itinerary_of(world, one), *career.destination) > 0;
  };
  const bool still_wanted = std::ranges::any_of(
      shown_missions(world), [&](const Mission* other) { return other != &mission && leads_there(*other); });
  if (!still_wanted && leads_there(mission)) career.destination.reset();
}

}  // namespace

void announce_ending(World& world, const Mission& mission, Ending ending, const Text& detail) {
  if (mission.def->quiet) return;
  const Text title = mission.title();
  std::vector<EndedMission>& ended = world.career->ended_missions;
  ended.push_back({title, ending, detail, world.time()});
  if (ended.size() > kMaxEndedMissions) ended.erase(ended.begin());

  if (ending != Ending::kDone) unmark_destination(world, mission);
  if (ending == Ending::kGivenUp) return post_message(world, tr("Given up: {}.", title));
  if (ending == Ending::kDone) {
    post_message(world, detail.empty() ? tr("Done: {}.", title) : tr("Done: {}. {}", title, detail), true);
  } else {
    post_setback(world, detail.empty() ? tr("Failed: {}.", title) : tr("Failed: {}. {}", title, detail));
  }
  world.events.emplace_back(SoundPlayed{.ship = world.player, .name = ending == Ending::kDone ? "done" : "failed"});
}

}  // namespace towline
