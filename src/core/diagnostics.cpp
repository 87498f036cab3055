#include "core/diagnostics.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "core/strings.hpp"

namespace towline {

std::string to_string(const Diagnostic& diagnostic) {
  const Origin& origin = diagnostic.origin;
  std::string text =
      printable(fmt::format("{}{}: {}: {}", origin.file, origin.line > 0 ? fmt::format(":{}", origin.line) : "",
                            diagnostic.severity == Severity::kError ? "error" : "warning", diagnostic.message));
  for (const std::string& note : diagnostic.notes) text += "\n  " + printable(note);
  return text;
}

void Diagnostics::add(Diagnostic diagnostic) {
  if (diagnostic.severity == Severity::kError) ++error_count_;
  if (seen_.insert(to_string(diagnostic)).second) all_.push_back(std::move(diagnostic));
}

void Diagnostics::error(Origin origin, std::string message) {
  add({Severity::kError, std::move(origin), std::move(message)});
}

void Diagnostics::warning(Origin origin, std::string message) {
  add({Severity::kWarning, std::move(origin), std::move(message)});
}

std::vector<Diagnostic> Diagnostics::sorted() const {
  std::vector<Diagnostic> result = all_;
  std::ranges::stable_sort(result, [](const Diagnostic& a, const Diagnostic& b) {
    return std::tie(a.origin.file, a.origin.line) < std::tie(b.origin.file, b.origin.line);
  });
  return result;
}

}  // namespace towline
