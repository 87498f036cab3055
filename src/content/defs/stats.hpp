#pragma once

#include <array>
#include <string>
#include <string_view>

namespace towline {

inline constexpr double kMinMass = 0.001;        // t
inline constexpr double kMaxMass = 1e9;          // t
inline constexpr double kMaxAcceleration = 1e5;  // m/s²

/// Holds the figures of a ship that outfits can change, in the units of the data files.
struct Stats {
  double mass = 0;
  double thrust = 0;
  double reverse_thrust = 0;
  double strafe_thrust = 0;
  double speed = 0;
  double turn = 0;
  double stabilization = 3;
  double armour = 100;
  double shield = 0;
  double shield_regen = 0;
  double energy = 100;
  double energy_regen = 20;
  double fuel = 100;
  double cargo = 0;
};

struct StatInfo {
  std::string_view name;
  double Stats::* member;
  double low;
  double high;
  std::string_view unit;
};

/// This table gives each stat's name, range and unit. A thrust is also limited by the mass, to `kMaxAcceleration`.
inline constexpr std::array kStats{
    StatInfo{"mass", &Stats::mass, kMinMass, kMaxMass, "t"},
    StatInfo{"thrust", &Stats::thrust, 0, 1e14, "kN"},
    StatInfo{"reverse_thrust", &Stats::reverse_thrust, 0, 1e14, "kN"},
    StatInfo{"strafe_thrust", &Stats::strafe_thrust, 0, 1e14, "kN"},
    StatInfo{"speed", &Stats::speed, 0, 1e5, "m/s"},
    StatInfo{"turn", &Stats::turn, 0, 3600, "°/s"},
    StatInfo{"stabilization", &Stats::stabilization, 0.1, 30, "per second"},
    StatInfo{"armour", &Stats::armour, 0.001, 1e15, ""},
    StatInfo{"shield", &Stats::shield, 0, 1e15, ""},
    StatInfo{"shield_regen", &Stats::shield_regen, 0, 1e15, "per second"},
    StatInfo{"energy", &Stats::energy, 0, 1e15, ""},
    StatInfo{"energy_regen", &Stats::energy_regen, 0, 1e15, "per second"},
    StatInfo{"fuel", &Stats::fuel, 0, 1e15, ""},
    StatInfo{"cargo", &Stats::cargo, 0, kMaxMass, "t"},
};

/// Describes what an outfit does to one stat. `StatChanges` has one for each stat, in the order of `kStats`.
struct StatChange {
  double add = 0;
  double multiply = 1;
};
using StatChanges = std::array<StatChange, kStats.size()>;

/// Names a stat and says what is done to it. Unlike `StatChanges`, a list of these can be saved.
struct StatEdit {
  std::string stat;
  double add = 0;
  double multiply = 1;
};

template <class Visit>
void fields(StatEdit& edit, Visit& visit) {
  visit("stat", edit.stat);
  visit("add", edit.add);
  visit("multiply", edit.multiply);
}

}  // namespace towline
