#pragma once

#include "content/defs/catalog.hpp"
#include "view/frame/frame.hpp"

namespace towline {

/// Flies a ship and others of its class, and draws how they gather speed, turn and stop.
void draw_ship_plot(Canvas& canvas, TextRenderer& text_renderer, const Catalog& catalog,
                    const std::shared_ptr<const ShipDef>& ship);

}  // namespace towline
