#pragma once

#include <memory>
#include <string>
#include <vector>

#include "sim/state/journal.hpp"

namespace towline {

struct World;

/// Lets the offers in port lapse, unless the player has only just left this one, so that taking off and landing again
/// draws no better jobs.
void note_landing(World& world, const std::string& port);

/// Lets the offers in flight lapse, as the player enters a system.
void note_arrival(World& world, const std::string& system);

/// Makes offers due if the loaded missions are not those that they were last drawn from.
void note_loaded_missions(World& world);

/// Withdraws the offers whose conditions no longer hold, and gives the missions that have yet to be drawn for here.
/// Their `when` and `chance` are for the caller.
std::vector<std::shared_ptr<const MissionDef>> review_offers(World& world);

/// Notes that a mission has had its chance during this visit.
void note_drawn(World& world, const MissionDef& def);

/// Whether the player is where this offer can be accepted.
bool is_open(const World& world, const Mission& mission);

/// The oldest hail that is waiting for an answer, or null.
const Mission* waiting_hail(const World& world);

}  // namespace towline
