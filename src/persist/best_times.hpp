#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

#include "core/diagnostics.hpp"

namespace towline {

/// The player's best time in seconds for each course and ship, under the key that `best_time_key` gives.
using BestTimes = std::map<std::string, double>;

std::string best_time_key(std::string_view course_id, std::string_view ship_id);

/// Gives no times if there is no file, and never throws. A file that cannot be read is renamed so that the next best
/// time does not overwrite it, and adds a warning to `faults`.
BestTimes read_best_times(const std::filesystem::path& file, Diagnostics& faults);

/// Throws a `Fault` with the cause.
void write_best_times(const std::filesystem::path& file, const BestTimes& times);

}  // namespace towline
