#pragma once

#include <array>
#include <type_traits>

#include "sim/commands.hpp"

namespace towline {

// How each command is written in a replay: its name, and then those of its members, in order. A command that is missing
// here, or has another number of members, does not compile.

template <class Kind>
using Of = std::type_identity<Kind>;

constexpr auto form(Of<Spawn>) { return std::array{"spawn", "launch"}; }
constexpr auto form(Of<Remove>) { return std::array{"remove", "ship"}; }
constexpr auto form(Of<SetControls>) { return std::array{"set_controls", "ship", "controls"}; }
constexpr auto form(Of<SetAssist>) { return std::array{"set_assist", "ship", "assist"}; }
constexpr auto form(Of<TakeHelm>) { return std::array{"take_helm", "ship"}; }
constexpr auto form(Of<ChangeHull>) { return std::array{"change_hull", "ship", "def"}; }
constexpr auto form(Of<JumpIn>) { return std::array{"jump_in", "ship"}; }
constexpr auto form(Of<SetTowAssist>) { return std::array{"set_tow_assist", "ship", "on"}; }
constexpr auto form(Of<FireHarpoon>) { return std::array{"fire_harpoon", "ship", "target"}; }
constexpr auto form(Of<LetGo>) { return std::array{"let_go", "ship"}; }
constexpr auto form(Of<Tie>) { return std::array{"tie", "a", "b", "cordage", "length", "nodes"}; }
constexpr auto form(Of<Reel>) { return std::array{"reel", "tether", "length", "speed"}; }
constexpr auto form(Of<Cut>) { return std::array{"cut", "tether"}; }
constexpr auto form(Of<SetTarget>) { return std::array{"set_target", "ship", "target"}; }
constexpr auto form(Of<ChooseTarget>) { return std::array{"choose_target", "ship", "choice"}; }
constexpr auto form(Of<Board>) { return std::array{"board", "ship"}; }
constexpr auto form(Of<Unload>) { return std::array{"unload", "ship"}; }
constexpr auto form(Of<GiveOrder>) { return std::array{"give_order", "ship", "order"}; }
constexpr auto form(Of<CallAllies>) { return std::array{"call_allies", "ship", "enemy"}; }
constexpr auto form(Of<BeginSkirmish>) { return std::array{"begin_skirmish", "skirmish", "hull"}; }
constexpr auto form(Of<BeginFreeFlight>) { return std::array{"begin_free_flight", "hull"}; }
constexpr auto form(Of<BeginCourse>) { return std::array{"begin_course", "course"}; }
constexpr auto form(Of<Watch>) { return std::array{"watch", "system"}; }
constexpr auto form(Of<Depart>) { return std::array{"depart", "ship"}; }
constexpr auto form(Of<BeginCareer>) { return std::array{"begin_career", "pilot"}; }
constexpr auto form(Of<TakeOff>) { return std::array{"take_off"}; }
constexpr auto form(Of<ChooseDestination>) { return std::array{"choose_destination", "to"}; }
constexpr auto form(Of<Travel>) { return std::array{"travel", "to"}; }
constexpr auto form(Of<Land>) { return std::array{"land"}; }
constexpr auto form(Of<CallRescue>) { return std::array{"call_rescue"}; }
constexpr auto form(Of<Refuel>) { return std::array{"refuel"}; }
constexpr auto form(Of<Repair>) { return std::array{"repair"}; }
constexpr auto form(Of<Trade>) { return std::array{"trade", "commodity", "tonnes"}; }
constexpr auto form(Of<Refit>) { return std::array{"refit", "slot", "outfit"}; }
constexpr auto form(Of<BuyShip>) { return std::array{"buy_ship", "def", "trade_in"}; }
constexpr auto form(Of<SwitchShip>) { return std::array{"switch_ship", "index"}; }
constexpr auto form(Of<SellShip>) { return std::array{"sell_ship", "index"}; }
constexpr auto form(Of<SellSalvage>) { return std::array{"sell_salvage", "load"}; }
constexpr auto form(Of<RestoreHull>) { return std::array{"restore_hull", "load"}; }
constexpr auto form(Of<Hire>) { return std::array{"hire", "def"}; }
constexpr auto form(Of<Dismiss>) { return std::array{"dismiss", "escort"}; }
constexpr auto form(Of<OrderEscorts>) { return std::array{"order_escorts", "duty"}; }
constexpr auto form(Of<Pay>) { return std::array{"pay", "amount"}; }
constexpr auto form(Of<Accept>) { return std::array{"accept", "mission"}; }
constexpr auto form(Of<Decline>) { return std::array{"decline", "mission"}; }
constexpr auto form(Of<Abort>) { return std::array{"abort", "mission"}; }
constexpr auto form(Of<Retry>) { return std::array{"retry", "mission"}; }
constexpr auto form(Of<Answer>) { return std::array{"answer", "choice"}; }
constexpr auto form(Of<Hail>) { return std::array{"hail", "other"}; }
constexpr auto form(Of<SpawnFleet>) { return std::array{"spawn_fleet", "fleet", "near", "keeper"}; }
constexpr auto form(Of<Tell>) { return std::array{"tell", "text", "urgent"}; }
constexpr auto form(Of<PostNews>) { return std::array{"post_news", "news"}; }
constexpr auto form(Of<AddStanding>) { return std::array{"add_standing", "faction", "points"}; }
constexpr auto form(Of<SetVariable>) { return std::array{"set_variable", "name", "value"}; }
constexpr auto form(Of<ChangeSystem>) { return std::array{"change_system", "system", "patch"}; }
constexpr auto form(Of<GiveShip>) { return std::array{"give_ship", "def"}; }
constexpr auto form(Of<Signal>) { return std::array{"signal", "name", "data"}; }
constexpr auto form(Of<StartMission>) { return std::array{"start_mission", "def", "stage"}; }
constexpr auto form(Of<Teleport>) { return std::array{"teleport", "to"}; }
constexpr auto form(Of<Place>) { return std::array{"place", "ship", "pos", "vel", "heading"}; }
constexpr auto form(Of<Disable>) { return std::array{"disable", "ship"}; }
constexpr auto form(Of<Mend>) { return std::array{"mend", "ship"}; }
constexpr auto form(Of<Harm>) { return std::array{"harm", "ship", "damage"}; }
constexpr auto form(Of<SetPilot>) { return std::array{"set_pilot", "ship", "ai", "briefing"}; }
constexpr auto form(Of<SetFaction>) { return std::array{"set_faction", "ship", "faction"}; }
constexpr auto form(Of<SetLeader>) { return std::array{"set_leader", "ship", "leader"}; }
constexpr auto form(Of<Replenish>) { return std::array{"replenish", "ship", "armour", "shield", "energy", "fuel"}; }
constexpr auto form(Of<PlaySound>) { return std::array{"play_sound", "name", "pos"}; }

template <class Kind, class Visit>
  requires Command::kHas<Kind>
void fields(Kind& command, Visit& visit) {
  constexpr std::size_t kMembers = form(Of<Kind>()).size() - 1;
  [[maybe_unused]] const auto visit_each = [&](auto&... members) {
    std::size_t place = 0;
    (visit(form(Of<Kind>())[++place], members), ...);
  };
  if constexpr (kMembers == 0) {
    static_assert(std::is_empty_v<Kind>);
  } else if constexpr (kMembers == 1) {
    auto& [a] = command;
    visit_each(a);
  } else if constexpr (kMembers == 2) {
    auto& [a, b] = command;
    visit_each(a, b);
  } else if constexpr (kMembers == 3) {
    auto& [a, b, c] = command;
    visit_each(a, b, c);
  } else if constexpr (kMembers == 4) {
    auto& [a, b, c, d] = command;
    visit_each(a, b, c, d);
  } else {
    auto& [a, b, c, d, e] = command;
    visit_each(a, b, c, d, e);
  }
}

template <class Visit>
void fields(SpawnParams& launch, Visit& visit) {
  visit("def", launch.def);
  visit("pos", launch.pos);
  visit("vel", launch.vel);
  visit("heading", launch.heading);
  visit("spin", launch.spin);
  visit("assist", launch.assist);
  visit("tow_assist", launch.tow_assist);
  visit("disabled", launch.disabled);
  visit("integrator", launch.integrator);
  visit("mounts", launch.mounts);
  visit("cargo", launch.cargo);
  visit("faction", launch.faction);
  visit("leader", launch.leader);
  visit("ai", launch.ai);
  visit("briefing", launch.initial_memory);
  visit("system", launch.system);
  visit("keeper", launch.owner_id);
}

template <class Visit>
void fields(Fleet& fleet, Visit& visit) {
  visit("hull", fleet.hull);
  visit("count", fleet.count);
  visit("pos", fleet.pos);
  visit("spread", fleet.spread);
  visit("faction", fleet.faction);
  visit("ai", fleet.ai);
  visit("cargo", fleet.cargo);
  visit("memory", fleet.memory);
  visit("system", fleet.system);
  visit("distance", fleet.distance);
  visit("vel", fleet.vel);
  visit("disabled", fleet.disabled);
}

template <class Visit>
void fields(NewPilot& pilot, Visit& visit) {
  visit("name", pilot.name);
  visit("danger", pilot.danger);
  visit("tutorial", pilot.tutorial);
  visit("seed", pilot.seed);
}

}  // namespace towline
