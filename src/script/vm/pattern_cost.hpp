#pragma once

#include <cstdint>
#include <string_view>

namespace towline {

enum class Search : std::uint8_t {
  kFirst,          ///< find and match
  kEvery,          ///< gsub
  kEveryNoAnchor,  ///< gmatch, to which a leading ^ is an ordinary character
};

/// The steps that Lua's pattern matcher would take, counted only until they pass `limit`.
///
/// That matcher backtracks in C, where no hook can stop it, and a short pattern can keep it busy for years. So the
/// search is rehearsed here first. A malformed pattern ends the rehearsal, and Lua then reports it.
std::int64_t pattern_cost(std::string_view text, std::string_view pattern, std::size_t start, Search search,
                          std::int64_t limit);

}  // namespace towline
