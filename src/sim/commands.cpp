#include "sim/commands.hpp"

#include <cmath>
#include <utility>

#include "sim/ships/spawning.hpp"
#include "sim/state/world.hpp"
#include "sim/validation.hpp"

namespace towline {
namespace {

/// Visits every number and list in a command, and holds each to what is true of all of its type.
struct Bounds {
  bool valid = true;

  template <class T>
  void operator()(const char* /*name*/, const T& value) {
    if constexpr (std::is_same_v<T, double>) {
      valid = valid && !std::isnan(value);
    } else if constexpr (std::is_same_v<T, Vec2>) {
      valid = valid && is_within(value, kPositionRange);
    } else if constexpr (std::is_same_v<T, Cargo>) {
      valid = valid && is_valid(value);
    } else if constexpr (std::is_same_v<T, std::vector<Mount>>) {
      valid = valid && has_outfits(value);
    } else if constexpr (requires { value.has_value(); }) {
      if (value) (*this)("", *value);
    } else if constexpr (Command::kHas<T> || std::is_same_v<T, SpawnParams> || std::is_same_v<T, Fleet> ||
                         std::is_same_v<T, Order> || std::is_same_v<T, HardPlace>) {
      fields(const_cast<T&>(value), *this);
    }
  }
};

template <class Kind>
bool has_valid_members(const Kind& command) {
  Bounds bounds;
  bounds("", command);
  if constexpr (requires { command.valid(); }) return bounds.valid && command.valid();
  return bounds.valid;
}

/// The checks that all commands share, and then the command's own.
template <class Kind>
Refusal check_fully(const World& world, const Kind& command) {
  if (!has_valid_members(command)) return tr("the command's figures do not make sense");
  if constexpr (requires { ShipId{command.ship}; }) {
    if (!world.exists(command.ship)) return tr("the ship is gone");
  }
  if constexpr (requires { command.tether; }) {
    if (!world.tether_slots.holds(command.tether)) return tr("the line is gone");
  }
  if constexpr (requires { Kind::kNeeds; }) {
    if constexpr (Kind::kNeeds == Needs::kShipInPlay) {
      if (!world.alive(command.ship)) return tr("the ship is not in flight here");
    } else if (Refusal refusal = needs_refusal(world, Kind::kNeeds); !refusal.empty()) {
      return refusal;
    }
  }
  return check(world, command);
}

}  // namespace

bool is_valid(const Command& command) {
  return command.visit<bool>([](const auto& given) { return has_valid_members(given); });
}

Refusal needs_refusal(const World& world, Needs needs) {
  if (!world.career) return tr("that needs a pilot; start a new game");
  if (!world.exists(world.player)) return tr("the ship is destroyed");
  const bool landed = !world.career->port.empty();
  if (needs == Needs::kPort && !landed) return tr("you are not in port");
  return needs == Needs::kFlight && landed ? tr("you are in port") : Refusal();
}

Refusal check_command(const World& world, const Command& command) {
  return command.visit<Refusal>([&](const auto& given) { return check_fully(world, given); });
}

Refusal lock_refusal(const World& world, const Command& command) {
  if (!world.career || !world.career->staging.controls_locked) return {};
  const bool is_locked = command.visit<bool>([&]<class Kind>(const Kind& given) {
    if constexpr (OneOf<SetControls, SetAssist, SetTowAssist, GiveOrder, FireHarpoon, WorkSecondLine, LetGo, LetGoFirst,
                        Board, Activate, Deactivate>::kHas<Kind>) {
      return given.ship == world.player;
    } else {
      return OneOf<CallRescue, OrderEscorts, OrderCrew, Hail, MatchTarget>::kHas<Kind>;
    }
  });
  return is_locked ? tr("the controls are locked") : Refusal();
}

Outcome execute(World& world, const Command& command) {
  if (Refusal refusal = check_command(world, command); !refusal.empty()) return {std::move(refusal)};
  return command.visit<Outcome>([&](const auto& given) -> Outcome {
    if constexpr (std::is_void_v<decltype(towline::apply(world, given))>) {
      towline::apply(world, given);
      return {};
    } else {
      return towline::apply(world, given);
    }
  });
}

}  // namespace towline
