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

/// Returns the key if `text` names a value in the mission's table `m`, as "m.hulk" does, and otherwise an empty string.
inline std::string_view key_in_m(std::string_view text) { return text.starts_with("m.") ? text.substr(2) : ""; }

inline constexpr std::array<std::string_view, 28> kMissionEvents{
    "land",   "takeoff", "enter",  "leave", "near",   "hail",   "board",   "attacked", "disabled", "destroyed",
    "impact", "tether",  "parted", "snag",  "seam",   "let_go", "deliver", "trade",    "scan",     "arrive",
    "day",    "answer",  "abort",  "fail",  "finish", "survey", "salvage", "rank"};

/// A stage can show these controls beside its objective. The interface knows which keys the player has bound to them.
inline constexpr std::array<std::string_view, 37> kKeyNames{
    "thrust",      "reverse",  "left",          "right",          "afterburner",    "assist",
    "land",        "route",    "map",           "harpoon",        "reel_in",        "pay_out",
    "let_go",      "fire",     "secondary",     "target_enemy",   "target",         "board",
    "hail",        "log",      "escorts_guard", "escorts_attack", "escorts_follow", "escorts_hold",
    "outfit_1",    "outfit_2", "outfit_3",      "outfit_4",       "outfit_5",       "outfit_6",
    "go_to",       "match",    "second_line",   "second_reel_in", "second_pay_out", "strafe_left",
    "strafe_right"};

struct Handlers {
  Hooks on;
  Hooks timers;
  Hooks signals;
};

/// Describes a group of ships, and where a mission puts it.
struct Fleet : Group {
  std::string system;
  std::string near;  ///< This is "player", or a ship or point in `m`.
  double distance = 600;
  Vec2 vel;
  bool disabled = false;
};

/// Walks every field of a fleet except `near`, which a script gives as a ship.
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

/// Describes one step of a mission. Its ports, systems and points may be keys in the mission's table `m`.
struct Stage {
  std::string id;
  Text objective;
  std::vector<std::string> keys;
  bool has_keys = false;  ///< `keys` was given, even if empty, which puts the objective at the top of the screen.
  GoalKind goal = GoalKind::kNone;
  std::string ships;  ///< The goal's ships are under this key in `m`.
  std::string port;   ///< If this is empty, any port will do.
  std::string system;
  std::optional<Vec2> pos;
  std::string pos_key;
  double range = 300;
  std::optional<double> speed;  ///< The most that a load may have at `pos`, in m/s, in place of the landing speed.
  double seconds = 0;
  int need = 0;  ///< The goal needs this many of the ships, or all of them if this is 0.
  bool keep = false;
  Cargo cargo;
  double deadline = 0;
  std::vector<std::string> marks;
  std::vector<Fleet> fleets;  ///< Each fleet goes in `m` under its id.
  Talk talk;
  TalkScript talk_script;
  std::vector<Page> radio;
  bool traffic = true;
  bool pointer = true;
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

/// Describes where and when a mission is offered. Every condition that is given must hold.
struct Offer {
  OfferSource at = OfferSource::kAuto;
  std::vector<std::string> ports;  ///< Each entry is a port's id or a tag.
  std::vector<std::string> systems;
  std::shared_ptr<const FactionDef> faction;
  std::vector<Standing> standing;
  std::string rank;
  std::vector<std::string> after;
  std::vector<std::string> unless;
  double chance = 1;
  int count = 1;
  double cooldown = 0;
  double after_days = 0;
  bool repeatable = false;
  bool retry = false;
  bool flying = false;
  bool unhurried = false;
  bool danger = false;
  bool tutorial = false;
  Hook when;
  std::shared_ptr<const CharacterDef> who;
  Talk talk;
  TalkScript talk_script;

  /// Returns whether the offer is made in a port, rather than anywhere in a system.
  [[nodiscard]] bool is_in_port() const {
    return at == OfferSource::kBoard || at == OfferSource::kBar || !ports.empty();
  }
};

/// Holds what the player is told before accepting a mission. The mission's `setup` may return other terms.
struct Terms {
  Text title;
  Text text;
  double reward = 0;
  double deadline = 0;  ///< 0 for none.
  Cargo cargo;
  double load = 0;
  double bonus = 0;
  double par = 0;
  double pull = 0;
  int crew = 0;
};

template <class Visit>
void fields(Terms& terms, Visit& visit) {
  visit("title", terms.title);
  visit("text", terms.text);
  visit("reward", terms.reward);
  visit("deadline", terms.deadline);
  visit("cargo", terms.cargo);
  visit("load", terms.load);
  visit("bonus", terms.bonus);
  visit("par", terms.par);
  visit("pull", terms.pull);
  visit("crew", terms.crew);
}

void walk_terms(Schema& schema, Terms& terms);

/// Defines a mission: its offer, its terms, its stages and its handlers.
struct MissionDef : Definition {
  static constexpr std::string_view kFolder = "missions";

  Terms terms;
  Offer offer;
  std::vector<Standing> standing;
  bool quiet = false;
  bool unlisted = false;
  Hook setup;
  int version = 1;
  Hook migrate;
  Handlers handlers;
  std::vector<Stage> stages;

  /// Returns the index of the stage with this id.
  [[nodiscard]] std::optional<std::size_t> find_stage(std::string_view stage_id) const;
  /// Returns an empty string if there is such a stage, and otherwise a message with a suggestion.
  [[nodiscard]] std::string unknown_stage(std::string_view stage_id) const;
  /// Returns whether the mission, or any of its stages, has a handler of this name.
  [[nodiscard]] bool handles(Hooks Handlers::* kind, std::string_view name) const;
};

/// Reads the field `keys`, which names the keys to show beside words on the HUD.
void walk_keys(Schema& schema, std::string_view meaning, std::vector<std::string>& keys);

void walk(Schema& schema, MissionDef& mission);

}  // namespace towline
