#include "files/po_file.hpp"

#include <fmt/core.h>
#include <gettext-po.h>
#include <iconv.h>

#include <algorithm>
#include <memory>
#include <mutex>
#include <utility>

#include "core/assert.hpp"
#include "core/strings.hpp"
#include "files/disk.hpp"
#include "files/os.hpp"

namespace towline {
namespace {

/// libgettextpo keeps its parser and error handler in globals, so this mutex guards every use of it.
std::mutex gettext_mutex;

/// The library requires that its handler does not return from a fatal error. Throwing at the first error of any kind
/// also leaves out the errors that only follow from it. The handler does not know the file's name.
void on_po_error(int severity, po_message_t /*message*/, const char* file, std::size_t line, std::size_t /*column*/,
                 int /*multiline*/, const char* text) {
  if (severity == PO_SEVERITY_WARNING) return;
  const bool has_line = file != nullptr && line != static_cast<std::size_t>(-1);
  throw Fault(text, {"gettext", has_line ? static_cast<int>(line) : 0});
}

void on_po_error_pair(int severity, po_message_t message, const char* file, std::size_t line, std::size_t column,
                      int multiline, const char* text, po_message_t /*other*/, const char* /*other_file*/,
                      std::size_t other_line, std::size_t /*other_column*/, int /*other_multiline*/,
                      const char* /*other_text*/) {
  on_po_error(severity, message, file, line, column, multiline,
              fmt::format("{} (see line {})", text, other_line).c_str());
}

constexpr po_xerror_handler kPoErrorHandler{on_po_error, on_po_error_pair};

using PoHandle = std::unique_ptr<po_file, decltype(&po_file_free)>;
using PoIterator = std::unique_ptr<struct po_message_iterator, decltype(&po_message_iterator_free)>;

// The worker process replies with strings that each end in a zero byte, which no string of a .po file can hold.
constexpr std::string_view kReplyFault = "fault";
constexpr std::string_view kReplyEntries = "entries";

void append_field(std::string& reply, std::string_view field) { reply.append(field).push_back('\0'); }

std::string take_field(std::string_view& reply) {
  const std::string_view field = reply.substr(0, reply.find('\0'));
  reply.remove_prefix(std::min(field.size() + 1, reply.size()));
  return std::string(field);
}

void append_message(std::string& reply, po_message_t message) {
  const char* plural = po_message_msgid_plural(message);
  for (const char* field : {po_message_msgctxt(message), po_message_msgid(message), plural,
                            po_message_extracted_comments(message), po_message_is_fuzzy(message) != 0 ? "fuzzy" : ""})
    append_field(reply, field != nullptr ? field : "");
  std::vector<const char*> forms;
  if (plural == nullptr) forms.push_back(po_message_msgstr(message));
  for (int i = 0; const char* form = po_message_msgstr_plural(message, i); ++i) forms.push_back(form);
  append_field(reply, std::to_string(forms.size()));
  for (const char* form : forms) append_field(reply, form);
}

/// Runs in the worker process, where a crash, an endless loop or the state that an error leaves behind does no harm.
std::string read_po_in_worker(std::string_view path) {
  std::string reply;
  try {
    const PoHandle file(po_file_read(std::string(path).c_str(), &kPoErrorHandler), po_file_free);
    if (!file) throw Fault("cannot read the temporary copy of the file");
    append_field(reply, kReplyEntries);
    for (const char* const* domain = po_file_domains(file.get()); *domain != nullptr; ++domain) {
      const PoIterator messages(po_message_iterator(file.get(), *domain), po_message_iterator_free);
      while (po_message_t message = po_next_message(messages.get())) {
        if (po_message_is_obsolete(message) == 0) append_message(reply, message);
      }
    }
  } catch (const Fault& fault) {
    reply.clear();
    append_field(reply, kReplyFault);
    append_field(reply, std::to_string(fault.diagnostic().origin.line));
    append_field(reply, fault.what());
  }
  return reply;
}

/// Returns the text with LF line endings and without a byte order mark, since the library accepts nothing else.
std::string normalised_po(std::string_view bytes) {
  if (bytes.starts_with("\xef\xbb\xbf")) bytes.remove_prefix(3);
  std::string text;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    if (!bytes.substr(i).starts_with("\r\n")) text += bytes[i] == '\r' ? '\n' : bytes[i];
  }
  return text;
}

/// Returns the line of each entry's `msgid`, which the library does not reveal.
std::vector<int> msgid_lines(std::string_view text) {
  std::vector<int> lines;
  for (int number = 1; !text.empty(); ++number) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    if (line.starts_with("msgid") && !line.starts_with("msgid_")) lines.push_back(number);
  }
  return lines;
}

std::vector<PoEntry> read_po_entries(const std::string& text, const std::string& name) {
  // The library reads only from a path, so it gets a copy whose path owes nothing to the mod.
  const TemporaryFolder folder;
  const std::filesystem::path copy = folder.path / "messages.po";
  write_whole(copy, text);
  const std::scoped_lock lock(gettext_mutex);
  const std::optional<std::string> reply = WorkerProcess(read_po_in_worker).run(copy.string());
  if (!reply) throw Fault("the file cannot be parsed within the limit of 1 s", {name});

  std::string_view rest = *reply;
  if (take_field(rest) == kReplyFault) {
    const int line = std::stoi(take_field(rest));
    std::string message = take_field(rest);
    if (message.find("multibyte") != std::string::npos) message += " (the file is not in the charset that it declares)";
    throw Fault(message, {name, line});
  }
  const std::vector<int> lines = msgid_lines(text);
  std::vector<PoEntry> entries;
  while (!rest.empty()) {
    PoEntry entry{.line = entries.size() < lines.size() ? lines[entries.size()] : 0};
    for (std::string* field : {&entry.context, &entry.english, &entry.plural, &entry.comment})
      *field = take_field(rest);
    entry.is_fuzzy = !take_field(rest).empty();
    entry.translations.resize(std::stoul(take_field(rest)));
    for (std::string& form : entry.translations) form = take_field(rest);
    entries.push_back(std::move(entry));
  }
  return entries;
}

/// Converts strings to UTF-8 from the charset of a file.
class CharsetDecoder {
 public:
  CharsetDecoder(std::string charset, const Origin& origin)
      : charset_(std::move(charset)), converter_(iconv_open("UTF-8", charset_.c_str())) {
    if (reinterpret_cast<std::intptr_t>(converter_) == -1)
      throw Fault(fmt::format("unknown charset '{}'; save the file as UTF-8", charset_), origin);
  }
  ~CharsetDecoder() { iconv_close(converter_); }
  CharsetDecoder(const CharsetDecoder&) = delete;
  CharsetDecoder& operator=(const CharsetDecoder&) = delete;

  void decode(std::string& text, const Origin& origin) const {
    std::string decoded(4 * text.size(), '\0');
    char* in = text.data();
    char* out = decoded.data();
    std::size_t in_left = text.size();
    std::size_t out_left = decoded.size();
    iconv(converter_, &in, &in_left, &out, &out_left);
    // Some converters hold back the last letter in case an accent follows it.
    iconv(converter_, nullptr, nullptr, &out, &out_left);
    decoded.resize(decoded.size() - out_left);
    if (in_left > 0 || find_bad_utf8(decoded))
      throw Fault(fmt::format("this entry is not {}; declare the file's charset, or save it as UTF-8", charset_),
                  origin);
    text = std::move(decoded);
  }

 private:
  std::string charset_;
  iconv_t converter_;
};

std::string declared_charset(const PoFile& file) {
  constexpr std::string_view kKey = "charset=";
  const std::string type = lower_case(file.header_field("Content-Type"));
  const std::size_t at = type.find(kKey);
  const std::string charset = at == std::string::npos ? "" : type.substr(at + kKey.size());
  // A template that nobody has filled in says "CHARSET".
  return charset.empty() || charset == "charset" || charset == "ascii" ? "UTF-8" : charset;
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
  PoFile file{.entries = read_po_entries(normalised_po(bytes), name)};
  Origin header_origin{name};
  const auto header = std::ranges::find_if(
      file.entries, [](const PoEntry& entry) { return entry.english.empty() && entry.context.empty(); });
  if (header != file.entries.end()) {
    file.header = header->translations.at(0);
    header_origin.line = header->line;
    file.entries.erase(header);
  }
  // An editor that writes a byte order mark has saved UTF-8, whatever the header still says.
  const CharsetDecoder decoder(bytes.starts_with("\xef\xbb\xbf") ? "UTF-8" : declared_charset(file), header_origin);
  decoder.decode(file.header, header_origin);
  for (PoEntry& entry : file.entries) {
    const Origin origin{name, entry.line};
    for (std::string* field : {&entry.context, &entry.english, &entry.plural}) decoder.decode(*field, origin);
    for (std::string& form : entry.translations) decoder.decode(form, origin);
  }
  return file;
}

std::string format_pot(const PoFile& file) {
  const TemporaryFolder folder;
  const std::filesystem::path path = folder.path / "messages.pot";
  const std::scoped_lock lock(gettext_mutex);
  const PoHandle written(po_file_create(), po_file_free);
  const PoIterator end(po_message_iterator(written.get(), nullptr), po_message_iterator_free);
  const auto add = [&](const std::string& english, const std::string& translation) {
    po_message_t message = po_message_create();
    po_message_set_msgid(message, english.c_str());
    po_message_set_msgstr(message, translation.c_str());
    po_message_insert(end.get(), message);
    return message;
  };
  add("", file.header);
  for (const PoEntry& entry : file.entries) {
    TOWLINE_ASSERT(!entry.english.empty());
    po_message_t message = add(entry.english, "");
    if (!entry.context.empty()) po_message_set_msgctxt(message, entry.context.c_str());
    if (!entry.comment.empty()) po_message_set_extracted_comments(message, entry.comment.c_str());
    for (const Origin& place : entry.references)
      po_message_add_filepos(message, place.file.c_str(), static_cast<std::size_t>(place.line > 0 ? place.line : -1));
    if (entry.plural.empty()) continue;
    po_message_set_msgid_plural(message, entry.plural.c_str());
    po_message_set_msgstr_plural(message, 1, "");
  }
  po_file_write(written.get(), path.c_str(), &kPoErrorHandler);
  return read_file(path);
}

}  // namespace towline
