#pragma once

#include <cstddef>
#include <string>

namespace towline {

inline constexpr std::size_t kMaxFilesInMod = 20'000;
inline constexpr std::size_t kMaxZipSize = std::size_t{256} << 20U;

/// Throws a `Fault` that names `file` unless these bytes are a whole zip within the limits. PhysFS checks neither
/// sizes nor checksums, and would read a damaged entry without a word.
void check_zip(const std::string& bytes, const std::string& file);

}  // namespace towline
