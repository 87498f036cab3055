#pragma once

#include <memory>
#include <vector>

#include "sim/state/world.hpp"
#include "ui/widgets/galaxy_map.hpp"
#include "ui/widgets/gui.hpp"

namespace towline {

/// Returns "this system", "1 jump", "3 jumps" and so on.
Text jumps_text(int jumps);

struct ChartView {
  std::shared_ptr<const SystemDef> selected;
  /// This is times the scale at which everything fits. The chart opens at a scale that it can be read at.
  std::optional<double> zoom;
  std::shared_ptr<const CommodityDef> prices_of;  ///< Null for none.
};

/// Draws the galaxy, and lets the arrow keys or a click select a system if it is `focused`.
void draw_galaxy_chart(Gui& gui, const Rect& area, const World& world, const GalaxyMap& map, ChartView& view,
                       bool focused);

/// The part of the galaxy that a route from here crosses, with flags on its stops.
void draw_route_chart(Gui& gui, const Rect& area, const World& world, const GalaxyMap& map, const Route& route,
                      const std::vector<Destination>& stops);

}  // namespace towline
