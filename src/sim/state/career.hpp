#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/defs/atlas.hpp"
#include "sim/state/company.hpp"
#include "sim/state/journal.hpp"
#include "sim/state/stored_ship.hpp"

namespace towline {

/// The most that a player can hold. Any price that `to_credits` gives can be added to it without overflow.
inline constexpr Credits kMaxCredits = 4'000'000'000'000'000'000;

/// How far trade has pushed one price at one port. The price is divided by e to the power of this.
struct PriceImpact {
  std::string port;
  std::string goods;  ///< A commodity's id, or empty for salvage.
  double size = 0;
  double at = 0;  ///< The game time at which `size` was measured. It fades from then on.
};

template <class Visit>
void fields(PriceImpact& impact, Visit& visit) {
  visit("port", impact.port);
  visit("goods", impact.goods);
  visit("size", impact.size);
  visit("at", impact.at);
}

/// Records how near the autopilot has come to the end of one leg, so that it can tell when it is getting nowhere.
struct Progress {
  double best = 0;     ///< The least distance that has been left to go, in metres.
  double last = 0;     ///< The distance that was left in the last tick.
  double stalled = 0;  ///< The seconds spent without headway since `best` was set.
};

template <class Visit>
void fields(Progress& progress, Visit& visit) {
  visit("best", progress.best);
  visit("last", progress.last);
  visit("stalled", progress.stalled);
}

/// A ship or a point in the system in play.
struct Spot {
  ShipId ship;  ///< If it is empty, the spot is `pos`.
  Vec2 pos;
  double reach = 0;  ///< The autopilot stops this many metres short of a point.
  Text name;
};

template <class Visit>
void fields(Spot& spot, Visit& visit) {
  visit("ship", spot.ship);
  visit("pos", spot.pos);
  visit("reach", spot.reach);
  visit("name", spot.name);
}

/// What the autopilot is doing.
struct Voyage {
  Destination to;
  std::optional<Spot> spot;          ///< If it is set, the voyage ends there, at rest beside it.
  Route route;                       ///< The jumps still to make.
  double charge = 0;                 ///< How many seconds the jump drive has been charging.
  bool fuelling = false;             ///< The ship is waiting at a beacon for the fuel to jump.
  bool ignore_danger = false;        ///< It was engaged with danger in sight, so that danger does not stop it.
  std::uint32_t bodies = 1;          ///< How many bodies the player's rig had in the last tick, to notice a lost tow.
  std::optional<Progress> progress;  ///< It is empty until the autopilot has steered on this leg.
  double snagged = 0;                ///< The tow has been caught, or the way blocked, for this many seconds.
  /// The voyage ends at the way in to the port's berth, if the load in tow would earn more there than by landing.
  bool stop_at_berth = false;
};

template <class Visit>
void fields(Voyage& voyage, Visit& visit) {
  visit("to", voyage.to);
  visit("spot", voyage.spot);
  visit("route", voyage.route);
  visit("charge", voyage.charge);
  visit("fuelling", voyage.fuelling);
  visit("ignore_danger", voyage.ignore_danger);
  visit("bodies", voyage.bodies);
  visit("progress", voyage.progress);
  visit("snagged", voyage.snagged);
  visit("stop_at_berth", voyage.stop_at_berth);
}

enum class MessageKind : std::uint8_t {
  kPlain,
  kStatus,   ///< It matters only for a moment, so the log leaves it out.
  kSetback,  ///< Bad news of a mission, which is shown so that it cannot be missed.
  kRadio,    ///< It has a panel of its own in flight, so it is only for the log.
};
inline constexpr std::array<std::string_view, 4> kMessageKindNames{"plain", "status", "setback", "radio"};

struct Message {
  std::uint64_t number = 0;  ///< Counting from 1.
  double time = 0;
  Text text;
  bool urgent = false;
  MessageKind kind = MessageKind::kPlain;

  [[nodiscard]] bool logged() const { return kind != MessageKind::kStatus; }
};

template <class Visit>
void fields(Message& message, Visit& visit) {
  visit("number", message.number);
  visit("time", message.time);
  visit("text", message.text);
  visit("urgent", message.urgent);
  visit("kind", message.kind);
}

enum class Ending : std::uint8_t { kDone, kFailed, kGivenUp };
inline constexpr std::array<std::string_view, 3> kEndingNames{"done", "failed", "given_up"};

/// What the log says of a mission that is over.
struct EndedMission {
  Text title;
  Ending ending = Ending::kDone;
  Text detail;  ///< Why it failed, or what it paid. It may be empty.
  double time = 0;
};

template <class Visit>
void fields(EndedMission& ended, Visit& visit) {
  visit("title", ended.title);
  visit("ending", ended.ending);
  visit("detail", ended.detail);
  visit("time", ended.time);
}

/// One ship of a system's traffic that has been lost, and is not to be replaced before a game time.
struct TrafficLoss {
  std::string system;
  std::string group;
  double until = 0;
};

template <class Visit>
void fields(TrafficLoss& loss, Visit& visit) {
  visit("system", loss.system);
  visit("group", loss.group);
  visit("until", loss.until);
}

/// What the player has beyond a ship, in a game that is more than one run.
struct Career {
  std::string name;
  Credits credits = 0;
  bool danger = true;
  bool tutorial = false;

  std::string port;  ///< The id of the port where the player is landed. It is empty in flight.
  std::string last_port;
  std::optional<Destination> destination;  ///< The place that is marked on the map.
  std::optional<Voyage> voyage;
  std::optional<Spot> mark;  ///< The point that is marked on the map of the system in play.

  std::vector<std::string> visited;      ///< The ids of the systems visited, sorted.
  std::vector<std::string> known_ports;  ///< The ids of the ports whose prices are known, sorted.
  std::vector<PriceImpact> price_impacts;
  std::vector<StoredShip> hangar;
  std::vector<std::shared_ptr<const OutfitDef>> locker;  ///< The player owns these outfits, and has not fitted them.
  Staging staging;                                       ///< This combines what the active missions have staged.
  std::vector<Message> messages;                         ///< The last few messages, oldest first.
  std::vector<EndedMission> ended_missions;              ///< The last few missions to end, oldest first.
  Journal journal;

  Difficulty difficulty;
  std::vector<Handling> handlings;  ///< There is one for each load that the player has had a line on, oldest first.
  std::optional<Settling> settling;
  std::optional<Receipt> receipt;  ///< This is the last one.
  PersonalBests bests;

  std::vector<StoredShip> adrift;          ///< What is remembered in other systems, in the order in which it was left.
  std::vector<FieldRecord> field_records;  ///< There is one for each field that has been laid out or changed.
  std::vector<FieldMember> field_members;  ///< These are the objects of the fields of the system in play.
  std::vector<TrafficLoss> traffic_losses;
  Company company;
};

template <class Visit>
void fields(Career& career, Visit& visit) {
  visit("name", career.name);
  visit("credits", career.credits);
  visit("danger", career.danger);
  visit("tutorial", career.tutorial);
  visit("port", career.port);
  visit("last_port", career.last_port);
  visit("destination", career.destination);
  visit("voyage", career.voyage);
  visit("visited", career.visited);
  visit("known_ports", career.known_ports);
  visit("price_impacts", career.price_impacts);
  visit("hangar", career.hangar);
  visit("locker", career.locker);
  visit("staging", career.staging);
  visit("messages", career.messages);
  visit("ended_missions", career.ended_missions);
  visit("journal", career.journal);
  visit("mark", career.mark);
  visit("difficulty", career.difficulty);
  visit("handlings", career.handlings);
  visit("settling", career.settling);
  visit("receipt", career.receipt);
  visit("bests", career.bests);
  visit("adrift", career.adrift);
  visit("field_records", career.field_records);
  visit("field_members", career.field_members);
  visit("traffic_losses", career.traffic_losses);
  visit("company", career.company);
}

/// Adds an id to a sorted list, unless the list has it.
void insert_sorted(std::vector<std::string>& known, const std::string& id);
bool contains_sorted(const std::vector<std::string>& known, const std::string& id);

/// Leaves the player a message, if there is a career. An urgent one replaces an earlier one with the same words, so
/// that a warning that keeps coming cannot crowd the log.
void post_message(World& world, Text text, bool urgent = false);
/// Posts a message that the log leaves out, such as that the autopilot has stopped.
void post_status(World& world, Text text, bool urgent = false);
/// Posts bad news of a mission, which gets a banner.
void post_setback(World& world, Text text);

/// Posts news, which replaces any that has the same headline. There must be a career.
void post_news(World& world, const News& item);

/// Enters speech from the radio in the log.
void log_radio(World& world, Text text);

/// Where the player is landed. Null in flight, or with no career.
const PortEntry* port_of(const World& world);

}  // namespace towline
