#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "content/defs/system_def.hpp"
#include "sim/state/command.hpp"
#include "sim/state/company.hpp"

namespace towline {

// Skippers, who fly the player's spare tugs. How they fly is in an AI pilot's file, and what they earn elsewhere and
// are paid is in a mission's.

/// How many skippers the player may have.
int bunks_of(const World& world);

/// The skippers' tugs that are in flight and under power.
std::vector<ShipId> crew_in_flight(const World& world);

/// The load that a towing order would be about: the one that the skippers are on, or else the player's heaviest, or
/// else the player's target. It names nothing if there is none, or there are no skippers in flight.
ShipId crew_load(const World& world);

/// Why the player's tug and the skippers' together fall short of this many kN of pull, or this many skippers.
Refusal strength_refusal(const World& world, double pull, int crew);

/// Puts a skipper's tug in the hangar, at the port where the player last landed.
void lay_up_tug(World& world, ShipId tug);

/// Tells the player of any skipper whose tug has been destroyed.
void update_crew(World& world);

struct HireSkipper {
  static constexpr std::array kForm{"hire_skipper", "character"};
  static constexpr Needs kNeeds = Needs::kPort;
  std::string character;
};
Refusal check(const World& world, const HireSkipper& command);
void apply(World& world, const HireSkipper& command);

/// Any tug that the skipper has goes into the hangar.
struct DismissSkipper {
  static constexpr std::array kForm{"dismiss_skipper", "character"};
  static constexpr Needs kNeeds = Needs::kPort;
  std::string character;
};
Refusal check(const World& world, const DismissSkipper& command);
void apply(World& world, const DismissSkipper& command);

/// Gives a skipper the ship at an index in the hangar, or with no index no ship. The last one goes into the hangar.
struct AssignSkipper {
  static constexpr std::array kForm{"assign_skipper", "character", "index"};
  static constexpr Needs kNeeds = Needs::kPort;
  std::string character;
  std::optional<std::size_t> index;
};
Refusal check(const World& world, const AssignSkipper& command);
void apply(World& world, const AssignSkipper& command);

/// Sends a skipper to work a field, or with no system calls the skipper back to the player's side.
struct PostSkipper {
  static constexpr std::array kForm{"post_skipper", "character", "system", "field"};
  static constexpr Needs kNeeds = Needs::kPort;
  std::string character;
  std::shared_ptr<const SystemDef> system;
  std::string field;
};
Refusal check(const World& world, const PostSkipper& command);
void apply(World& world, const PostSkipper& command);

enum class CrewOrder : std::uint8_t { kHook, kPull, kBrake, kHold, kLetGo };
inline constexpr std::array<std::string_view, 5> kCrewOrderNames{"hook", "pull", "brake", "hold", "let_go"};

/// Gives every skipper in flight a towing order about `crew_load`.
struct OrderCrew {
  static constexpr std::array kForm{"order_crew", "order"};
  static constexpr Needs kNeeds = Needs::kFlight;
  CrewOrder order = CrewOrder::kHook;
};
Refusal check(const World& world, const OrderCrew& command);
void apply(World& world, const OrderCrew& command);

}  // namespace towline
