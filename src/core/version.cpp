#include "core/version.hpp"

#include <algorithm>
#include <tuple>

namespace towline {
namespace {

/// Takes one dotted part off the front of a version, and returns the part's sort key. A number with fewer digits sorts
/// earlier, and a part with a suffix, as in "0-beta", sorts before the same number without one.
auto take_part(std::string_view& version) {
  std::string_view part = version.substr(0, version.find('.'));
  version.remove_prefix(std::min(part.size() + 1, version.size()));
  part.remove_prefix(std::min(part.find_first_not_of("0v"), part.size()));
  const std::size_t digits = std::min(part.find_first_not_of("0123456789"), part.size());
  return std::tuple(digits, part.substr(0, digits), digits == part.size(), part.substr(digits));
}

}  // namespace

std::strong_ordering compare_versions(std::string_view a, std::string_view b) {
  while (!a.empty() || !b.empty()) {
    if (const std::strong_ordering order = take_part(a) <=> take_part(b); order != std::strong_ordering::equal)
      return order;
  }
  return std::strong_ordering::equal;
}

std::string_view game_version() { return TOWLINE_VERSION; }

}  // namespace towline
