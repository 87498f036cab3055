#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace towline {

/// The parts of a tick, in order, for timing.
enum class Phase : std::uint8_t { kPilots, kSteering, kFlight, kContacts, kWeapons, kShots, kUpkeep, kScripts };
inline constexpr std::array<std::string_view, 8> kPhaseNames{"pilots",  "steering", "flight", "contacts",
                                                             "weapons", "shots",    "upkeep", "scripts"};

/// How long some ticks took, in seconds of real time.
struct TickTimes {
  double mean = 0;
  double p99 = 0;  ///< The 99th percentile.
  double worst = 0;
  std::array<double, kPhaseNames.size()> shares{};
};

}  // namespace towline
