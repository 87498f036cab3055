#pragma once

#include "content/schema/silhouette.hpp"

namespace towline {

/// Fills in a silhouette's `corners` from its cells, as one simple polygon that runs counter-clockwise. Holes are
/// filled, specks are left out, and separate parts are joined by thin bridges. With no solid cell there are no corners.
void trace_contour(Silhouette& silhouette);

}  // namespace towline
