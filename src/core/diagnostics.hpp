#pragma once

#include <cstdint>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

namespace towline {

/// Names a place in a user's file. Line 0 means the file as a whole.
struct Origin {
  std::string file;
  int line = 0;
};

enum class Severity : std::uint8_t { kWarning, kError };

/// Holds one error or warning for the user, and the place that it is about.
struct Diagnostic {
  Severity severity = Severity::kError;
  Origin origin;
  std::string message;
  std::vector<std::string> notes = {};  ///< These lines, such as a traceback, follow the message.
};

/// Formats a diagnostic as editors read it: "ships/skiff.lua:4: error: ...". Control characters are escaped.
std::string to_string(const Diagnostic& diagnostic);

/// Collects faults, so that all of them can be shown at once. Repeats are dropped.
class Diagnostics {
 public:
  void add(Diagnostic diagnostic);
  void error(Origin origin, std::string message);
  void warning(Origin origin, std::string message);

  [[nodiscard]] bool has_errors() const { return error_count_ > 0; }
  /// Counts every error that was added, repeats included.
  [[nodiscard]] std::size_t error_count() const { return error_count_; }

  /// Returns the diagnostics sorted by file and then by line.
  [[nodiscard]] std::vector<Diagnostic> sorted() const;

 private:
  std::vector<Diagnostic> all_;
  std::set<std::string> seen_;
  std::size_t error_count_ = 0;
};

/// Reports a fault in the user's input, and stops the job in hand. The message is written for the user.
class Fault : public std::runtime_error {
 public:
  explicit Fault(const std::string& message, Origin origin = {})
      : std::runtime_error(message), origin_(std::move(origin)) {}

  /// Converts the fault to a diagnostic. `fallback` is its origin if the code that found the fault did not know one.
  [[nodiscard]] Diagnostic diagnostic(const Origin& fallback = {"towline"}) const {
    return {Severity::kError, origin_.file.empty() ? fallback : origin_, what()};
  }

 private:
  Origin origin_;
};

}  // namespace towline
