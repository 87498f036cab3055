#include <algorithm>
#include <map>
#include <mutex>
#include <optional>

#include "files/archive.hpp"
#include "files/disk.hpp"
#include "files/mount.hpp"
#include "files/os.hpp"

namespace towline {
namespace {

namespace fs = std::filesystem;

/// Returns the names along a path. PhysFS refuses a path with a name that could lead elsewhere, and so does this.
std::optional<std::vector<std::string>> names_along(std::string_view path) {
  std::vector<std::string> names;
  while (!path.empty()) {
    const std::string_view name = path.substr(0, path.find('/'));
    if (name == "." || name == ".." || name.find_first_of(":\\") != std::string_view::npos) return std::nullopt;
    if (!name.empty()) names.emplace_back(name);
    path.remove_prefix(std::min(name.size() + 1, path.size()));
  }
  return names;
}

}  // namespace

/// A path is only ever matched against the names that a folder lists. So its case matters on any disk, a link is never
/// followed, and a name such as CON never reaches Windows, which would open a device.
struct MountedMod::State {
  enum class EntryKind : std::uint8_t { kNone, kFile, kFolder };

  struct Entry {
    EntryKind kind = EntryKind::kNone;
    std::size_t index = 0;  ///< This is a file's place in a zip.
  };

  using Listing = std::map<std::string, Entry>;

  fs::path real;
  std::optional<ZipReader> zip;
  std::mutex mutex;
  std::map<std::string, Listing> listings;  ///< A key is a folder's path with a slash after each name.

  void list_zip() {
    const std::vector<std::string> paths = zip->paths();
    for (std::size_t i = 0; i < paths.size(); ++i) {
      std::string folder;
      std::string_view rest = paths[i];
      for (std::size_t slash = 0; (slash = rest.find('/')) != std::string_view::npos; rest.remove_prefix(slash + 1)) {
        if (slash == 0) continue;
        listings[folder][std::string(rest.substr(0, slash))] = {EntryKind::kFolder};
        folder += rest.substr(0, slash + 1);
      }
      if (!rest.empty()) listings[folder].try_emplace(std::string(rest), Entry{EntryKind::kFile, i});
    }
  }

  /// A folder on the disk is listed when it is first needed.
  const Listing& listing_of(const std::string& folder) {
    const auto [place, is_new] = listings.try_emplace(folder);
    if (zip || !is_new) return place->second;
    std::error_code absent;
    for (fs::directory_iterator entry(real / folder, absent), end; entry != end; entry.increment(absent)) {
      const fs::file_type type = is_link(entry->path()) ? fs::file_type::symlink : entry->status(absent).type();
      if (type == fs::file_type::regular || type == fs::file_type::directory)
        place->second[entry->path().filename().string()] = {type == fs::file_type::regular ? EntryKind::kFile
                                                                                           : EntryKind::kFolder};
    }
    return place->second;
  }

  /// Returns what is at a path, and the path as a key of `listings`.
  std::pair<Entry, std::string> find(const std::string& path) {
    const std::optional<std::vector<std::string>> names = names_along(path);
    if (!names) return {};
    Entry entry{EntryKind::kFolder};
    std::string key;
    for (const std::string& name : *names) {
      if (entry.kind != EntryKind::kFolder) return {};
      const Listing& listing = listing_of(key);
      const auto found = listing.find(name);
      entry = found != listing.end() ? found->second : Entry{};
      key += name + "/";
    }
    return {entry, key};
  }
};

MountedMod::MountedMod(const fs::path& real, const std::string& label) : state_(std::make_unique<State>()) {
  state_->real = real;
  if (fs::is_directory(real)) {
    std::error_code failure;
    const fs::directory_iterator readable(real, failure);
    if (failure) throw Fault("cannot read this folder", {label});
    return;
  }
  state_->zip.emplace(fs::is_regular_file(real) ? read_file(label, kMaxZipSize) : "", label);
  state_->list_zip();
}

MountedMod::~MountedMod() = default;

bool MountedMod::is_file(const std::string& path) const {
  const std::lock_guard lock(state_->mutex);
  return state_->find(path).first.kind == State::EntryKind::kFile;
}

bool MountedMod::is_folder(const std::string& path) const {
  const std::lock_guard lock(state_->mutex);
  return state_->find(path).first.kind == State::EntryKind::kFolder;
}

std::vector<std::string> MountedMod::names_in(const std::string& folder) const {
  const std::lock_guard lock(state_->mutex);
  std::vector<std::string> names;
  if (const auto [entry, key] = state_->find(folder); entry.kind == State::EntryKind::kFolder) {
    for (const auto& [name, inside] : state_->listing_of(key)) names.push_back(name);
  }
  return names;
}

std::string MountedMod::read(const std::string& path, const Origin& origin) const {
  const std::lock_guard lock(state_->mutex);
  const auto [entry, key] = state_->find(path);
  if (entry.kind != State::EntryKind::kFile) throw Fault("cannot open the file: not found", origin);
  if (state_->zip) return state_->zip->read(entry.index, origin);
  try {
    return read_file(state_->real / key.substr(0, key.size() - 1));
  } catch (const Fault& fault) {
    throw Fault(fault.what(), origin);
  }
}

}  // namespace towline
