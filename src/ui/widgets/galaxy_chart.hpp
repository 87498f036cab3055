#pragma once

#include <memory>
#include <set>
#include <string>
#include <vector>

#include "sim/state/world.hpp"
#include "ui/widgets/gui.hpp"

namespace towline {

/// The systems on the player's map, in the order of their ids: those visited, their neighbours, and any on the way to
/// somewhere that is marked.
std::vector<std::shared_ptr<const SystemDef>> charted_systems(const World& world);

/// Returns "this system", "1 jump", "3 jumps" and so on.
Text jumps_text(int jumps);

struct ChartView {
  std::shared_ptr<const SystemDef> selected;
  double zoom = 1;                                ///< Times the scale at which everything fits.
  std::shared_ptr<const CommodityDef> prices_of;  ///< Null for none.
};

/// Draws the galaxy, and lets the arrow keys or a click select a system if it is `focused`.
void draw_galaxy_chart(Gui& gui, const Rect& area, const World& world, ChartView& view, bool focused);

/// The part of the galaxy that a route from here crosses, with flags on its stops.
void draw_route_chart(Gui& gui, const Rect& area, const World& world, const Route& route,
                      const std::vector<Destination>& stops);

/// Puts labels beside points so that none covers another, or a point.
class LabelPlacer {
 public:
  /// A label with no room beside its point tries `rings` steps further out, with a line to lead back.
  LabelPlacer(const Frame& frame, const Rect& area, int rings = 0) : frame_(frame), area_(area), rings_(rings) {}

  bool has_plates = true;  ///< Whether each label has a dark plate behind it.
  [[nodiscard]] const std::vector<Rect>& taken() const { return taken_; }

  void reserve(Vec2 at, double radius) { taken_.push_back(Rect{at, {}}.grown(radius)); }
  /// Draws `text` with `second` under it. A label that has no room is left out.
  void place(Vec2 at, double radius, const Text& text, TextStyle text_style, const Text& second = {},
             Colour second_colour = {});

 private:
  [[nodiscard]] std::optional<Rect> find_room(Vec2 at, double radius, Vec2 size) const;

  const Frame& frame_;
  Rect area_;
  int rings_;
  std::vector<Rect> taken_;
};

}  // namespace towline
