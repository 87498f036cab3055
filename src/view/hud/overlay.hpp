#pragma once

#include "view/frame/frame.hpp"

namespace towline {

/// Forces, substeps, shapes, contacts, wraps, rope nodes and orders, if the snapshot has them.
void draw_inspection(const Frame& frame);

}  // namespace towline
