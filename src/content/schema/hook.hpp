#pragma once

#include <map>
#include <string>
#include <vector>

namespace towline {

/// A function in a data file. It cannot be kept as data, so this says where to find it when the file is run again.
struct Hook {
  std::string file;  ///< Empty if there is none.
  int line = 0;
  std::vector<std::string> path;  ///< The keys that lead to it from the file's table. "#2" is a place in a list.

  explicit operator bool() const { return !file.empty(); }
};

using Hooks = std::map<std::string, Hook, std::less<>>;

}  // namespace towline
