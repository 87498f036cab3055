#pragma once

#include <vector>

#include "content/schema/schema.hpp"

namespace towline {

/// Documents a table that the API takes or returns.
struct ApiTable {
  std::string name;
  std::string meaning;
  std::vector<FieldDoc> rows;
};

/// Returns the tables that the API takes as options, documented from their schemas.
std::vector<ApiTable> option_tables();
/// Returns the tables that the API gives back.
std::vector<ApiTable> result_tables();

}  // namespace towline
