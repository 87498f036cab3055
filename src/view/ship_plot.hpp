#pragma once

#include "content/catalog.hpp"
#include "view/frame.hpp"

namespace towline {

/// Flies a ship and others of its class, and draws how they gather speed, turn and stop.
void draw_ship_plot(Canvas& canvas, Typesetter& type, const Catalog& catalog,
                    const std::shared_ptr<const ShipDef>& ship);

}  // namespace towline
