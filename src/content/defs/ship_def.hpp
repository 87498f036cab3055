#pragma once

#include <array>
#include <cmath>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "content/defs/commodity_def.hpp"
#include "content/defs/outfit_def.hpp"
#include "content/schema/definition.hpp"
#include "content/schema/hook.hpp"
#include "content/schema/silhouette.hpp"
#include "content/shapes/outlines.hpp"
#include "core/colour.hpp"
#include "core/shape.hpp"
#include "core/sprite_layout.hpp"
#include "core/vec2.hpp"

namespace towline {

enum class IntegratorChoice : std::uint8_t { kRk4, kEuler };
inline constexpr std::array<std::string_view, 2> kIntegratorNames{"rk4", "euler"};

enum class HullKind : std::uint8_t { kShip, kWreck, kRock, kPod, kDebris, kStructure };
inline constexpr std::array<std::string_view, 6> kHullKindNames{"ship", "wreck", "rock", "pod", "debris", "structure"};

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

inline constexpr std::size_t kMaxSections = 16;
inline constexpr std::size_t kMaxSeams = 32;

/// A part of a hull that can become a body of its own. Its mass and price are already scaled to the whole's.
struct Section {
  std::string id;
  std::string name;  ///< This is empty if a piece should have the whole's name.
  Polygon outline;   ///< The points are in radii about the sprite's middle.
  double mass = 0;
  double price = 0;
  Cargo contents;
  Hooks on;

  [[nodiscard]] double laden_mass() const { return mass + tonnes_in(contents); }
};

/// Joins two sections.
struct Seam {
  std::string id;
  std::array<std::size_t, 2> between{};  ///< These are indices into the definition's sections.
  double strength = HUGE_VAL;            ///< A load of this many kN parts the seam.
  double toughness = HUGE_VAL;           ///< So does this much damage from weapons.
  std::vector<Segment> line;             ///< The seam runs along these, in radii about the sprite's middle.
};

struct Field;
struct ShipDef;

/// Says which part of a hull a piece is. A save keeps this, and the piece's definition is derived from it again.
struct PieceRef {
  std::shared_ptr<const ShipDef> whole;  ///< This is never a piece itself.
  std::vector<std::string> sections;     ///< These ids are sorted. There are none if the whole has no sections.
  /// The main piece is the one that kept the handle at every cut. It has the whole's handlers, and stays fixed.
  bool main = false;
  /// If this is set, the piece is that fragment of the sections, which were destroyed.
  std::optional<std::uint32_t> fragment;
};

template <class Visit>
void fields(PieceRef& piece, Visit& visit) {
  visit("whole", piece.whole);
  visit("sections", piece.sections);
  visit("main", piece.main);
  visit("fragment", piece.fragment);
}

/// Says how a hull is drawn.
enum class HullLook : std::uint8_t { kSprite, kGeneratedHull, kGeneratedRock, kShape };

/// Defines a kind of ship. Units are those of the data files: metres, seconds, tonnes, kilonewtons and degrees.
struct ShipDef : Definition, Stats {
  static constexpr std::string_view kFolder = "ships";

  HullKind kind = HullKind::kShip;
  std::string name;
  std::string role;
  std::string description;
  double price = 0;
  std::vector<std::string> sold_at;
  Hook sold_if;
  std::string rank;

  IntegratorChoice integrator = IntegratorChoice::kRk4;

  double radius = 20;
  std::shared_ptr<const Shape> shape;  ///< This is null for a disc.
  double friction = 0.3;
  bool fixed = false;
  /// The shape is made from these, which are in radii about the sprite's middle. A piece keeps the whole's radii.
  std::vector<Polygon> outlines;
  Vec2 middle;  ///< The sprite's middle is this far from the centre of mass, in metres.
  /// The sections are sorted by id. An object that has any has one outline for each, in the same order.
  std::vector<Section> sections;
  std::vector<Seam> seams;
  std::optional<PieceRef> piece;       ///< This is set if the definition is derived from another's. See pieces.hpp.
  std::vector<Polygon> lost_outlines;  ///< A piece has been parted from these outlines of the whole.

  std::vector<Slot> slots;
  std::vector<Vec2> tow_points{{-0.8, 0}};

  // Only objects have these three.
  Cargo contents;
  double lifetime = 0;
  std::string restores;  ///< A yard can rebuild the object as the ship with this id.

  Hooks on;
  std::string sound = "engine";

  std::string sprite;
  SpriteLayout sprite_layout;
  std::shared_ptr<const Silhouette> silhouette;  ///< This is null if there is no sprite.
  HullLook look = HullLook::kGeneratedHull;
  Colour colour = rgb(0x58a6d8);
  Colour flame = rgb(0x6ab8ff);
  std::vector<Nozzle> main_nozzles{{{-0.86, 0}, 0.34}};
  std::vector<Nozzle> reverse_nozzles{{{0.3, 0.36}, 0.12}, {{0.3, -0.36}, 0.12}};
  std::vector<Nozzle> side_nozzles{{{0.45, 0.25}, 0.1}, {{0.45, -0.25}, 0.1}, {{-0.5, 0.6}, 0.1}, {{-0.5, -0.6}, 0.1}};

  /// Returns the definition that has the picture: the whole's for a piece, and otherwise this one.
  [[nodiscard]] const ShipDef& whole() const { return piece ? *piece->whole : *this; }
  /// Converts a point in radii about the sprite's middle to metres about the centre of mass.
  [[nodiscard]] Vec2 from_sprite(Vec2 at) const { return middle + at * whole().radius; }
  [[nodiscard]] Vec2 to_sprite(Vec2 at) const { return (at - middle) / whole().radius; }
};

void walk(Schema& schema, ShipDef& ship);

/// Walks `sprite`, as `field` describes it, with `sprite_faces` and `sprite_frame`.
void walk_sprite(Schema& schema, const Field& field, ShipDef& hull);

/// Walks `shape`, `friction`, `sections` and `seams`, and makes the hull's shape. The other fields must have been read.
void walk_solid(Schema& schema, ShipDef& hull, bool is_object);

/// Sets `shape` and `middle` from the outlines, which are in units of `radius`.
void build_shape(ShipDef& hull, double radius);

/// Returns whether the hull or any of its sections has a handler.
bool has_handlers(const ShipDef& hull);

}  // namespace towline
