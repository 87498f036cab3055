#pragma once

#include "sim/state/journal.hpp"

namespace towline {

struct World;

// The life of a mission, from being accepted to its end. Whatever needs Lua is left in the journal as a cue.

inline constexpr std::size_t kMaxMissions = 200;

/// Null if there is none.
Mission* find_mission(World& world, OwnerId number);
const Mission* find_mission(const World& world, OwnerId number);
const MissionRecord* find_record(const Journal& journal, std::string_view id);

/// A new one, as an offer.
Mission& add_mission(World& world, std::shared_ptr<const MissionDef> def);

/// Why the player cannot take it on, or empty.
std::string acceptance_refusal(const World& world, const Mission& mission);
void begin_mission(World& world, Mission& mission, std::size_t stage);

/// Puts cargo in the player's hold for a mission, or returns why not.
std::string load_cargo(World& world, Mission& mission, const Cargo& cargo);
/// Takes this out of the hold, the mission's own first.
void hand_over(World& world, Mission& mission, const Cargo& cargo);

void enter_stage(World& world, Mission& mission, std::size_t stage);
/// Goes on to whatever follows the stage.
void finish_stage(World& world, Mission& mission);

void finish_mission(World& world, Mission& mission);
void fail_mission(World& world, Mission& mission, const std::string& reason);
void abort_mission(World& world, Mission& mission);
/// Lets go of its ships, and forgets it. It is also how an offer lapses.
void close_mission(World& world, OwnerId number);

/// Its clocks stop until it goes on.
void suspend_mission(World& world, Mission& mission, std::vector<std::string> fault);
void resume_mission(World& world, Mission& mission);

/// Finds each mission's stage in its file as that now is, and suspends it or lets it go on to suit.
void find_stages(World& world);

/// Throws a `Fault` if too many are waiting.
void open_conversation(World& world, const Mission& mission, const Talk& talk, bool ends_stage);

}  // namespace towline
