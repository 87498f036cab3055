#pragma once

#include <memory>
#include <span>
#include <vector>

#include "content/defs/rules_def.hpp"
#include "content/defs/ship_def.hpp"

// A piece of a hull has a definition of its own, so the rest of the game treats it like any other object. That
// definition is derived from the whole's, and a save keeps only the `PieceRef` to derive it from.
namespace towline {

/// Returns the reference to some of a hull's sections, given by index. The hull may be a piece itself.
PieceRef piece_ref(const std::shared_ptr<const ShipDef>& hull, std::span<const std::size_t> sections, bool main);

/// Derives a piece's definition. It is marked as `missing` if the whole is, or if the whole no longer has that piece.
std::shared_ptr<const ShipDef> derive_piece(const PieceRef& ref, const WreckageRules& rules);

/// Returns the fragments that a hull leaves when it is destroyed: one for each of its sections, or else two or three
/// slices of its shape. There are none if the rules have no `fragment`, or if the hull is a fragment itself.
std::vector<std::shared_ptr<const ShipDef>> fragments_of(const std::shared_ptr<const ShipDef>& hull,
                                                         const WreckageRules& rules);

}  // namespace towline
