#pragma once

#include <cstdint>
#include <string_view>

namespace towline {

/// Says which string function is searching.
enum class Search : std::uint8_t {
  kFirst,          ///< `find` and `match` stop at the first match.
  kEvery,          ///< `gsub` finds every match.
  kEveryNoAnchor,  ///< `gmatch` finds every match, and treats a leading ^ as an ordinary character.
};

/// Returns the number of steps that Lua's pattern matcher would take. Counting stops once the steps pass `limit`.
///
/// Lua's matcher backtracks in C, where no hook can stop it, and a short pattern can keep it busy for years. The search
/// is therefore simulated here first. A malformed pattern ends the simulation, and Lua then reports it.
std::int64_t pattern_cost(std::string_view text, std::string_view pattern, std::size_t start, Search search,
                          std::int64_t limit);

}  // namespace towline
