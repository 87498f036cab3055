#include "content/language/plural_rule.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <string>

#include "core/assert.hpp"
#include "core/diagnostics.hpp"

namespace towline {
namespace {

/// This limit bounds the depth of recursion and the time of an evaluation. Real formulas have under 300 characters.
constexpr std::size_t kMaxFormulaLength = 500;
constexpr std::uint64_t kMaxPluralForms = 20;
constexpr std::uint64_t kCountsTried = 1000;

struct BinaryOperator {
  std::string_view symbol;
  int precedence;
};

/// These are C's operators and precedences. A symbol comes before any shorter symbol that it starts with.
constexpr std::array<BinaryOperator, 13> kBinaryOperators{{{"||", 1},
                                                           {"&&", 2},
                                                           {"==", 3},
                                                           {"!=", 3},
                                                           {"<=", 4},
                                                           {">=", 4},
                                                           {"<", 4},
                                                           {">", 4},
                                                           {"+", 5},
                                                           {"-", 5},
                                                           {"*", 6},
                                                           {"/", 6},
                                                           {"%", 6}}};

std::optional<std::uint64_t> apply_operator(std::string_view symbol, std::uint64_t a, std::uint64_t b) {
  if (symbol == "/" || symbol == "%") return b == 0 ? std::nullopt : std::optional(symbol == "/" ? a / b : a % b);
  if (symbol == "+") return a + b;
  if (symbol == "-") return a - b;
  if (symbol == "*") return a * b;
  if (symbol == "||" || symbol == "&&") return b != 0;
  if (symbol == "!=") return a != b;
  return a == b ? symbol.ends_with('=') : symbol.starts_with(a < b ? '<' : '>');
}

}  // namespace

/// Parses a header by precedence climbing. Each method that parses an expression returns the index of its node.
class PluralRule::Parser {
 public:
  Parser(std::string_view text, std::vector<Node>& nodes) : text_(text), nodes_(nodes) {}

  /// Returns the number of forms.
  std::uint64_t header() {
    for (const char* word : {"nplurals", "="}) expect(word);
    const std::uint64_t forms = number();
    for (const char* word : {";", "plural", "="}) expect(word);
    conditional();
    if (!take(";") && !text_.empty()) refuse("';'");
    return forms;
  }

 private:
  bool take(std::string_view symbol) {
    while (text_.starts_with(' ') || text_.starts_with('\t')) text_.remove_prefix(1);
    if (!text_.starts_with(symbol)) return false;
    text_.remove_prefix(symbol.size());
    return true;
  }

  [[noreturn]] void refuse(std::string_view wanted) const {
    throw Fault(fmt::format("Plural-Forms needs {} {}, as in \"{}\"", wanted,
                            text_.empty() ? "at its end" : fmt::format("before '{}'", text_), kEnglish));
  }

  void expect(std::string_view symbol) {
    if (!take(symbol)) refuse(fmt::format("'{}'", symbol));
  }

  std::uint64_t number() {
    take("");
    std::uint64_t value = 0;
    const auto [end, failure] = std::from_chars(text_.data(), text_.data() + text_.size(), value);
    if (failure != std::errc()) refuse("a number");
    text_.remove_prefix(static_cast<std::size_t>(end - text_.data()));
    return value;
  }

  std::size_t add(const Node& node) {
    nodes_.push_back(node);
    return nodes_.size() - 1;
  }

  std::size_t operand() {
    if (take("!")) return add({.symbol = "!", .left = operand()});
    if (take("n")) return add({.symbol = "n"});
    if (!take("(")) return add({.constant = number()});
    const std::size_t inner = conditional();
    expect(")");
    return inner;
  }

  std::size_t binary(int least_precedence) {
    std::size_t left = operand();
    for (bool found = true; found;) {
      found = false;
      for (const auto& [symbol, precedence] : kBinaryOperators) {
        if (precedence < least_precedence || !take(symbol)) continue;
        left = add({.symbol = symbol, .left = left, .right = binary(precedence + 1)});
        found = true;
        break;
      }
    }
    return left;
  }

  std::size_t conditional() {
    const std::size_t condition = binary(1);
    if (!take("?")) return condition;
    const std::size_t if_true = conditional();
    expect(":");
    return add({.symbol = "?", .left = if_true, .right = conditional(), .condition = condition});
  }

  std::string_view text_;
  std::vector<Node>& nodes_;
};

PluralRule::PluralRule(std::string_view header) {
  if (header.size() > kMaxFormulaLength)
    throw Fault(fmt::format("Plural-Forms is longer than the limit of {} characters", kMaxFormulaLength));
  const std::uint64_t forms = Parser(header, nodes_).header();
  if (forms < 1 || forms > kMaxPluralForms)
    throw Fault(fmt::format("nplurals must be from 1 to {}, but is {}", kMaxPluralForms, forms));
  form_count_ = forms;
  TOWLINE_ASSERT(!nodes_.empty());
  for (std::uint64_t n = 0; n <= kCountsTried; ++n) {
    const std::optional<std::uint64_t> form = evaluate(nodes_.back(), n);
    if (!form) throw Fault(fmt::format("Plural-Forms divides by zero when n is {}", n));
    if (*form >= forms)
      throw Fault(fmt::format("Plural-Forms chooses form {} when n is {}, but nplurals is {}", *form, n, forms));
  }
}

std::optional<std::size_t> PluralRule::form_for(std::int64_t count) const {
  const auto bits = static_cast<std::uint64_t>(count);
  const std::optional<std::uint64_t> form = evaluate(nodes_.back(), count < 0 ? 0 - bits : bits);
  return form && *form < form_count_ ? form : std::nullopt;
}

std::optional<std::uint64_t> PluralRule::evaluate(const Node& node, std::uint64_t n) const {
  if (node.symbol.empty()) return node.constant;
  if (node.symbol == "n") return n;
  const std::optional<std::uint64_t> first = evaluate(nodes_[node.symbol == "?" ? node.condition : node.left], n);
  if (!first) return std::nullopt;
  if (node.symbol == "!") return *first == 0;
  if (node.symbol == "?") return evaluate(nodes_[*first != 0 ? node.left : node.right], n);
  if (node.symbol == (*first != 0 ? "||" : "&&")) return *first != 0;
  const std::optional<std::uint64_t> second = evaluate(nodes_[node.right], n);
  return second ? apply_operator(node.symbol, *first, *second) : std::nullopt;
}

}  // namespace towline
