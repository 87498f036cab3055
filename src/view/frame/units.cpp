#include "view/frame/units.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstdint>

namespace towline {

Text tonnes_text(double tonnes) { return trc("tonnes", "{} t", number_text(tonnes)); }

Text metres_text(double metres) { return trc("metres", "{} m", number_text(metres)); }

Text speed_text(double metres_per_second) { return tr("{} m/s", number_text(metres_per_second)); }

Text acceleration_text(double metres_per_second_squared) {
  return tr("{} m/s²", number_text(metres_per_second_squared));
}

Text turn_rate_text(double degrees_per_second) { return tr("{}°/s", number_text(degrees_per_second)); }

Text force_text(double kilonewtons) { return tr("{} kN", number_text(kilonewtons)); }

Text per_second_text(double rate) { return trc("per second", "{} /s", number_text(rate)); }

Text price_text(double credits) { return trc("credits", "{} cr", number_text(credits)); }

Text percent_text(double percent) { return trc("percentage", "{}%", number_text(percent)); }

Text distance_text(double metres) {
  if (metres < 999.5) return trc("metres", "{} m", decimal_text(metres));
  return tr("{} km", metres < 99950 ? decimal_text(metres / 1000, 1) : number_text(metres / 1000));
}

Text stopping_distance_text(double metres) {
  return std::isfinite(metres) ? distance_text(metres) : trc("stopping distance", "never");
}

Text decimal_text(double number, int places) { return verbatim(fmt::format("{:.{}f}", number, places)); }

Text signed_text(double number) { return verbatim(fmt::format("{:+.0f}", number)); }

Text countdown_text(double seconds) {
  const auto whole = static_cast<std::int64_t>(std::ceil(seconds));
  return verbatim(fmt::format("{}:{:02}", whole / 60, whole % 60));
}

}  // namespace towline
