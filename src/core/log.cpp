#include "core/log.hpp"

#include <cstdio>
#include <mutex>
#include <utility>

#include "core/strings.hpp"

namespace towline {
namespace {

struct LogState {
  std::mutex mutex;
  LogSink sink;
};

LogState& log_state() {
  static LogState state;
  return state;
}

}  // namespace

void set_log_sink(LogSink sink) {
  const std::lock_guard lock(log_state().mutex);
  log_state().sink = std::move(sink);
}

void log_line(std::string_view text) {
  const std::lock_guard lock(log_state().mutex);
  if (log_state().sink) log_state().sink(printable(text));
}

void log_diagnostic(const Diagnostic& diagnostic) {
  log_line(to_string(Diagnostic{diagnostic.severity, diagnostic.origin, diagnostic.message}));
  for (const std::string& note : diagnostic.notes) log_line("  " + note);
}

void print_and_log(const Diagnostic& diagnostic) {
  log_diagnostic(diagnostic);
  std::fputs((to_string(diagnostic) + "\n").c_str(), stderr);
}

}  // namespace towline
