#include "sim/economy/money.hpp"

#include <algorithm>

#include "core/assert.hpp"
#include "sim/state/world.hpp"

namespace towline {

Credits to_credits(double whole) {
  // The comparison is written this way round so that NaN counts as too large.
  return whole <= static_cast<double>(kMaxCredits) ? static_cast<Credits>(std::max(whole, 0.0)) : kMaxCredits + 1;
}

Text credits_text(Credits credits) {
  std::string text = std::to_string(credits);
  for (auto at = std::ssize(text) - 3; at > (credits < 0 ? 1 : 0); at -= 3)
    text.insert(static_cast<std::size_t>(at), 1, ',');
  return trc("credits", "{} cr", verbatim(text));
}

Refusal payment_refusal(const Career& career, Credits change) {
  if (change < -kMaxCredits || change > kMaxCredits - career.credits) return tr("that is more money than there is");
  if (-change > career.credits) return tr("you need {} more", credits_text(-change - career.credits));
  return {};
}

void transact(Career& career, Credits change, Account account) {
  TOWLINE_ASSERT(payment_refusal(career, change).empty());
  career.credits += change;
  if (change == 0) return;
  std::vector<AccountTotals>& accounts = career.company.accounts;
  const auto found = std::ranges::find(accounts, account, &AccountTotals::account);
  AccountTotals& totals = found != accounts.end() ? *found : accounts.emplace_back(AccountTotals{account});
  Credits& total = change > 0 ? totals.income : totals.spending;
  total = std::min(total + std::abs(change), kMaxCredits);
}

Refusal check(const World& world, const Pay& command) { return payment_refusal(*world.career, command.amount); }

void apply(World& world, const Pay& command) { transact(*world.career, command.amount, command.account); }

}  // namespace towline
