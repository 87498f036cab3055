#include <fmt/format.h>

#include <algorithm>

#include "app/options.hpp"
#include "core/diagnostics.hpp"
#include "core/strings.hpp"
#include "files/disk.hpp"
#include "files/os.hpp"
#include "script/tools/api_reference.hpp"

namespace towline {
namespace {

namespace fs = std::filesystem;

/// Stands for the mod's id, in the template's files.
constexpr std::string_view kPlaceholder = "my_mod";

std::string id_for(const fs::path& folder) {
  std::string id = lower_case(folder.filename().string()).substr(0, 60);
  std::ranges::replace_if(
      id, [](char letter) { return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9'); }, '_');
  return id.find_first_not_of('_') == std::string::npos || id == "base" ? std::string(kPlaceholder) : id;
}

void write(const fs::path& file, std::string_view text) {
  std::error_code failure;
  fs::create_directories(file.parent_path(), failure);
  if (failure) throw Fault("cannot make the folder: " + failure.message(), {file.parent_path().string()});
  write_whole(file, text);
}

}  // namespace

int new_mod_command(const Options& options) {
  const fs::path folder = options.subject;
  std::error_code failure;
  if (fs::exists(folder, failure) && !(fs::is_directory(folder, failure) && fs::is_empty(folder, failure)))
    throw Fault("this already exists, and nothing in it was changed; name a new or empty folder", {options.subject});
  const std::string id = id_for((fs::absolute(folder) / "").lexically_normal().parent_path());
  const fs::path source = fs::path(base_game_path()) / "template";
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(source)) {
    if (!entry.is_regular_file()) continue;
    std::string text = read_file(entry.path());
    for (std::size_t at = text.find(kPlaceholder); at != std::string::npos;
         at = text.find(kPlaceholder, at + id.size()))
      text.replace(at, kPlaceholder.size(), id);
    write(folder / entry.path().lexically_relative(source), text);
  }
  write(folder / "types/towline.lua", api_definitions());
  const std::string shown = printable(options.subject);
  const std::string quoted = shown.find(' ') != std::string::npos ? "'" + shown + "'" : shown;
  fmt::print(
      "Made the mod '{}' in {}. Fly its ship, then edit ships/skiff.lua and watch it change:\n\n  towline --mod {} "
      "--fly skiff\n  towline test {}\n",
      id, shown, quoted, quoted);
  return kSuccess;
}

}  // namespace towline
