#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "content/defs/catalog.hpp"
#include "sim/state/command.hpp"

namespace towline {

/// Makes a world of boundless empty space. `catalog` must outlive it.
World make_world(const Catalog& catalog, std::uint64_t seed, int tick_rate);

/// Empties a world. Its time goes on, and the ids of what was in it stay safe to use.
void clear_world(World& world);

/// Why this cannot be a pilot's name or a save's, or empty if it can.
Refusal name_refusal(std::string_view name);

struct NewPilot {
  std::string name;
  bool danger = false;
  bool tutorial = false;
  std::uint64_t seed = 0;
};

template <class Visit>
void fields(NewPilot& pilot, Visit& visit) {
  visit("name", pilot.name);
  visit("danger", pilot.danger);
  visit("tutorial", pilot.tutorial);
  visit("seed", pilot.seed);
}

/// Replaces the whole world with a new career.
struct BeginCareer {
  static constexpr std::array kForm{"begin_career", "pilot"};
  NewPilot pilot;
};
Refusal check(const World& world, const BeginCareer& command);
void apply(World& world, const BeginCareer& command);

}  // namespace towline
