#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "files/os.hpp"

namespace towline {

/// One running game's use of a user's folder, from its start until it closes properly.
class UserDirLock {
 public:
  /// Locks the folder that `--user-dir` names, or else the user's own. Throws a `Fault` if another copy of the game has
  /// it.
  explicit UserDirLock(const std::optional<std::string>& user_dir);

  /// Empty if the user's own folder does not exist and cannot be made.
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

  /// Why nothing can be written in the folder, or empty if it can be.
  [[nodiscard]] const std::string& write_error() const { return write_error_; }

  [[nodiscard]] std::filesystem::path recording() const { return folder_ / "replays" / "latest.replay"; }

  /// Notes that a game is running. If the last one there did not close properly, this returns where its recording now
  /// is, or an empty path if it left none. That game's log is copied beside the recording, so start the new log first.
  std::optional<std::filesystem::path> begin();
  /// Notes that the game closed properly. Without this call, the next start reports a crash.
  void close();

 private:
  std::filesystem::path keep_crash_files() const;

  std::filesystem::path folder_;
  std::optional<FileLock> lock_;
  std::string write_error_;
};

}  // namespace towline
