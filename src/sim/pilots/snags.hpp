#pragma once

#include <optional>
#include <span>

#include "core/text.hpp"
#include "physics/rope/rope.hpp"

// These functions tell what is holding a tow back. A rig's bodies are given with the tug first.
namespace towline {

struct World;

/// Returns the first thing that a line is bent round that is not in its rig, and is too heavy just to be swept along.
std::optional<BodyIndex> line_snag(const World& world, std::span<const BodyIndex> rig, const Rope& rope);

/// Returns such a thing that one of a rig's loads has come to a stop against.
std::optional<BodyIndex> load_snag(const World& world, std::span<const BodyIndex> rig);

/// The forces that it takes to hold a rig still in the fields, and those that it has, in kN.
struct Lift {
  double whole = 0;  ///< The fields pull on the whole rig with this force.
  double load = 0;   ///< This much of it is on the loads, and so on the line.
  Vec2 load_force;   ///< This is the force on the loads at the speed that they now have.
  double thrust = 0;
  double line = 0;  ///< This is the tension that the line can safely take.

  [[nodiscard]] bool is_enough() const { return whole <= thrust && load <= line; }
};

/// Which fields count toward a `Lift`. A rig may be carried safely through a current in which it could not hold still.
enum class Counting : std::uint8_t { kWells, kWellsAndCurrents };

/// Works out the lift for a rig that is moved by `shift`, and whose weakest line has this strength.
Lift lift_of(const World& world, std::span<const BodyIndex> rig, double strength, Counting counting, Vec2 shift = {});

/// Says by how much a lift falls short.
Text shortfall_text(const Lift& lift);

}  // namespace towline
