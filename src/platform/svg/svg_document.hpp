// Reads an SVG into a tree with one spelling for everything: UTF-8, no entities, no prefixes and no CSS.
#pragma once

#include <pugixml.hpp>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace towline::svg {

constexpr int kDeepestNesting = 100;

/// Throws a `Fault` that names the limit if `depth` is past it.
void check_nesting(int depth);

class Document {
 public:
  /// Throws a `Fault` if the document passes a limit.
  explicit Document(std::string_view bytes);

  /// The root is null if the bytes are not XML with an <svg> at the top.
  [[nodiscard]] pugi::xml_node root() const { return root_; }
  /// Every element, in the order of the file.
  [[nodiscard]] const std::vector<pugi::xml_node>& elements() const { return elements_; }
  /// Whether the file differs from the tree in a way that would mislead SDL's reader.
  [[nodiscard]] bool was_respelled() const { return respelled_; }
  [[nodiscard]] bool has_skipped_rules() const { return skipped_rules_; }

  /// The element that a reference such as "#hull" names. A reference to another file finds nothing.
  [[nodiscard]] pugi::xml_node find(std::string_view reference) const;
  /// A gradient or pattern, followed by those that it inherits from through `href`.
  [[nodiscard]] std::vector<pugi::xml_node> chain(pugi::xml_node first) const;

 private:
  pugi::xml_document xml_;
  pugi::xml_node root_;
  std::vector<pugi::xml_node> elements_;
  std::unordered_map<std::string_view, pugi::xml_node> by_id_;
  bool respelled_ = false;
  bool skipped_rules_ = false;
};

/// The value of an attribute, which is empty if there is none.
inline std::string_view value_of(pugi::xml_node node, const char* name) { return node.attribute(name).value(); }

/// The value of the first such attribute along a chain.
std::string_view value_of(const std::vector<pugi::xml_node>& chain, const char* name);

}  // namespace towline::svg
