#pragma once

#include "sim/career_commands.hpp"
#include "sim/state/journal.hpp"

namespace towline {

// What the player does about missions. Each names one by its number.

struct Accept {
  static constexpr Needs kNeeds = Needs::kCareer;
  OwnerId mission = kNoOwner;
};

/// Turns down an offer, which is withdrawn.
struct Decline {
  static constexpr Needs kNeeds = Needs::kCareer;
  OwnerId mission = kNoOwner;
};

struct Abort {
  static constexpr Needs kNeeds = Needs::kCareer;
  OwnerId mission = kNoOwner;
};

/// Lets a suspended mission go on, from the handler that failed.
struct Retry {
  static constexpr Needs kNeeds = Needs::kCareer;
  OwnerId mission = kNoOwner;
};

/// Ends the conversation that has waited longest.
struct Answer {
  std::size_t choice = 0;
};

/// Hails this ship, or with none the player's target.
struct Hail {
  static constexpr Needs kNeeds = Needs::kFlight;
  ShipId other;
};

std::string perform(World& world, const Accept& command);
std::string perform(World& world, const Decline& command);
std::string perform(World& world, const Abort& command);
std::string perform(World& world, const Retry& command);
std::string perform(World& world, const Answer& command);
std::string perform(World& world, const Hail& command);

}  // namespace towline
