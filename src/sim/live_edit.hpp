#pragma once

namespace towline {

struct World;

/// After the mods are edited under a running game: a ship that had its hull's stock outfits gets the new stock, and
/// what was full is full still. `before` is the same world under the old definitions.
void apply_live_edits(World& world, const World& before);

}  // namespace towline
