#pragma once

#include <array>
#include <optional>

#include "sim/pilots/approach.hpp"
#include "sim/state/career.hpp"
#include "sim/state/command.hpp"

namespace towline {

/// One tick of the autopilot: it steers, jumps, lands, or gives up with a message.
void update_voyage(World& world);

/// The port that the landing key means: the one after that which the autopilot is making for, or else the one chosen on
/// the map, or else the nearest. Null if the system has none.
const PortEntry* port_to_land_at(const World& world);

/// How many times faster than usual the autopilot would have time run.
double time_scale(const World& world);

/// Marks a place on the map, or none.
struct ChooseDestination {
  static constexpr std::array kForm{"choose_destination", "to"};
  static constexpr Needs kNeeds = Needs::kCareer;
  std::optional<Destination> to;
};
inline Refusal check(const World& /*world*/, const ChooseDestination& /*command*/) { return {}; }
void apply(World& world, const ChooseDestination& command);

/// Engages the autopilot for `to`, or with none for the place that is marked.
struct Travel {
  static constexpr std::array kForm{"travel", "to", "stop_at_berth"};
  static constexpr Needs kNeeds = Needs::kCareer;
  std::optional<Destination> to;
  bool stop_at_berth = false;  ///< See `Voyage::stop_at_berth`.
};
Refusal check(const World& world, const Travel& command);
void apply(World& world, const Travel& command);

/// Engages the autopilot for `port_to_land_at`.
struct Land {
  static constexpr std::array kForm{"land"};
  static constexpr Needs kNeeds = Needs::kFlight;
};
Refusal check(const World& world, const Land& command);
void apply(World& world, const Land& command);

/// Engages the autopilot for a spot in the system in play, or with none for `spot_in_mind`.
struct Approach {
  static constexpr std::array kForm{"approach", "spot"};
  static constexpr Needs kNeeds = Needs::kCareer;
  std::optional<Spot> spot;

  [[nodiscard]] bool valid() const { return !spot || is_valid(*spot); }
};
Refusal check(const World& world, const Approach& command);
void apply(World& world, const Approach& command);

}  // namespace towline
