#include "ui/input/rumble.hpp"

#include <algorithm>

#include "core/maths.hpp"
#include "sim/salvage/handling.hpp"
#include "sim/towing/harpoons.hpp"
#include "sim/towing/tethers.hpp"
#include "snapshot/bends.hpp"

namespace towline {
namespace {

constexpr double kJoltTime = 0.25;  // s

double jolt_of(const Event& event, const PlayerView& player) {
  if (event.is<LoadMishandled>()) return player.tow && event.ship == player.tow->load.id ? 0.7 : 0;
  if (event.ship != player.ship.id) return 0;
  if (const auto* line = event.as<LineRemoved>()) return line->parted ? 1 : 0;
  return event.is<HarpoonBit>() ? 0.5 : event.is<LineCaught>() ? 0.3 : 0;
}

}  // namespace

Rumble rumble_for(const Snapshot& snapshot) {
  Rumble rumble;
  if (!snapshot.player) return rumble;
  const PlayerView& player = *snapshot.player;
  // An easy tow lasts for minutes, and is left still.
  if (player.tow) rumble.light = 0.7 * smoothstep(0.3, 1, player.tow->tension / player.tow->strength);
  for (const Event& event : snapshot.events)
    rumble.heavy =
        std::max(rumble.heavy, jolt_of(event, player) * clamp01(1 - (snapshot.time - event.time) / kJoltTime));
  return rumble;
}

}  // namespace towline
