#pragma once

#include <array>
#include <optional>

#include "content/defs/commodity_def.hpp"
#include "content/defs/group.hpp"
#include "content/defs/talk.hpp"
#include "content/schema/definition.hpp"
#include "content/schema/hook.hpp"

namespace towline {

struct SystemDef;

/// A field that may name a value in the mission's `m`, as "m.hulk" does. Gives the key, or nothing if it does not.
inline std::string_view key_in_m(std::string_view text) { return text.starts_with("m.") ? text.substr(2) : ""; }

inline constexpr std::array<std::string_view, 20> kMissionEvents{
    "land",   "takeoff", "enter",  "leave",  "near",    "hail",  "board",  "attacked", "disabled", "destroyed",
    "impact", "tether",  "parted", "let_go", "deliver", "trade", "answer", "abort",    "fail",     "finish"};

/// The keys that a stage can show beside its objective. The interface knows which they are on the player's keyboard.
inline constexpr std::array<std::string_view, 20> kKeyNames{
    "thrust",  "reverse", "left",   "right", "afterburner", "assist",       "land",   "route", "map",  "harpoon",
    "reel_in", "pay_out", "let_go", "fire",  "secondary",   "target_enemy", "target", "board", "hail", "log"};

struct Handlers {
  Hooks on;
  Hooks timers;
  Hooks signals;
};

/// A group, and where a mission puts it.
struct Fleet : Group {
  std::string system;
  std::string near;  ///< "player", or a ship or point in `m`.
  double distance = 600;
  Vec2 vel;
  bool disabled = false;
};

/// All but `near`, which a script gives as a ship.
void walk_fleet(Schema& schema, Fleet& fleet);

enum class GoalKind : std::uint8_t {
  kNone,
  kLand,
  kVisit,
  kDeliver,
  kSurvive,
  kTow,
  kEscort,
  kDestroy,
  kDisable,
  kDefeat,
  kHook,
  kBoard,
  kApproach,
  kHail
};
inline constexpr std::array<std::string_view, 14> kGoalNames{"none", "land",   "visit",    "deliver", "survive",
                                                             "tow",  "escort", "destroy",  "disable", "defeat",
                                                             "hook", "board",  "approach", "hail"};

/// Its ports, systems and points may be keys in `m`.
struct Stage {
  std::string id;
  std::string objective;
  std::vector<std::string> keys;
  GoalKind goal = GoalKind::kNone;
  std::string ships;  ///< Their key in `m`.
  std::string port;   ///< Empty for any.
  std::string system;
  std::optional<Vec2> pos;
  std::string pos_key;
  double range = 300;
  double seconds = 0;
  int need = 0;  ///< How many of the ships, or 0 for all.
  bool keep = false;
  Cargo cargo;
  double deadline = 0;
  std::vector<std::string> marks;
  std::vector<Fleet> fleets;  ///< Each goes in `m` under its id.
  Talk talk;
  std::string next;
  bool last = false;
  Hook start;
  Handlers handlers;
};

struct Standing {
  std::shared_ptr<const FactionDef> faction;
  double points = 0;
};

enum class OfferSource : std::uint8_t { kBoard, kBar, kHail, kAuto, kScript };
inline constexpr std::array<std::string_view, 5> kOfferSourceNames{"board", "bar", "hail", "auto", "script"};

/// Where and when a mission is to be had. Every condition that is given must hold.
struct Offer {
  OfferSource at = OfferSource::kAuto;
  std::vector<std::string> ports;  ///< Ids or tags.
  std::vector<std::string> systems;
  std::shared_ptr<const FactionDef> faction;
  std::vector<Standing> standing;
  std::vector<std::string> after;
  std::vector<std::string> unless;
  double chance = 1;
  int count = 1;
  double cooldown = 0;
  bool repeatable = false;
  bool retry = false;
  bool flying = false;
  bool danger = false;
  bool tutorial = false;
  Hook when;
  std::shared_ptr<const CharacterDef> who;
  std::vector<Page> pages;

  /// As against in a system.
  [[nodiscard]] bool is_in_port() const {
    return at == OfferSource::kBoard || at == OfferSource::kBar || !ports.empty();
  }
};

/// What the player is told before accepting. A mission's `setup` may give its own.
struct Terms {
  std::string title;
  std::string text;
  double reward = 0;
  double deadline = 0;  ///< 0 for none.
  Cargo cargo;
  double load = 0;
};

template <class Visit>
void fields(Terms& terms, Visit& visit) {
  visit("title", terms.title);
  visit("text", terms.text);
  visit("reward", terms.reward);
  visit("deadline", terms.deadline);
  visit("cargo", terms.cargo);
  visit("load", terms.load);
}

void walk_terms(Schema& schema, Terms& terms);

struct MissionDef : Definition {
  static constexpr std::string_view kFolder = "missions";

  Terms terms;
  Offer offer;
  std::vector<Standing> standing;
  bool quiet = false;
  Hook setup;
  Handlers handlers;
  std::vector<Stage> stages;

  /// The place of the stage with this id.
  [[nodiscard]] std::optional<std::size_t> find_stage(std::string_view stage_id) const;
  /// Empty if there is such a stage, and otherwise a message with a suggestion.
  [[nodiscard]] std::string unknown_stage(std::string_view stage_id) const;
  /// Whether it, or any of its stages, has a handler of this name.
  [[nodiscard]] bool handles(Hooks Handlers::* kind, std::string_view name) const;
};

void walk(Schema& schema, MissionDef& mission);

}  // namespace towline
