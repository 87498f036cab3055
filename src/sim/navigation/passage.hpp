#pragma once

#include "sim/navigation/way_search.hpp"

// A pilot looks for a way several times a second, keeps what it found as its ship's `Passage`, and steers by that.
namespace towline {

/// Each pilot looks round this many times a second, on a tick of its own.
inline constexpr int kLooksPerSecond = 10;

/// Whether this is one of the ticks on which a ship's pilot looks round, counting only one look in `every`.
bool is_time_to_look(const World& world, BodyIndex ship, std::uint64_t every = 1);

/// Whether there is anything in the system that a pilot might have to plan for.
bool has_barriers_or_fields(const World& world);

/// Looks for a way now. It takes the one that leaves the most room, so that a traveller keeps to the middle of a narrow
/// place.
Passage plan_passage(const World& world, const Traveller& traveller, WayGoal goal);

/// Brings a traveller's passage up to date, if that is due. It changes nothing else, so threads may share the work.
void update_passage(const World& world, const Traveller& traveller, const WayGoal& goal,
                    std::optional<Passage>& passage);

/// Returns the velocity, of no more than `speed`, that takes a traveller along a detour.
Vec2 detour_velocity(const Traveller& traveller, const Detour& detour, double speed);

/// Returns how far it is from `pos` to `goal`, by the detour if there is one.
double way_length(const std::optional<Passage>& passage, Vec2 pos, Vec2 goal);

}  // namespace towline
