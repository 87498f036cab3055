#pragma once

#include <optional>
#include <string>

#include "sim/state/event.hpp"
#include "sim/state/tether.hpp"

namespace towline {

struct World;

// Turns the world's events, and the passing of time, into events for missions' handlers.

/// Queues a `MissionEvent` for each mission that has a handler for this event.
void notify_missions(World& world, const Event& event);

/// A mission whose goal makes no sense, and what is wrong with it.
struct GoalFault {
  OwnerId mission = kNoOwner;
  std::string message;
};

/// Queues the timers and proximity triggers that are due, and applies deadlines and goals. It stops at the first
/// mission that has an event, so call it until it queues none.
std::optional<GoalFault> review_missions(World& world);

/// Counts a tick of flight for each active mission, for the goal of surviving.
void count_flight_time(World& world);

/// Builds the table `e` that a handler gets.
class EventTable {
 public:
  EventTable& ship(const char* key, ShipId id);
  EventTable& line(const char* key, TetherId id);
  EventTable& text(const char* key, std::string words);
  EventTable& number(const char* key, double figure);

  Value table;
};

}  // namespace towline
