#include "persist/save_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>

#include "core/hash.hpp"
#include "core/log.hpp"
#include "files/disk.hpp"
#include "files/os.hpp"

namespace towline {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxSaveSize = std::size_t{512} << 20U;
constexpr std::size_t kLongestStem = 120;

/// Encodes a slot's name for a file's name. The result is the same on every system, has no dot, and is never a path.
std::string stem_for(const std::string& slot) {
  constexpr std::string_view kPlain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-() ";
  std::string stem;
  for (const char letter : slot) {
    stem += kPlain.find(letter) != std::string_view::npos ? std::string(1, letter)
                                                          : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
  }
  return stem.size() <= kLongestStem ? stem : fmt::format("{}~{:016x}", stem.substr(0, kLongestStem), hash_of(slot));
}

/// A slot such as "Con" has its first letter encoded too, because Windows would take the file for a device.
std::string written_stem_for(const std::string& slot) {
  const std::string stem = stem_for(slot);
  return is_device_name(stem) ? fmt::format("%{:02X}{}", static_cast<unsigned char>(stem[0]), stem.substr(1)) : stem;
}

/// "manual" or "auto", followed by the career's identity if there is a career.
std::string series_for(const SaveInfo& info) {
  const std::string kind = info.autosave ? "auto" : "manual";
  return info.career ? fmt::format("{}-{:08x}{:08x}", kind, info.career->number, info.career->branch) : kind;
}

struct SaveName {
  std::string stem;
  std::uint64_t number = 0;  ///< 0 if the player has renamed the file, which then counts as the oldest.
  std::string series;        ///< Empty for a file that was written in format 1, or renamed.
  std::string without_series;
};

SaveName parse_name(const fs::path& file) {
  SaveName name;
  fs::path rest = file.stem();
  if (const std::string last = rest.extension().string(); last.starts_with(".auto") || last.starts_with(".manual")) {
    name.series = last.substr(1);
    rest = rest.stem();
  }
  name.without_series = rest.string() + ".json";
  name.stem = rest.stem().string();
  // A number too large to count on from is taken as none.
  const std::string digits = rest.extension().string();
  std::uint32_t number = 0;
  if (!digits.empty()) std::from_chars(digits.data() + 1, digits.data() + digits.size(), number);
  name.number = number;
  return name;
}

/// A file that this version cannot read may be mended, or be from a newer version, so nothing replaces it. Nor is a
/// file's name trusted, because a player can rename it and a disk can change its case.
bool is_replaced_by(const fs::path& file, const SaveInfo& newer) {
  try {
    const SaveInfo older = read_save_info(file);
    return older.slot == newer.slot && older.career == newer.career && older.autosave == newer.autosave;
  } catch (const Fault&) {
    return false;
  }
}

}  // namespace

std::vector<fs::path> SaveFolder::files() const {
  std::vector<std::pair<std::uint64_t, fs::path>> numbered;
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(path_, absent)) {
    if (entry.path().extension() == ".json" && !is_clutter(entry.path().filename().string()) &&
        entry.is_regular_file(absent))
      numbered.emplace_back(parse_name(entry.path()).number, entry.path());
  }
  std::ranges::sort(numbered, std::greater{});
  std::vector<fs::path> found;
  for (auto& [number, file] : numbered) found.push_back(std::move(file));
  return found;
}

std::vector<fs::path> SaveFolder::files(const std::string& slot) const {
  std::vector<fs::path> found = files();
  // Saves from 0.1 have the plain stem even for a device's name.
  std::erase_if(found, [stems = std::array{stem_for(slot), written_stem_for(slot)}](const fs::path& file) {
    return std::ranges::count(stems, parse_name(file).stem) == 0;
  });
  return found;
}

fs::path SaveFolder::write(const SaveInfo& info, std::string text, const fs::path& keep) const {
  if (path_.empty()) throw Fault("there is no folder to save in");
  if (text.size() > kMaxSaveSize)
    throw Fault(fmt::format("the save would be larger than the limit of {} MiB", kMaxSaveSize >> 20U));
  std::error_code failure;
  fs::create_directories(path_, failure);
  if (failure) throw Fault("cannot make the folder for saves: " + failure.message(), {path_.string()});
  const std::vector<fs::path> earlier = files();
  const std::uint64_t number = earlier.empty() ? 1 : parse_name(earlier[0]).number + 1;
  fs::path file = path_ / fmt::format("{}.{:06}.{}.json", written_stem_for(info.slot), number, series_for(info));
  // The text is let go here, so that it is not in memory together with an old save.
  write_whole(file, std::exchange(text, {}));
  log_line("saved " + file.string());
  prune(info, keep);
  remove_unfinished_files();
  return file;
}

/// The names pick out the series, so the only files that are opened are those about to be removed.
void SaveFolder::prune(const SaveInfo& info, const fs::path& keep) const {
  if (info.career && info.career->inferred()) return;
  std::vector<fs::path> saves = files(info.slot);
  std::erase_if(saves, [series = series_for(info)](const fs::path& file) { return parse_name(file).series != series; });
  std::error_code ignored;
  for (std::size_t i = kKept; i < saves.size(); ++i) {
    if (saves[i] != keep && is_replaced_by(saves[i], info) && fs::remove(saves[i], ignored))
      log_line("removed the old save " + saves[i].string());
  }
}

/// A process that dies while saving leaves an unfinished file. A fresh one may belong to another copy of the game.
void SaveFolder::remove_unfinished_files() const {
  std::error_code ignored;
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
    std::erase_if(saves, [&](const fs::path& file) {
      return file.filename() != slot && parse_name(file).without_series != slot;
    });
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
