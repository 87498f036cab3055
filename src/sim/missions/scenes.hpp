#pragma once

#include <array>

#include "sim/state/command.hpp"
#include "sim/state/staging.hpp"

namespace towline {

// What missions do to the scene. Each mission keeps its own `Staging`, which counts only while the mission is active,
// so nothing has to be undone when it ends or is suspended.

/// Works out what is in force, hands the ship over if the controls have been locked or freed, and sends away the
/// traffic that a stage bars.
void review_staging(World& world);

struct SetStaging {
  static constexpr std::array kForm{"set_staging", "mission", "staging"};
  static constexpr Needs kNeeds = Needs::kCareer;
  static constexpr Range kWidth{100, 1e5, "m"};
  OwnerId mission = kNoOwner;
  Staging staging;

  [[nodiscard]] bool valid() const {
    return !staging.camera ||
           (is_within(staging.camera->point, kPositionRange) && kWidth.contains(staging.camera->width));
  }
};
Refusal check(const World& world, const SetStaging& command);
void apply(World& world, const SetStaging& command);

}  // namespace towline
