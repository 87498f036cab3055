#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "files/os.hpp"

namespace towline {

/// One running game's use of a user's folder, from its start until it closes properly.
class UserDirLock {
 public:
  /// Throws a `Fault` if another copy of the game has the folder.
  explicit UserDirLock(std::filesystem::path folder);

  /// Why nothing can be written there, or empty.
  [[nodiscard]] const std::string& trouble() const { return trouble_; }

  [[nodiscard]] std::filesystem::path recording() const { return folder_ / "replays" / "latest.replay"; }

  /// Notes that a game is running. If the last one there did not close properly, this returns where its recording now
  /// is, or an empty path if it left none.
  std::optional<std::filesystem::path> begin();
  /// Without this, the next start takes it that the game crashed.
  void close();

 private:
  std::filesystem::path set_recording_aside() const;

  std::filesystem::path folder_;
  std::optional<FileLock> lock_;
  std::string trouble_;
};

}  // namespace towline
