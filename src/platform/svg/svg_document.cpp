#include "platform/svg/svg_document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <string>

#include "core/diagnostics.hpp"
#include "platform/svg/svg_style.hpp"
#include "platform/svg/svg_values.hpp"

namespace towline::svg {
namespace {

constexpr std::size_t kMostEntityText = std::size_t{4} << 20U;

/// Expands entities and removes namespace prefixes, listing the elements as it goes.
struct Respeller {
  std::unordered_map<std::string_view, std::string_view> entities;
  std::set<std::string, std::less<>> svg_prefixes;
  std::vector<pugi::xml_node> elements;
  std::size_t entity_text = 0;
  bool changed = false;

  /// Only entities whose text is in the file are kept, so nothing outside it is ever read.
  void declare(std::string_view doctype) {
    constexpr std::string_view kOpening = "<!ENTITY";
    for (std::size_t at = 0; (at = doctype.find(kOpening)) != std::string_view::npos;) {
      doctype.remove_prefix(at + kOpening.size());
      const std::size_t quote = doctype.find_first_of("\"'");
      if (quote == std::string_view::npos) return;
      const std::string_view name = trimmed(doctype.substr(0, quote));
      const char mark = doctype[quote];
      doctype.remove_prefix(quote + 1);
      const std::string_view text = take_until(doctype, mark);
      if (name.find_first_of(" \t\r\n") == std::string_view::npos) entities.emplace(name, text);
    }
  }

  /// An entity inside an entity is left as it is, since no editor writes one.
  void expand(pugi::xml_attribute attribute) {
    std::string_view rest = attribute.value();
    if (rest.find('&') == std::string_view::npos) return;
    std::string text(take_until(rest, '&'));
    while (!rest.empty()) {
      std::string_view after = take_until(rest, '&');
      const std::string_view whole = after;
      const auto found = entities.find(take_until(after, ';'));
      if (found == entities.end()) {
        text.append("&").append(whole);
        continue;
      }
      entity_text += found->second.size();
      if (entity_text > kMostEntityText) {
        throw Fault(fmt::format("the SVG's entities expand past the limit of {} MiB", kMostEntityText >> 20U));
      }
      text.append(found->second).append(after);
    }
    attribute.set_value(text.c_str());
  }

  void visit(pugi::xml_node element, int depth) {
    check_nesting(depth);
    for (pugi::xml_attribute attribute : element.attributes()) {
      if (!entities.empty()) expand(attribute);
      const std::string_view name = attribute.name();
      if (name.starts_with("xmlns:") && attribute.value() == std::string_view("http://www.w3.org/2000/svg")) {
        svg_prefixes.emplace(name.substr(6));
      } else if (name.ends_with(":href")) {
        attribute.set_name("href");
      }
    }
    const std::string_view name = element.name();
    if (const std::size_t colon = name.find(':'); colon != std::string_view::npos) {
      changed = true;
      // What is left with a prefix is an editor's own data.
      if (!svg_prefixes.contains(name.substr(0, colon))) return;
      element.set_name(std::string(name.substr(colon + 1)).c_str());
    }
    elements.push_back(element);
    for (const pugi::xml_node child : element.children()) {
      if (child.type() == pugi::node_element) visit(child, depth + 1);
    }
  }
};

}  // namespace

void check_nesting(int depth) {
  if (depth <= kDeepestNesting) return;
  throw Fault(
      fmt::format("the SVG refers to itself, or is nested deeper than the limit of {} levels", kDeepestNesting));
}

Document::Document(std::string_view bytes) {
  const pugi::xml_parse_result parsed =
      xml_.load_buffer(bytes.data(), bytes.size(), pugi::parse_default | pugi::parse_doctype);
  if (!parsed) return;
  Respeller respeller;
  for (const pugi::xml_node node : xml_.children()) {
    if (node.type() == pugi::node_doctype) respeller.declare(node.value());
  }
  respeller.visit(xml_.document_element(), 1);
  if (xml_.document_element().name() != std::string_view("svg")) return;
  root_ = xml_.document_element();
  elements_ = std::move(respeller.elements);
  respelled_ = respeller.changed || !respeller.entities.empty() || parsed.encoding != pugi::encoding_utf8;
  skipped_rules_ = !apply_styles(elements_);
  for (const pugi::xml_node element : elements_) {
    if (const std::string_view id = value_of(element, "id"); !id.empty()) by_id_.emplace(id, element);
  }
}

pugi::xml_node Document::find(std::string_view reference) const {
  const auto found = reference.starts_with('#') ? by_id_.find(reference.substr(1)) : by_id_.end();
  return found == by_id_.end() ? pugi::xml_node() : found->second;
}

std::vector<pugi::xml_node> Document::chain(pugi::xml_node first) const {
  std::vector<pugi::xml_node> links;
  for (pugi::xml_node link = first; link && std::ranges::count(links, link) == 0; link = find(value_of(link, "href"))) {
    links.push_back(link);
    check_nesting(static_cast<int>(links.size()));
  }
  return links;
}

std::string_view value_of(const std::vector<pugi::xml_node>& chain, const char* name) {
  for (const pugi::xml_node link : chain) {
    if (const pugi::xml_attribute attribute = link.attribute(name)) return attribute.value();
  }
  return {};
}

}  // namespace towline::svg
