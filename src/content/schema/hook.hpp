#pragma once

#include <map>
#include <string>
#include <vector>

namespace towline {

/// Locates a function in a data file. A function cannot be stored as data, so the hook says where to find it when the
/// file is run again.
struct Hook {
  std::string file;  ///< The name is empty if there is no function.
  int line = 0;
  /// These keys lead to the function from the file's table. "#2" is an index in a list.
  std::vector<std::string> path;

  explicit operator bool() const { return !file.empty(); }
};

using Hooks = std::map<std::string, Hook, std::less<>>;

}  // namespace towline
