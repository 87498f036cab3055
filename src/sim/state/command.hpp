#pragma once

#include <cstdint>
#include <type_traits>
#include <vector>

#include "core/range.hpp"
#include "core/text.hpp"
#include "sim/state/ship.hpp"
#include "sim/state/terrain.hpp"
#include "sim/state/tether.hpp"

namespace towline {

// A command is the only way into the world, for the player and for scripts alike. It takes effect between ticks.
//
// Each is a struct in its feature's header, with two functions beside it:
//   Refusal check(const World&, const Kind&)   reads the world, and says why the command cannot be carried out.
//   void apply(World&, const Kind&)            carries out a command that `check` has just passed, and cannot fail.
//                                              It returns an `Outcome` if the command makes ships, lines or fields.
// The struct also has:
//   kForm     the command's name in a replay, and then the names of its members, in order.
//   kNeeds    if the command has one of the common preconditions.
//   valid()   if some values of its members make no sense in any world. The Lua API takes its ranges from the struct.
// Before `check` is called, a member named `ship` or `tether` is known to exist. sim/commands.hpp lists every command.

struct World;

/// Why a command cannot be carried out, as a clause with no capital or full stop. It is empty if the command can be.
using Refusal = Text;

/// The preconditions that many commands share.
enum class Needs : std::uint8_t {
  kShipInPlay,  ///< The command's `ship` is in flight in the current system.
  kCareer,      ///< There is a career, and the player's ship is not destroyed.
  kPort,        ///< There is such a career, and the player is landed.
  kFlight,      ///< There is such a career, and the player is in flight.
};

/// What came of a command.
struct Outcome {
  Refusal refusal;
  ShipId ship;                ///< The ship that the command made, if any.
  TetherId tether;            ///< The line that the command made, if any.
  std::vector<ShipId> ships;  ///< The fleet that the command made, if any.
  FieldId field;              ///< The well or current that the command made, if any.
};

// The ranges of each component of a vector that a script gives, and of its angles.
inline constexpr Range kPositionRange{.high = kMaxCoordinate, .unit = "m"};
inline constexpr Range kVelocityRange{.high = 1e7, .unit = "m/s"};
inline constexpr Range kHeadingRange{-1e9, 1e9, "°"};
inline constexpr Range kSpinRange{-3600, 3600, "°/s"};

/// A script may give a vector relative to another ship's, so the vector in a command is allowed ten times its range.
inline bool is_within(Vec2 vector, const Range& range) { return length(vector) <= 10 * range.high; }

/// Lists a command's members for replays. A `kForm` with the wrong number of names does not compile.
template <class Kind, class Visit>
  requires requires { Kind::kForm; }
void fields(Kind& command, Visit& visit) {
  constexpr std::size_t kMembers = Kind::kForm.size() - 1;
  [[maybe_unused]] const auto visit_each = [&](auto&... members) {
    std::size_t place = 0;
    (visit(Kind::kForm[++place], members), ...);
  };
  if constexpr (kMembers == 0) {
    static_assert(std::is_empty_v<Kind>);
  } else if constexpr (kMembers == 1) {
    auto& [a] = command;
    visit_each(a);
  } else if constexpr (kMembers == 2) {
    auto& [a, b] = command;
    visit_each(a, b);
  } else if constexpr (kMembers == 3) {
    auto& [a, b, c] = command;
    visit_each(a, b, c);
  } else if constexpr (kMembers == 4) {
    auto& [a, b, c, d] = command;
    visit_each(a, b, c, d);
  } else if constexpr (kMembers == 5) {
    auto& [a, b, c, d, e] = command;
    visit_each(a, b, c, d, e);
  } else if constexpr (kMembers == 6) {
    auto& [a, b, c, d, e, f] = command;
    visit_each(a, b, c, d, e, f);
  } else if constexpr (kMembers == 7) {
    auto& [a, b, c, d, e, f, g] = command;
    visit_each(a, b, c, d, e, f, g);
  } else {
    auto& [a, b, c, d, e, f, g, h] = command;
    visit_each(a, b, c, d, e, f, g, h);
  }
}

}  // namespace towline
