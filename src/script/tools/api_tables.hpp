#pragma once

#include <vector>

#include "content/schema/schema.hpp"

namespace towline {

/// A table that the API takes or gives.
struct ApiTable {
  std::string name;
  std::string meaning;
  std::vector<FieldDoc> rows;
};

/// Those that it takes, from their schemas.
std::vector<ApiTable> option_tables();
std::vector<ApiTable> result_tables();

}  // namespace towline
