#include "sim/combat/seams.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "core/maths.hpp"
#include "sim/ships/sections.hpp"
#include "sim/state/limits.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

/// A hit damages a seam that is within this many radii of it.
constexpr double kSeamReach = 0.16;

/// A seam's load is smoothed over this many seconds. A blow is over within one tick, so without this its force would
/// depend on the tick rate.
constexpr double kSeamResponse = 0.1;

using SectionVectors = std::array<Vec2, kMaxSections>;

Vec2 load_now(const World& world, const SeamState& state) {
  return state.load * exponential(std::min(state.loaded_at - world.time(), 0.0) / kSeamResponse);
}

bool has_failed(const Seam& seam, const SeamState& state) {
  return !state.parted && (state.damage >= seam.toughness || length(state.load) > seam.strength);
}

/// Returns the impulse that each section's seams must give it, for it to keep up with the whole. A section of mass m at
/// c needs m (Δv + Δω × c), less what it was given directly. A fixed body does not move, so there Δv and Δω are zero.
SectionVectors impulses_needed(const ShipDef& def, std::span<const Load> loads) {
  const Shape& shape = *def.shape;
  SectionVectors needed{};
  Vec2 push;
  double twist = 0;
  for (const Load& load : loads) {
    needed.at(nearest_outline(shape.outlines, load.at)) -= load.impulse;
    push += load.impulse;
    twist += cross(load.at, load.impulse);
  }
  const double mass = def.mass + tonnes_in(def.contents);
  for (std::size_t i = 0; i < def.sections.size() && !def.fixed; ++i) {
    const Vec2 swing = left_of(centroid(shape.outlines[i])) * (twist / shape.gyration_squared);
    needed.at(i) += (push + swing) * (def.sections[i].laden_mass() / mass);
  }
  return needed;
}

/// Returns a potential for each section, such that the impulse across a seam is the difference between its ends.
///
/// Where a seam is the only way between two parts of the hull, that is exactly what one part needs. Seams in a ring
/// share the load like equal resistors. The heaviest section is the ground, which in a fixed body takes all the load.
SectionVectors seam_potentials(const Ship& ship, SectionVectors needed) {
  const ShipDef& def = *ship.def;
  const std::size_t count = def.sections.size();
  std::array<std::array<double, kMaxSections>, kMaxSections> matrix{};
  for (const Seam& seam : def.seams) {
    if (!seam_holds(ship, seam)) continue;
    for (const std::size_t row : seam.between) {
      for (const std::size_t column : seam.between) matrix.at(row).at(column) += row == column ? 1 : -1;
    }
  }
  const auto ground =
      static_cast<std::size_t>(std::ranges::max_element(def.sections, {}, &Section::mass) - def.sections.begin());
  matrix.at(ground).at(ground) += 1;

  // This is Gauss-Jordan elimination. A pivot vanishes only if an edit to the data has left a section with no seam.
  for (std::size_t pivot = 0; pivot < count; ++pivot) {
    double& diagonal = matrix.at(pivot).at(pivot);
    if (diagonal < 1e-9) diagonal = 1;
    for (std::size_t row = 0; row < count; ++row) {
      if (row == pivot) continue;
      const double factor = matrix.at(row).at(pivot) / diagonal;
      for (std::size_t column = pivot; column < count; ++column)
        matrix.at(row).at(column) -= factor * matrix.at(pivot).at(column);
      needed.at(row) -= needed.at(pivot) * factor;
    }
  }
  for (std::size_t i = 0; i < count; ++i) needed.at(i) = needed.at(i) / matrix.at(i).at(i);
  return needed;
}

void load_hull(World& world, ShipId id, std::span<const Load> loads) {
  Ship& ship = world.ships[id.slot];
  const SectionVectors potentials = seam_potentials(ship, impulses_needed(*ship.def, loads));
  const double decay = exponential(-world.dt() / kSeamResponse);
  const double gain = (1 - decay) / world.dt();
  for (const Seam& seam : ship.def->seams) {
    if (seam.strength == HUGE_VAL || !seam_holds(ship, seam)) continue;
    SeamState& state = seam_state(ship, seam);
    state.load =
        load_now(world, state) * decay + (potentials.at(seam.between[0]) - potentials.at(seam.between[1])) * gain;
    // The load is that at the end of the tick, which is when it is next read.
    state.loaded_at = world.time() + world.dt();
    if (has_failed(seam, state)) world.failing_hulls.push_back(id);
  }
}

/// Returns the ship that hit or pulled on a hull in this tick, if one did.
ShipId seam_breaker(const World& world, const Ship& ship) {
  if (ship.hit_at == world.time()) return ship.hit_by;
  return ship.towed_at == world.time() ? ship.towed_by : ShipId{};
}

const Seam* failed_seam(const Ship& ship) {
  for (const Seam& seam : ship.def->seams) {
    if (const SeamState* state = find_seam_state(ship, seam); state != nullptr && has_failed(seam, *state))
      return &seam;
  }
  return nullptr;
}

void part_failed_seams_of(World& world, ShipId id, ShipId by) {
  while (const Seam* seam = failed_seam(world.ships[id.slot])) {
    if (!has_room_for_pieces(world, *world.ships[id.slot].def))
      return note_limit(world, {"ships", kMaxShips, "seams do not part"});
    // The id is copied, because the definition that holds it may be freed.
    const std::vector<ShipId> pieces = part_seam(world, id, std::string(seam->id), by);
    for (const ShipId piece : std::span(pieces).subspan(1)) part_failed_seams_of(world, piece, by);
  }
}

}  // namespace

void damage_seam_near(World& world, ShipId id, Vec2 at, double damage) {
  Ship& ship = world.ships[id.slot];
  if (ship.def->kind == HullKind::kShip || ship.is(Trait::kInvulnerable)) return;
  const Seam* nearest = nullptr;
  double least = kSeamReach;
  for (const Seam& seam : ship.def->seams) {
    const double gap = distance_to(seam.line, ship.def->to_sprite(at));
    if (gap > least || seam.toughness == HUGE_VAL || !seam_holds(ship, seam)) continue;
    nearest = &seam;
    least = gap;
  }
  if (nearest == nullptr) return;
  SeamState& state = seam_state(ship, *nearest);
  state.damage += damage;
  if (has_failed(*nearest, state)) world.failing_hulls.push_back(id);
}

void load_seams(World& world, std::span<const Load> loads) {
  std::vector<Load>& sorted = world.seam_loads;
  sorted.assign(loads.begin(), loads.end());
  std::ranges::sort(sorted, {}, [](const Load& load) {
    return std::tuple(load.body, load.at.x, load.at.y, load.impulse.x, load.impulse.y);
  });
  for (auto first = sorted.begin(); first != sorted.end();) {
    const BodyIndex body = first->body;
    const auto last = std::find_if(first, sorted.end(), [&](const Load& load) { return load.body != body; });
    const ShipDef& def = *world.ships[body].def;
    // A rig that is slowing from a jump is carried as one, and nothing may be left behind at that speed.
    if (def.kind != HullKind::kShip && !def.seams.empty() && !in_transit(world.bodies, body) &&
        !world.ships[body].is(Trait::kInvulnerable))
      load_hull(world, world.ship_slots.id_at(body), {first, last});
    first = last;
  }
}

void part_failed_seams(World& world) {
  for (const ShipId id : world.failing_hulls) {
    if (world.alive(id) && world.ships[id.slot].armour > 0)
      part_failed_seams_of(world, id, seam_breaker(world, world.ships[id.slot]));
  }
  world.failing_hulls.clear();
}

double seam_wear(const World& world, const Ship& ship, const Seam& seam) {
  const SeamState* state = find_seam_state(ship, seam);
  if (state == nullptr) return 0;
  if (state->parted) return 1;
  return clamp01(std::max(state->damage / seam.toughness, length(load_now(world, *state)) / seam.strength));
}

}  // namespace towline
