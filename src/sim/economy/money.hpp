#pragma once

#include <array>

#include "sim/state/career.hpp"
#include "sim/state/command.hpp"

namespace towline {

/// A price as whole credits. One too large to pay comes out above `kMaxCredits`.
Credits to_credits(double whole);

/// An amount of money as the player sees it: "12,500 cr".
Text credits_text(Credits credits);

/// Why the player's money cannot change by this much, or empty if it can.
Refusal payment_refusal(const Career& career, Credits change);

/// Changes the player's money by an amount that `payment_refusal` allows, and enters it in the accounts.
void transact(Career& career, Credits change, Account account);

/// Gives the player money, or with a negative amount takes it. It is for scripts.
struct Pay {
  static constexpr std::array kForm{"pay", "amount", "account"};
  static constexpr Needs kNeeds = Needs::kCareer;
  Credits amount = 0;
  Account account = Account::kOther;
};
Refusal check(const World& world, const Pay& command);
void apply(World& world, const Pay& command);

}  // namespace towline
