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

/// Why no more missions can begin, or empty. It counts those that are under way, and those that are about to be.
Refusal mission_limit_refusal(const World& world);
/// Why the player's ship cannot take a mission on, or empty if it can.
Refusal ship_refusal(const World& world, const Mission& mission);
/// Why the player cannot accept an offer, or empty if the player can.
Refusal acceptance_refusal(const World& world, const Mission& mission);
/// What stands in the way of an offer that can be accepted anyway, since its script may clear the way. It may be empty.
Text acceptance_warning(const World& world, const Mission& mission);

void begin_mission(World& world, Mission& mission, std::size_t stage);
/// Begins a mission that starts by itself, once it is set up. If it cannot begin, it is closed until it is next drawn.
void begin_or_close(World& world, OwnerId number);
/// Begins a mission that a script has started, once it is set up. The script has been told that it will begin, so if
/// the player's ship cannot take it on it is suspended, with the reason. Call this again to see whether it can begin
/// yet.
void begin_or_wait(World& world, Mission& mission);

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

/// Finds a mission's stage in its file as that now is, and the places that it needs, and suspends it or lets it go on
/// to suit. The mission must be under way.
void find_stage(World& world, Mission& mission);
/// Records that a mission now suits the version of its file, and is at `stage` if that is given. Then finds its stage.
void complete_migration(World& world, Mission& mission, std::optional<std::size_t> stage);

/// Does the same for every mission, after the mods may have changed.
void find_stages(World& world);

/// Queues a talk for the player. Throws a `Fault` if too many are waiting.
void open_conversation(World& world, const Mission& mission, const Talk& talk, bool ends_stage);

}  // namespace towline
