// This file reads the fields that make a ship or an object solid. ship_def.hpp declares its functions.

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "content/defs/behaviour.hpp"
#include "content/defs/ship_def.hpp"
#include "content/schema/schema.hpp"
#include "core/hash.hpp"
#include "core/strings.hpp"

namespace towline {
namespace {

constexpr std::size_t kMaxOutlinePoints = 128;
constexpr std::size_t kMaxSectionPoints = 64;
/// A larger rock, in metres of radius, would be a blur as one picture.
constexpr double kLargestPaintedRock = 250;

/// Reads a polygon. It returns an empty one if the field is absent or faulty.
Polygon walk_outline(Schema& s, const Field& field, std::size_t max_points) {
  Polygon points;
  const std::size_t earlier_errors = s.error_count();
  if (!s.points(field, points, max_points, {.high = 2, .unit = "radii"}) || s.error_count() > earlier_errors) return {};
  points = without_repeats(points);
  const std::string_view fault = outline_fault(points);
  if (fault.empty()) return tidied(std::move(points));
  s.fault(field.name, fmt::format("'{}' {}", s.path_of(field.name), fault));
  return {};
}

/// Reads `shape`, and returns whether it was given.
bool walk_shape(Schema& s, ShipDef& hull) {
  constexpr Field kField{"shape", "The [outline](ships.md#shapes) that contacts, lines, shots and harpoons meet.",
                         "traced from the picture"};
  const Value* given = s.peek(kField.name);
  if (s.documenting() || (given != nullptr && given->type != Value::Type::kTable)) {
    s.raw(kField, fmt::format("`\"disc\"`, or a list of 3 to {} `{{ x, y }}`, each -2 to 2 radii", kMaxOutlinePoints),
          "\"disc\"|Point[]");
    if (given != nullptr && (given->type != Value::Type::kText || given->text != "disc"))
      s.fault("shape", fmt::format("'shape' must be \"disc\" or a list of points, but is {}", describe(*given)));
  } else if (Polygon outline = walk_outline(s, kField, kMaxOutlinePoints); !outline.empty()) {
    hull.outlines = {std::move(outline)};
  }
  return given != nullptr;
}

void walk_section(Schema& s, Section& section, ShipDef& hull, bool is_object) {
  section.outline =
      walk_outline(s, {"shape", "The section's outline, about the sprite's middle.", kRequired}, kMaxSectionPoints);
  s.number({"mass", "The section's mass. A `mass` for the whole scales it.", kRequired}, section.mass,
           {kMinMass, kMaxMass, "t"});
  s.number({"price", "The section's worth. A `price` for the whole scales it."}, section.price, {0, 1e15, "credits"});
  s.shown_text({"name", "The name of a piece in which this is the heaviest section.", "the whole's"}, section.name,
               kMaxNameLength);
  if (is_object) walk_cargo(s, "contents", "Cargo that goes with the section.", section.contents);
  walk_behaviour(s, hull, section.on);
}

void walk_seam(Schema& s, Seam& seam, const std::vector<Section>& sections) {
  std::vector<std::string> ends;
  if (s.texts({"between", "The ids of the two sections that the seam joins.", kRequired}, ends)) {
    std::vector<std::string> ids;
    for (const Section& section : sections) ids.push_back(section.id);
    const bool is_pair = ends.size() == 2 && ends[0] != ends[1];
    if (!is_pair) s.fault("between", fmt::format("'{}' must name two different sections", s.path_of("between")));
    for (std::size_t end = 0; is_pair && end < 2; ++end) {
      seam.between.at(end) = static_cast<std::size_t>(std::ranges::find(ids, ends[end]) - ids.begin());
      if (seam.between.at(end) == ids.size())
        s.fault("between", fmt::format("unknown section '{}'{}", ends[end], suggestion_or_list(ends[end], ids)));
    }
  }
  s.number({"strength", "Lines or a blow part the seam if they load it past this.", "no limit"}, seam.strength,
           {0.001, 1e15, "kN"});
  s.number({"toughness", "The damage from weapons that parts the seam.", "no limit"}, seam.toughness, {0.001, 1e15});
}

/// Finds where each seam runs, and reports a section that would fall off at the first cut, wherever that was.
void join_sections(Schema& s, ShipDef& hull) {
  std::vector<std::size_t> groups(hull.sections.size());
  std::iota(groups.begin(), groups.end(), 0);
  for (Seam& seam : hull.seams) {
    const auto [one, other] = seam.between;
    seam.line = seam_between(hull.sections[one].outline, hull.sections[other].outline);
    std::ranges::replace(groups, std::size_t{groups[one]}, std::size_t{groups[other]});
  }
  const auto apart = std::ranges::find_if(groups, [&](std::size_t group) { return group != groups[0]; });
  if (hull.seams.empty() || apart == groups.end()) return;
  s.fault("seams",
          fmt::format("no seams join the section '{}' to '{}' (a seam with no 'strength' or 'toughness' holds "
                      "until a script cuts it)",
                      hull.sections[static_cast<std::size_t>(apart - groups.begin())].id, hull.sections[0].id));
}

/// Makes the sections' masses, prices and contents add up to the whole's.
void total_sections(Schema& s, ShipDef& hull) {
  double mass = 0;
  double price = 0;
  for (const Section& section : hull.sections) {
    mass += section.mass;
    price += section.price;
  }
  if (!s.has("mass")) hull.mass = mass;
  if (!s.has("price")) hull.price = price;
  for (Section& section : hull.sections) {
    section.price = price > 0 ? section.price * (hull.price / price) : hull.price * (section.mass / mass);
    section.mass *= hull.mass / mass;
  }
  Section& heaviest = *std::ranges::max_element(hull.sections, {}, &Section::mass);
  for (const CargoItem& lot : std::exchange(hull.contents, {})) add_cargo(heaviest.contents, lot);
  for (const Section& section : hull.sections) {
    if (tonnes_in(hull.contents) + tonnes_in(section.contents) > kMaxMass)
      return s.fault("sections", "the sections' contents must come to at most 1e9 t");
    for (const CargoItem& lot : section.contents) add_cargo(hull.contents, lot);
  }
}

void choose_look(ShipDef& hull, bool shape_given) {
  if (hull.silhouette) {
    hull.look = HullLook::kSprite;
  } else if (hull.kind == HullKind::kRock) {
    const bool painted = !shape_given && hull.radius <= kLargestPaintedRock;
    hull.look = painted ? HullLook::kGeneratedRock : HullLook::kShape;
  } else if (!hull.outlines.empty() || (hull.kind != HullKind::kShip && (shape_given || hull.fixed))) {
    hull.look = HullLook::kShape;
  }
}

std::vector<Polygon> default_outlines(const ShipDef& hull) {
  if (!hull.silhouette && hull.kind == HullKind::kRock) return {rock_outline(hash_of(hull.name))};
  if (!hull.silhouette || hull.silhouette->corner_count == 0) return {};
  const std::span corners = std::span(hull.silhouette->corners).first(hull.silhouette->corner_count);
  return {tidied({corners.begin(), corners.end()})};
}

}  // namespace

void walk_solid(Schema& s, ShipDef& hull, bool is_object) {
  const std::size_t earlier_errors = s.error_count();
  const bool shape_given = walk_shape(s, hull);
  s.number({"friction", "The grip of contacts and lines. Two things that touch use the lower figure."}, hull.friction,
           {0, 10});
  s.named({"sections", "The [parts](ships.md#sections-and-seams) that the hull comes apart into."}, hull.sections,
          kMaxSections, [&](Schema& inner, Section& section) { walk_section(inner, section, hull, is_object); });
  s.named({"seams", is_object ? "What holds the sections together." : "A ship's seams part only when it is destroyed."},
          hull.seams, kMaxSeams, [&](Schema& inner, Seam& seam) { walk_seam(inner, seam, hull.sections); });
  if (s.documenting() || s.error_count() > earlier_errors) return;

  if (!hull.sections.empty()) {
    join_sections(s, hull);
    total_sections(s, hull);
    if (is_object || !shape_given) {
      hull.outlines.clear();
      for (const Section& section : hull.sections) hull.outlines.push_back(section.outline);
    }
  } else if (is_object && s.has("sections") && !s.has("mass") && !hull.fixed) {
    s.fault("sections", "missing field 'mass', which an object needs if 'sections' is empty");
  }
  const bool drawn_by_hand = shape_given || !hull.sections.empty();
  choose_look(hull, drawn_by_hand);
  if (!drawn_by_hand) hull.outlines = default_outlines(hull);
  if (hull.mass > 0) build_shape(hull, hull.radius);
}

void build_shape(ShipDef& hull, double radius) {
  if (hull.outlines.empty()) return;
  // An object's sections may differ in density. Anything else is as dense in one place as in another.
  const bool by_section = hull.kind != HullKind::kShip && !hull.sections.empty();
  const auto weight = [&](std::size_t i) {
    return by_section ? hull.sections[i].laden_mass() : signed_area(hull.outlines[i]);
  };
  double total = 0;
  Vec2 moment;
  for (std::size_t i = 0; i < hull.outlines.size(); ++i) {
    total += weight(i);
    moment += centroid(hull.outlines[i]) * weight(i);
  }
  hull.middle = hull.kind == HullKind::kShip || hull.fixed ? Vec2{} : moment * (-radius / total);

  std::vector<Polygon> outlines = hull.outlines;
  double gyration_squared = 0;
  for (std::size_t i = 0; i < outlines.size(); ++i) {
    for (Vec2& point : outlines[i]) point = hull.middle + point * radius;
    gyration_squared += mean_square_radius(outlines[i], {}) * (weight(i) / total);
  }
  Shape shape = make_shape(std::move(outlines));
  shape.gyration_squared = gyration_squared;
  hull.shape = std::make_shared<const Shape>(std::move(shape));
}

bool has_handlers(const ShipDef& hull) {
  return !hull.on.empty() || std::ranges::any_of(hull.sections, [](const Section& one) { return !one.on.empty(); });
}

}  // namespace towline
