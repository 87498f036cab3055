#include "sim/staging/scene_effects.hpp"

#include "sim/state/world.hpp"

namespace towline {

void apply(World& world, const ShowEffect& command) {
  const Colour& colour = command.colour;
  const std::array parts{static_cast<float>(colour.r), static_cast<float>(colour.g), static_cast<float>(colour.b)};
  world.events.emplace_back(EffectShown{command.pos, command.vel, command.reach, parts, command.size, command.kind});
}

}  // namespace towline
