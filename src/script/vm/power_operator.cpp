#include "script/vm/power_operator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>
#include "script/vm/lua.hpp"

#include "core/hash.hpp"
#include "core/power.hpp"
#include "script/vm/tokens.hpp"

namespace towline {
namespace {

/// Returns whether a token can be part of an operand of `^`, outside any bracket of the operand's own.
bool continues_operand(const Token& token) {
  constexpr std::array kBeforeExpression{"and", "or", "not", "return", "if", "elseif", "while", "until", "in"};
  if (token.kind == Token::Kind::kSymbol) return token.is(".") || token.is(":") || token.is("...");
  return std::ranges::none_of(kBeforeExpression, [&](const char* word) { return token.is(word); });
}

/// Returns the first token of the operand before the `^` at `at`. Whatever precedes an operand is an operator, a
/// keyword or punctuation, and `^` binds more tightly than any of them.
std::size_t left_operand_start(const TokenList& tokens, std::size_t at) {
  for (;;) {
    const Token& before = tokens[at - 1];
    if (nesting_change(before) < 0 && !before.is("until")) {
      at = tokens.partner(at - 1);
    } else if (at > 0 && continues_operand(before)) {
      --at;
    } else {
      return at;
    }
  }
}

/// Returns the token after the fields, indices and calls that start at `at`.
std::size_t skip_suffixes(const TokenList& tokens, std::size_t at) {
  for (;;) {
    if (tokens[at].is("(") || tokens[at].is("[") || tokens[at].is("{")) {
      at = tokens.partner(at) + 1;
    } else if (tokens[at].kind == Token::Kind::kString) {
      ++at;
    } else if ((tokens[at].is(".") || tokens[at].is(":")) && tokens[at + 1].is_name()) {
      at += 2;
    } else {
      return at;
    }
  }
}

/// Returns the token after the operand that follows the `^` at `at`. In `a ^ -b ^ c`, that operand is `-b ^ c`.
std::size_t right_operand_end(const TokenList& tokens, std::size_t at) {
  while (tokens[at].is("^")) {
    ++at;
    while (tokens[at].is("-") || tokens[at].is("not") || tokens[at].is("#") || tokens[at].is("~")) ++at;
    const bool takes_suffixes = tokens[at].is("(") || tokens[at].is_name();
    at = tokens.partner(at) + 1;
    if (takes_suffixes) at = skip_suffixes(tokens, at);
  }
  return at;
}

}  // namespace

std::optional<std::string> rewrite_powers(const std::string& text) {
  if (text.find('^') == std::string::npos) return std::nullopt;
  // A script cannot well contain its own hash, so none of its names hides this one.
  const std::string function = fmt::format("power_{:x}", hash_of(text));
  const TokenList tokens(text);
  struct Edit {
    std::size_t offset;
    std::size_t replaced;
    std::string inserted;
  };
  std::vector<Edit> edits;
  const auto offset_of = [&](std::size_t at) {
    return static_cast<std::size_t>(tokens[at].written().data() - text.data());
  };
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (!tokens[at].is("^")) continue;
    const std::size_t end = right_operand_end(tokens, at);
    if (end == at + 2 && tokens[at + 1].is("2")) continue;
    edits.push_back({offset_of(left_operand_start(tokens, at)), 0, " " + function + "("});
    edits.push_back({offset_of(at), 1, ","});
    edits.push_back({offset_of(end - 1) + tokens[end - 1].written().size(), 0, ")"});
    // A bracket after the operand starts a new statement, which must not become a call of the result.
    if (tokens[end].is("(")) edits.push_back({offset_of(end), 0, ";"});
  }
  if (edits.empty()) return std::nullopt;
  // At one offset, every call is closed before anything else is written.
  std::ranges::stable_sort(edits, {}, [](const Edit& edit) { return std::pair(edit.offset, edit.inserted != ")"); });
  std::string rewritten = fmt::format("local {} = ... return function(...) ", function);
  std::size_t copied = 0;
  for (const Edit& edit : edits) {
    rewritten.append(text, copied, edit.offset - copied).append(edit.inserted);
    copied = edit.offset + edit.replaced;
  }
  return rewritten.append(text, copied).append("\nend");
}

int raise_to_power(lua_State* lua) {
  lua_settop(lua, 2);
  if (lua_isnumber(lua, 1) != 0 && lua_isnumber(lua, 2) != 0) {
    lua_pushnumber(lua, power(lua_tonumber(lua, 1), lua_tonumber(lua, 2)));
  } else {
    lua_arith(lua, LUA_OPPOW);
  }
  return 1;
}

}  // namespace towline
