#include "files/mount.hpp"

#include <fmt/core.h>
#include <physfs.h>

#include <map>
#include <mutex>

#include "core/assert.hpp"
#include "core/diagnostics.hpp"
#include "files/archive.hpp"
#include "files/disk.hpp"

namespace towline {
namespace {

/// PhysFS is global, and silently ignores a second mount of one path, so everyone who wants a folder shares one mount.
struct MountTable {
  struct Entry {
    std::string point;
    int users = 0;
  };

  std::mutex mutex;
  std::map<std::string, Entry> entries;
  std::uint64_t points_made = 0;
};

MountTable& mount_table() {
  static MountTable shared;
  return shared;
}

/// The caller must hold the mount table's mutex.
void start_physfs() {
  if (PHYSFS_isInit() == 0 && PHYSFS_init(nullptr) == 0) throw Fault("cannot start PhysFS");
}

}  // namespace

std::filesystem::path executable_folder() {
  const std::lock_guard lock(mount_table().mutex);
  start_physfs();
  // PhysFS ends the path with a separator.
  return std::filesystem::path(PHYSFS_getBaseDir()).parent_path();
}

MountedMod::MountedMod(const std::filesystem::path& real, const std::string& label) {
  const bool is_folder = std::filesystem::is_directory(real);
  if (!is_folder) {
    if (std::filesystem::is_regular_file(real)) zip_ = read_file(label, kMaxZipSize);
    check_zip(zip_, label);
  }
  const std::lock_guard lock(mount_table().mutex);
  start_physfs();
  point_ = fmt::format("/{}/", ++mount_table().points_made);
  name_ = is_folder ? real.string() : fmt::format("{}.zip", mount_table().points_made);
  if (!mount_table().entries.contains(name_)) {
    const int mounted = is_folder
                            ? PHYSFS_mount(name_.c_str(), point_.c_str(), 1)
                            : PHYSFS_mountMemory(zip_.data(), zip_.size(), nullptr, name_.c_str(), point_.c_str(), 1);
    // PhysFS gives "unsupported" or even "no error" for a bad zip, so its reason is not passed on.
    if (mounted == 0) throw Fault(is_folder ? "cannot read this folder" : "the zip is damaged", {label});
    mount_table().entries[name_].point = point_;
  }
  point_ = mount_table().entries[name_].point;
  ++mount_table().entries[name_].users;
}

MountedMod::~MountedMod() {
  const std::lock_guard lock(mount_table().mutex);
  TOWLINE_ASSERT(mount_table().entries.contains(name_));
  if (--mount_table().entries[name_].users > 0) return;
  mount_table().entries.erase(name_);
  PHYSFS_unmount(name_.c_str());
}

}  // namespace towline
