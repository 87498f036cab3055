#include "sim/salvage/receipts.hpp"

#include <algorithm>
#include <cmath>

#include "content/defs/catalog.hpp"
#include "content/defs/rules_def.hpp"
#include "sim/economy/licence.hpp"
#include "sim/economy/money.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

/// A line is held to this many credits either way, so that no receipt's lines can overflow when they are added up.
constexpr double kMostInLine = 4e16;
/// A tow that takes this many times its par gets no marks for time.
constexpr double kSlowestTow = 2.5;
/// A course that is this many degrees off the centre line costs no marks, and one at the second loses them all.
constexpr double kTrueAngle = 6;
constexpr double kWorstAngle = 45;
/// Losing this much condition costs all the marks for care.
constexpr double kWorstDamage = 0.25;
/// The yard tips for marks above the first of these, and most at the second.
constexpr double kUntippedMarks = 8;
constexpr double kFullMarks = 10;

Credits whole_credits(double credits) {
  return std::isnan(credits) ? 0 : std::llround(std::clamp(credits, -kMostInLine, kMostInLine));
}

Credits sum_of(const std::vector<ReceiptLine>& lines) {
  Credits sum = 0;
  for (const ReceiptLine& line : lines) sum += line.credits;
  return sum;
}

double marks_in(const std::vector<ReceiptLine>& lines) {
  double marks = 0;
  for (const ReceiptLine& line : lines) marks += line.marks.value_or(0);
  return marks;
}

/// Returns 1 for a figure of `best` or less, and falls evenly to 0 at `worst`.
double quality(double figure, double best, double worst) {
  return figure <= best ? 1 : clamp01((worst - figure) / std::max(worst - best, 1e-9));
}

/// Marks go by halves.
ReceiptLine marked_line(Text text, Text note, double share, double most_credits) {
  return {std::move(text), whole_credits(share * most_credits), std::move(note),
          std::round(2 * kMarksForLine * share) / 2};
}

void add_arrival_lines(const World& world, const Arrival& arrival, double price, std::vector<ReceiptLine>& lines) {
  const HandlingRules& rules = world.rules->handling;
  const BerthRules& berths = world.rules->berths;
  const double degrees = to_degrees(arrival.angle);
  add_line(lines, arrival.port.empty() ? tr("Placed by hand") : tr("Berthed by hand"), price * rules.bonus.berth);
  lines.push_back(marked_line(tr("Soft arrival"), tr("{} m/s", number_text(arrival.speed)),
                              quality(arrival.speed, berths.soft_speed, berths.catch_speed),
                              price * rules.bonus.speed));
  const Text miss = number_text(arrival.miss);
  lines.push_back(marked_line(
      tr("True line"),
      arrival.port.empty() ? tr("{} m off centre", miss) : tr("{} m off centre, {}° askew", miss, number_text(degrees)),
      quality(arrival.miss, rules.true_line, arrival.radius) * quality(degrees, kTrueAngle, kWorstAngle),
      price * rules.bonus.line));
}

ReceiptLine gentleness_line(const World& world, const Handling& handling, double most_credits) {
  const int snatches = handling.snatches;
  return marked_line(tr("Gentle line"),
                     snatches == 0 ? tr("No snatches") : trn("{} snatch", "{} snatches", snatches, snatches),
                     quality(snatches, 0, world.rules->handling.snatches), most_credits);
}

ReceiptLine care_line(const World& world, const Delivery& delivery, double most_credits) {
  const int knocks = delivery.handling.knocks;
  const double lost = std::max(delivery.handling.condition - delivery.condition, 0.0);
  const Text count = knocks == 0 ? tr("No knocks") : trn("{} knock", "{} knocks", knocks, knocks);
  const double percent = std::round(100 * lost);
  return marked_line(tr("Care"), percent > 0 ? tr("{}, {}% damage", count, number_text(percent)) : count,
                     quality(knocks, 0, world.rules->handling.knocks) * quality(lost, 0, kWorstDamage), most_credits);
}

void add_haul_lines(const World& world, const Delivery& delivery, double price, double extra_time,
                    std::vector<ReceiptLine>& lines) {
  const HandlingRules& rules = world.rules->handling;
  const Handling& handling = delivery.handling;
  // A short haul gives little chance to go wrong, and so earns only a part of these bonuses.
  const double earned = price * std::min(handling.distance() / rules.full_haul, 1.0);
  add_line(lines, tr("Hauled by hand"), earned * rules.bonus.haul, tr("{} m", number_text(handling.distance())));
  lines.push_back(gentleness_line(world, handling, earned * rules.bonus.gentle));
  // The time to cover a distance from rest to rest goes as the square root of the mass, and cruising time does not
  // depend on it at all. The fourth root lies between the two.
  const double pace = rules.par_speed / std::sqrt(std::sqrt(1 + delivery.mass / delivery.tug_mass));
  const double par = rules.par_time + extra_time + handling.distance() / pace;
  lines.push_back(marked_line(tr("Good time"),
                              tr("{} s, against a par of {} s", number_text(handling.time), number_text(par)),
                              quality(handling.time, par, kSlowestTow * par), earned * rules.bonus.time));
  lines.push_back(care_line(world, delivery, earned * rules.bonus.care));
  const double tip = clamp01((marks_in(lines) - kUntippedMarks) / (kFullMarks - kUntippedMarks));
  add_line(lines, tr("The yard's tip"), earned * rules.bonus.tip * tip, tr("For marks above 8"));
}

Text verdict_on(const World& world, const Receipt& receipt) {
  std::vector<const Verdict*> best;
  for (const Verdict& verdict : world.catalog->speech().verdicts) {
    if (verdict.autopilot == receipt.by_hand || verdict.marks > receipt.marks) continue;
    if (!best.empty() && verdict.marks > best[0]->marks) best.clear();
    if (best.empty() || verdict.marks == best[0]->marks) best.push_back(&verdict);
  }
  return best.empty() ? Text() : tr_data(best[receipt.number % best.size()]->text);
}

/// The first load that is berthed sets every best, which would be no news.
void note_bests(World& world, Receipt& receipt, const Delivery& delivery) {
  PersonalBests& bests = world.career->bests;
  const Handling& handling = delivery.handling;
  const bool is_full_haul = handling.distance() >= world.rules->handling.full_haul && handling.time > 0;
  const double pace = is_full_haul ? std::round(handling.distance() / handling.time) : 0;
  const auto note = [&]<class T>(T& best, T figure, const Text& record) {
    if (figure > best && bests.berthed > 0) receipt.records.push_back(record);
    best = std::max(best, figure);
  };
  note(bests.marks, receipt.marks, tr("Your best marks"));
  note(bests.paid, receipt.paid, tr("Your best pay"));
  note(bests.mass, std::round(delivery.mass), tr("Your heaviest load"));
  note(bests.pace, pace, tr("Your fastest haul"));
  if (bests.berthed == 0) receipt.records.push_back(tr("Your first load by hand"));
  bests.berthed = std::min(bests.berthed, INT32_MAX - 1) + 1;
}

}  // namespace

double condition_factor(const World& world, double condition) {
  return mix(world.rules->handling.ruined_worth, 1.0, clamp01(condition));
}

void add_line(std::vector<ReceiptLine>& lines, Text text, double credits, Text note) {
  if (const Credits whole = whole_credits(credits); whole != 0)
    lines.push_back({std::move(text), whole, std::move(note)});
}

double full_bonus(const World& world) {
  const BonusRules& bonus = world.rules->handling.bonus;
  return bonus.berth + bonus.speed + bonus.line + bonus.haul + bonus.gentle + bonus.care + bonus.time + bonus.tip;
}

Receipt draw_up_receipt(const World& world, const Delivery& delivery, const Bill& bill) {
  const PortEntry* port = port_of(world);
  Receipt receipt{.title = bill.title,
                  .place = tr_data(port != nullptr ? port->name() : world.system->name),
                  .by_hand = delivery.handling.arrival.has_value(),
                  .lines = bill.price};
  const double price = std::max(static_cast<double>(sum_of(bill.price)), 0.0) * bill.bonus;
  if (receipt.by_hand) {
    add_arrival_lines(world, *delivery.handling.arrival, price, receipt.lines);
    add_haul_lines(world, delivery, price, bill.par, receipt.lines);
  } else {
    const Text missed = credits_text(whole_credits(price * full_bonus(world)));
    const bool had_choice = port == nullptr || !port->berths.empty();
    receipt.lines.push_back({tr("By autopilot"), 0, had_choice ? tr("Up to {} more by hand", missed) : Text()});
    receipt.lines.push_back(gentleness_line(world, delivery.handling, 0));
    receipt.lines.push_back(care_line(world, delivery, 0));
  }
  receipt.lines.insert(receipt.lines.end(), bill.extras.begin(), bill.extras.end());
  receipt.marks = marks_in(receipt.lines);
  receipt.paid = sum_of(receipt.lines);
  return receipt;
}

void issue_receipt(World& world, Receipt receipt, const Delivery& delivery) {
  Career& career = *world.career;
  receipt.number = career.receipt ? career.receipt->number + 1 : 1;
  receipt.verdict = verdict_on(world, receipt);
  if (receipt.by_hand) note_bests(world, receipt, delivery);
  if (const auto rank = record_load(world, delivery.mass, receipt.marks))
    receipt.records.insert(receipt.records.begin(), tr("Your licence is now {}", tr_data(rank->name)));
  career.receipt = std::move(receipt);
  world.events.emplace_back(ReceiptIssued{world.player});
}

}  // namespace towline
