#include "long_language.hpp"

#include <cctype>
#include <map>

#include "core/strings.hpp"
#include "core/text.hpp"
#include "script/tools/text_template.hpp"

namespace towline::test {
namespace {

constexpr std::string_view kOpenMarker = "«";
constexpr std::string_view kCloseMarker = "»";

std::string quoted_for_po(std::string_view words) {
  std::string quoted = "\"";
  for (const char letter : words) {
    if (letter == '"' || letter == '\\' || letter == '\n') quoted += '\\';
    quoted += letter == '\n' ? 'n' : letter;
  }
  return quoted + "\"\n";
}

std::string long_translation(std::string_view message, Spelling spelling) {
  std::string result;
  std::size_t start = 0;
  for (std::size_t i = 0; i < message.size(); ++i) {
    if (message[i] != '{' || count_arguments(message.substr(i, 3)) == 0) continue;
    const std::size_t end = message.find('}', i) + 1;
    result += spelling(message.substr(start, i - start)).append(message.substr(i, end - i));
    start = end;
    i = end - 1;
  }
  return quoted_for_po(result + spelling(message.substr(start)));
}

}  // namespace

/// Each word is padded, so that lines still break where they would.
std::string with_markers(std::string_view words) {
  if (words.empty()) return "";
  std::string result(kOpenMarker);
  // The markers count as two letters of the padding.
  for (std::size_t i = 0, added = 2; i < words.size(); ++i) {
    result += words[i];
    if (i + 1 < words.size() && words[i + 1] != ' ') continue;
    for (; added * 5 < (i + 1) * 2; ++added) result += "é";
  }
  return result.append(kCloseMarker);
}

std::string with_accents(std::string_view words) {
  constexpr std::u32string_view kLower = U"áƀçđéƒğĥíĵķĺḿñóþɋŕšţúṽŵẋýž";
  constexpr std::u32string_view kUpper = U"ÁƁÇĐÉƑĞĤÍĴĶĹḾÑÓÞǪŔŠŢÚṼŴẊÝŽ";
  std::string result;
  int letters = 0;
  for (const char letter : words) {
    if (std::isalpha(static_cast<unsigned char>(letter)) == 0) {
      result += letter;
      continue;
    }
    const char32_t accented = letter >= 'a' ? kLower.at(letter - 'a') : kUpper.at(letter - 'A');
    append_utf8(result, accented);
    ++letters;
    if (letters % 5 == 2 || letters % 5 == 4) append_utf8(result, accented);
  }
  return result;
}

Files long_language_mod(Spelling spelling, const Files& mod) {
  const Loaded loaded = mod.empty() ? Loaded() : Loaded({mod});
  std::map<std::pair<std::string, std::string>, PoEntry> entries;
  for (const Mod& one : loaded.data.mods->all) {
    for (const PoEntry& entry : text_template(loaded.data, one).entries)
      entries.try_emplace({entry.context, entry.english}, entry);
  }
  std::string po = "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=n != 1;\\nX-Language-Name: «Ĺóñğ»\\n\"\n";
  for (const auto& [key, entry] : entries) {
    if (!entry.context.empty()) po += "msgctxt " + quoted_for_po(entry.context);
    po += "msgid " + quoted_for_po(entry.english);
    if (entry.plural.empty()) {
      po += "msgstr " + long_translation(entry.english, spelling);
    } else {
      po += "msgid_plural " + quoted_for_po(entry.plural) + "msgstr[0] " + long_translation(entry.english, spelling) +
            "msgstr[1] " + long_translation(entry.plural, spelling);
    }
  }
  return {{std::string("languages/") + kLongLanguageId + ".po", po}};
}

std::string unmarked_words(std::string_view rendered) {
  std::vector<std::string> words(1);
  for (bool inside = false; !rendered.empty(); rendered.remove_prefix(1)) {
    inside = rendered.starts_with(kOpenMarker) || (inside && !rendered.starts_with(kCloseMarker));
    if (!inside && std::isalpha(static_cast<unsigned char>(rendered[0])) != 0) {
      words.back() += rendered[0];
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return join(words, " ");
}

}  // namespace towline::test
