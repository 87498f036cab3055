#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "core/diagnostics.hpp"

struct zip;

namespace towline {

inline constexpr std::size_t kMaxFilesInMod = 20'000;
inline constexpr std::size_t kMaxZipSize = std::size_t{256} << 20U;

/// Throws a `Fault` that names `file` unless these bytes are a whole zip within the limits. PhysFS checks neither
/// sizes nor checksums, and would read a damaged entry without a word.
void check_zip(const std::string& bytes, const std::string& file);

/// Reads the entries of a zip that it holds in memory. Only one thread may use it at a time.
class ZipReader {
 public:
  /// Throws what `check_zip` does.
  ZipReader(std::string bytes, const std::string& file);
  ZipReader(const ZipReader&) = delete;
  ZipReader& operator=(const ZipReader&) = delete;

  /// Returns the path of each entry. A folder's ends with a slash, and a symbolic link's is empty.
  [[nodiscard]] std::vector<std::string> paths() const;

  /// Throws a `Fault` with the cause and `origin`.
  [[nodiscard]] std::string read(std::size_t index, const Origin& origin) const;

 private:
  std::string bytes_;
  std::shared_ptr<::zip> archive_;
};

/// Writes a zip of these paths and their bytes. The same files always give the same zip. Throws a `Fault` with the
/// cause, and then leaves any earlier file as it was.
void write_zip(const std::string& file, const std::vector<std::pair<std::string, std::string>>& entries);

}  // namespace towline
