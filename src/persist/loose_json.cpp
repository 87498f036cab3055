#include "persist/loose_json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

namespace towline {
namespace {

class LooseParser {
 public:
  LooseParser(std::string_view text, JsonLines& lines) : rest_(text), lines_(lines) {}

  /// The outermost object runs to the end of the text, so that a stray bracket does not hide the keys after it.
  Json read_file() {
    Json object = Json::object();
    while (skip_separators()) at_any_of("{}[]") ? advance(1) : read_member(object, "", 1);
    return object;
  }

 private:
  /// These limits are far above any real settings, and bound the work that a wrong file can cause.
  static constexpr int kMaxDepth = 8;
  static constexpr std::size_t kMaxParts = 10'000;
  static constexpr std::size_t kMaxKeyLength = 100;

  [[nodiscard]] bool at_any_of(std::string_view letters) const {
    return !rest_.empty() && letters.find(rest_[0]) != std::string_view::npos;
  }

  void advance(std::size_t count) {
    const std::string_view passed = rest_.substr(0, count);
    line_ += static_cast<int>(std::ranges::count(passed, '\n'));
    rest_.remove_prefix(passed.size());
  }

  /// Returns whether anything is left to read.
  bool skip_separators() {
    while (!rest_.empty() && parts_ < kMaxParts) {
      if (rest_.starts_with("//") || at_any_of("#")) {
        advance(rest_.find('\n'));
      } else if (rest_.starts_with("/*")) {
        advance(std::min(rest_.find("*/"), rest_.size()) + 2);
      } else if (at_any_of(",:;= \t\r\n") || static_cast<unsigned char>(rest_[0]) > '~') {
        advance(1);
      } else {
        return true;
      }
    }
    return false;
  }

  /// Returns the length of the string or bare word that comes next.
  [[nodiscard]] std::size_t scalar_length() const {
    if (!at_any_of("\"'")) return std::min(rest_.find_first_of(",:;= \t\r\n{}[]", 1), rest_.size());
    std::size_t at = 1;
    while (at < rest_.size() && rest_[at] != rest_[0] && rest_[at] != '\n') at += rest_[at] == '\\' ? 2 : 1;
    return std::min(at + 1, rest_.size());
  }

  [[nodiscard]] bool at_key() const {
    const std::size_t after = rest_.find_first_not_of(" \t", scalar_length());
    return !at_any_of("{[") && after != std::string_view::npos && rest_[after] == ':';
  }

  Json read_scalar() {
    std::string_view word = rest_.substr(0, scalar_length());
    advance(word.size());
    if (Json value = Json::parse(word, nullptr, false); !value.is_discarded()) return value;
    if (word.starts_with('"') || word.starts_with('\'')) word.remove_prefix(1);
    if (word.ends_with('"') || word.ends_with('\'')) word.remove_suffix(1);
    return std::string(word);
  }

  void read_member(Json& object, const std::string& path, int depth) {
    const int line = line_;
    const Json key = read_scalar();
    ++parts_;
    if (!key.is_string()) return;
    const std::string name = key.get<std::string>().substr(0, kMaxKeyLength);
    lines_[path + "/" + name] = line;
    const bool has_value = skip_separators() && !at_any_of("}]") && !at_key();
    object[name] = has_value ? read_value(path + "/" + name, depth) : Json();
  }

  Json read_value(const std::string& path, int depth) {
    ++parts_;
    if (depth > kMaxDepth || !at_any_of("{[")) return read_scalar();
    Json value = at_any_of("{") ? Json::object() : Json::array();
    advance(1);
    while (skip_separators() && !at_any_of("}]")) {
      // A key in a list, or a bracket in place of a key, shows that the closing bracket was left out.
      if (value.is_array() ? at_key() : at_any_of("{[")) return value;
      if (value.is_object()) {
        read_member(value, path, depth + 1);
      } else {
        const std::string item = path + "/" + std::to_string(value.size());
        lines_[item] = line_;
        value.push_back(read_value(item, depth + 1));
      }
    }
    if (at_any_of(value.is_array() ? "]" : "}")) advance(1);
    return value;
  }

  std::string_view rest_;
  JsonLines& lines_;
  int line_ = 1;
  std::size_t parts_ = 0;
};

}  // namespace

Json parse_loose_json(std::string_view text, JsonLines& lines) {
  // Without its zero bytes, the ASCII part of a UTF-16 file can be read.
  std::string bytes(text);
  std::erase(bytes, '\0');
  return LooseParser(bytes, lines).read_file();
}

}  // namespace towline
