#include "ui/flight_keys.hpp"

#include <array>

#include "content/defs/catalog.hpp"
#include "game/game.hpp"
#include "sim/economy/derived_stats.hpp"
#include "ui/screens/log_screen.hpp"
#include "ui/screens/map_screen.hpp"
#include "ui/screens/talk_screen.hpp"
#include "view/frame/units.hpp"

namespace towline {
namespace {

struct AssistWords {
  Text title;
  Text effect;
};

/// Returns the words for each `Assist`, in the order of that enum.
std::array<AssistWords, 4> assist_words() {
  return {{
      {trc("flight assist", "Stabilized"), tr("Thrust as you ask. The stabilizers hold you to top speed.")},
      {trc("flight assist", "Drift"), tr("Thrust adds only what is missing. Nothing slows you.")},
      {trc("flight assist", "Match"), tr("The ship flies where you point it, and stops when you let go.")},
      {tr("Assist off"), tr("No limit and no help.")},
  }};
}

std::shared_ptr<const ShipDef> ship_after(const Catalog& catalog, const std::string& id) {
  const auto& ships = catalog.def_table<ShipDef>().defs;
  for (const auto& [other, ship] : ships) {
    if (other > id) return ship;
  }
  return ships.begin()->second;
}

/// Returns the command for an action that shows no notice.
std::optional<Command> command_for(Action action, ShipId ship) {
  switch (action) {
    case Action::kJump:
      return JumpIn{ship};
    case Action::kHarpoon:
      return FireHarpoon{ship};
    case Action::kLetGo:
      return LetGoFirst{ship};
    case Action::kSecondLine:
      return WorkSecondLine{ship};
    case Action::kMatchTarget:
      return MatchTarget{};
    case Action::kGoTo:
      return Approach{};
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

/// An outfit's key uses it, or switches it off if it is on. Only the simulation's thread knows which is due.
void use_outfit(UiContext& ui, std::size_t index) {
  ui.channel.post([index](Game& game) {
    const World& world = game.world();
    if (!world.exists(world.player)) return Text{};
    const auto outfits = active_outfits(world.ships[world.player.slot]);
    if (index >= outfits.size()) return tr("no active outfit is on that key");
    const Deactivate off{world.player, outfits[index]};
    return game.submit(check_command(world, off).empty() ? Command(off) : Activate{world.player, outfits[index]})
        .refusal;
  });
}

Text handling_of(const ShipDef& ship) {
  const DerivedStats figures = derived_stats(ship);
  return join({tonnes_text(figures.mass), tr("top speed {}", speed_text(figures.top_speed)),
               acceleration_text(figures.acceleration), tr("turns {}", turn_rate_text(figures.turn))},
              "  ·  ");
}

constexpr std::array<std::pair<Action, const char*>, 4> kOrders{
    {{Action::kEscortsGuard, tr_noop("Escorts: guard me")},
     {Action::kEscortsAttack, tr_noop("Escorts: attack my target")},
     {Action::kEscortsFollow, tr_noop("Escorts: follow, and hold fire")},
     {Action::kEscortsHold, tr_noop("Escorts: wait here")}}};

/// While there is a load for the skippers, the escorts' keys give them towing orders. A gamepad has no such keys, so
/// there the key for boarding, which a tow has no use for, goes between pulling and braking.
std::optional<CrewOrder> crew_order_for(const Snapshot& snapshot, Action action) {
  const CareerView& career = *snapshot.career;
  if (!career.crew_duty) return std::nullopt;
  switch (action) {
    case Action::kEscortsGuard:
      return career.crew_on_load ? CrewOrder::kLetGo : CrewOrder::kHook;
    case Action::kEscortsAttack:
      return CrewOrder::kPull;
    case Action::kEscortsFollow:
      return CrewOrder::kBrake;
    case Action::kEscortsHold:
      return CrewOrder::kHold;
    case Action::kBoard:
      if (!career.crew_on_load && !snapshot.player->tow) return std::nullopt;
      return career.crew_duty == Duty::kPull ? CrewOrder::kBrake : CrewOrder::kPull;
    default:
      return std::nullopt;
  }
}

/// With no route to follow, the route's key flies to a spot, which gives a gamepad a button for that.
bool leads_to_spot(const CareerView& career) { return career.spot && (career.mark || !career.destination); }

/// Returns false if the key means nothing special to a pilot with a career.
bool press_in_career(UiContext& ui, const CareerView& career, Action action) {
  const auto order = std::ranges::find(kOrders, action, &std::pair<Action, const char*>::first);
  if (action == Action::kJump && leads_to_spot(career)) {
    ui.channel.send(Approach{});
  } else if (action == Action::kMap || (action == Action::kJump && !career.destination)) {
    open_map(ui);
  } else if (action == Action::kJump) {
    ui.channel.send(Travel{.stop_at_berth = true});
  } else if (action == Action::kLog) {
    open_log(ui);
  } else if (action == Action::kHail) {
    career.hail != kNoOwner ? open_offer(ui, career.hail) : ui.channel.send(Hail{});
  } else if (action == Action::kLand) {
    ui.channel.send(Land{});
  } else if (order != kOrders.end()) {
    ui.channel.send(OrderEscorts{static_cast<Duty>(order - kOrders.begin())});
    ui.notice.show(tr_data(order->second));
  } else {
    return false;
  }
  return true;
}

}  // namespace

void press_in_flight(UiContext& ui, const Snapshot& snapshot, Action action) {
  const PlayerView& player = *snapshot.player;
  const ShipId ship = player.ship.id;
  if (const std::optional<CrewOrder> order = snapshot.career ? crew_order_for(snapshot, action) : std::nullopt)
    return ui.channel.send(OrderCrew{*order});
  if (snapshot.career && press_in_career(ui, *snapshot.career, action)) return;
  if (action >= Action::kOutfit1 && action <= Action::kOutfit6) {
    use_outfit(ui, static_cast<std::size_t>(action) - static_cast<std::size_t>(Action::kOutfit1));
  } else if (action == Action::kCycleAssist) {
    const auto words = assist_words();
    const std::size_t next = (static_cast<std::size_t>(player.state.assist) + 1) % words.size();
    ui.channel.send(SetAssist{ship, static_cast<Assist>(next)});
    ui.notice.show(words[next].title, words[next].effect);
  } else if (action == Action::kNextShip) {
    const auto def = ship_after(ui.catalog(), player.ship.def->id);
    ui.channel.send(ChangeHull{ship, def});
    // If the change is refused, the reason takes this notice's place.
    ui.notice.show(def->role.empty() ? tr_data(def->name) : join({tr_data(def->name), tr_data(def->role)}, "  ·  "),
                   handling_of(*def));
  } else if (const std::optional<Command> command = command_for(action, ship)) {
    ui.channel.send(*command);
  } else if (action == Action::kTowAssist) {
    ui.channel.send(SetTowAssist{ship, !player.state.tow_assist});
    player.state.tow_assist ? ui.notice.show(tr("Tow assist off"), tr("Full thrust, whatever the line can take."))
                            : ui.notice.show(tr("Tow assist on"), tr("The throttle eases before the line would part."));
  }
}

}  // namespace towline
