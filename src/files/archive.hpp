#pragma once

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace towline {

inline constexpr std::size_t kMaxFilesInMod = 20'000;
inline constexpr std::size_t kMaxZipSize = std::size_t{256} << 20U;

/// Throws a `Fault` that names `file` unless these bytes are a whole zip within the limits. PhysFS checks neither
/// sizes nor checksums, and would read a damaged entry without a word.
void check_zip(const std::string& bytes, const std::string& file);

/// Writes a zip of these paths and their bytes. The same files always give the same zip. Throws a `Fault` with the
/// cause, and then leaves any earlier file as it was.
void write_zip(const std::string& file, const std::vector<std::pair<std::string, std::string>>& entries);

}  // namespace towline
