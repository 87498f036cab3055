#include "files/mount.hpp"

#include <fmt/core.h>
#include <physfs.h>

#include <map>
#include <mutex>

#include "core/diagnostics.hpp"
#include "files/archive.hpp"
#include "files/disk.hpp"

namespace towline {
namespace {

/// PhysFS is global, and silently ignores a second mount of one path, so those who want a folder share it.
struct Tree {
  struct Entry {
    std::string point;
    int users = 0;
  };

  std::mutex mutex;
  std::map<std::string, Entry> entries;
  std::uint64_t points_made = 0;
};

Tree& tree() {
  static Tree shared;
  return shared;
}

}  // namespace

MountedMod::MountedMod(const std::filesystem::path& real, const std::string& label) {
  const bool is_folder = std::filesystem::is_directory(real);
  if (!is_folder) {
    if (std::filesystem::is_regular_file(real)) zip_ = read_file(label, kMaxZipSize);
    check_zip(zip_, label);
  }
  const std::lock_guard lock(tree().mutex);
  if (PHYSFS_isInit() == 0 && PHYSFS_init(nullptr) == 0) throw Fault("cannot start PhysFS");
  point_ = fmt::format("/{}/", ++tree().points_made);
  name_ = is_folder ? real.string() : fmt::format("{}.zip", tree().points_made);
  if (!tree().entries.contains(name_)) {
    const int mounted = is_folder
                            ? PHYSFS_mount(name_.c_str(), point_.c_str(), 1)
                            : PHYSFS_mountMemory(zip_.data(), zip_.size(), nullptr, name_.c_str(), point_.c_str(), 1);
    // PhysFS gives "unsupported" or even "no error" for a bad zip, so its reason is not passed on.
    if (mounted == 0) throw Fault(is_folder ? "cannot read this folder" : "the zip is damaged", {label});
    tree().entries[name_].point = point_;
  }
  point_ = tree().entries[name_].point;
  ++tree().entries[name_].users;
}

MountedMod::~MountedMod() {
  const std::lock_guard lock(tree().mutex);
  if (--tree().entries[name_].users > 0) return;
  tree().entries.erase(name_);
  PHYSFS_unmount(name_.c_str());
}

}  // namespace towline
