#pragma once

#include "sim/state/event.hpp"
#include "sim/state/journal.hpp"

namespace towline {

struct World;

// Turning what happens into what missions are told.

/// Leaves a cue for each mission that has a use for this event.
void notify_missions(World& world, const Event& event);

/// Leaves cues for the timers and lookouts that are due, and applies deadlines and goals. It stops at the first mission
/// that has something to be told, so call it until it leaves no cue. Returns a mission whose goal makes no sense.
struct GoalFault {
  OwnerId mission = kNoOwner;
  std::string message;
};
std::optional<GoalFault> review_missions(World& world);

/// Once for each tick.
void count_flight_time(World& world);

/// Builds the table that a handler gets.
class EventTable {
 public:
  EventTable& ship(const char* key, ShipId id);
  EventTable& line(const char* key, TetherId id);
  EventTable& text(const char* key, std::string words);
  EventTable& number(const char* key, double figure);

  Value table;
};

}  // namespace towline
