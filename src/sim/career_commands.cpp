#include "sim/career_commands.hpp"

#include "sim/economy/market.hpp"
#include "sim/economy/outfitter.hpp"
#include "sim/economy/salvage.hpp"
#include "sim/economy/shipyard.hpp"
#include "sim/fleet/escorts.hpp"
#include "sim/pilots/voyage.hpp"
#include "sim/state/world.hpp"
#include "snapshot/guidance.hpp"

namespace towline {

std::string unmet(const World& world, Needs needs) {
  if (!world.career) return "that needs a pilot; start a new game";
  if (!world.exists(world.player)) return "the ship is destroyed";
  const bool landed = !world.career->port.empty();
  if (needs == Needs::kPort && !landed) return "you are not in port";
  return needs == Needs::kFlight && landed ? "you are in port" : "";
}

std::string perform(World& world, const TakeOff& /*command*/) {
  take_off(world);
  return "";
}

std::string perform(World& world, const ChooseDestination& command) {
  world.career->destination = command.to;
  return "";
}

std::string perform(World& world, const Travel& command) {
  const std::optional<Destination> to = command.to ? command.to : heading_of(world);
  if (!to) return "choose where to go on the map";
  std::string refusal = begin_voyage(world, *to);
  if (refusal.empty() && command.to) world.career->destination = to;
  return refusal;
}

std::string perform(World& world, const Land& /*command*/) {
  const PortEntry* port_entry = port_to_land_at(world);
  return port_entry != nullptr ? begin_voyage(world, {world.system->id, port_entry->id()})
                               : "there is no port in this system";
}

std::string perform(World& world, const BeginCareer& command) { return begin_career(world, command.pilot); }

std::string perform(World& world, const CallRescue& /*command*/) { return call_rescue(world); }

std::string perform(World& world, const Refuel& /*command*/) { return refuel(world); }

std::string perform(World& world, const Repair& /*command*/) { return repair(world); }

std::string perform(World& world, const Trade& command) { return trade(world, command.commodity, command.tonnes); }

std::string perform(World& world, const Refit& command) { return refit(world, command.slot, command.outfit); }

std::string perform(World& world, const BuyShip& command) { return buy_ship(world, command.def, command.trade_in); }

std::string perform(World& world, const SwitchShip& command) { return switch_ship(world, command.index); }

std::string perform(World& world, const SellShip& command) { return sell_ship(world, command.index); }

std::string perform(World& world, const SellSalvage& command) { return sell_salvage(world, command.load); }

std::string perform(World& world, const RestoreHull& command) { return restore_hull(world, command.load); }

std::string perform(World& world, const Hire& command) { return hire(world, command.def); }

std::string perform(World& world, const Dismiss& command) { return dismiss(world, command.escort); }

std::string perform(World& world, const OrderEscorts& command) { return order_escorts(world, command.duty); }

std::string perform(World& world, const Pay& command) { return transact(*world.career, command.amount); }

}  // namespace towline
