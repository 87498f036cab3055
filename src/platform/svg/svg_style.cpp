#include "platform/svg/svg_style.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <unordered_map>

#include "core/diagnostics.hpp"
#include "platform/svg/svg_values.hpp"

namespace towline::svg {
namespace {

constexpr std::size_t kMostStyleText = std::size_t{8} << 20U;

constexpr std::string_view kStyleProperties =
    "fill stroke opacity fill-opacity fill-rule stroke-width stroke-opacity stroke-linecap stroke-linejoin "
    "stroke-miterlimit stroke-dasharray stroke-dashoffset stop-color stop-opacity color display visibility overflow "
    "clip-path clip-rule mask mask-type paint-order filter mix-blend-mode marker marker-start marker-mid marker-end";

/// Removes and returns the first part of a selector, such as "path", ".hull" or "#bow".
std::string_view take_selector_part(std::string_view& selector) {
  const std::string_view part = selector.substr(0, selector.find_first_of(".#", 1));
  selector.remove_prefix(part.size());
  return part;
}

/// The parts of selectors that an element matches, in order.
std::vector<std::string> selector_parts_of(pugi::xml_node element) {
  std::vector<std::string> parts{"*", element.name(), std::string("#") + element.attribute("id").value()};
  for (std::string_view classes = element.attribute("class").value(); !classes.empty();) {
    parts.push_back('.' + std::string(take_until(classes, ' ')));
  }
  std::ranges::sort(parts);
  parts.erase(std::unique(parts.begin(), parts.end()), parts.end());
  return parts;
}

std::string without_comments(std::string_view css) {
  std::string kept;
  while (!css.empty()) {
    const std::size_t opening = css.find("/*");
    kept += css.substr(0, opening);
    const std::size_t closing = opening == std::string_view::npos ? opening : css.find("*/", opening + 2);
    css.remove_prefix(closing == std::string_view::npos ? css.size() : closing + 2);
  }
  return kept;
}

/// Removes and returns what comes before the brace that closes an open block.
std::string_view take_block(std::string_view& css) {
  std::size_t end = 0;
  for (int open = 1; end < css.size(); ++end) {
    if (css[end] == '{') ++open;
    if (css[end] == '}' && --open == 0) break;
  }
  const std::string_view block = css.substr(0, end);
  css.remove_prefix(std::min(end + 1, css.size()));
  return block;
}

class StyleSheet {
 public:
  /// `css` must outlive the sheet. Returns false if a rule was skipped.
  bool read(std::string_view css) {
    bool complete = true;
    while (!(css = trimmed(css)).empty()) {
      if (css.starts_with('@') && css[std::min(css.find_first_of(";{"), css.size() - 1)] == ';') {
        take_until(css, ';');
        continue;
      }
      std::string_view selectors = take_until(css, '{');
      const std::string_view declarations = take_block(css);
      if (selectors.starts_with("@font-face")) continue;
      while (!selectors.empty()) complete &= add(trimmed(take_until(selectors, ',')), declarations);
    }
    return complete;
  }

  void apply(pugi::xml_node element) {
    for (const Rule* rule : rules_for(element)) declare(element, rule->declarations);
    declare(element, element.attribute("style").value());
  }

 private:
  struct Rule {
    /// Ids count for more than classes, classes for more than tags, and a later rule wins a tie.
    std::array<std::ptrdiff_t, 4> rank;
    std::string_view selector;
    std::string_view declarations;
  };

  bool add(std::string_view selector, std::string_view declarations) {
    if (selector.empty() || selector.find_first_of(" \t\r\n>+~:[@") != std::string_view::npos) return false;
    const Rule rule{
        {std::ranges::count(selector, '#'), std::ranges::count(selector, '.'), selector.front() >= 'A', count_++},
        selector,
        declarations};
    by_first_part_[take_selector_part(selector)].push_back(rule);
    return true;
  }

  std::vector<const Rule*> rules_for(pugi::xml_node element) {
    std::vector<const Rule*> matched;
    if (by_first_part_.empty()) return matched;
    const std::vector<std::string> parts = selector_parts_of(element);
    for (const std::string& part : parts) {
      const auto found = by_first_part_.find(part);
      if (found == by_first_part_.end()) continue;
      for (const Rule& rule : found->second) {
        spend(rule.selector.size());
        bool matches = true;
        for (std::string_view rest = rule.selector; matches && !rest.empty();) {
          matches = std::binary_search(parts.begin(), parts.end(), take_selector_part(rest));
        }
        if (matches) matched.push_back(&rule);
      }
    }
    std::ranges::sort(matched, {}, &Rule::rank);
    return matched;
  }

  void declare(pugi::xml_node element, std::string_view declarations) {
    spend(declarations.size());
    while (!declarations.empty()) {
      std::string_view rest = take_until(declarations, ';');
      const std::string name(trimmed(take_until(rest, ':')));
      const std::string value(trimmed(take_until(rest, '!')));
      // Figma follows each colour with a wide-gamut one, for readers that understand it.
      if (value.empty() || value.starts_with("color(") || !is_among(name, kStyleProperties)) continue;
      pugi::xml_attribute attribute = element.attribute(name.c_str());
      if (!attribute) attribute = element.prepend_attribute(name.c_str());
      attribute.set_value(value.c_str());
    }
  }

  void spend(std::size_t text) {
    spent_ += text;
    if (spent_ <= kMostStyleText) return;
    throw Fault(fmt::format("the SVG's style rules expand past the limit of {} MiB", kMostStyleText >> 20U));
  }

  std::unordered_map<std::string_view, std::vector<Rule>> by_first_part_;
  std::ptrdiff_t count_ = 0;
  std::size_t spent_ = 0;
};

}  // namespace

bool apply_styles(const std::vector<pugi::xml_node>& elements) {
  std::string css;
  for (const pugi::xml_node element : elements) {
    if (element.name() != std::string_view("style")) continue;
    for (const pugi::xml_node text : element.children()) css += text.value();
  }
  css = without_comments(css);
  StyleSheet sheet;
  const bool complete = sheet.read(css);
  for (const pugi::xml_node element : elements) sheet.apply(element);
  return complete;
}

}  // namespace towline::svg
