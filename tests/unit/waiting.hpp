#pragma once

#include <gtest/gtest.h>

#include <chrono>
#include <string_view>
#include <thread>

namespace towline::test {

/// Far longer than any wait takes on a busy machine under a sanitizer. It ends a hang, and is no measure of speed.
inline constexpr std::chrono::seconds kLongestWait{180};

/// Asks `holds` again and again, with a `pause` between, until it is true. The failure says what was `awaited`.
template <class Condition>
[[nodiscard]] testing::AssertionResult eventually(std::string_view awaited, Condition holds,
                                                  std::chrono::microseconds pause = std::chrono::milliseconds(1)) {
  const auto deadline = std::chrono::steady_clock::now() + kLongestWait;
  while (!holds()) {
    if (std::chrono::steady_clock::now() > deadline)
      return testing::AssertionFailure() << "waited " << kLongestWait.count() << " s for " << awaited;
    std::this_thread::sleep_for(pause);
  }
  return testing::AssertionSuccess();
}

}  // namespace towline::test
