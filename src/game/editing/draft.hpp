#pragma once

#include <memory>
#include <string>
#include <vector>

#include "game/editing/edit_points.hpp"
#include "script/tools/source_rewrite.hpp"

namespace towline {

struct GameData;

/// A ship, an object or a system with some of its points moved, which the editor shows and then writes into a mod.
class Draft {
 public:
  /// `name` is an id, or a folder and an id, as in "objects/hulk". `mod_path` is as the user gave it. Throws a `Fault`
  /// if there is no such definition, or the mod is not a loaded folder.
  Draft(std::shared_ptr<const GameData> data, const std::string& name, std::string mod_path);

  /// Goes on from mods that have been reloaded, and keeps the moves that they lack. Throws as the constructor does.
  void use(std::shared_ptr<const GameData> data);
  [[nodiscard]] const std::shared_ptr<const GameData>& data() const { return data_; }

  [[nodiscard]] const std::vector<EditPoint>& points() const { return points_; }

  /// Takes hold of some points, and of those that go with them: the same corner of other sections, what lies within a
  /// site, and with `mirror` each point's twin across a hull's centre line.
  void grab(const std::vector<std::size_t>& chosen, bool mirror);
  /// Puts what was grabbed `offset` from where it was then.
  void drag(Vec2 offset);
  /// Puts back what the last grab moved. Returns false if there is nothing to undo.
  bool undo();

  /// One of these is set. It shows every move, unless there is a fault.
  [[nodiscard]] const std::shared_ptr<const ShipDef>& hull() const { return hull_; }
  [[nodiscard]] const std::shared_ptr<const SystemDef>& system() const { return system_; }

  /// Why the game would refuse the definition as it stands, or empty if it would not.
  [[nodiscard]] const std::string& fault() const { return fault_; }
  [[nodiscard]] bool has_moves() const { return !moves_.empty(); }

  /// The mod's file for the definition, which need not exist yet.
  [[nodiscard]] std::string file() const;

  struct Saved {
    bool wrote = false;
    std::string to_paste;  ///< This is the Lua for the moved points that are computed, and so were not written.
  };

  /// Writes the moves into the file. Throws a `Fault` with the cause, and then the file is as it was.
  [[nodiscard]] Saved save() const;

 private:
  struct Held {
    ValuePath path;
    Vec2 from;
    double y_sign = 1;  ///< A twin moves the other way, and a point on the centre line stays on it.
  };

  template <class Def>
  void read(std::shared_ptr<const Def>& shown);
  void place(const std::vector<Held>& held, Vec2 offset);
  void refresh();

  std::shared_ptr<const GameData> data_;
  std::string mod_path_;
  std::string folder_;
  std::string id_;
  Value loaded_;  ///< This is the definition's table as the mods give it, with the default of every point.
  PointMoves moves_;
  std::vector<EditPoint> points_;
  std::vector<std::vector<Held>> grabs_;
  std::shared_ptr<const ShipDef> hull_;
  std::shared_ptr<const SystemDef> system_;
  std::string fault_;
};

}  // namespace towline
