#pragma once

namespace towline {

/// Counts the changes that make the same commands give a different game. A replay plays the same only under the
/// revision that recorded it. tests/fixtures/revisions.txt pins each revision to the result of a fixed game.
inline constexpr int kSimulationRevision = 7;

}  // namespace towline
