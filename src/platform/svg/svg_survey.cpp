#include "platform/svg/svg_survey.hpp"

#include <algorithm>
#include <set>

#include "platform/pixels/raster.hpp"
#include "platform/svg/svg_values.hpp"

namespace towline::svg {
namespace {

bool is_plain_paint(std::string_view paint, const std::set<std::string_view>& gradients) {
  if (paint.starts_with("url(#")) return paint.ends_with(')') && gradients.contains(paint.substr(5, paint.size() - 6));
  if (paint.starts_with('#')) return paint.size() == 4 || paint.size() == 7;
  return is_among(paint, "none white black red green blue yellow cyan magenta grey gray");
}

/// Optimisers write an arc's two flags with nothing after them, as in "a5 5 0 011.5 2", which the reader takes for one
/// number.
bool has_packed_flags(std::string_view data) {
  for (std::size_t arc = data.find_first_of("aA"); arc != std::string_view::npos; arc = data.find_first_of("aA")) {
    data.remove_prefix(arc + 1);
    for (int index = 0;; index = (index + 1) % 7) {
      skip_separators(data);
      const std::size_t before = data.size();
      if (!take_number(data)) break;
      if ((index == 3 || index == 4) && before - data.size() > 1) return true;
    }
  }
  return false;
}

bool is_plain_attribute(pugi::xml_attribute attribute, const std::set<std::string_view>& gradients) {
  const std::string_view name = attribute.name();
  if (name == "fill" || name == "stroke" || name == "stop-color") return is_plain_paint(attribute.value(), gradients);
  if (name == "d") return !has_packed_flags(attribute.value());
  return name.size() < 4 || !is_among(name, "href mask style display clip-path visibility paint-order");
}

/// The reader takes a gradient's fractions of a shape for pixels, and does not fade a gradient by its shape's opacity.
bool misreads_gradient(pugi::xml_node element) {
  const auto is_faded = [&](const char* paint, const char* opacity) {
    return value_of(element, paint).starts_with("url(") && !value_of(element, opacity).empty();
  };
  if (!std::string_view(element.name()).ends_with("Gradient"))
    return is_faded("fill", "fill-opacity") || is_faded("stroke", "stroke-opacity");
  return value_of(element, "gradientUnits") != "userSpaceOnUse" &&
         std::any_of(element.attributes_begin(), element.attributes_end(), [](pugi::xml_attribute attribute) {
           const std::string_view value = attribute.value();
           return is_among(attribute.name(), "x1 y1 x2 y2 cx cy r") && value != "0" && !value.ends_with('%');
         });
}

const char* element_left_out(pugi::xml_node element) {
  const std::string_view name = element.name();
  const std::string_view href = trimmed(value_of(element, "href"));
  if (name == "text" || name == "flowRoot") return "<text>";
  // Illustrator keeps its own data in a <foreignObject> that asks for an extension, with the picture beside it.
  if (name == "foreignObject" && !element.attribute("requiredExtensions")) return "<foreignObject>";
  if (is_among(name, "animate animateTransform animateMotion set")) return "animation";
  if (name == "meshgradient") return "a mesh gradient";
  if (name == "image" && !href.empty()) {
    if (!href.starts_with("data:")) return "an image in another file";
    if (embedded_raster(href).empty()) return "an embedded image that is not a PNG, JPEG or WebP";
  }
  if (name == "use" && !href.empty() && !href.starts_with('#')) return "a part of another file";
  return nullptr;
}

const char* attribute_left_out(std::string_view name, std::string_view value) {
  if (value.empty() || value == "none" || value == "inherit") return nullptr;
  if (name == "filter") return "a filter";
  if (is_among(name, "marker marker-start marker-mid marker-end")) return "a marker, such as an arrowhead";
  if (name == "mix-blend-mode" && value != "normal") return "a blend mode";
  if (name == "spreadMethod" && value != "pad") return "the repeats of a gradient";
  if (!is_among(name, "fill stroke stop-color mask clip-path")) return nullptr;
  if (value.starts_with("url(")) return url_in(value).starts_with('#') ? nullptr : "a part of another file";
  if (name == "mask" || name == "clip-path") return "a mask or clip that is a CSS function";
  const bool is_known = colour_of(value) || (value == "currentColor" && name != "stop-color");
  return is_known ? nullptr : "a colour that is not a name, #rrggbb or rgb()";
}

void note_part(std::vector<std::string>& parts, const char* part) {
  if (part != nullptr && std::ranges::count(parts, part) == 0) parts.emplace_back(part);
}

void survey_element(pugi::xml_node element, std::vector<std::string>& parts) {
  const std::string_view name = element.name();
  if (value_of(element, "display") == "none" || name == "metadata" || name.find(':') != std::string_view::npos) return;
  note_part(parts, element_left_out(element));
  if (name == "foreignObject" || name.starts_with("animate") || name == "set") return;
  for (const pugi::xml_attribute attribute : element.attributes()) {
    note_part(parts, attribute_left_out(attribute.name(), attribute.value()));
  }
  for (const pugi::xml_node child : element.children()) survey_element(child, parts);
}

}  // namespace

bool is_plain(const Document& document) {
  if (document.was_respelled()) return false;
  std::set<std::string_view> gradients;
  for (const pugi::xml_node element : document.elements()) {
    const std::string_view name = element.name();
    if (misreads_gradient(element)) return false;
    if (name == "linearGradient" || name == "radialGradient") {
      gradients.insert(value_of(element, "id"));
    } else if (element != document.root() &&
               !is_among(name, "path stop circle rect g ellipse defs polygon polyline line title desc")) {
      return false;
    }
    for (const pugi::xml_attribute attribute : element.attributes()) {
      if (!is_plain_attribute(attribute, gradients)) return false;
    }
  }
  return true;
}

std::vector<std::string> parts_left_out(const Document& document) {
  std::vector<std::string> parts;
  survey_element(document.root(), parts);
  if (document.has_skipped_rules()) parts.emplace_back("a style rule that selects by more than tag, class and id");
  return parts;
}

}  // namespace towline::svg
