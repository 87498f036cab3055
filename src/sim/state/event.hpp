#pragma once

#include <cstdint>
#include <string>

#include "sim/state/ship.hpp"
#include "sim/towing/tethers.hpp"

namespace towline {

enum class EventKind : std::uint8_t {
  kImpact,     ///< `ship` and `other` hit. `size` is the damage to each.
  kDestroyed,  ///< `size` is the radius of what was `ship`.
  kBite,       ///< A harpoon from `ship` bit `other`.
  kMiss,       ///< A harpoon from `ship` ran out of line.
  kParted,     ///< The line from `ship` to `other` broke. `reach` runs from one end, `pos`, to the other.
  kLetGo,      ///< The same, for a line that was cut or lost an end.
  kGate,       ///< The load passed a gate.
  kHit,        ///< Fire from `other` did `size` damage to the hull of `ship`, or to a line.
  kShieldHit,  ///< The same, on a shield.
  kZap,        ///< Point defence on `ship` fired along `reach`.
  kBlast,      ///< A missile went off, with a fireball of radius `size`.
  kDisabled,   ///< `ship` lost power to `other`.
  kBoarded,    ///< `other` took `size` tonnes from `ship`.
  kWarned,     ///< `ship` let a hit from the player pass.
  kProvoked,   ///< `ship` turned on `other`.
  kJumped,     ///< `ship` left the system `text`. `size` is its radius.
  kEntered,    ///< The player came into the system `text`.
  kLeft,       ///< The player went out of it, by a jump or otherwise.
  kLanded,     ///< The player landed at the port `text`.
  kTookOff,    ///< The player left it.
  kTraded,     ///< The player bought `size` tonnes of `text`, or if that is negative sold them.
  kTied,       ///< A script joined `ship` to `other`.
  kHailed,     ///< The player hailed `ship`.
  kLaunched,   ///< `ship` fired a harpoon.
  kFired,      ///< `ship` fired the outfit `text`, within earshot of the player.
  kSound,      ///< A script played the sound `text`: from `pos` if `size` is 1, and otherwise from everywhere.
};

/// Nothing is heard from further away, in metres.
inline constexpr double kHearingRange = 2200;

/// Something that happened, for effects and scripts to follow. Events are not part of the world's state.
struct Event {
  EventKind kind = EventKind::kImpact;
  ShipId ship;
  ShipId other;
  Vec2 pos;
  Vec2 vel;
  Vec2 reach;
  double size = 0;
  Colour colour;
  std::string text;
  TetherId tether;                      ///< For the events of lines.
  std::shared_ptr<const Ship> remains;  ///< Of a ship with handlers that was destroyed.

  // Whoever collects the event sets these.
  double time = 0;           ///< In game seconds.
  std::uint64_t number = 0;  ///< Counting from 1.
};

}  // namespace towline
