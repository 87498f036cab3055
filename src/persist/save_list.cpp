#include "persist/save_list.hpp"

#include <algorithm>
#include <numeric>

#include "persist/save_folder.hpp"

namespace towline {

SaveList::Entry read_save_entry(const std::filesystem::path& file) {
  try {
    return {read_save_info(file)};
  } catch (const std::exception& error) {
    return {std::nullopt, error.what()};
  }
}

SaveList::SaveList(std::vector<std::filesystem::path> listed)
    : files(std::move(listed)), reader_([this] { read_all(); }) {}

SaveList::~SaveList() {
  closing_ = true;
  reader_.join();
}

void SaveList::read_all() {
  std::vector<std::size_t> unread(files.size());
  std::iota(unread.begin(), unread.end(), 0);
  while (!unread.empty() && !closing_) {
    const std::size_t wanted = wanted_;
    const auto nearest =
        std::ranges::min_element(unread, {}, [&](std::size_t i) { return std::max(i, wanted) - std::min(i, wanted); });
    Entry read = read_save_entry(files[*nearest]);
    const std::lock_guard lock(mutex_);
    if (read.info && read.info->career) careers_by_name_[read.info->pilot].insert(read.info->career->number);
    entries_.emplace(*nearest, std::move(read));
    unread.erase(nearest);
    read_one_.notify_all();
  }
}

const SaveList::Entry* SaveList::entry(std::size_t index) const {
  const std::lock_guard lock(mutex_);
  const auto found = entries_.find(index);
  return found != entries_.end() ? &found->second : nullptr;
}

void SaveList::wait_for_all() const {
  std::unique_lock lock(mutex_);
  read_one_.wait(lock, [&] { return entries_.size() == files.size(); });
}

bool SaveList::is_name_shared(const std::string& pilot) const {
  const std::lock_guard lock(mutex_);
  const auto found = careers_by_name_.find(pilot);
  return found != careers_by_name_.end() && found->second.size() > 1;
}

}  // namespace towline
