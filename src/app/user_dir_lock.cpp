#include "app/user_dir_lock.hpp"

#include <fmt/format.h>

#include <fstream>

#include "app/loading.hpp"
#include "core/diagnostics.hpp"
#include "files/disk.hpp"
#include "platform/user_folder.hpp"

namespace towline {
namespace {

namespace fs = std::filesystem;

constexpr const char* kLockFile = ".lock";
constexpr const char* kTrialFile = ".trial";
/// This file exists while a game runs, so one that is found at the start means a crash.
constexpr const char* kRunningFile = ".running";

}  // namespace

UserDirLock::UserDirLock(const std::optional<std::string>& user_dir) {
  try {
    folder_ = user_dir ? fs::path(*user_dir) : default_user_folder();
    std::error_code failure;
    fs::create_directories(folder_, failure);
    if (failure) throw Fault(failure.message());
    if (lock_.emplace(folder_ / kLockFile).held()) write_whole(folder_ / kTrialFile, "Towline can write here.\n");
    fs::remove(folder_ / kTrialFile, failure);
  } catch (const Fault& fault) {
    write_error_ = fmt::format("nothing can be saved in {} ({}). You can play, and your earlier saves are safe",
                               folder_.empty() ? "your folder" : folder_.string(), fault.what());
  }
  if (lock_ && !lock_->held()) {
    throw Fault(
        "another copy of Towline is using this folder. Close that one, or give this one its own with --user-dir",
        {folder_.string()});
  }
}

std::optional<fs::path> UserDirLock::begin() {
  std::error_code absent;
  if (!write_error_.empty()) return std::nullopt;
  if (fs::exists(folder_ / kRunningFile, absent)) return keep_crash_files();
  std::ofstream(folder_ / kRunningFile) << "Towline is running, or did not close properly.\n";
  return std::nullopt;
}

void UserDirLock::close() {
  std::error_code ignored;
  fs::remove(folder_ / kRunningFile, ignored);
}

/// Gives the last game's recording and log names that no later game writes over.
fs::path UserDirLock::keep_crash_files() const {
  std::error_code failure;
  fs::path kept;
  for (int number = 1; kept.empty() || fs::exists(kept, failure); ++number)
    kept = recording().replace_filename(fmt::format("crash-{}.replay", number));
  fs::copy_file(previous_file(folder_ / kGameLogFile), fs::path(kept).replace_extension(".log"),
                fs::copy_options::overwrite_existing, failure);
  fs::rename(previous_file(recording()), previous_file(kept), failure);
  fs::rename(recording(), kept, failure);
  return failure ? fs::path() : kept;
}

}  // namespace towline
