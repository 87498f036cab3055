#pragma once

#include "content/schema/value.hpp"

namespace towline {

/// Does what `patched` does, for the table of a ship or an object. An outline belongs to its picture, so a patch with a
/// new `sprite` drops the base's `shape`, `sections` and `seams`. Sections are the hull's shape too, so a patch that
/// gives either drops the other.
Value patched_hull(Value base, const Value& patch);

}  // namespace towline
