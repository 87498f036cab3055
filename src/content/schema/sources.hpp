#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "content/schema/value.hpp"

namespace towline {

/// One data file, run but not yet judged.
struct SourceFile {
  std::string id;
  std::string mod;
  std::optional<Value> table;  ///< Empty if the file failed, which has been reported.
};

/// One definition's data after every patch, with everything that it inherits and without `based_on`.
struct Composed {
  std::string id;
  Value table;
  std::set<std::string> own_files;  ///< Those that define or patch it, as against those that it inherits from.
};

/// Applies `based_on` and `replaces` to the files of one kind, given in load order. Every patch is applied before any
/// variant is derived. Each definition in the result comes after the one that it is based on.
std::vector<Composed> compose(std::vector<SourceFile> files, Diagnostics& faults);

}  // namespace towline
