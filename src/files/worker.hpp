#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "files/os.hpp"

namespace towline {

/// Runs library code that cannot be interrupted, and might not end, in another run of this program. That run is kept
/// for the next request unless it had to be stopped.
class WorkerProcess {
 public:
  /// The work must not throw.
  using Work = std::string (*)(std::string_view request);

  /// The program's `main` must call `serve` when its only argument is `argument`.
  WorkerProcess(std::string argument, Work work) : argument_(std::move(argument)), work_(work) {}

  /// Starts the process unless it is running, and does not wait for it. Returns whether there is one.
  bool start();

  /// Returns nothing if the work crashed, or took more than a second of processor time.
  std::optional<std::string> run(std::string_view request);

  /// Answers requests on the standard streams, and ends the process when there are no more.
  [[noreturn]] void serve() const;

 private:
  std::string argument_;
  Work work_;
  std::optional<ChildProcess> child_;
};

}  // namespace towline
