#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "sim/state/ship.hpp"

namespace towline {

// The records of how the player has handled loads. The rules are in sim/salvage.

/// How a load came into a berth, or on to a mission's mark, by hand.
struct Arrival {
  std::string port;  ///< It is empty for a mission's mark.
  double speed = 0;
  double miss = 0;    ///< The load's course passed this many metres from the centre.
  double angle = 0;   ///< The load's course was this many radians off the centre line.
  double radius = 1;  ///< This is half the width of what it came into.
};

template <class Visit>
void fields(Arrival& arrival, Visit& visit) {
  visit("port", arrival.port);
  visit("speed", arrival.speed);
  visit("miss", arrival.miss);
  visit("angle", arrival.angle);
  visit("radius", arrival.radius);
}

/// What has happened to one load since the player first had a line on it.
struct Handling {
  ShipId load;
  double condition = 1;  ///< The load's condition was this when it was first hooked.
  double time = 0;       ///< The player has flown by hand for this many seconds with the load in the system.
  double hauled = 0;     ///< The legs that were flown by hand before this one came to this many metres.
  Vec2 leg;              ///< The load has moved by this much since the autopilot last had it.
  int snatches = 0;
  int knocks = 0;
  double next_snatch = 0;  ///< A jerk before this game time is part of the last one, and likewise for a knock.
  double next_knock = 0;
  bool in_berth = false;  ///< A berth has taken the load, and the load has not left it since.
  std::optional<Arrival> arrival;

  /// The distance that was made good by hand, in metres. Flying in circles adds nothing.
  [[nodiscard]] double distance() const { return hauled + length(leg); }
};

template <class Visit>
void fields(Handling& handling, Visit& visit) {
  visit("load", handling.load);
  visit("condition", handling.condition);
  visit("time", handling.time);
  visit("hauled", handling.hauled);
  visit("leg", handling.leg);
  visit("snatches", handling.snatches);
  visit("knocks", handling.knocks);
  visit("next_snatch", handling.next_snatch);
  visit("next_knock", handling.next_knock);
  visit("in_berth", handling.in_berth);
  visit("arrival", handling.arrival);
}

/// A load's handling, closed for marking.
struct Delivery {
  Handling handling;
  Text name;
  double condition = 1;
  double mass = 0;  ///< This is the mass of all that was in tow, and the next is the tug's.
  double tug_mass = 1;
};

template <class Visit>
void fields(Delivery& delivery, Visit& visit) {
  visit("handling", delivery.handling);
  visit("name", delivery.name);
  visit("condition", delivery.condition);
  visit("mass", delivery.mass);
  visit("tug_mass", delivery.tug_mass);
}

struct ReceiptLine {
  Text text;
  std::int64_t credits = 0;
  Text note;
  std::optional<double> marks;  ///< These are out of `kMarksForLine`, if the line is marked.
};
inline constexpr double kMarksForLine = 2;

template <class Visit>
void fields(ReceiptLine& line, Visit& visit) {
  visit("text", line.text);
  visit("credits", line.credits);
  visit("note", line.note);
  visit("marks", line.marks);
}

/// What the player was paid for a load, and why. Its lines sum to `paid`, and their marks to `marks`.
struct Receipt {
  std::uint64_t number = 0;  ///< Counting from 1.
  Text title;
  Text place;
  bool by_hand = false;
  double marks = 0;
  std::int64_t paid = 0;
  std::vector<ReceiptLine> lines;
  Text verdict;
  std::vector<Text> records;  ///< These are the personal bests that it set.
};

template <class Visit>
void fields(Receipt& receipt, Visit& visit) {
  visit("number", receipt.number);
  visit("title", receipt.title);
  visit("place", receipt.place);
  visit("by_hand", receipt.by_hand);
  visit("marks", receipt.marks);
  visit("paid", receipt.paid);
  visit("lines", receipt.lines);
  visit("verdict", receipt.verdict);
  visit("records", receipt.records);
}

/// The player's best figures for loads that were brought in by hand.
struct PersonalBests {
  int berthed = 0;
  double marks = 0;
  std::int64_t paid = 0;
  double mass = 0;
  double pace = 0;  ///< This is the best mean speed over a full haul, in m/s.
};

template <class Visit>
void fields(PersonalBests& bests, Visit& visit) {
  visit("berthed", bests.berthed);
  visit("marks", bests.marks);
  visit("paid", bests.paid);
  visit("mass", bests.mass);
  visit("pace", bests.pace);
}

/// A berth has taken a load, and is bringing it to rest. The player lands at `until`.
struct Settling {
  ShipId load;
  std::string port;
  double until = 0;
};

template <class Visit>
void fields(Settling& settling, Visit& visit) {
  visit("load", settling.load);
  visit("port", settling.port);
  visit("until", settling.until);
}

/// The scan that the player's ship is making.
struct Survey {
  ShipId subject;
  double progress = 0;  ///< It runs from 0 to 1.
};

template <class Visit>
void fields(Survey& survey, Visit& visit) {
  visit("subject", survey.subject);
  visit("progress", survey.progress);
}

enum class Level : std::uint8_t { kEasy, kNormal, kHard };
inline constexpr std::array<std::string_view, 3> kLevelNames{"easy", "normal", "hard"};

struct Difficulty {
  Level aim = Level::kNormal;
  Level fragility = Level::kNormal;
  Level damage = Level::kNormal;
};

template <class Visit>
void fields(Difficulty& difficulty, Visit& visit) {
  visit("aim", difficulty.aim);
  visit("fragility", difficulty.fragility);
  visit("damage", difficulty.damage);
}

/// A force that a script has asked for, which acts on one ship until a game time.
struct SteadyPush {
  ShipId ship;
  Vec2 force;
  double torque = 0;
  double until = 0;
};

template <class Visit>
void fields(SteadyPush& push, Visit& visit) {
  visit("ship", push.ship);
  visit("force", push.force);
  visit("torque", push.torque);
  visit("until", push.until);
}

}  // namespace towline
