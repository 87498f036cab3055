#include "core/assert.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <string_view>

namespace towline {
namespace {

bool assertions_wanted() noexcept {
  const char* setting = std::getenv("TOWLINE_ASSERTIONS");
  if (setting != nullptr) return std::string_view(setting) == "1";
#ifdef NDEBUG
  return false;
#else
  return true;
#endif
}

}  // namespace

bool assertions_enabled = assertions_wanted();

void assertion_failed(const char* what, const char* file, int line) {
  fmt::print(stderr, "{}:{}: assertion failed: {}\n", file, line, what);
  std::abort();
}

}  // namespace towline
