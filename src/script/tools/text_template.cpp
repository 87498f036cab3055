#include "script/tools/text_template.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "content/reading.hpp"
#include "core/strings.hpp"
#include "script/load/languages.hpp"
#include "script/load/loader.hpp"
#include "script/load/manifests.hpp"
#include "script/tools/text_search.hpp"
#include "script/vm/sandbox.hpp"
#include "script/vm/source_text.hpp"

namespace towline {
namespace {

/// `scripts/update-reference` extracts the engine's messages into this file of the base game.
constexpr const char* kEngineTemplate = "languages/engine.pot";

constexpr std::size_t kSearchMemory = std::size_t{64} << 20U;

/// Returns the texts that are written in a mod's files, in order of file and line.
std::vector<FoundText> texts_of(const GameData& data, const Mod& mod) {
  Random random;
  Sandbox sandbox(*data.mods, random, kSearchMemory);
  std::vector<FoundText> found = find_data_texts(data.catalog);
  const auto append = [&](std::vector<FoundText> more) { std::ranges::move(more, std::back_inserter(found)); };
  append(find_manifest_texts(mod, sandbox));
  for (const auto& [file, script] : data.catalog.scripts) {
    // Pilots show no text, and their descriptions are for modders.
    if (!script.path.starts_with(AiDef::kFolder)) append(find_script_texts(script.text, file, sandbox));
  }
  for (const std::string& path : mod.list("lib")) {
    const std::string file = mod.name_of(path);
    if (path.ends_with(".lua")) append(find_script_texts(decode_source(mod.read(path), file), file, sandbox));
  }
  std::erase_if(found, [&](const FoundText& one) { return data.mods->owner(one.origin.file) != &mod; });
  std::ranges::stable_sort(found, {}, [](const FoundText& one) { return std::tie(one.origin.file, one.origin.line); });
  return found;
}

/// Returns whether gettext can hold a string. It keeps the bytes 0 and 4 for itself.
bool fits_template(const std::string& words) {
  return !find_bad_utf8(words) && words.find_first_of(std::string_view("\0\4", 2)) == std::string::npos;
}

std::string template_header(const Mod& mod) {
  std::string project = mod.version.empty() ? mod.id : mod.id + " " + mod.version;
  return fmt::format(
      "Project-Id-Version: {}\nPO-Revision-Date: YEAR-MO-DA HO:MI+ZONE\nLast-Translator: FULL NAME <EMAIL@ADDRESS>\n"
      "Language-Team: LANGUAGE <LL@li.org>\nLanguage: \nMIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\n"
      "Content-Transfer-Encoding: 8bit\nPlural-Forms: nplurals=INTEGER; plural=EXPRESSION;\n{}: \n",
      printable(project), kLanguageNameField);
}

}  // namespace

PoFile text_template(const GameData& data, const Mod& mod) {
  PoFile file;
  if (&mod == data.mods->all.data()) file = parse_po(mod.read(kEngineTemplate), mod.name_of(kEngineTemplate));
  file.header = template_header(mod);
  std::map<std::pair<std::string, std::string>, std::size_t> places;
  for (const PoEntry& entry : file.entries) places.try_emplace({entry.context, entry.english}, places.size());

  for (const auto& [text, origin] : texts_of(data, mod)) {
    if (text.empty() || !std::ranges::all_of(std::array{text.english, text.plural, text.context}, fits_template))
      continue;
    const auto [place, is_new] = places.try_emplace({text.context, text.english}, file.entries.size());
    if (is_new) file.entries.push_back({.context = text.context, .english = text.english});
    PoEntry& entry = file.entries[place->second];
    if (entry.plural.empty()) entry.plural = text.plural;
    entry.references.push_back({printable(origin.file.substr(mod.label.size() + 1)), origin.line});
  }
  return file;
}

}  // namespace towline
