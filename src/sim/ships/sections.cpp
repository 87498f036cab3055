#include "sim/ships/sections.hpp"

#include <algorithm>
#include <numeric>

#include "content/pieces.hpp"
#include "core/assert.hpp"
#include "core/maths.hpp"
#include "sim/flight/hull.hpp"
#include "sim/ships/spawning.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/tethers.hpp"

namespace towline {
namespace {

/// Sections that are still joined to one another, and the cargo that goes with them.
struct JoinedSections {
  std::vector<std::size_t> sections;
  double mass = 0;
  Cargo cargo;

  [[nodiscard]] double laden_mass() const { return mass + tonnes_in(cargo); }
};

std::vector<JoinedSections> joined_sections(const Ship& ship) {
  const ShipDef& def = *ship.def;
  std::vector<std::size_t> labels(def.sections.size());
  std::iota(labels.begin(), labels.end(), 0);
  for (const Seam& seam : def.seams) {
    const std::size_t one = labels[seam.between[0]];
    const std::size_t other = labels[seam.between[1]];
    if (seam_holds(ship, seam)) std::ranges::replace(labels, std::max(one, other), std::min(one, other));
  }
  std::vector<JoinedSections> groups(labels.size());
  for (std::size_t i = 0; i < labels.size(); ++i) {
    groups[labels[i]].sections.push_back(i);
    groups[labels[i]].mass += def.sections[i].mass;
  }
  std::erase_if(groups, [](const JoinedSections& group) { return group.sections.empty(); });
  return groups;
}

/// Gives each group its sections' contents, as far as those are still aboard. Any other cargo is shared out by mass.
void share_cargo(const Ship& ship, std::vector<JoinedSections>& groups) {
  for (const CargoItem& lot : ship.cargo) {
    int left = lot.tonnes;
    const auto give = [&](JoinedSections& group, int wanted) {
      const int tonnes = std::min(wanted, left);
      add_cargo(group.cargo, {lot.commodity, tonnes});
      left -= tonnes;
    };
    for (JoinedSections& group : groups) {
      for (const std::size_t i : group.sections) give(group, tonnes_of(ship.def->sections[i].contents, *lot.commodity));
    }
    const int loose = left;
    for (JoinedSections& group : groups) give(group, static_cast<int>(loose * (group.mass / ship.def->mass)));
    give(*std::ranges::max_element(groups, {}, &JoinedSections::mass), left);
  }
}

/// Gives body `to` the place and motion of the point of body `from` that is at `offset` in its frame.
void follow_point(Bodies& bodies, BodyIndex to, BodyIndex from, Vec2 offset) {
  const Vec2 arm = rotate(offset, direction(bodies.heading[from]));
  bodies.pos.set(to, bodies.pos[from] + arm);
  bodies.last_pos.set(to, bodies.last_pos[from] + rotate(offset, direction(bodies.last_heading[from])));
  bodies.vel.set(to, bodies.vel[from] + left_of(arm) * bodies.spin[from]);
  bodies.heading[to] = bodies.heading[from];
  bodies.last_heading[to] = bodies.last_heading[from];
  bodies.spin[to] = bodies.spin[from];
  bodies.still_ticks[to] = 0;
}

/// Returns the piece that is nearest to a point, which is in radii about the whole's sprite's middle.
ShipId piece_at(const World& world, const std::vector<ShipId>& pieces, Vec2 at) {
  return std::ranges::min(pieces, {}, [&](ShipId id) {
    const std::vector<Polygon>& outlines = world.ships[id.slot].def->outlines;
    return distance_to(outlines[nearest_outline(outlines, at)], at);
  });
}

/// Gives each piece the finds that lie in it, and what their handlers remember.
void share_finds(World& world, const Ship& whole, const std::vector<ShipId>& pieces) {
  world.ships[pieces[0].slot].mounts.clear();
  for (const Mount& mount : whole.mounts) {
    Ship& piece = world.ships[piece_at(world, pieces, mount.at).slot];
    piece.mounts.push_back(mount);
    const auto state = std::ranges::find(whole.handler_states, mount.outfit->id, &HandlerState::outfit);
    if (state != whole.handler_states.end() &&
        std::ranges::count(piece.handler_states, mount.outfit->id, &HandlerState::outfit) == 0)
      piece.handler_states.push_back(*state);
  }
  for (const ShipId id : pieces) refresh_stats(world, id);
}

/// Gives a piece its share of what the whole had: its cargo, its wounds, and the memory of its handlers.
void inherit_state(World& world, ShipId id, const Ship& whole, Cargo cargo) {
  Ship& piece = world.ships[id.slot];
  const ShipDef& def = *piece.def;
  piece.cargo = std::move(cargo);
  piece.armour = piece.stats.armour * (whole.armour / whole.stats.armour);
  piece.since = whole.since;
  piece.towed_by = whole.towed_by;
  piece.towed_at = whole.towed_at;
  piece.side = whole.side;
  piece.owner_id = whole.owner_id;
  piece.title = whole.title;
  // Only the player scans, so a scanned wreck that comes apart is taken to be the player's work.
  piece.retention = whole.surveyed && whole.owner_id == kNoOwner ? Retention::kHandled : whole.retention;
  piece.surveyed = whole.surveyed;
  piece.seams = whole.seams;
  std::erase_if(piece.seams,
                [&](const SeamState& state) { return std::ranges::count(def.seams, state.seam, &Seam::id) == 0; });
}

/// Makes each group a body of its own. The first keeps the ship's id.
std::vector<ShipId> separate(World& world, ShipId id, std::vector<JoinedSections> groups) {
  const Ship whole = world.ships[id.slot];
  const auto derive = [&](std::size_t i) {
    return derive_piece(piece_ref(whole.def, groups[i].sections, i == 0), world.rules->wreckage);
  };
  std::vector<ShipId> pieces{id};
  for (std::size_t i = 1; i < groups.size(); ++i) pieces.push_back(add_piece(world, id, derive(i)));
  const ShipDef& kept = *(world.ships[id.slot].def = derive(0));
  follow_point(world.bodies, id.slot, id.slot, whole.def->middle - kept.middle);
  share_finds(world, whole, pieces);
  pass_lines_to(world, id, *whole.def, pieces);
  for (std::size_t i = 0; i < groups.size(); ++i) {
    inherit_state(world, pieces[i], whole, std::move(groups[i].cargo));
    update_mass(world, pieces[i]);
  }
  for (Rope& rope : world.ropes) {
    const bool on_piece = rope.intact && std::ranges::count(pieces, rope.a.body, &ShipId::slot) > 0;
    if (on_piece) rope.min_ship_mass = std::min(rope.min_ship_mass, world.bodies.mass[rope.a.body] / 2);
  }
  return pieces;
}

}  // namespace

const SeamState* find_seam_state(const Ship& ship, const Seam& seam) {
  const auto found = std::ranges::find(ship.seams, seam.id, &SeamState::seam);
  return found != ship.seams.end() ? &*found : nullptr;
}

SeamState& seam_state(Ship& ship, const Seam& seam) {
  const auto found = std::ranges::find(ship.seams, seam.id, &SeamState::seam);
  return found != ship.seams.end() ? *found : ship.seams.emplace_back(SeamState{seam.id});
}

bool seam_holds(const Ship& ship, const Seam& seam) {
  const SeamState* state = find_seam_state(ship, seam);
  return state == nullptr || !state->parted;
}

std::pair<std::size_t, double> nearest_section(const World& world, ShipId id, Vec2 point) {
  const ShipDef& def = *world.ships[id.slot].def;
  const Vec2 at = def.to_sprite(unrotate(point - world.bodies.pos[id.slot], direction(world.bodies.heading[id.slot])));
  const auto gap = [&](const Section& section) { return distance_to(section.outline, at); };
  const auto nearest = std::ranges::min_element(def.sections, {}, gap);
  return {static_cast<std::size_t>(nearest - def.sections.begin()), gap(*nearest) * def.whole().radius};
}

Vec2 sprite_point(const World& world, ShipId id, Vec2 at) {
  const ShipDef& def = *world.ships[id.slot].def;
  return hull_point(world, id, def.from_sprite(at) / def.radius);
}

Vec2 seam_pos(const World& world, ShipId id, const Seam& seam) {
  const Segment& longest =
      *std::ranges::max_element(seam.line, {}, [](const Segment& part) { return distance(part.from, part.to); });
  return sprite_point(world, id, mix(longest.from, longest.to, 0.5));
}

ShipId add_piece(World& world, ShipId whole, std::shared_ptr<const ShipDef> def) {
  const Vec2 offset = world.ships[whole.slot].def->middle - def->middle;
  const ShipId id = add_ship(world, {.def = std::move(def), .pos = world.bodies.pos[whole.slot]});
  follow_point(world.bodies, id.slot, whole.slot, offset);
  Ship& piece = world.ships[id.slot];
  piece.spawn_depth = world.ships[whole.slot].spawn_depth;
  for (const HandlerState& state : world.ships[whole.slot].handler_states) {
    const auto owns = [&](const Section& section) { return state.outfit == "/" + section.id; };
    if (std::ranges::any_of(piece.def->sections, owns)) piece.handler_states.push_back(state);
  }
  return id;
}

void pass_lines_to(World& world, ShipId whole, const ShipDef& was, const std::vector<ShipId>& pieces) {
  const auto pass = [&](ShipId& end, Vec2& drawn, RopeEnd& rope_end) {
    if (end != whole) return;
    const Vec2 anchor = was.to_sprite(rope_end.anchor);
    const Vec2 shown = was.to_sprite(drawn * was.radius);
    end = piece_at(world, pieces, anchor);
    const ShipDef& def = *world.ships[end.slot].def;
    rope_end = {end.slot, def.from_sprite(anchor)};
    drawn = def.from_sprite(piece_at(world, pieces, shown) == end ? shown : anchor) / def.radius;
  };
  for (const TetherId id : tethers_on(world, whole)) {
    Tether& tether = world.tethers[id.slot];
    pass(tether.a, tether.drawn_a, world.ropes[id.slot].a);
    pass(tether.b, tether.drawn_b, world.ropes[id.slot].b);
  }
}

std::vector<ShipId> part_seam(World& world, ShipId id, const std::string& seam, ShipId by) {
  Ship& ship = world.ships[id.slot];
  const auto parting = std::ranges::find(ship.def->seams, seam, &Seam::id);
  TOWLINE_ASSERT(world.alive(id) && parting != ship.def->seams.end() && has_room_for_pieces(world, *ship.def));
  seam_state(ship, *parting).parted = true;
  SeamParted event{id, {}, by, seam_pos(world, id, *parting), world.bodies.vel[id.slot], seam};

  std::vector<JoinedSections> groups = joined_sections(ship);
  std::vector<ShipId> pieces{id};
  if (groups.size() > 1) {
    share_cargo(ship, groups);
    std::ranges::stable_sort(groups, std::greater{}, &JoinedSections::laden_mass);
    pieces = separate(world, id, std::move(groups));
    event.piece = pieces[1];
  }
  world.events.emplace_back(std::move(event));
  return pieces;
}

bool has_room_for_pieces(const World& world, const ShipDef& hull) {
  return world.ship_slots.used() + hull.sections.size() <= kMaxShips;
}

Refusal check(const World& world, const CutSeam& command) {
  const Ship& ship = world.ships[command.ship.slot];
  if (ship.def->kind == HullKind::kShip) return tr("a ship comes apart only when it is destroyed");
  const auto seam = std::ranges::find(ship.def->seams, command.seam, &Seam::id);
  if (seam == ship.def->seams.end() || !seam_holds(ship, *seam)) return tr("it has no such seam left");
  if (in_transit(world.bodies, command.ship.slot)) return tr("the ship is still coming out of its jump");
  if (!has_room_for_pieces(world, *ship.def)) return tr("the limit of {} ships is reached", number_text(kMaxShips));
  return {};
}

Outcome apply(World& world, const CutSeam& command) {
  return {.ships = part_seam(world, command.ship, command.seam, {})};
}

}  // namespace towline
