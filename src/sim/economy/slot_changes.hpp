#pragma once

namespace towline {

struct World;

/// Puts every ship's outfits back into slots that they fit, after a mod's update may have changed a hull's slots or an
/// outfit's kind or size. An outfit with no slot left is taken off, and if it is the player's its whole price is paid
/// back. If nothing has changed, this changes nothing. The caller must refresh the ships' stats afterwards.
void reseat_outfits(World& world);

}  // namespace towline
