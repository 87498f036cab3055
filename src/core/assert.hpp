#pragma once

namespace towline {

/// Whether assertions, and the check of the whole world after each tick, are on. They are on in a build without NDEBUG,
/// and in any build if the environment sets TOWLINE_ASSERTIONS to 1, so the tests run the program that players get.
/// Change it only while no other thread is running.
extern bool assertions_enabled;

/// Reports a broken invariant on standard error and in the log, and aborts.
[[noreturn]] void assertion_failed(const char* what, const char* file, int line);

}  // namespace towline

/// States an invariant. Bad input must never be able to break one: that is for a `Fault` or a refusal to report.
/// The condition must have no side effects, since it is evaluated only while assertions are on.
#define TOWLINE_ASSERT(...)                                           \
  do {                                                                \
    if (::towline::assertions_enabled && !(__VA_ARGS__)) [[unlikely]] \
      ::towline::assertion_failed(#__VA_ARGS__, __FILE__, __LINE__);  \
  } while (false)
