#pragma once

#include <cstdint>
#include <memory>
#include <string>

namespace towline {

class Schema;
struct Value;

/// What every kind of data has. Definitions never change once they are read.
struct Definition {
  std::string id;                      ///< The file's name. Empty for a table that a script passed.
  std::uint64_t fingerprint = 0;       ///< A hash of the id and of everything that its authors wrote.
  std::shared_ptr<const Value> table;  ///< What a script passed, for saves. Null for one from a file.
  bool missing = false;                ///< A stand-in for one that a save names and no loaded mod defines.
};

/// No coordinate that data or a script gives may be larger, in metres. A double still resolves 0.1 mm there.
inline constexpr double kMaxCoordinate = 1e12;

inline constexpr std::size_t kMaxNameLength = 100;
inline constexpr std::size_t kMaxProseLength = 2000;
/// What fits on one page of a conversation, in bytes.
inline constexpr std::size_t kMaxPageLength = 700;

}  // namespace towline
