#pragma once

#include "sim/state/career.hpp"

namespace towline {

// Marks a tow out of ten, and works out what it pays. docs/salvage.md has the rules.

/// The share of its price that a hull in this condition fetches.
double condition_factor(const World& world, double condition);

/// What a receipt is made from, besides the tow itself.
struct Bill {
  Text title;
  std::vector<ReceiptLine> price;   ///< These lines make up the price, of which each bonus is a share.
  std::vector<ReceiptLine> extras;  ///< These come after the bonuses.
  double bonus = 1;                 ///< The bonuses are multiplied by this.
  double par = 0;                   ///< This many more seconds are allowed.
};

/// Adds a line unless it comes to nothing. The amount is rounded to whole credits.
void add_line(std::vector<ReceiptLine>& lines, Text text, double credits, Text note = {});

/// Makes the receipt that a delivery would earn, and changes nothing.
Receipt draw_up_receipt(const World& world, const Delivery& delivery, const Bill& bill);

/// The most that handling can add to a price, as a share of it.
double full_bonus(const World& world);

/// Gives the player a receipt, and brings the personal bests up to date. The caller moves the money.
void issue_receipt(World& world, Receipt receipt, const Delivery& delivery);

/// Event: the player was given a receipt.
struct ReceiptIssued {
  ShipId ship;
};

}  // namespace towline
