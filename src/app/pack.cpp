#include <fmt/format.h>

#include <algorithm>

#include "app/loading.hpp"
#include "app/options.hpp"
#include "core/strings.hpp"
#include "files/archive.hpp"
#include "files/disk.hpp"

namespace towline {
namespace {

namespace fs = std::filesystem;

/// A mod's id and version are its author's text, and must not lead out of the working directory.
std::string safe_for_file_name(std::string text) {
  const auto is_unsafe = [](unsigned char letter) {
    return letter < ' ' || std::string_view(R"(/\:*?"<>|)").find(static_cast<char>(letter)) != std::string_view::npos;
  };
  std::ranges::replace_if(text, is_unsafe, '_');
  return text;
}

/// The files that the game reads, and those at the top that tell a reader about the mod.
std::vector<std::string> files_to_pack(const Mod& mod, const fs::path& folder) {
  std::vector<std::string> paths{"mod.lua"};
  for (const auto& [name, listed] : mod.listed) paths.insert(paths.end(), listed.begin(), listed.end());
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const std::string name = entry.path().filename().string();
    const std::string lower = lower_case(name);
    const bool is_about = lower.ends_with(".md") || lower.ends_with(".txt") || lower.starts_with("licen") ||
                          lower.starts_with("copying") || lower.starts_with("readme");
    if (is_about && !is_clutter(name) && mod.has(name)) paths.push_back(name);
  }
  std::ranges::sort(paths);
  return paths;
}

}  // namespace

int pack_command(const Options& options) {
  if (std::error_code failure; !fs::is_directory(options.subject, failure))
    throw Fault("this is not a folder", {options.subject});
  Options with_mod = options;
  with_mod.mods.push_back(options.subject);
  if (check_added_mods(with_mod, false) != kSuccess || test_command(options) != kSuccess) {
    fmt::print("Nothing was packed.\n");
    return kFailure;
  }
  Diagnostics already_reported;
  const GameData data = load_all(with_mod, false, already_reported);
  const auto mod =
      std::ranges::find_if(data.mods->all, [&](const Mod& one) { return fs::equivalent(one.path, options.subject); });
  // With no id in its manifest, the zip's name would become the mod's id, and so change with every version.
  if (mod == data.mods->all.end() || mod->version.empty() || !mod->has_own_id)
    throw Fault(R"(a mod needs an id and a version to be packed, as in return { id = "boats", version = "1.0" })",
                {(fs::path(options.subject) / "mod.lua").string()});
  std::vector<std::pair<std::string, std::string>> entries;
  for (const std::string& path : files_to_pack(*mod, mod->label)) entries.emplace_back(path, mod->read(path));
  const std::string file = fmt::format("{}-{}.zip", safe_for_file_name(mod->id), safe_for_file_name(mod->version));
  write_zip(file, entries);
  fmt::print("Wrote {}, with {} files.\n", printable(file), entries.size());
  return kSuccess;
}

}  // namespace towline
