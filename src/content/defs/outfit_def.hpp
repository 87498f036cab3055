#pragma once

#include <array>
#include <string_view>
#include <vector>

#include <optional>
#include "content/defs/stats.hpp"
#include "content/schema/definition.hpp"
#include "content/schema/hook.hpp"
#include "core/colour.hpp"

namespace towline {

enum class OutfitKind : std::uint8_t {
  kGun,
  kTurret,
  kBeam,
  kMissile,
  kPointDefence,
  kHarpoon,
  kWinch,
  kAfterburner,
  kSystem,
  kGear,
  kFind
};
inline constexpr std::array<std::string_view, 11> kOutfitKindNames{
    "gun", "turret", "beam", "missile", "point_defence", "harpoon", "winch", "afterburner", "system", "gear", "find"};

enum class SlotKind : std::uint8_t { kGun, kTurret, kTow, kSystem, kGear };
inline constexpr std::array<std::string_view, 5> kSlotKindNames{"gun", "turret", "tow", "system", "gear"};

enum class Size : std::uint8_t { kSmall, kMedium, kLarge };
inline constexpr std::array<std::string_view, 3> kSizeNames{"small", "medium", "large"};

/// This much damage cuts a line, unless the line's harpoon says otherwise.
inline constexpr double kDefaultToughness = 15;

/// Holds a weapon's figures. Angles are in degrees. For a beam, damage and energy are per second.
/// Says how a shot or a beam is drawn.
enum class FireLook : std::uint8_t { kBolt, kTracer, kSlug, kShrapnel, kNeedle, kRail, kOrb, kRay, kTorch, kArc };
inline constexpr std::array<std::string_view, 10> kFireLookNames{"bolt", "tracer", "slug", "shrapnel", "needle",
                                                                 "rail", "orb",    "ray",  "torch",    "arc"};

struct WeaponSpec {
  std::string sound;
  double damage = 0;
  bool ion = false;
  double delay = 1;
  double speed = 1e9;  ///< A beam keeps this default, which is as good as infinite.
  double range = 0;
  double energy = 0;
  double spread = 0;
  double arc = 0;
  double turn = 180;
  int ammo = 0;
  double armour = 10;
  bool secondary = false;
  Colour colour = rgb(0xffb060);
  FireLook look = FireLook::kBolt;
};

struct AfterburnerSpec {
  double thrust = 1.5;
  double speed = 1.5;
  double fuel = 10;
};

struct HarpoonSpec {
  double range = 0;
  double speed = 700;
  double delay = 0.5;
  double arc = 180;  ///< The arc is in degrees.
  double strength = 0;
  double stiffness = 2e5;
  double damping = 0.5;
  double max_stretch = 0.1;
  double line_mass = 0.005;
  double toughness = kDefaultToughness;
  bool second = false;
  bool heat_proof = false;
};

struct WinchSpec {
  double reel_speed = 0;
  double pull = 1e12;
  double capacity = 500;
};

enum class FindTone : std::uint8_t { kNote, kPrize, kHazard };
inline constexpr std::array<std::string_view, 3> kFindToneNames{"note", "prize", "hazard"};

/// Describes something that is aboard a load, or is the matter with it.
struct FindSpec {
  FindTone tone = FindTone::kNote;
  bool obvious = false;
  std::string icon;
  std::string owner;  ///< This is the id of a faction, or empty.
  std::string holds;  ///< This is the id of an outfit, or empty.
};

/// Says when the base game's pilots use an active outfit.
enum class PilotUse : std::uint8_t { kNever, kAttack, kFlee };
inline constexpr std::array<std::string_view, 3> kPilotUseNames{"never", "attack", "flee"};

/// Holds the figures of an outfit that is used with a key. Times are in seconds.
struct ActiveSpec {
  double cooldown = 1;
  double energy = 0;
  double duration = 0;  ///< If this is 0, the outfit acts once and is never on.
  double drain = 0;
  PilotUse use = PilotUse::kNever;
  double range = 1000;
};

/// Defines a piece of equipment that fits in a ship's slot. Only the spec for the outfit's own kind is filled in.
struct OutfitDef : Definition {
  static constexpr std::string_view kFolder = "outfits";

  std::string name;
  std::string description;
  OutfitKind kind = OutfitKind::kHarpoon;
  Size size = Size::kSmall;
  double mass = 0;
  double price = 0;
  std::vector<std::string> sold_at;
  Hook sold_if;
  std::string rank;
  std::optional<ActiveSpec> active;
  StatChanges changes;
  Hooks on;

  WeaponSpec weapon;
  AfterburnerSpec afterburner;
  HarpoonSpec harpoon;
  WinchSpec winch;
  FindSpec find;
  double padding = 0;
};

/// A find goes in no slot.
std::optional<SlotKind> slot_for(OutfitKind kind);

void walk(Schema& schema, OutfitDef& outfit);

/// Walks the fields `add` and `multiply`.
void walk_changes(Schema& schema, StatChanges& changes);

/// Walks the fields that a harpoon's line shares with `world.tether`.
void walk_line(Schema& schema, double& stiffness, double& damping, double& max_stretch);

}  // namespace towline
