#pragma once

#include <cstddef>
#include <filesystem>

namespace towline {

/// When a log would pass this many bytes, lines are dropped from its middle.
inline constexpr std::size_t kMaxLogSize = std::size_t{1} << 20U;

/// Sends the log to `file` for the rest of the run, with the time before each line. The log that was there is renamed
/// to `previous_file(file)`. If the file cannot be written, lines are lost and nothing else happens.
void start_log_file(const std::filesystem::path& file);

}  // namespace towline
