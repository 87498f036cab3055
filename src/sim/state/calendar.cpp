#include "sim/state/calendar.hpp"

#include "content/defs/rules_def.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

std::int64_t days_at(const World& world, std::uint64_t tick) {
  return static_cast<std::int64_t>(static_cast<double>(tick) / world.tick_rate / world.rules->calendar.day);
}

}  // namespace

Date date_of(const World& world) {
  const CalendarRules& calendar = world.rules->calendar;
  int days_in_year = 0;
  for (const Month& month : calendar.months) days_in_year += month.days;
  TOWLINE_ASSERT(days_in_year > 0);
  const std::int64_t days = days_at(world, world.tick);
  Date date{days, calendar.year + days / days_in_year, 1, 1 + static_cast<int>(days % days_in_year)};
  for (const Month& month : calendar.months) {
    if (date.day <= month.days) break;
    date.day -= month.days;
    ++date.month;
  }
  return date;
}

Text date_text(const World& world) {
  const Date date = date_of(world);
  const std::string& month = world.rules->calendar.months[static_cast<std::size_t>(date.month - 1)].name;
  return month.empty() ? tr("Day {} of {}", date.day, date.year)
                       : trc("day, month and year", "{} {} {}", date.day, tr_data(month), date.year);
}

void note_new_day(World& world) {
  if (days_at(world, world.tick) != days_at(world, world.tick - 1)) world.events.emplace_back(DayBegan{});
}

}  // namespace towline
