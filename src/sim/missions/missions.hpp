#pragma once

#include <memory>
#include <vector>

#include "sim/state/command.hpp"
#include "sim/state/journal.hpp"

namespace towline {

struct World;

// The life of a mission, from being accepted to its end. Whatever needs Lua is queued in the journal as a
// `MissionEvent`.

inline constexpr std::size_t kMaxMissions = 200;

/// Adds a mission to the journal as an offer.
Mission& add_mission(World& world, std::shared_ptr<const MissionDef> def);

/// Why the player cannot accept a mission, or empty if the player can.
Refusal acceptance_refusal(const World& world, const Mission& mission);
void begin_mission(World& world, Mission& mission, std::size_t stage);

/// Puts cargo in the player's hold for a mission, or returns why not.
Refusal load_cargo(World& world, Mission& mission, const Cargo& cargo);
/// Takes cargo out of the player's hold, counting it against the mission's own first.
void hand_over(World& world, Mission& mission, const Cargo& cargo);

void enter_stage(World& world, Mission& mission, std::size_t stage);
/// Goes on to whatever follows the stage.
void finish_stage(World& world, Mission& mission);

void finish_mission(World& world, Mission& mission);
void fail_mission(World& world, Mission& mission, const Text& reason);
void abort_mission(World& world, Mission& mission);
/// Releases a mission's ships and removes it from the journal. This is also how an offer lapses.
void close_mission(World& world, OwnerId number);

/// Stops a mission and its clocks until `resume_mission`. `fault` says why, line by line.
void suspend_mission(World& world, Mission& mission, std::vector<Text> fault);
void resume_mission(World& world, Mission& mission);

/// Finds each mission's stage in its file as that now is, and suspends it or lets it go on to suit.
void find_stages(World& world);

/// Queues a talk for the player. Throws a `Fault` if too many are waiting.
void open_conversation(World& world, const Mission& mission, const Talk& talk, bool ends_stage);

}  // namespace towline
