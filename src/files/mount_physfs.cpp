#include <fmt/format.h>
#include <physfs.h>

#include <algorithm>
#include <atomic>
#include <memory>
#include <mutex>

#include "files/archive.hpp"
#include "files/disk.hpp"
#include "files/mount.hpp"

namespace towline {
namespace {

/// Every call to PhysFS looks at every mount, so only this many of the mods that were used last stay mounted.
constexpr std::size_t kMaxMounted = 16;

/// PhysFS is global, and silently ignores a second mount of one path, so everyone who wants a folder shares one mount.
struct MountTable {
  struct Entry {
    std::string name;
    std::string point;
  };

  std::mutex mutex;
  std::vector<Entry> entries;  ///< The one that was used last is at the end.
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

std::string last_error() { return PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode()); }

}  // namespace

struct MountedMod::State {
  class Use;

  std::string name;  ///< PhysFS knows the mount by this: a folder's path, or a name made up for a zip.
  std::string zip;   ///< A zip is read whole, so that it can be replaced on the disk while it is in use.
};

/// Keeps a mod mounted, and other threads out of PhysFS, for as long as it lives.
class MountedMod::State::Use {
 public:
  explicit Use(const State& mod) : lock_(mount_table().mutex) {
    start_physfs();
    std::vector<MountTable::Entry>& entries = mount_table().entries;
    if (const auto found = std::ranges::find(entries, mod.name, &MountTable::Entry::name); found != entries.end()) {
      std::rotate(found, found + 1, entries.end());
      point_ = entries.back().point;
      return;
    }
    if (entries.size() == kMaxMounted) {
      PHYSFS_unmount(entries.front().name.c_str());
      entries.erase(entries.begin());
    }
    point_ = fmt::format("/{}/", ++mount_table().points_made);
    const char* known_as = mod.name.c_str();
    failed_ = (mod.zip.empty()
                   ? PHYSFS_mount(known_as, point_.c_str(), 1)
                   : PHYSFS_mountMemory(mod.zip.data(), mod.zip.size(), nullptr, known_as, point_.c_str(), 1)) == 0;
    if (!failed_) entries.push_back({mod.name, point_});
  }

  /// A folder that has gone since it was first mounted fails, and then has no files.
  [[nodiscard]] bool failed() const { return failed_; }
  [[nodiscard]] std::string locate(const std::string& path) const { return point_ + path; }

  [[nodiscard]] bool is_of_type(const std::string& path, PHYSFS_FileType type) const {
    PHYSFS_Stat status{};
    return PHYSFS_stat(locate(path).c_str(), &status) != 0 && status.filetype == type;
  }

 private:
  std::lock_guard<std::mutex> lock_;
  std::string point_;
  bool failed_ = false;
};

MountedMod::MountedMod(const std::filesystem::path& real, const std::string& label)
    : state_(std::make_unique<State>(State{real.string()})) {
  if (!std::filesystem::is_directory(real)) {
    static std::atomic<std::uint64_t> zips_read = 0;
    if (std::filesystem::is_regular_file(real)) state_->zip = read_file(label, kMaxZipSize);
    check_zip(state_->zip, label);
    state_->name = fmt::format("{}.zip", ++zips_read);
  }
  // PhysFS gives "unsupported" or even "no error" for a bad zip, so its reason is not passed on.
  if (State::Use(*state_).failed())
    throw Fault(state_->zip.empty() ? "cannot read this folder" : "the zip is damaged", {label});
}

MountedMod::~MountedMod() {
  const std::lock_guard lock(mount_table().mutex);
  if (std::erase_if(mount_table().entries, [&](const MountTable::Entry& entry) { return entry.name == state_->name; }) >
      0)
    PHYSFS_unmount(state_->name.c_str());
}

bool MountedMod::is_file(const std::string& path) const {
  return State::Use(*state_).is_of_type(path, PHYSFS_FILETYPE_REGULAR);
}

bool MountedMod::is_folder(const std::string& path) const {
  return State::Use(*state_).is_of_type(path, PHYSFS_FILETYPE_DIRECTORY);
}

std::vector<std::string> MountedMod::names_in(const std::string& folder) const {
  const State::Use use(*state_);
  const std::unique_ptr<char*, decltype(&PHYSFS_freeList)> list(PHYSFS_enumerateFiles(use.locate(folder).c_str()),
                                                                PHYSFS_freeList);
  std::vector<std::string> names;
  for (char** name = list.get(); name != nullptr && *name != nullptr; ++name) names.emplace_back(*name);
  return names;
}

std::string MountedMod::read(const std::string& path, const Origin& origin) const {
  const State::Use use(*state_);
  const std::unique_ptr<PHYSFS_File, decltype(&PHYSFS_close)> opened(PHYSFS_openRead(use.locate(path).c_str()),
                                                                     PHYSFS_close);
  if (!opened) throw Fault("cannot open the file: " + last_error(), origin);
  const PHYSFS_sint64 size = PHYSFS_fileLength(opened.get());
  check_file_size(static_cast<std::uint64_t>(size), origin);
  std::string bytes(static_cast<std::size_t>(size), '\0');
  if (PHYSFS_readBytes(opened.get(), bytes.data(), bytes.size()) != size)
    throw Fault("cannot read the file: " + last_error(), origin);
  return bytes;
}

}  // namespace towline
