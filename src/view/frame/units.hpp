#pragma once

#include "core/text.hpp"

// Quantities as the player reads them. Each is rounded to a whole number unless its comment says otherwise.
namespace towline {

Text tonnes_text(double tonnes);
Text metres_text(double metres);
Text speed_text(double metres_per_second);
Text acceleration_text(double metres_per_second_squared);
Text turn_rate_text(double degrees_per_second);
Text force_text(double kilonewtons);
Text per_second_text(double rate);
Text price_text(double credits);
Text percent_text(double percent);

/// Returns a distance in the unit that suits it, as in "850 m" or "12.4 km".
Text distance_text(double metres);

/// Returns a distance as `distance_text` does, or "never" if the distance is infinite.
Text stopping_distance_text(double metres);

/// Returns a number with `places` decimal places and no thousands separators.
Text decimal_text(double number, int places = 0);

/// Returns a whole number with its sign, as in "+12".
Text signed_text(double number);

/// Returns minutes and seconds, rounded up, as in "4:05".
Text countdown_text(double seconds);

}  // namespace towline
