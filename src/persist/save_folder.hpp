#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "persist/save_file.hpp"

namespace towline {

/// A folder of saves. Each save is a new file, named for its slot and numbered after every other, so none is ever
/// written over.
class SaveFolder {
 public:
  /// How many of each slot's saves are kept.
  static constexpr std::size_t kKept = 5;

  explicit SaveFolder(std::filesystem::path path) : path_(std::move(path)) {}

  /// Newest first.
  [[nodiscard]] std::vector<std::filesystem::path> files() const;
  [[nodiscard]] std::vector<std::filesystem::path> files(const std::string& slot) const;

  /// Returns the file. Throws a `Fault` with the cause, and then nothing has changed.
  [[nodiscard]] std::filesystem::path write(const std::string& slot, std::string_view text,
                                            const std::filesystem::path& keep = {}) const;

  /// The slot's newest. If that cannot be loaded, the `Fault` gives the cause and names the newest that can.
  /// A file's own name may be given in place of a slot's.
  [[nodiscard]] SavedGame read(const std::string& slot, const Catalog& catalog) const;

 private:
  void tidy(const std::string& slot, const std::filesystem::path& keep) const;

  std::filesystem::path path_;
};

// These throw a `Fault` that names the file.
SaveInfo read_save_info(const std::filesystem::path& file);
SavedGame read_save(const std::filesystem::path& file, const Catalog& catalog);

/// The first of these that loads.
std::optional<std::filesystem::path> first_good_save(const std::vector<std::filesystem::path>& files,
                                                     const Catalog& catalog);

}  // namespace towline
