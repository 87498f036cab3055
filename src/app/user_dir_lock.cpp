#include "app/user_dir_lock.hpp"

#include <fmt/core.h>

#include <fstream>

#include "core/diagnostics.hpp"
#include "game/recorder.hpp"

namespace towline {
namespace {

namespace fs = std::filesystem;

constexpr const char* kLockFile = ".lock";
constexpr const char* kTrialFile = ".trial";
/// It is there while a game runs.
constexpr const char* kRunningFile = ".running";

}  // namespace

UserDirLock::UserDirLock(fs::path folder) : folder_(std::move(folder)) {
  std::error_code failure;
  fs::create_directories(folder_, failure);
  try {
    if (failure) throw Fault(failure.message());
    if (lock_.emplace(folder_ / kLockFile).held()) write_whole(folder_ / kTrialFile, "Towline can write here.\n");
    fs::remove(folder_ / kTrialFile, failure);
  } catch (const Fault& fault) {
    trouble_ = fmt::format("nothing can be saved in {} ({}). You can play, and your earlier saves are safe",
                           folder_.string(), fault.what());
  }
  if (lock_ && !lock_->held()) {
    throw Fault(
        "another copy of Towline is using this folder. Close that one, or give this one its own with --user-dir",
        {folder_.string()});
  }
}

std::optional<fs::path> UserDirLock::begin() {
  std::error_code absent;
  if (!trouble_.empty()) return std::nullopt;
  if (fs::exists(folder_ / kRunningFile, absent)) return set_recording_aside();
  std::ofstream(folder_ / kRunningFile) << "Towline is running, or did not close properly.\n";
  return std::nullopt;
}

void UserDirLock::close() {
  std::error_code ignored;
  fs::remove(folder_ / kRunningFile, ignored);
}

/// Under a name that no later game rolls over.
fs::path UserDirLock::set_recording_aside() const {
  std::error_code failure;
  fs::path kept;
  for (int number = 1; kept.empty() || fs::exists(kept, failure); ++number)
    kept = recording().replace_filename(fmt::format("crash-{}.replay", number));
  fs::rename(Recorder::earlier_file(recording()), Recorder::earlier_file(kept), failure);
  fs::rename(recording(), kept, failure);
  return failure ? fs::path() : kept;
}

}  // namespace towline
