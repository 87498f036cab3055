#include "ui/flight_keys.hpp"

#include <fmt/format.h>

#include <array>

#include "content/defs/catalog.hpp"
#include "core/strings.hpp"
#include "sim/economy/derived_stats.hpp"
#include "ui/screens/log_screen.hpp"
#include "ui/screens/map_screen.hpp"
#include "ui/screens/talk_screen.hpp"

namespace towline {
namespace {

struct AssistWords {
  const char* title;
  const char* effect;
};

constexpr std::array<AssistWords, 4> kAssistWords{{
    {"Stabilized", "Thrust as you ask. The stabilizers hold you to top speed."},
    {"Drift", "Thrust adds only what is missing. Nothing slows you."},
    {"Match", "The ship flies where you point it, and stops when you let go."},
    {"Assist off", "No limit and no help."},
}};

std::shared_ptr<const ShipDef> ship_after(const Catalog& catalog, const std::string& id) {
  const auto& ships = catalog.def_table<ShipDef>().defs;
  const auto next = ships.upper_bound(id);
  return (next != ships.end() ? next : ships.begin())->second;
}

/// For the keys that need no words to go with them.
std::optional<Command> command_for(Action action, ShipId ship) {
  switch (action) {
    case Action::kJump:
      return JumpIn{ship};
    case Action::kHarpoon:
      return FireHarpoon{ship};
    case Action::kLetGo:
      return LetGo{ship};
    case Action::kBoard:
      return Board{ship};
    case Action::kTargetHostile:
      return ChooseTarget{ship, TargetChoice::kNearestHostile};
    case Action::kTargetNearest:
      return ChooseTarget{ship, TargetChoice::kNearest};
    case Action::kTargetNext:
      return ChooseTarget{ship, TargetChoice::kNext};
    default:
      return std::nullopt;
  }
}

std::string handling_of(const ShipDef& ship) {
  const DerivedStats figures = derived_stats(ship);
  return fmt::format("{} t  ·  top speed {} m/s  ·  {} m/s²  ·  turns {}°/s", grouped(figures.mass),
                     grouped(figures.top_speed), grouped(figures.acceleration), grouped(figures.turn));
}

constexpr std::array<std::pair<Action, const char*>, 4> kOrders{
    {{Action::kEscortsGuard, "Escorts: guard me"},
     {Action::kEscortsAttack, "Escorts: attack my target"},
     {Action::kEscortsFollow, "Escorts: follow, and hold fire"},
     {Action::kEscortsHold, "Escorts: wait here"}}};

/// Returns false if the key means nothing special to a pilot with a career.
bool press_in_career(UiContext& ui, const CareerView& career, Action action) {
  const auto* const order = std::ranges::find(kOrders, action, &std::pair<Action, const char*>::first);
  if (action == Action::kMap || (action == Action::kJump && !career.destination)) {
    open_map(ui);
  } else if (action == Action::kJump) {
    ui.channel.send(Travel{});
  } else if (action == Action::kLog) {
    open_log(ui);
  } else if (action == Action::kHail) {
    career.hail != kNoOwner ? open_offer(ui, career.hail) : ui.channel.send(Hail{});
  } else if (action == Action::kLand) {
    ui.channel.send(Land{});
  } else if (order != kOrders.end()) {
    ui.channel.send(OrderEscorts{static_cast<Duty>(order - kOrders.begin())});
    ui.notice.show(order->second);
  } else {
    return false;
  }
  return true;
}

}  // namespace

void press_in_flight(UiContext& ui, const Snapshot& snapshot, Action action) {
  const PlayerView& player = *snapshot.player;
  const ShipId ship = player.ship.id;
  if (snapshot.career && press_in_career(ui, *snapshot.career, action)) return;
  if (action == Action::kCycleAssist) {
    const std::size_t next = (static_cast<std::size_t>(player.state.assist) + 1) % kAssistWords.size();
    ui.channel.send(SetAssist{ship, static_cast<Assist>(next)});
    ui.notice.show(kAssistWords[next].title, kAssistWords[next].effect);
  } else if (action == Action::kNextShip) {
    const auto def = ship_after(ui.catalog(), player.ship.def->id);
    ui.channel.send(ChangeHull{ship, def});
    // If it is refused, the reason takes this notice's place.

    ui.notice.show(def->role.empty() ? def->name : fmt::format("{}  ·  {}", def->name, def->role), handling_of(*def));
  } else if (const std::optional<Command> command = command_for(action, ship)) {
    ui.channel.send(*command);
  } else if (action == Action::kTowAssist) {
    ui.channel.send(SetTowAssist{ship, !player.state.tow_assist});
    player.state.tow_assist ? ui.notice.show("Tow assist off", "Full thrust, whatever the line can take.")
                            : ui.notice.show("Tow assist on", "The throttle eases before the line would part.");
  }
}

}  // namespace towline
