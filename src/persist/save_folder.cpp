#include "persist/save_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <chrono>

#include "core/hash.hpp"
#include "files/disk.hpp"
#include "files/os.hpp"

namespace towline {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxSaveSize = std::size_t{512} << 20U;
constexpr std::size_t kLongestStem = 120;

/// A slot's name as a file's: the same on every system, and never a path.
std::string stem_for(const std::string& slot) {
  constexpr std::string_view kPlain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-() ";
  std::string stem;
  for (const char letter : slot) {
    stem += kPlain.find(letter) != std::string_view::npos ? std::string(1, letter)
                                                          : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
  }
  return stem.size() <= kLongestStem ? stem : fmt::format("{}~{:016x}", stem.substr(0, kLongestStem), hash_of(slot));
}

/// From "slot.12.json". A file that somebody has named otherwise counts as the oldest.
std::uint32_t number_of(const fs::path& file) {
  const std::string digits = file.stem().extension().string();
  std::uint32_t number = 0;
  if (!digits.empty()) std::from_chars(digits.data() + 1, digits.data() + digits.size(), number);
  return number;
}

bool is_good(const fs::path& file) {
  try {
    read_save_info(file);
    return true;
  } catch (const Fault&) {
    return false;
  }
}

}  // namespace

std::vector<fs::path> SaveFolder::files() const {
  std::vector<fs::path> found;
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(path_, absent)) {
    if (entry.path().extension() == ".json" && !is_clutter(entry.path().filename().string()) &&
        entry.is_regular_file(absent))
      found.push_back(entry.path());
  }
  std::ranges::sort(found, std::greater{}, [](const fs::path& file) { return std::pair(number_of(file), file); });
  return found;
}

std::vector<fs::path> SaveFolder::files(const std::string& slot) const {
  std::vector<fs::path> found = files();
  std::erase_if(found, [stem = stem_for(slot)](const fs::path& file) { return file.stem().stem() != stem; });
  return found;
}

fs::path SaveFolder::write(const std::string& slot, std::string_view text, const fs::path& keep) const {
  if (text.size() > kMaxSaveSize)
    throw Fault(fmt::format("the save would be larger than the limit of {} MiB", kMaxSaveSize >> 20U));
  std::error_code failure;
  fs::create_directories(path_, failure);
  if (failure) throw Fault("cannot make the folder for saves: " + failure.message(), {path_.string()});
  const std::vector<fs::path> earlier = files();
  const std::uint64_t number = earlier.empty() ? 1 : std::uint64_t{number_of(earlier[0])} + 1;
  fs::path file = path_ / fmt::format("{}.{:06}.json", stem_for(slot), number);
  write_whole(file, text);
  tidy(slot, keep);
  return file;
}

/// A file that this version cannot read is never removed: it may be mended, or be from a newer version.
void SaveFolder::tidy(const std::string& slot, const fs::path& keep) const {
  std::error_code ignored;
  const std::vector<fs::path> saves = files(slot);
  for (std::size_t i = kKept; i < saves.size(); ++i) {
    if (saves[i] != keep && is_good(saves[i])) fs::remove(saves[i], ignored);
  }
  // What a process left when it died. Another copy of the game may still be writing a fresh one.
  const auto stale = fs::file_time_type::clock::now() - std::chrono::hours(1);
  for (const fs::directory_entry& entry : fs::directory_iterator(path_, ignored)) {
    if (entry.path().string().ends_with(kUnfinished) && entry.last_write_time(ignored) < stale)
      fs::remove(entry, ignored);
  }
}

SavedGame SaveFolder::read(const std::string& slot, const Catalog& catalog) const {
  std::vector<fs::path> saves = files(slot);
  if (saves.empty()) {
    saves = files();
    std::erase_if(saves, [&](const fs::path& file) { return file.filename() != slot; });
  }
  if (saves.empty()) throw Fault(fmt::format("there is no save called '{}'", slot));
  try {
    return read_save(saves[0], catalog);
  } catch (const Fault& fault) {
    const std::optional<fs::path> good = first_good_save({saves.begin() + 1, saves.end()}, catalog);
    const std::string offer = good ? fmt::format("; the newest that loads is '{}'", good->filename().string()) : "";
    throw Fault(fmt::format("{}: {}{}", saves[0].filename().string(), fault.what(), offer));
  }
}

SaveInfo read_save_info(const fs::path& file) { return decode_info(read_file(file, kMaxSaveSize), file.string()); }

SavedGame read_save(const fs::path& file, const Catalog& catalog) {
  return decode_save(read_file(file, kMaxSaveSize), file.string(), catalog);
}

std::optional<fs::path> first_good_save(const std::vector<fs::path>& files, const Catalog& catalog) {
  const auto found = std::ranges::find_if(files, [&](const fs::path& file) {
    try {
      read_save(file, catalog);
      return true;
    } catch (const Fault&) {
      return false;
    }
  });
  return found != files.end() ? std::optional(*found) : std::nullopt;
}

}  // namespace towline
