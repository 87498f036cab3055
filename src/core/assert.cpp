#include "core/assert.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <string_view>

#include "core/log.hpp"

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
  const std::string message = fmt::format("{}:{}: assertion failed: {}", file, line, what);
  log_line(message);
  fmt::print(stderr, "{}\n", message);
  std::abort();
}

}  // namespace towline
