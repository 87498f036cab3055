#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <span>

// These scan a column of flags, one byte for each body, many times faster than a loop over the bodies does.
namespace towline {

/// Calls `visit(i)`, in order, for each flag that is not 0. It suits flags that are seldom set.
template <class Visit>
void for_each_set(std::span<const std::uint8_t> flags, Visit visit) {
  std::uint64_t word = 0;
  for (std::size_t first = 0; first < flags.size(); first += sizeof word) {
    if (first + sizeof word <= flags.size()) {
      std::memcpy(&word, &flags[first], sizeof word);
      if (word == 0) continue;
    }
    for (std::size_t i = first; i < std::min(first + sizeof word, flags.size()); ++i) {
      if (flags[i] != 0) visit(static_cast<std::uint32_t>(i));
    }
  }
}

/// Returns the first flag from `begin` on that is 0, or `end` if there is none before that.
inline std::uint32_t first_clear(std::span<const std::uint8_t> flags, std::uint32_t begin, std::uint32_t end) {
  const auto* found = static_cast<const std::uint8_t*>(std::memchr(flags.data() + begin, 0, end - begin));
  return found != nullptr ? static_cast<std::uint32_t>(found - flags.data()) : end;
}

}  // namespace towline
