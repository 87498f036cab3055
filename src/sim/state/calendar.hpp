#pragma once

#include <cstdint>

#include "core/text.hpp"

namespace towline {

struct World;

struct Date {
  std::int64_t days = 0;  ///< This many whole days have passed since the game began.
  std::int64_t year = 0;
  int month = 1;  ///< This and `day` count from 1.
  int day = 1;
};

Date date_of(const World& world);
Text date_text(const World& world);

/// Event: the tick that has just ended crossed midnight.
struct DayBegan {};

/// Call this once `world.tick` has been advanced.
void note_new_day(World& world);

}  // namespace towline
