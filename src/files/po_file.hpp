#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/diagnostics.hpp"

// This header reads and writes gettext's .po and .pot files.
namespace towline {

/// Holds one entry of a file, in UTF-8.
struct PoEntry {
  std::string context;
  std::string english;
  std::string plural;                     ///< This is empty for a message without plural forms.
  std::vector<std::string> translations;  ///< There is one for each plural form, or else just one.
  bool is_fuzzy = false;
  int line = 0;                    ///< The entry's `msgid` is on this line of the file that was read.
  std::string comment;             ///< This is the note for translators.
  std::vector<Origin> references;  ///< The message is written in these places. They are written out but not read.
};

struct PoFile {
  std::string header;
  std::vector<PoEntry> entries;  ///< The header and obsolete entries are left out.

  /// Returns the value of a header field, whatever the case of its name, or an empty string.
  [[nodiscard]] std::string header_field(std::string_view name) const;
};

/// Parses a file in the charset that it declares, or else in UTF-8. Throws a `Fault` at a line of `name` for the first
/// error. Any thread may call it, with any bytes.
PoFile parse_po(std::string_view bytes, const std::string& name);

/// Returns the text of a template, in which nothing is translated. No two entries may have the same context and
/// English.
std::string format_pot(const PoFile& file);

}  // namespace towline
