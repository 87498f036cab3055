#pragma once

#include "content/defs/ship_def.hpp"
#include "platform/pixels/image.hpp"

namespace towline {

/// Erases from the picture of a whole hull all that is not part of `piece`, and scorches the torn edge.
Image torn_from(Image whole, const ShipDef& piece);

}  // namespace towline
