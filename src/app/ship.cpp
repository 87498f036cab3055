#include <fmt/core.h>

#include <cmath>

#include "app/loading.hpp"
#include "content/fitting.hpp"
#include "core/text.hpp"
#include "sim/figures.hpp"

namespace towline {
namespace {

struct Row {
  const char* key;
  const char* label;
  double value;
  const char* unit;
};

std::vector<Row> rows_of(const ShipDef& ship) {
  const Figures figures = figures_of(ship);
  return {{"mass", "Mass", figures.mass, "t"},
          {"thrust", "Thrust", figures.thrust, "kN"},
          {"acceleration", "Acceleration", figures.acceleration, "m/s²"},
          {"reverse_acceleration", "Reverse", figures.reverse_acceleration, "m/s²"},
          {"strafe_acceleration", "Strafe", figures.strafe_acceleration, "m/s²"},
          {"speed", "Stabilizers cut in at", figures.speed, "m/s"},
          {"time_to_speed", "Time to reach that", figures.time_to_speed, "s"},
          {"top_speed", "Top speed", figures.top_speed, "m/s"},
          {"stopping_distance", "Stopping distance", figures.stopping_distance, "m"},
          {"turn", "Turn rate", figures.turn, "°/s"},
          {"half_turn_time", "Time to turn round", figures.half_turn_time, "s"},
          {"radius", "Radius", ship.radius, "m"},
          {"armour", "Armour", figures.armour, ""},
          {"shield", "Shield", figures.shield, ""},
          {"shield_regen", "Shield recharge", figures.shield_regen, "per second"},
          {"energy", "Energy", figures.energy, ""},
          {"energy_regen", "Energy recharge", figures.energy_regen, "per second"},
          {"fuel", "Fuel", figures.fuel, ""},
          {"cargo", "Hold", figures.cargo, "t"},
          {"price", "Price", figures.price, "credits"}};
}

void print_json(const ShipDef& ship) {
  fmt::print(R"({{"id": {}, "name": {})", json_quoted(ship.id), json_quoted(ship.name));
  for (const Row& row : rows_of(ship)) {
    fmt::print(R"(, "{}": {})", row.key, std::isfinite(row.value) ? fmt::format("{}", row.value) : "null");
  }
  fmt::print("}}\n");
}

void print_table(const ShipDef& ship) {
  fmt::print("{}\n",
             printable(fmt::format("{} ({}){}{}", ship.name, ship.id, ship.role.empty() ? "" : ", ", ship.role)));
  if (!ship.description.empty()) fmt::print("{}\n", printable(ship.description));
  for (const Row& row : rows_of(ship)) {
    const std::string figure = row.value < 1000 ? fmt::format("{:.4g}", row.value) : grouped(row.value);
    const bool finite = std::isfinite(row.value);
    fmt::print("  {:<22}{:>11}{}{}\n", row.label, finite ? figure : "never", finite && *row.unit != '\0' ? " " : "",
               finite ? row.unit : "");
  }
  for (const OutfitDef* outfit : stock_outfits(ship)) fmt::print("  Fitted: {}\n", printable(outfit->name));
}

}  // namespace

int ship_command(const Options& options) {
  const std::optional<GameData> data = load_or_report(options, true);
  if (!data) return kFailure;
  const auto ship = data->catalog.get<ShipDef>(options.subject);
  options.json ? print_json(*ship) : print_table(*ship);
  return kSuccess;
}

}  // namespace towline
