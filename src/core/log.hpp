#pragma once

#include <functional>
#include <string_view>

#include "core/diagnostics.hpp"

// The log of one run, for bug reports. Any thread may call these functions.
namespace towline {

/// Takes one line, with no control characters and no line break. Calls never overlap. A sink must not throw or log, and
/// must have passed the line on before it returns, because the next thing may be an abort.
using LogSink = std::function<void(std::string_view line)>;

/// Until a sink is set, and after an empty one is, lines are dropped.
void set_log_sink(LogSink sink);

/// Control characters are escaped, so a user's text cannot pass for another line.
void log_line(std::string_view text);

void log_diagnostic(const Diagnostic& diagnostic);

/// Prints a diagnostic on standard error, and logs it.
void print_and_log(const Diagnostic& diagnostic);

}  // namespace towline
