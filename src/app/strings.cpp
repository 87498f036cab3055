#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "app/loading.hpp"
#include "app/options.hpp"
#include "script/tools/text_template.hpp"

namespace towline {

int strings_command(const Options& options) {
  // The base game is loaded alone, so that no mod's patch hides one of its texts.
  Options wanted = options.subject.empty() ? Options{} : options;
  if (!options.subject.empty()) wanted.mods.push_back(options.subject);
  const std::optional<GameData> data = load_or_report(wanted, false);
  if (!data) return kFailure;
  const auto mod = std::ranges::find_if(data->mods->all, [&](const Mod& one) {
    return options.subject.empty() || std::filesystem::equivalent(one.path, options.subject);
  });
  if (mod == data->mods->all.end()) throw Fault("another copy of this mod was loaded in its place", {options.subject});
  fmt::print("{}", format_pot(text_template(*data, *mod)));
  return kSuccess;
}

}  // namespace towline
