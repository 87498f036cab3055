// GNU gettext's own library is not used, because its licence would bind every download of the game.

#include "files/po_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <utility>

#include "core/assert.hpp"
#include "core/strings.hpp"
#include "files/os.hpp"

namespace towline {
namespace {

/// Each letter, after a backslash, stands for the character at its place in the second list.
constexpr std::string_view kEscapeLetters = "ntrabfv\\\"";
constexpr std::string_view kEscaped = "\n\t\r\a\b\f\v\\\"";

/// Returns the text with LF line endings and without a byte order mark.
std::string normalised_po(std::string_view bytes) {
  if (bytes.starts_with("\xef\xbb\xbf")) bytes.remove_prefix(3);
  std::string text;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    if (!bytes.substr(i).starts_with("\r\n")) text += bytes[i] == '\r' ? '\n' : bytes[i];
  }
  return text;
}

void skip_blanks(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\f\v"), text.size()));
}

/// The header is in the charset that it declares, but this much of it is ASCII in any of them.
std::string declared_charset(const std::string& text) {
  constexpr std::string_view kKey = "charset=";
  const std::string lower = lower_case(text);
  const std::size_t field = lower.find("content-type:");
  const std::size_t key = lower.find(kKey, field);
  if (key == std::string::npos || key > lower.find("\\n", field)) return "UTF-8";
  const std::size_t start = key + kKey.size();
  const std::string charset = lower.substr(start, lower.find_first_of("\\\" ;\n", start) - start);
  // In strict Shift JIS the byte for a backslash is a yen sign. Windows's form of it keeps the backslash.
  if (charset == "shift_jis") return "cp932";
  // A template that nobody has filled in says "CHARSET".
  return charset.empty() || charset == "charset" || charset == "ascii" || charset == "utf-8" ? "UTF-8" : charset;
}

/// Takes what follows a backslash, and returns the byte that it stands for.
char take_escape(std::string_view& text) {
  if (const std::size_t letter = text.empty() ? std::string_view::npos : kEscapeLetters.find(text[0]);
      letter != std::string_view::npos) {
    text.remove_prefix(1);
    return kEscaped[letter];
  }
  const bool is_hex = text.starts_with('x');
  const std::string_view digits = text.substr(is_hex ? 1 : 0, is_hex ? 2 : 3);
  unsigned char byte = 0;
  const auto [end, failure] = std::from_chars(digits.data(), digits.data() + digits.size(), byte, is_hex ? 16 : 8);
  if (failure != std::errc() || byte == 0) throw Fault("a backslash here is followed by nothing that it can escape");
  text = {end, text.data() + text.size()};
  return static_cast<char>(byte);
}

/// Takes a string in quotes from the start of `text`.
std::string take_quoted(std::string_view& text) {
  std::string value;
  for (text.remove_prefix(1); !text.starts_with('"');) {
    if (text.empty()) throw Fault("this string has no closing quote");
    const char letter = text[0];
    text.remove_prefix(1);
    value += letter == '\\' ? take_escape(text) : letter;
  }
  text.remove_prefix(1);
  return value;
}

/// Builds entries from a file's lines. Its faults name no place, which the caller adds.
class PoReader {
 public:
  std::vector<PoEntry> entries;

  void read_comment(std::string_view comment) {
    if (comment.starts_with("#,")) next_.is_fuzzy = next_.is_fuzzy || comment.find("fuzzy") != std::string_view::npos;
    if (comment.starts_with("#."))
      next_.comment.append(next_.comment.empty() ? "" : "\n")
          .append(comment.substr(comment.starts_with("#. ") ? 3 : 2));
    // The comments so far belong to an obsolete entry.
    if (comment.starts_with("#~")) next_ = {};
  }

  void read_code(std::string_view code, int line) {
    for (skip_blanks(code); !code.empty() && code[0] != '#'; skip_blanks(code)) {
      if (code[0] == '"') {
        if (field_ == nullptr) throw Fault("a string must follow a keyword, such as msgid");
        field_->append(take_quoted(code));
        awaits_string_ = false;
      } else {
        const std::string_view keyword = code.substr(0, code.find_first_of(" \t\""));
        code.remove_prefix(keyword.size());
        read_keyword(keyword, line);
      }
    }
  }

  void finish() const {
    if (awaits_string_) throw Fault("the last keyword has no string");
    if (!entries.empty() && entries.back().translations.empty()) throw Fault("the last entry has no msgstr");
  }

 private:
  void read_keyword(std::string_view keyword, int line) {
    if (std::exchange(awaits_string_, true)) throw Fault("the keyword before this one has no string");
    const bool is_whole = entries.empty() || !entries.back().translations.empty();
    if (is_whole && keyword == "domain") {
      field_ = &domain_;
      return;
    }
    if (is_whole && (keyword == "msgctxt" || keyword == "msgid")) {
      entries.push_back(std::exchange(next_, {}));
      has_plural_ = false;
    } else if (entries.empty()) {
      throw Fault(fmt::format("keyword '{}' is not expected here: an entry starts with msgid", printable(keyword)));
    }
    PoEntry& entry = entries.back();
    const bool has_id = entry.line > 0;
    const std::string translation = has_plural_ ? fmt::format("msgstr[{}]", entry.translations.size()) : "msgstr";
    if (keyword == "msgctxt" && is_whole) {
      field_ = &entry.context;
    } else if (keyword == "msgid" && !has_id) {
      entry.line = line;
      field_ = &entry.english;
    } else if (keyword == "msgid_plural" && has_id && !is_whole && !std::exchange(has_plural_, true)) {
      field_ = &entry.plural;
    } else if (keyword == translation && has_id && (has_plural_ || !is_whole)) {
      field_ = &entry.translations.emplace_back();
    } else {
      throw Fault(fmt::format("keyword '{}' is not expected here; {} should come next", printable(keyword),
                              !has_id || (is_whole && !has_plural_) ? "msgid" : translation));
    }
  }

  PoEntry next_;  ///< This holds what the comments have said of the next entry.
  std::string domain_;
  std::string* field_ = nullptr;
  bool awaits_string_ = false;
  bool has_plural_ = false;
};

std::vector<PoEntry> read_po_entries(std::string_view text, const std::string& charset, const std::string& name) {
  PoReader reader;
  int number = 0;
  try {
    while (!text.empty()) {
      ++number;
      std::string_view line = take_line(text);
      skip_blanks(line);
      if (line.starts_with('#')) {
        reader.read_comment(line);
        continue;
      }
      // In Shift JIS and its like, the second byte of a letter can be a backslash, so a line is decoded first.
      const std::optional<std::string> code = charset == "UTF-8" ? std::string(line) : to_utf8(line, charset);
      if (!code || find_bad_utf8(*code))
        throw Fault(fmt::format("this line is not {}; declare the file's charset, or save it as UTF-8", charset));
      reader.read_code(*code, number);
    }
    reader.finish();
  } catch (const Fault& fault) {
    throw Fault(fault.what(), {name, number});
  }
  return std::move(reader.entries);
}

void check_po_entries(const std::vector<PoEntry>& entries, const std::string& name) {
  std::map<std::pair<std::string_view, std::string_view>, int> lines;
  for (const PoEntry& entry : entries) {
    if (const auto [first, is_new] = lines.try_emplace({entry.context, entry.english}, entry.line); !is_new)
      throw Fault(fmt::format("duplicate message definition (see line {})", first->second), {name, entry.line});
    if (std::ranges::any_of(entry.translations,
                            [](const std::string& form) { return find_bad_utf8(form).has_value(); }))
      throw Fault("the escapes in this entry do not make UTF-8", {name, entry.line});
  }
}

void write_field(std::string& text, std::string_view keyword, std::string_view value) {
  text.append(keyword).append(" \"");
  for (std::size_t i = 0; i < value.size(); ++i) {
    const std::size_t escape = kEscaped.find(value[i]);
    text += escape != std::string_view::npos ? std::string{'\\', kEscapeLetters[escape]} : std::string{value[i]};
    if (value[i] == '\n' && i + 1 < value.size()) text += "\"\n\"";
  }
  text += "\"\n";
}

void write_comment(std::string& text, std::string_view mark, std::string_view comment) {
  while (!comment.empty()) text.append(mark).append(take_line(comment)).append("\n");
}

}  // namespace

std::string PoFile::header_field(std::string_view name) const {
  const std::string key = "\n" + lower_case(name) + ":";
  const std::size_t at = lower_case("\n" + header).find(key);
  if (at == std::string::npos) return "";
  const std::size_t start = at + key.size() - 1;
  std::string value = header.substr(start, header.find('\n', start) - start);
  value.erase(value.find_last_not_of(" \t") + 1);
  return value.erase(0, value.find_first_not_of(" \t"));
}

PoFile parse_po(std::string_view bytes, const std::string& name) {
  if (bytes.find('\0') != std::string_view::npos)
    throw Fault("the file holds zero bytes, as UTF-16 and .mo files do; save it as a .po file in UTF-8", {name});
  const std::string text = normalised_po(bytes);
  // An editor that writes a byte order mark has saved UTF-8, whatever the header still says.
  PoFile file{.entries =
                  read_po_entries(text, bytes.starts_with("\xef\xbb\xbf") ? "UTF-8" : declared_charset(text), name)};
  check_po_entries(file.entries, name);
  const auto header = std::ranges::find_if(
      file.entries, [](const PoEntry& entry) { return entry.english.empty() && entry.context.empty(); });
  if (header != file.entries.end()) {
    file.header = header->translations.at(0);
    file.entries.erase(header);
  }
  return file;
}

std::string format_pot(const PoFile& file) {
  std::string text = "msgid \"\"\n";
  write_field(text, "msgstr", file.header);
  for (const PoEntry& entry : file.entries) {
    TOWLINE_ASSERT(!entry.english.empty());
    text += '\n';
    write_comment(text, "#. ", entry.comment);
    for (const Origin& place : entry.references)
      write_comment(text, "#: ", place.line > 0 ? fmt::format("{}:{}", place.file, place.line) : place.file);
    if (!entry.context.empty()) write_field(text, "msgctxt", entry.context);
    write_field(text, "msgid", entry.english);
    if (!entry.plural.empty()) write_field(text, "msgid_plural", entry.plural);
    text += entry.plural.empty() ? "msgstr \"\"\n" : "msgstr[0] \"\"\nmsgstr[1] \"\"\n";
  }
  return text;
}

}  // namespace towline
