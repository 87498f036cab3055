#include "files/mod_options.hpp"

#include <fmt/format.h>

#include "core/diagnostics.hpp"
#include "core/strings.hpp"

namespace towline {

void set_option(std::vector<OptionValue>& chosen, const OptionValue& value) {
  std::erase_if(chosen, [&](const OptionValue& old) { return old.mod == value.mod && old.option == value.option; });
  chosen.push_back(value);
}

std::string describe_options(const std::vector<OptionValue>& chosen) {
  std::vector<std::string> parts;
  parts.reserve(chosen.size());
  for (const OptionValue& one : chosen) parts.push_back(fmt::format("{}.{}={}", one.mod, one.option, one.value));
  return parts.empty() ? "none" : join(parts, ", ");
}

OptionValue parse_option(const std::string& text) {
  const std::size_t equals = text.find('=');
  const std::size_t dot = text.rfind('.', equals);
  if (equals == std::string::npos || dot == std::string::npos)
    throw Fault(fmt::format("an option is given as MOD.OPTION=VALUE, and not as '{}'", text));
  return {text.substr(0, dot), text.substr(dot + 1, equals - dot - 1), text.substr(equals + 1)};
}

}  // namespace towline
