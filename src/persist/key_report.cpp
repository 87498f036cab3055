#include "persist/key_report.hpp"

#include <fmt/format.h>

#include <vector>

#include "core/strings.hpp"

namespace towline {
namespace {

std::string list_keys(const std::set<std::string>& keys) {
  constexpr std::size_t kMaxNamed = 8;
  std::vector<std::string> named;
  for (auto key = keys.begin(); key != keys.end() && named.size() < kMaxNamed; ++key)
    named.push_back(fmt::format("'{}'", *key));
  return join(named, ", ") + (keys.size() > kMaxNamed ? fmt::format(" and {} more", keys.size() - kMaxNamed) : "");
}

}  // namespace

std::string to_string(const KeyReport& report) {
  std::vector<std::string> clauses;
  if (!report.unknown.empty()) clauses.push_back("unknown keys are ignored: " + list_keys(report.unknown));
  if (!report.missing.empty()) clauses.push_back("missing keys take their defaults: " + list_keys(report.missing));
  return join(clauses, "; ");
}

}  // namespace towline
