#include "sim/missions/pay.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "sim/economy/money.hpp"
#include "sim/missions/goals.hpp"
#include "sim/salvage/handling.hpp"
#include "sim/salvage/receipts.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

/// The fee is for the load as it was first hooked, so only damage since then counts against it.
Bill bill_for(const World& world, const Mission& mission) {
  const Terms& terms = mission.terms();
  const Delivery& delivery = *mission.delivery;
  const double fee = std::floor(terms.reward);
  const double kept = condition_factor(world, delivery.condition) /
                      std::max(condition_factor(world, delivery.handling.condition), 1e-9);
  Bill bill{mission.title(), {}, mission.adjustments, terms.bonus, terms.par};
  add_line(bill.price, tr("Agreed fee"), fee);
  add_line(bill.price, tr("Damage on the way"), fee * std::min(kept - 1, 0.0));
  return bill;
}

}  // namespace

void note_delivery(const World& world, Mission& mission, const StageGoal& goal, ShipId load) {
  if (mission.terms().bonus == 0 || load == world.player) return;
  Delivery delivery = delivery_of(world, load);
  if (world.alive(load) && !world.career->voyage && find_handling(world, load) != nullptr) {
    const Vec2 vel = world.bodies.vel[load.slot];
    const double miss = std::abs(cross(unit(vel), *goal.pos - world.bodies.pos[load.slot]));
    delivery.handling.arrival = {"", length(vel), miss, 0, std::max(mission.current().range, 1.0)};
  }
  const auto marks = [&](const Delivery& one) { return draw_up_receipt(world, one, {}).marks; };
  const double mass = delivery.mass + (mission.delivery && !mission.met.empty() ? mission.delivery->mass : 0);
  if (!mission.delivery || mission.met.empty() || marks(delivery) < marks(*mission.delivery))
    mission.delivery = std::move(delivery);
  mission.delivery->mass = mass;
}

Credits pay_mission(World& world, const Mission& mission) {
  Career& career = *world.career;
  const Credits room = kMaxCredits - career.credits;
  Credits pay = to_credits(mission.terms().reward);
  if (mission.delivery) {
    Receipt receipt = draw_up_receipt(world, *mission.delivery, bill_for(world, mission));
    pay = std::clamp<Credits>(receipt.paid, 0, room);
    // A job never costs money, and there is a most that the player can hold.
    if (pay != receipt.paid) receipt.lines.push_back({tr("Written off"), pay - std::exchange(receipt.paid, pay)});
    issue_receipt(world, std::move(receipt), *mission.delivery);
  } else {
    for (const ReceiptLine& line : mission.adjustments) pay += line.credits;
    pay = std::clamp<Credits>(pay, 0, room);
  }
  transact(career, pay, Account::kJobs);
  return pay;
}

}  // namespace towline
