#pragma once

#include <nlohmann/json.hpp>

#include "persist/migrations/list.hpp"

namespace towline {

/// A whole number is written without a decimal point, and one that is not finite as null.
Json json_number(double number);

/// Prints to standard output on one line, with a space after each colon and comma. Bad UTF-8 becomes U+FFFD.
void print_json(const Json& json);

}  // namespace towline
