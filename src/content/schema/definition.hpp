#pragma once

#include <cstdint>
#include <memory>
#include <string>

namespace towline {

class Schema;
struct Value;

/// Holds what every kind of definition has. Definitions never change once they are read.
struct Definition {
  std::string id;                 ///< The id is the file's name. It is empty for a table that a script passed.
  std::uint64_t fingerprint = 0;  ///< This is a hash of the id and of everything that the authors wrote.
  /// A table that a script passed is kept for saves. This is null for a definition from a file.
  std::shared_ptr<const Value> table;
  /// This is true of a stand-in for a definition that a save names and no loaded mod has.
  bool missing = false;
};

/// No coordinate that data or a script gives may be larger than this, in metres. A double still resolves 0.1 mm there.
inline constexpr double kMaxCoordinate = 1e12;

inline constexpr std::size_t kMaxNameLength = 100;
inline constexpr std::size_t kMaxProseLength = 2000;
/// This many bytes fit on one page of a conversation.
inline constexpr std::size_t kMaxPageLength = 700;

}  // namespace towline
