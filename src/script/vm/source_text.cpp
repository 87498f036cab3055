#include "script/vm/source_text.hpp"

#include <algorithm>

#include "core/diagnostics.hpp"
#include "core/strings.hpp"

namespace towline {
namespace {

std::string from_utf16(std::string_view bytes, bool big_endian, const std::string& file) {
  const auto take_unit = [&]() -> char32_t {
    if (bytes.size() < 2) throw Fault("the file is UTF-16 but ends in the middle of a character", {file});
    const unsigned first = static_cast<unsigned char>(bytes[0]);
    const unsigned second = static_cast<unsigned char>(bytes[1]);
    bytes.remove_prefix(2);
    return big_endian ? first << 8U | second : second << 8U | first;
  };
  std::string text;
  while (!bytes.empty()) {
    char32_t character = take_unit();
    if (character >= 0xd800 && character < 0xdc00)
      character = 0x10000 + ((character & 0x3ffU) << 10U | (take_unit() & 0x3ffU));
    append_utf8(text, character);
  }
  return text;
}

Origin origin_at(const std::string& text, std::size_t offset, const std::string& file) {
  return {file, 1 + static_cast<int>(std::count(text.data(), text.data() + offset, '\n'))};
}

}  // namespace

std::string decode_source(std::string bytes, const std::string& file) {
  std::string text = std::move(bytes);
  if (text.starts_with("\x1bLua")) throw Fault("this is compiled Lua, and only source text is loaded", {file});
  if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) text = from_utf16(text, text[0] == '\xfe', file);
  if (text.starts_with("\xef\xbb\xbf")) text.erase(0, 3);
  if (const std::size_t zero = text.find('\0'); zero != std::string::npos) {
    throw Fault("the file holds zero bytes, as UTF-16 does; save it as UTF-8", origin_at(text, zero, file));
  }
  if (const auto bad = find_bad_utf8(text)) {
    throw Fault("the file is not UTF-8 (it may be Latin-1 or Windows-1252); save it as UTF-8",
                origin_at(text, *bad, file));
  }
  if (text.starts_with("#!")) text.replace(0, 2, "--");
  return text;
}

}  // namespace towline
