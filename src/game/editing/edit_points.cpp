#include "game/editing/edit_points.hpp"

#include <cmath>

#include "content/defs/object_def.hpp"
#include "content/defs/system_def.hpp"

namespace towline {
namespace {

ValuePath joined(ValuePath path, std::initializer_list<PathStep> more) {
  path.insert(path.end(), more);
  return path;
}

class PointLister {
 public:
  explicit PointLister(Value& table) : table_(table) {}

  /// `usual` is the point's default, which is written into the table if that lacks the point.
  void add(PointLayer layer, const ValuePath& path, Vec2 usual, double radius = 0) {
    if (value_at(table_, path) == nullptr) set_point(make_path(table_, path), usual);
    points.push_back({layer, path, point_in(value_at(table_, path)).value_or(usual), radius});
  }

  /// The game tidies an outline, so its corners are taken from the table where that has them.
  void add_outline(PointLayer layer, const ValuePath& path, const Polygon& usual) {
    const Value* given = value_at(table_, path);
    const std::size_t count = given != nullptr ? given->items.size() : usual.size();
    const auto rounded = [](Vec2 at) { return Vec2{std::round(at.x * 100), std::round(at.y * 100)} / 100; };
    for (std::size_t i = 0; i < count; ++i)
      add(layer, joined(path, {{"", i}}), i < usual.size() ? rounded(usual[i]) : Vec2{});
  }

  void add_nozzles(const char* name, const std::vector<Nozzle>& nozzles) {
    const bool is_default = value_at(table_, ValuePath{{"nozzles"}, {name}}) == nullptr;
    for (std::size_t i = 0; i < nozzles.size(); ++i) {
      const ValuePath path{{"nozzles"}, {name}, {"", i}};
      add(PointLayer::kNozzles, joined(path, {{"at"}}), nozzles[i].at, nozzles[i].width / 2);
      if (is_default)
        make_path(table_, path).set({.type = Value::Type::kNumber, .number = nozzles[i].width, .key = "width"});
    }
  }

  template <class Named>
  void add_each(PointLayer layer, const char* field, const std::vector<Named>& all) {
    for (const Named& one : all) {
      if (value_at(table_, ValuePath{{field}, {one.id}}) != nullptr)
        add(layer, {{field}, {one.id}, {"pos"}}, one.pos, one.radius);
    }
  }

  /// A load whose object has been removed is in the table but not in the site, so the table's are the ones listed.
  void add_loads(const Site& site) {
    const ValuePath path{{"sites"}, {site.id}, {"loads"}};
    const Value* loads = value_at(table_, path);
    for (std::size_t i = 0; loads != nullptr && i < loads->items.size(); ++i)
      add(PointLayer::kStructures, joined(path, {{"", i}, {"pos"}}), {},
          i < site.loads.size() ? site.loads[i].object->radius : 0);
    if (site.spot) add(PointLayer::kStructures, {{"sites"}, {site.id}, {"spot"}, {"pos"}}, {}, site.spot->radius);
  }

  std::vector<EditPoint> points;

 private:
  Value& table_;
};

}  // namespace

std::vector<EditPoint> list_points(const ShipDef& hull, Value& table) {
  PointLister lister(table);
  const bool is_ship = hull.kind == HullKind::kShip;
  if (is_ship) {
    for (std::size_t i = 0; i < hull.slots.size(); ++i)
      lister.add(PointLayer::kSlots, {{"slots"}, {"", i}, {"at"}}, hull.slots[i].at);
    lister.add_nozzles("main", hull.main_nozzles);
    lister.add_nozzles("reverse", hull.reverse_nozzles);
    lister.add_nozzles("side", hull.side_nozzles);
    lister.add_outline(PointLayer::kTowPoints, {{"tow_points"}}, hull.tow_points);
  }
  const bool has_own_shape = hull.sections.empty() || (is_ship && value_at(table, ValuePath{{"shape"}}) != nullptr);
  if (has_own_shape && !hull.outlines.empty()) lister.add_outline(PointLayer::kShape, {{"shape"}}, hull.outlines[0]);
  for (const Section& section : hull.sections)
    lister.add_outline(PointLayer::kSeams, {{"sections"}, {section.id}, {"shape"}}, {});
  return lister.points;
}

std::vector<EditPoint> list_points(const SystemDef& system, Value& table) {
  PointLister lister(table);
  lister.add_each(PointLayer::kPlaces, "planets", system.planets);
  lister.add_each(PointLayer::kPlaces, "stations", system.stations);
  lister.add_each(PointLayer::kPlaces, "fields", system.object_fields);
  lister.add_each(PointLayer::kSites, "sites", system.sites);
  for (const auto& structure : system.terrain.structures)
    lister.add(PointLayer::kStructures, {{"structures"}, {structure.id}, {"pos"}}, structure.pos,
               structure.object->radius);
  for (const Site& site : system.sites) lister.add_loads(site);
  lister.add_each(PointLayer::kHazards, "wells", system.terrain.wells);
  lister.add_each(PointLayer::kHazards, "currents", system.terrain.currents);
  lister.add_each(PointLayer::kHazards, "heat", system.terrain.heat);
  lister.add_each(PointLayer::kHazards, "fog", system.terrain.fog);
  for (const auto& current : system.terrain.currents) {
    if (current.span != Vec2{})
      lister.add(PointLayer::kHazards, {{"currents"}, {current.id}, {"to"}}, {}, current.radius);
  }
  return lister.points;
}

}  // namespace towline
