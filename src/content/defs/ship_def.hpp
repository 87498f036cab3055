#pragma once

#include <array>
#include <memory>
#include <string_view>
#include <vector>

#include "content/defs/commodity_def.hpp"
#include "content/defs/outfit_def.hpp"
#include "content/schema/definition.hpp"
#include "content/schema/hook.hpp"
#include "content/schema/silhouette.hpp"
#include "core/colour.hpp"
#include "core/shape.hpp"
#include "core/vec2.hpp"

namespace towline {

enum class IntegratorChoice : std::uint8_t { kRk4, kEuler };
inline constexpr std::array<std::string_view, 2> kIntegratorNames{"rk4", "euler"};

enum class HullKind : std::uint8_t { kShip, kWreck, kRock, kPod, kDebris };
inline constexpr std::array<std::string_view, 5> kHullKindNames{"ship", "wreck", "rock", "pod", "debris"};

struct Slot {
  SlotKind kind = SlotKind::kTow;
  Size size = Size::kSmall;
  Vec2 at;                                  ///< The position is in radii.
  std::shared_ptr<const OutfitDef> outfit;  ///< This is the stock outfit, if the slot has one.
};

/// Places a thruster's flame. Positions on a hull are in units of its radius, with x forward and y to the left.
struct Nozzle {
  Vec2 at;
  double width = 0.2;
};

/// Defines a kind of ship. Units are those of the data files: metres, seconds, tonnes, kilonewtons and degrees.
struct ShipDef : Definition, Stats {
  static constexpr std::string_view kFolder = "ships";

  HullKind kind = HullKind::kShip;
  std::string name;
  std::string role;
  std::string description;
  double price = 0;
  std::vector<std::string> sold_at;

  IntegratorChoice integrator = IntegratorChoice::kRk4;

  double radius = 20;
  std::shared_ptr<const Shape> shape;  ///< This is null for a disc.
  double friction = 0.3;
  bool fixed = false;
  std::vector<Slot> slots;
  std::vector<Vec2> tow_points{{-0.8, 0}};

  // Only objects have contents and a lifetime.
  Cargo contents;
  double lifetime = 0;

  Hooks on;
  std::string sound = "engine";

  std::string sprite;
  /// With no sprite this is null, and the hit shape is a circle.
  std::shared_ptr<const Silhouette> silhouette;
  Colour colour = rgb(0x58a6d8);
  Colour flame = rgb(0x6ab8ff);
  std::vector<Nozzle> main_nozzles{{{-0.86, 0}, 0.34}};
  std::vector<Nozzle> reverse_nozzles{{{0.3, 0.36}, 0.12}, {{0.3, -0.36}, 0.12}};
  std::vector<Nozzle> side_nozzles{{{0.45, 0.25}, 0.1}, {{0.45, -0.25}, 0.1}, {{-0.5, 0.6}, 0.1}, {{-0.5, -0.6}, 0.1}};
};

void walk(Schema& schema, ShipDef& ship);

}  // namespace towline
