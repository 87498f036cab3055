#pragma once

#include <array>
#include <memory>
#include <string>

#include "content/defs/mission_def.hpp"
#include "sim/state/command.hpp"

namespace towline {

// What the player and scripts do about missions. A command names a mission by its number.

struct Accept {
  static constexpr std::array kForm{"accept", "mission"};
  static constexpr Needs kNeeds = Needs::kCareer;
  OwnerId mission = kNoOwner;
};
Refusal check(const World& world, const Accept& command);
void apply(World& world, const Accept& command);

/// Gives one of the replies of an offer's talk. `Accept` gives the first that accepts.
struct AnswerOffer {
  static constexpr std::array kForm{"answer_offer", "mission", "choice"};
  static constexpr Needs kNeeds = Needs::kCareer;
  OwnerId mission = kNoOwner;
  std::size_t choice = 0;  ///< From 0.
};
Refusal check(const World& world, const AnswerOffer& command);
void apply(World& world, const AnswerOffer& command);

/// Turns down an offer, or a mission that is waiting to begin. It is withdrawn, and does not count as failed.
struct Decline {
  static constexpr std::array kForm{"decline", "mission"};
  static constexpr Needs kNeeds = Needs::kCareer;
  OwnerId mission = kNoOwner;
};
Refusal check(const World& world, const Decline& command);
void apply(World& world, const Decline& command);

struct Abort {
  static constexpr std::array kForm{"abort", "mission"};
  static constexpr Needs kNeeds = Needs::kCareer;
  OwnerId mission = kNoOwner;
};
Refusal check(const World& world, const Abort& command);
void apply(World& world, const Abort& command);

/// Lets a suspended mission go on, from the handler that failed.
struct Retry {
  static constexpr std::array kForm{"retry", "mission"};
  static constexpr Needs kNeeds = Needs::kCareer;
  OwnerId mission = kNoOwner;
};
Refusal check(const World& world, const Retry& command);
void apply(World& world, const Retry& command);

/// Ends the conversation that has waited longest. If that asks for a typed answer, it gets the suggested one.
struct Answer {
  static constexpr std::array kForm{"answer", "choice"};
  std::size_t choice = 0;  ///< From 0.
};
Refusal check(const World& world, const Answer& command);
void apply(World& world, const Answer& command);

/// Answers a question that asks for text or a number.
struct TypeAnswer {
  static constexpr std::array kForm{"type_answer", "text"};
  std::string text;
};
Refusal check(const World& world, const TypeAnswer& command);
void apply(World& world, const TypeAnswer& command);

/// Event: the player, `by`, hailed `ship`.
struct ShipHailed {
  ShipId ship;
  ShipId by;
  Vec2 pos;
};

/// Hails this ship, or with none the player's target.
struct Hail {
  static constexpr std::array kForm{"hail", "other"};
  static constexpr Needs kNeeds = Needs::kFlight;
  ShipId other;
};
Refusal check(const World& world, const Hail& command);
void apply(World& world, const Hail& command);

/// Begins a mission with no offer and no conditions. Its `setup` runs first, and may decline. If the player's ship
/// cannot take the mission on, it waits until the ship can.
struct StartMission {
  static constexpr std::array kForm{"start_mission", "def", "stage"};
  static constexpr Needs kNeeds = Needs::kCareer;
  std::shared_ptr<const MissionDef> def;
  std::size_t stage = 0;

  [[nodiscard]] bool valid() const { return def && stage < def->stages.size(); }
};
Refusal check(const World& world, const StartMission& command);
void apply(World& world, const StartMission& command);

}  // namespace towline
