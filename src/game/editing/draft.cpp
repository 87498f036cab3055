#include "game/editing/draft.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "core/strings.hpp"
#include "files/disk.hpp"
#include "files/os.hpp"
#include "script/load/data_file.hpp"
#include "script/load/loader.hpp"
#include "script/vm/sandbox.hpp"

namespace towline {
namespace {

constexpr std::size_t kMaxUndoSteps = 200;
constexpr std::array kEditedFolders{ShipDef::kFolder, ObjectDef::kFolder, SystemDef::kFolder};

const Mod& mod_to_edit(const GameData& data, const std::string& path) {
  const auto mod =
      std::ranges::find(data.mods->all, with_slashes(path), [](const Mod& one) { return with_slashes(one.path); });
  if (mod == data.mods->all.end()) throw Fault("this mod did not load, so it cannot be edited", {path});
  if (!std::filesystem::is_directory(mod->label)) throw Fault("unpack this mod to edit it", {path});
  return *mod;
}

/// Returns the path of a mod's file for a definition. It may be in a subfolder.
std::string path_in(const Mod& mod, const std::string& folder, const std::string& id) {
  for (const std::string& path : mod.list(folder)) {
    if (path.ends_with("/" + id + ".lua")) return path;
  }
  return fmt::format("{}/{}.lua", folder, id);
}

/// Whether two points are one corner of two sections, or the second lies in the site that the first places.
bool goes_with(const EditPoint& held, const EditPoint& other) {
  if (held.layer == PointLayer::kSeams) return other.layer == held.layer && other.pos == held.pos;
  return held.layer == PointLayer::kSites && other.layer > held.layer && distance(other.pos, held.pos) <= held.radius;
}

bool is_twin_of(const EditPoint& held, const EditPoint& other) {
  return other.layer == held.layer && held.pos.y != 0 && other.pos == Vec2{held.pos.x, -held.pos.y};
}

}  // namespace

Draft::Draft(std::shared_ptr<const GameData> data, const std::string& name, std::string mod_path)
    : mod_path_(std::move(mod_path)), id_(name.substr(name.find('/') + 1)) {
  std::vector<std::string> known;
  for (const std::string_view folder : kEditedFolders) {
    if (name != id_ && name != fmt::format("{}/{}", folder, id_)) continue;
    std::ranges::copy(data->catalog.names_of(folder), std::back_inserter(known));
    if (folder_.empty() && unknown_name(data->catalog, folder, id_).empty()) folder_ = folder;
  }
  mod_to_edit(*data, mod_path_);
  if (folder_.empty())
    throw Fault(fmt::format("there is no ship, object or system '{}'{}", name, suggestion(id_, known)));
  use(std::move(data));
}

void Draft::use(std::shared_ptr<const GameData> data) {
  mod_to_edit(*data, mod_path_);
  const Catalog& catalog = data->catalog;
  const auto take = [&]<class Def>(const std::shared_ptr<const Def>& def) {
    id_ = def->id;
    loaded_ = catalog.def_table<Def>().tables.at(id_);
    points_ = list_points(*def, loaded_);
    return def;
  };
  if (folder_ == ShipDef::kFolder) hull_ = take(catalog.get<ShipDef>(id_));
  if (folder_ == ObjectDef::kFolder) hull_ = take(catalog.get<ObjectDef>(id_));
  if (folder_ == SystemDef::kFolder) system_ = take(catalog.get<SystemDef>(id_));
  data_ = std::move(data);
  refresh();
}

void Draft::grab(const std::vector<std::size_t>& chosen, bool mirror) {
  mirror = mirror && hull_;
  std::vector<Held> held;
  for (std::size_t i = 0; i < points_.size(); ++i) {
    const EditPoint& point = points_[i];
    const auto is_held = [&](std::size_t one) { return one == i || goes_with(points_[one], point); };
    const auto is_twin = [&](std::size_t one) { return is_twin_of(points_[one], point); };
    // Mounts start at the middle of a hull, and must be free to leave its centre line.
    const bool stays_centred =
        mirror && point.pos.y == 0 && (point.layer == PointLayer::kShape || point.layer == PointLayer::kSeams);
    if (std::ranges::any_of(chosen, is_held)) {
      const bool has_twin_held = mirror && std::ranges::any_of(chosen, is_twin);
      held.push_back({point.path, point.pos, stays_centred || has_twin_held ? 0.0 : 1.0});
    } else if (mirror && std::ranges::any_of(chosen, is_twin)) {
      held.push_back({point.path, point.pos, -1});
    }
  }
  if (grabs_.size() == kMaxUndoSteps) grabs_.erase(grabs_.begin());
  grabs_.push_back(std::move(held));
}

void Draft::drag(Vec2 offset) {
  if (!grabs_.empty()) place(grabs_.back(), offset);
}

bool Draft::undo() {
  // A click that moved nothing is no step.
  for (const PointMoves before = moves_; !grabs_.empty();) {
    place(grabs_.back(), {});
    grabs_.pop_back();
    if (moves_ != before) return true;
  }
  return false;
}

void Draft::place(const std::vector<Held>& held, Vec2 offset) {
  // This takes out the rounding error of the sum, which would otherwise be written into the file.
  const auto shifted = [](double from, double by) { return by == 0 ? from : std::round((from + by) * 1e4) / 1e4; };
  for (const Held& one : held)
    moves_[one.path] = {shifted(one.from.x, offset.x), shifted(one.from.y, offset.y * one.y_sign)};
  refresh();
}

template <class Def>
void Draft::read(std::shared_ptr<const Def>& shown) {
  Diagnostics faults;
  const auto def = read_definition<Def>(id_, with_moves(loaded_, moves_), data_->catalog, faults);
  fault_ = faults.has_errors() ? faults.sorted().front().message : "";
  if (fault_.empty()) shown = def;
}

void Draft::refresh() {
  std::erase_if(moves_, [&](const auto& move) {
    const std::optional<Vec2> loaded = point_in(value_at(loaded_, move.first));
    return !loaded || loaded == move.second;
  });
  for (EditPoint& point : points_) {
    const auto moved = moves_.find(point.path);
    point.pos = moved != moves_.end() ? moved->second : point_in(value_at(loaded_, point.path)).value_or(point.pos);
  }
  if (folder_ == SystemDef::kFolder) return read(system_);
  if (folder_ == ShipDef::kFolder) return read(hull_);
  std::shared_ptr<const ObjectDef> object;
  read(object);
  if (object) hull_ = object;
}

std::string Draft::file() const {
  const Mod& mod = mod_to_edit(*data_, mod_path_);
  return mod.name_of(path_in(mod, folder_, id_));
}

Draft::Saved Draft::save() const {
  if (!fault_.empty()) throw Fault(fault_);
  const Mod& mod = mod_to_edit(*data_, mod_path_);
  const std::string path = path_in(mod, folder_, id_);
  const std::filesystem::path real = mod.name_of(path);
  const Value own_id{.type = Value::Type::kText, .text = id_};
  const std::string before = std::filesystem::exists(real)
                                 ? read_file(real)
                                 : fmt::format("return {{\n  based_on = {},\n}}\n", to_lua(own_id));

  // Nothing in this file can place a point that a formula sets.
  PointMoves by_formula;
  PointMoves left;
  for (const auto& move : moves_) {
    const Value& point = *value_at(loaded_, move.first);
    const auto is_set = [&](const Value& part) { return data_->catalog.formula_files.contains(part.origin.file); };
    (std::ranges::any_of(point.items, is_set) || std::ranges::any_of(point.members, is_set) ? by_formula : left)
        .insert(move);
  }
  Random random;
  Sandbox sandbox(*data_->mods, random, kDataMemory);
  sandbox.print = [](const std::string& /*line*/) {};
  const std::string after = rewrite_points(
      before, loaded_, left, [&](const std::string& text) { return try_data_file(sandbox, mod, path, text); });
  if (after != before) {
    std::error_code reported_by_writing;
    std::filesystem::create_directories(real.parent_path(), reported_by_writing);
    write_whole(real, after);
  }
  left.merge(by_formula);
  return {after != before, lua_to_paste(with_moves(loaded_, moves_), left)};
}

}  // namespace towline
