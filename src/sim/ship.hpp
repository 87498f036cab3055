#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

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
  double winch = 0;   ///< Positive hauls in, and negative pays out.
  bool fire = false;

  friend bool operator==(const Controls&, const Controls&) = default;
};

template <class Visit>
void fields(Controls& controls, Visit& visit) {
  visit("thrust", controls.thrust);
  visit("strafe", controls.strafe);
  visit("turn", controls.turn);
  visit("winch", controls.winch);
  visit("fire", controls.fire);
}

/// An outfit on a ship.
struct Mount {
  std::shared_ptr<const OutfitDef> outfit;
  double ready_at = 0;  ///< In game seconds.
  bool busy = false;    ///< Its harpoon is out.
};

template <class Visit>
void fields(Mount& mount, Visit& visit) {
  visit("outfit", mount.outfit);
  visit("ready_at", mount.ready_at);
  visit("busy", mount.busy);
}

/// What a ship, wreck, rock or pod has beyond its body.
struct Ship {
  std::shared_ptr<const ShipDef> def;
  std::vector<Mount> mounts;
  Controls controls;
  Assist assist = Assist::kStabilized;  ///< As chosen. A disabled ship's body flies with none.
  bool tow_assist = false;
  double armour = 0;
  double shield = 0;
  bool disabled = false;
};

template <class Visit>
void fields(Ship& ship, Visit& visit) {
  visit("def", ship.def);
  visit("mounts", ship.mounts);
  visit("controls", ship.controls);
  visit("assist", ship.assist);
  visit("tow_assist", ship.tow_assist);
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
  double spin = 0;     ///< Kept only by what has no power.
  Assist assist = Assist::kStabilized;
  bool tow_assist = false;
  bool disabled = false;
  std::optional<IntegratorChoice> integrator;  ///< In place of the definition's.
  std::optional<std::vector<Mount>> mounts;    ///< In place of the stock ones.
};

std::vector<Mount> stock_mounts(const ShipDef& def);
double fitted_mass(const ShipDef& def, const std::vector<Mount>& mounts);

/// Null if it has none of that kind.
const OutfitDef* first_outfit(const Ship& ship, OutfitKind kind);

ShipId add_ship(World& world, const Launch& launch);
void remove_ship(World& world, ShipId id);

/// Gives a ship a new hull, whole, where it is. It must have no lines out.
void set_hull(World& world, ShipId id, std::shared_ptr<const ShipDef> def, std::vector<Mount> mounts);

/// Recounts a ship's mass, with its outfits and the line on its drums.
void update_mass(World& world, ShipId id);

/// Where a place on a hull, given in radii, is in the world.
Vec2 hull_point(const World& world, ShipId id, Vec2 at);

/// Passes a ship's controls and assist on to its body. Call it after changing either.
void apply_controls(World& world, ShipId id);

}  // namespace towline
