#include "script/load/languages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "content/defs/catalog.hpp"
#include "content/language/translations.hpp"
#include "core/hash.hpp"
#include "core/strings.hpp"
#include "files/mods.hpp"
#include "files/po_file.hpp"

namespace towline {
namespace {

/// A broken file may take a second to refuse, so after this many a mod's other .po files are not read.
constexpr int kMaxBrokenPoFiles = 3;

/// Holds what all the .po files of one language say.
struct PoLanguage {
  std::string name;
  std::vector<Translation> translations;
  std::uint64_t fingerprint = 0;
};

/// Returns the line on which a header field is written, or 0.
int line_of_field(const std::string& bytes, std::string_view field) {
  const std::size_t at = lower_case(bytes).find(lower_case(field) + ":");
  return at == std::string::npos ? 0 : 1 + static_cast<int>(std::count(bytes.data(), bytes.data() + at, '\n'));
}

/// Returns null if the file has no rule, or still has the template's placeholder.
std::shared_ptr<const PluralRule> plural_rule_of(const PoFile& file, const Origin& origin) {
  const std::string header = file.header_field("Plural-Forms");
  if (header.empty() || header.find("INTEGER") != std::string::npos) return nullptr;
  try {
    return std::make_shared<PluralRule>(header);
  } catch (const Fault& fault) {
    throw Fault(fault.what(), origin);
  }
}

/// Returns why a translated entry cannot be used, or an empty string.
std::string entry_problem(const PoEntry& entry, const PluralRule* rule) {
  if (!entry.plural.empty() && rule == nullptr)
    return fmt::format("the header has no Plural-Forms, such as \"{}\"", PluralRule::kEnglish);
  if (!entry.plural.empty() && entry.translations.size() != rule->form_count())
    return fmt::format("nplurals is {}, but the number of forms here is {}", rule->form_count(),
                       entry.translations.size());
  const std::size_t gaps = std::max(count_arguments(entry.english), count_arguments(entry.plural));
  for (const std::string& form : entry.translations) {
    if (count_arguments(form) > gaps)
      return fmt::format("it asks for gap {}, but the English has {}", count_arguments(form), gaps);
    if (form.size() > 2 * kMaxProseLength)
      return fmt::format("it is longer than the limit of {} bytes", 2 * kMaxProseLength);
  }
  return "";
}

void add_po_file(const std::string& bytes, const std::string& name, PoLanguage& language, Diagnostics& faults) {
  PoFile file = parse_po(bytes, name);
  const auto rule = plural_rule_of(file, {name, line_of_field(bytes, "Plural-Forms")});
  if (std::string given = file.header_field(kLanguageNameField); !given.empty()) {
    if (given.size() > kMaxNameLength)
      throw Fault(fmt::format("{} must be at most {} bytes", kLanguageNameField, kMaxNameLength),
                  {name, line_of_field(bytes, kLanguageNameField)});
    language.name = std::move(given);
  }
  language.fingerprint = scramble(language.fingerprint) ^ hash_of(bytes);
  for (PoEntry& entry : file.entries) {
    if (entry.is_fuzzy || std::ranges::all_of(entry.translations, &std::string::empty)) continue;
    if (const std::string problem = entry_problem(entry, rule.get()); !problem.empty()) {
      faults.warning({name, entry.line}, "this translation is not used: " + problem);
      continue;
    }
    language.translations.push_back({std::move(entry.context), std::move(entry.english), std::move(entry.translations),
                                     entry.plural.empty() ? nullptr : rule});
  }
}

void add_po_files(const Mod& mod, std::map<std::string, PoLanguage>& languages, Diagnostics& faults) {
  int broken = 0;
  for (const std::string& path : mod.list(LanguageDef::kFolder)) {
    const std::string lower_path = lower_case(path);
    if (lower_path.ends_with(".po.txt"))
      faults.warning({mod.name_of(path)}, "this file is not read, because its name does not end in '.po'");
    if (!lower_path.ends_with(".po")) continue;
    if (broken == kMaxBrokenPoFiles)
      return faults.error({mod.label}, "too many of its .po files are broken, so the rest were not read");
    try {
      add_po_file(mod.read(path), mod.name_of(path), languages[std::filesystem::path(path).stem().string()], faults);
    } catch (const Fault& fault) {
      faults.add(fault.diagnostic({mod.name_of(path)}));
      ++broken;
    }
  }
}

}  // namespace

void load_po_languages(const Mods& mods, Catalog& catalog, Diagnostics& faults) {
  std::map<std::string, PoLanguage> languages;
  for (const Mod& mod : mods.all) add_po_files(mod, languages, faults);
  for (auto& [id, from_po] : languages) {
    const auto table = catalog.find<LanguageDef>(id);
    LanguageDef language = table ? *table : LanguageDef{{.id = id}, id};
    if (!from_po.name.empty()) language.name = from_po.name;
    language.fingerprint ^= from_po.fingerprint;
    language.translator = make_translator(std::move(from_po.translations), language.phrases);
    std::get<DefTable<LanguageDef>>(catalog.def_tables)
        .defs.set(id, std::make_shared<LanguageDef>(std::move(language)));
    catalog.add_names(LanguageDef::kFolder, {id});
  }
}

}  // namespace towline
