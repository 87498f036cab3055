#pragma once

#include <memory>
#include <vector>

#include "sim/state/ship.hpp"

namespace towline {

// What follows from a ship's hull, outfits and cargo.

std::vector<Mount> stock_mounts(const ShipDef& def);

Stats stats_with(const ShipDef& def, const std::vector<Mount>& mounts);

/// The price of a new hull with these outfits.
double price_with(const ShipDef& def, const std::vector<Mount>& mounts);

/// The ship's first outfit of a kind, or null if it has none.
const OutfitDef* first_outfit(const Ship& ship, OutfitKind kind);

/// Whether this kind of outfit fires at ships. Point defence does not.
constexpr bool is_weapon(OutfitKind kind) {
  return kind == OutfitKind::kGun || kind == OutfitKind::kTurret || kind == OutfitKind::kBeam ||
         kind == OutfitKind::kMissile;
}

/// Returns what `Ship::only_weapon` is for these outfits.
const OutfitDef* only_weapon_in(const std::vector<Mount>& mounts);

/// How much faster than usual the ship can collide without harm, in m/s.
double padding_of(const Ship& ship);

bool has_outfit(const Ship& ship, std::string_view id);

/// Gives a ship a new hull, whole, where it is. It must have no lines out.
void set_hull(World& world, ShipId id, std::shared_ptr<const ShipDef> def, std::vector<Mount> mounts);

/// Brings a ship's stats and body into line with its hull, outfits and status effects, and keeps what it has left
/// within them.
void refresh_stats(World& world, ShipId id);

/// Recounts a ship's mass, with its outfits, its cargo and the line on its drums.
void update_mass(World& world, ShipId id);

/// Where a place on a hull, given in radii about the centre of mass, is in the world.
Vec2 hull_point(const World& world, ShipId id, Vec2 at);

/// Takes a ship's power away, so that it drifts and tumbles, or gives it back.
void set_disabled(World& world, ShipId id, bool disabled);

/// The free room in a ship's hold, in whole tonnes.
int room_in_hold(const Ship& ship);

Integrator integrator_for(IntegratorChoice choice);

}  // namespace towline
