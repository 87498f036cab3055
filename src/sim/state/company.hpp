#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/state/handling.hpp"
#include "sim/state/stored_ship.hpp"

namespace towline {

// What the player has built up over a career.

using Credits = std::int64_t;

/// The work that counts toward the licence.
struct TowingRecord {
  int loads = 0;
  double tonnes = 0;
  double marks = 0;  ///< This is the sum of the marks on every receipt.
};

template <class Visit>
void fields(TowingRecord& record, Visit& visit) {
  visit("loads", record.loads);
  visit("tonnes", record.tonnes);
  visit("marks", record.marks);
}

/// Every change in the player's money is entered under one of these.
enum class Account : std::uint8_t { kJobs, kSalvage, kTrade, kShips, kUpkeep, kWages, kYard, kCrew, kOther };
inline constexpr std::array<std::string_view, 9> kAccountNames{"jobs",  "salvage", "trade", "ships", "upkeep",
                                                               "wages", "yard",    "crew",  "other"};

struct AccountTotals {
  Account account = Account::kOther;
  Credits income = 0;
  Credits spending = 0;
};

template <class Visit>
void fields(AccountTotals& totals, Visit& visit) {
  visit("account", totals.account);
  visit("income", totals.income);
  visit("spending", totals.spending);
}

/// A field that a skipper has been sent to work. The tug is out of the world meanwhile.
struct Posting {
  std::string system;
  std::string field;
  StoredShip tug;
};

template <class Visit>
void fields(Posting& posting, Visit& visit) {
  visit("system", posting.system);
  visit("field", posting.field);
  visit("tug", posting.tug);
}

/// A hired skipper has a ship in the player's fleet, or a posting, or neither.
struct Skipper {
  std::string character;
  Text name;  ///< It is kept here so that a skipper whose mod is not loaded can still be listed.
  ShipId ship;
  std::optional<Posting> posting;
};

template <class Visit>
void fields(Skipper& skipper, Visit& visit) {
  visit("character", skipper.character);
  visit("name", skipper.name);
  visit("ship", skipper.ship);
  visit("posting", skipper.posting);
}

/// A load in a port's stores. It keeps the record of how it was brought in, so it earns the same bonuses later.
struct KeptLoad {
  StoredShip ship;
  std::optional<Handling> handling;
};

template <class Visit>
void fields(KeptLoad& load, Visit& visit) {
  visit("ship", load.ship);
  visit("handling", load.handling);
}

struct Company {
  TowingRecord record;
  std::vector<AccountTotals> accounts;  ///< An account has no entry until it is used.
  std::vector<std::string> modules;     ///< These are the ids of those that are built, in the order of building.
  std::vector<Skipper> skippers;
  std::vector<KeptLoad> stores;
};

template <class Visit>
void fields(Company& company, Visit& visit) {
  visit("record", company.record);
  visit("accounts", company.accounts);
  visit("modules", company.modules);
  visit("skippers", company.skippers);
  visit("stores", company.stores);
}

inline constexpr std::size_t kMaxSkippers = 24;
inline constexpr std::size_t kMaxKeptLoads = 100;

}  // namespace towline
