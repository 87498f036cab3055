#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "persist/save_file.hpp"

namespace towline {

/// A folder of saves. Each save is a new file, so none is ever written over. A file is named SLOT.NUMBER.SERIES.json,
/// where the number is higher than any other in the folder, and the series gives the kind of save and the career.
class SaveFolder {
 public:
  /// How many saves are kept of each slot and series.
  static constexpr std::size_t kKept = 5;

  /// With an empty path there are no saves, and none can be written.
  explicit SaveFolder(std::filesystem::path path) : path_(std::move(path)) {}

  /// The files of every career, newest first.
  [[nodiscard]] std::vector<std::filesystem::path> files() const;
  [[nodiscard]] std::vector<std::filesystem::path> files(const std::string& slot) const;

  /// Writes `text`, which `info` describes, and returns the new file. Then it removes the oldest saves of the same slot
  /// and series, other than `keep`. Throws a `Fault` with the cause, and then nothing has changed.
  [[nodiscard]] std::filesystem::path write(const SaveInfo& info, std::string text,
                                            const std::filesystem::path& keep = {}) const;

  /// Reads the slot's newest save, whoever's it is. If that save cannot be loaded, the `Fault` gives the cause and
  /// names the newest that can. A file's name, with or without its series, may be given in place of a slot's.
  [[nodiscard]] SavedGame read(const std::string& slot, const Catalog& catalog) const;

 private:
  void prune(const SaveInfo& info, const std::filesystem::path& keep) const;
  void remove_unfinished_files() const;

  std::filesystem::path path_;
};

// Both readers throw a `Fault` that names the file.
SaveInfo read_save_info(const std::filesystem::path& file);
SavedGame read_save(const std::filesystem::path& file, const Catalog& catalog);

/// The first of `files` that loads.
std::optional<std::filesystem::path> first_good_save(const std::vector<std::filesystem::path>& files,
                                                     const Catalog& catalog);

}  // namespace towline
