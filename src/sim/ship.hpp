#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string_view>

#include "content/ship_def.hpp"
#include "core/id.hpp"
#include "physics/bodies.hpp"

namespace towline {

struct World;

/// In the order of `Assist`.
inline constexpr std::array<std::string_view, 4> kAssistNames{"stabilized", "drift", "match", "off"};

/// What a pilot holds. Each axis runs from -1 to 1.
struct Controls {
  double thrust = 0;  ///< Forward.
  double strafe = 0;  ///< To the left.
  double turn = 0;    ///< Counter-clockwise, as a fraction of the turn rate.
  bool fire = false;

  friend bool operator==(const Controls&, const Controls&) = default;
};

template <class Visit>
void fields(Controls& controls, Visit& visit) {
  visit("thrust", controls.thrust);
  visit("strafe", controls.strafe);
  visit("turn", controls.turn);
  visit("fire", controls.fire);
}

/// What a ship has beyond its body.
struct Ship {
  std::shared_ptr<const ShipDef> def;
  Controls controls;
  Assist assist = Assist::kStabilized;  ///< As chosen. A disabled ship's body flies with none.
  double armour = 0;
  double shield = 0;
  bool disabled = false;
};

template <class Visit>
void fields(Ship& ship, Visit& visit) {
  visit("def", ship.def);
  visit("controls", ship.controls);
  visit("assist", ship.assist);
  visit("armour", ship.armour);
  visit("shield", ship.shield);
  visit("disabled", ship.disabled);
}

using ShipId = Id<Ship>;

/// How a ship enters the world.
struct Launch {
  std::shared_ptr<const ShipDef> def;
  Vec2 pos;
  Vec2 vel;
  double heading = 0;  ///< Radians.
  Assist assist = Assist::kStabilized;
  std::optional<IntegratorChoice> integrator;  ///< In place of the definition's.
  bool disabled = false;
};

ShipId add_ship(World& world, const Launch& launch);
void remove_ship(World& world, ShipId id);

/// Gives a ship a new hull, whole, where it is.
void set_hull(World& world, ShipId id, std::shared_ptr<const ShipDef> def);

/// Passes a ship's controls and assist on to its body. Call it after changing either.
void apply_controls(World& world, ShipId id);

}  // namespace towline
