#include "script/tools/text_search.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "script/load/data_file.hpp"
#include "script/vm/binding.hpp"
#include "script/vm/sandbox.hpp"
#include "script/vm/tokens.hpp"

namespace towline {
namespace {

/// Every literal argument of these calls is looked up whole.
constexpr std::array<std::string_view, 8> kCallsThatShowText{
    "tr", "tr_inline", "tr_noop", "player.tell", "mission.fail", "mission.objective", "world.news", ":say"};

bool takes_pages(std::string_view callee) { return callee == "mission.say" || callee == "mission.radio"; }

/// A literal under one of these keys is taken to be for the player, whichever table it is in.
constexpr std::array<std::string_view, 5> kKeysOfShownText{"title", "text", "objective", "name", "description"};

/// Holds a string literal, or several that are joined by `..`.
struct Literal {
  std::size_t first = 0;  ///< This is the index of its first token.
  std::size_t end = 0;
};

/// Describes a bracket or block that is open at some point of the source.
struct Scope {
  std::string callee;        ///< This is the function's name if the scope is the arguments of a call.
  std::size_t argument = 0;  ///< This counts the commas so far.
  bool is_talk = false;      ///< The scope is the arguments of a call that takes pages, or a table among them.
  std::array<std::optional<Literal>, 2> leading_literals = {};
};

class TextSearch {
 public:
  TextSearch(const std::string& source, const std::string& file, Sandbox& sandbox)
      : tokens_(tokenise(source)), file_(file), sandbox_(sandbox) {}

  std::vector<FoundText> run() {
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      if (is_string(i)) {
        Literal literal{i, i + 1};
        while (is_concatenation(literal.end) && is_string(literal.end + 2)) literal.end += 3;
        if (is_whole_value(literal)) visit(literal);
        i = literal.end - 1;
      } else if (is(i, ",")) {
        ++scopes_.back().argument;
      } else if (nesting_change(tokens_[i]) > 0) {
        std::string callee = is(i, "(") ? name_before(i) : "";
        const bool is_talk =
            takes_pages(callee) || (is(i, "{") && (scopes_.back().is_talk || takes_pages(name_before(i))));
        scopes_.push_back({.callee = std::move(callee), .is_talk = is_talk});
      } else if (nesting_change(tokens_[i]) < 0 && scopes_.size() > 1) {
        close_scope();
      }
    }
    return std::move(found_);
  }

 private:
  // An index before the first token wraps round, and so is out of range too.
  [[nodiscard]] bool is(std::size_t i, std::string_view text) const {
    return i < tokens_.size() && tokens_[i].is(text);
  }
  [[nodiscard]] bool is_kind(std::size_t i, Token::Kind kind) const {
    return i < tokens_.size() && tokens_[i].kind == kind;
  }
  [[nodiscard]] bool is_string(std::size_t i) const { return is_kind(i, Token::Kind::kString); }
  [[nodiscard]] bool is_concatenation(std::size_t i) const { return is(i, ".") && is(i + 1, "."); }

  /// Returns whether a literal is used as it stands, rather than compared or joined to a computed string.
  [[nodiscard]] bool is_whole_value(Literal literal) const {
    return std::ranges::none_of(std::array{".", "==", "~="}, [&](const char* symbol) {
      return is(literal.first - 1, symbol) || is(literal.end, symbol);
    });
  }

  /// Returns the name that ends just before token `i`, such as "tr", "player.tell" or ":say", or an empty string.
  [[nodiscard]] std::string name_before(std::size_t i) const {
    if (!is_kind(i - 1, Token::Kind::kWord)) return "";
    std::string name(tokens_[i - 1].text);
    if (is(i - 2, ":")) return ":" + name;
    if (!is(i - 2, ".") || is(i - 3, ".")) return name;
    return std::string(is_kind(i - 3, Token::Kind::kWord) ? tokens_[i - 3].text : "") + "." + name;
  }

  void visit(Literal literal) {
    Scope& scope = scopes_.back();
    const std::string_view key =
        literal.first >= 2 && is(literal.first - 1, "=") ? tokens_[literal.first - 2].text : "";
    if ((scope.callee == "trn" || scope.callee == "trc") && scope.argument < scope.leading_literals.size()) {
      scope.leading_literals.at(scope.argument) = literal;
      return;
    }
    const bool is_argument = scope.callee == "trn" || scope.callee == "trc" ||
                             (scope.callee == "verbatim" && scope.argument > 0) ||
                             std::ranges::count(kCallsThatShowText, scope.callee) > 0 ||
                             std::ranges::count(kCallsThatShowText, name_before(literal.first)) > 0;
    if (is_argument || (scope.is_talk ? key != "id" && key != "next" : std::ranges::count(kKeysOfShownText, key) > 0))
      add(literal, {.english = decode(literal)});
  }

  void close_scope() {
    const Scope scope = std::move(scopes_.back());
    scopes_.pop_back();
    const auto& [first, second] = scope.leading_literals;
    if (!first || !second) return;
    if (scope.callee == "trn") add(*first, {.english = decode(*first), .plural = decode(*second)});
    if (scope.callee == "trc") add(*second, {.english = decode(*second), .context = decode(*first)});
  }

  void add(Literal literal, Text text) { found_.push_back({std::move(text), {file_, tokens_[literal.first].line}}); }

  /// Lua itself decodes the escapes and long brackets, so the result is what the running script will have.
  std::string decode(Literal literal) {
    std::string words;
    for (std::size_t i = literal.first; i < literal.end; i += 3) {
      sandbox_.run(file_, kDataFileBudget, [&](lua_State* lua) {
        lua_newtable(lua);
        sandbox_.load("return " + std::string(tokens_[i].source), file_, -1);
        lua_call(lua, 0, 1);
        words += check_text(lua, -1);
      });
    }
    return words;
  }

  std::vector<Token> tokens_;
  const std::string& file_;
  Sandbox& sandbox_;
  std::vector<Scope> scopes_ = std::vector<Scope>(1);  ///< The first scope is the file's, and never closes.
  std::vector<FoundText> found_;
};

}  // namespace

std::vector<FoundText> find_script_texts(const std::string& source, const std::string& file, Sandbox& sandbox) {
  return TextSearch(source, file, sandbox).run();
}

}  // namespace towline
