#include "app/json_output.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstdint>

namespace towline {

Json json_number(double number) {
  constexpr double kLargestExact = 0x1p53;
  return number == std::trunc(number) && std::abs(number) <= kLargestExact ? Json(static_cast<std::int64_t>(number))
                                                                           : Json(number);
}

void print_json(const Json& json) {
  // The library puts spaces only in its indented form, where every line break lies between two tokens.
  std::string line;
  for (const char letter : json.dump(0, ' ', false, Json::error_handler_t::replace)) {
    if (letter != '\n') {
      line += letter;
    } else if (line.ends_with(',')) {
      line += ' ';
    }
  }
  fmt::print("{}\n", line);
}

}  // namespace towline
