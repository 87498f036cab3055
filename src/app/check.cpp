#include <fmt/format.h>

#include <algorithm>

#include "app/json_output.hpp"
#include "app/loading.hpp"
#include "core/strings.hpp"
#include "platform/drawing/decoding.hpp"
#include "platform/drawing/fonts.hpp"
#include "platform/sound_file.hpp"
#include "script/tools/code_check.hpp"

namespace towline {
namespace {

Json to_json(const Diagnostic& fault) {
  return {{"file", fault.origin.file},
          {"line", fault.origin.line},
          {"severity", fault.severity == Severity::kError ? "error" : "warning"},
          {"message", fault.message}};
}

void check_image(const GameData& data, const Mod& mod, const std::string& path, Diagnostics& faults) {
  const std::string own = data.mods->shared_path(path, &mod);
  if (!data.catalog.has_name("gfx", own))
    return faults.warning({mod.name_of(path)}, "this file is not read: an image must be SVG, PNG, JPEG or WebP");
  data.catalog.trace(own, {});
  if (const std::vector<std::string> parts = undrawable_parts(mod.read(path)); !parts.empty())
    faults.warning({mod.name_of(path)}, "these parts of the image are not drawn: " + join(parts, ", "));
}

void check_sound(const Mod& mod, const std::string& path, Diagnostics& faults) {
  if (!has_ending(path, kSoundEndings))
    return faults.warning({mod.name_of(path)}, "this file is not read: a sound must be Ogg Vorbis or WAV");
  if (const std::string problem = sound_fault(mod.read(path), path.starts_with("snd/music_")); !problem.empty())
    faults.error({mod.name_of(path)}, problem);
}

void check_font(const Mod& mod, const std::string& path, Diagnostics& faults) {
  if (!has_ending(path, kFontEndings))
    return faults.warning({mod.name_of(path)}, "this file is not read: a font must be TrueType or OpenType");
  if (!is_font(mod.read(path))) faults.error({mod.name_of(path)}, kNotAFont);
}

/// Decodes every font, image and sound of the added mods. Loading decodes only the images that definitions name.
void check_media(const GameData& data, Diagnostics& faults) {
  for (const Mod& mod : std::span(data.mods->all).subspan(std::min<std::size_t>(data.mods->all.size(), 1))) {
    for (const char* folder : {"fonts", "gfx", "snd"}) {
      for (const std::string& path : mod.list(folder)) {
        try {
          // Credits and notes are not meant to be drawn or played.
          if (has_ending(path, std::array<std::string_view, 2>{".txt", ".md"})) continue;
          if (path.starts_with("fonts/")) check_font(mod, path, faults);
          if (path.starts_with("gfx/")) check_image(data, mod, path, faults);
          if (path.starts_with("snd/")) check_sound(mod, path, faults);
        } catch (const Fault& fault) {
          faults.add(fault.diagnostic());
        }
      }
    }
  }
}

std::string counted(std::size_t count, const char* thing) {
  return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

}  // namespace

int check_command(const Options& options) { return check_added_mods(options, true); }

int check_added_mods(const Options& options, bool use_own_folder) {
  Diagnostics faults;
  const GameData data = load_all(options, use_own_folder, faults);
  check_code(data, faults);
  check_media(data, faults);
  print_faults(faults);

  const std::vector<Diagnostic> all = faults.sorted();
  const auto errors = static_cast<std::size_t>(std::ranges::count(all, Severity::kError, &Diagnostic::severity));
  if (options.json) {
    Json entries = Json::array();
    for (const Diagnostic& fault : all) entries.push_back(to_json(fault));
    print_json({{"ok", errors == 0}, {"errors", errors}, {"warnings", all.size() - errors}, {"faults", entries}});
  } else {
    std::size_t definitions = 0;
    for_each_def_table(data.catalog, [&](const auto& def_table) { definitions += def_table.defs.size(); });
    fmt::print("Checked {} in {}: {}, {}.\n", counted(definitions, "definition"), counted(data.mods->all.size(), "mod"),
               counted(errors, "error"), counted(all.size() - errors, "warning"));
  }
  return errors == 0 ? kSuccess : kFailure;
}

}  // namespace towline
