#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace towline {

/// Chooses which of a language's plural forms goes with a count, by the formula in a gettext `Plural-Forms` header.
class PluralRule {
 public:
  static constexpr std::string_view kEnglish = "nplurals=2; plural=(n != 1);";

  /// Throws a `Fault` if the header cannot be parsed, or if for some count up to 1000 it divides by zero or chooses a
  /// form that the language does not have.
  explicit PluralRule(std::string_view header = kEnglish);

  [[nodiscard]] std::size_t form_count() const { return form_count_; }

  /// Returns the index of the form for a count, whose sign is ignored. Returns nothing if the formula fails for it.
  [[nodiscard]] std::optional<std::size_t> form_for(std::int64_t count) const;

 private:
  /// Holds one operator or operand of the formula. Its operands are indices of earlier nodes.
  struct Node {
    std::string_view symbol;  ///< This is an operator, "n", or empty for a constant. It points to a literal.
    std::uint64_t constant = 0;
    std::size_t left = 0;
    std::size_t right = 0;
    std::size_t condition = 0;
  };
  class Parser;

  /// Returns nothing after a division by zero.
  [[nodiscard]] std::optional<std::uint64_t> evaluate(const Node& node, std::uint64_t n) const;

  std::size_t form_count_ = 0;
  std::vector<Node> nodes_;  ///< The last node is the root.
};

}  // namespace towline
