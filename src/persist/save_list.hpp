#pragma once

#include <atomic>
#include <condition_variable>
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <thread>
#include <vector>

#include "persist/save_file.hpp"

namespace towline {

/// Reads what a list of saves shows. Checking one save can take longer than a frame, so that is done on a thread of its
/// own, which starts with the saves nearest to the one that is being looked at.
class SaveList {
 public:
  struct Entry {
    std::optional<SaveInfo> info;
    std::string cause;  ///< This says why there is no `info`.
  };

  explicit SaveList(std::vector<std::filesystem::path> listed);
  ~SaveList();
  SaveList(const SaveList&) = delete;
  SaveList& operator=(const SaveList&) = delete;

  void look_at(std::size_t index) { wanted_ = index; }

  /// Returns null if the file has yet to be read. An entry then never changes.
  [[nodiscard]] const Entry* entry(std::size_t index) const;
  void wait_for_all() const;

  /// Returns whether the saves read so far have two careers with this pilot's name.
  [[nodiscard]] bool is_name_shared(const std::string& pilot) const;

  const std::vector<std::filesystem::path> files;

 private:
  void read_all();

  mutable std::mutex mutex_;
  mutable std::condition_variable read_one_;
  std::map<std::size_t, Entry> entries_;
  std::map<std::string, std::set<std::uint32_t>> careers_by_name_;
  std::atomic<std::size_t> wanted_ = 0;
  std::atomic<bool> closing_ = false;
  std::thread reader_;
};

/// Reads one entry here and now.
SaveList::Entry read_save_entry(const std::filesystem::path& file);

}  // namespace towline
