#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <string>
#include "core/id.hpp"
#include "physics/body/bodies.hpp"
#include "physics/collision/grid.hpp"

namespace towline {

struct Ship;

struct Destination {
  std::string system;
  std::string port;  ///< Empty to stop on reaching the system.

  friend bool operator==(const Destination&, const Destination&) = default;
};

template <class Visit>
void fields(Destination& destination, Visit& visit) {
  visit("system", destination.system);
  visit("port", destination.port);
}

/// Something that pilots plan a way round. It is the shape of `body` if that is a hull with a shape, and otherwise all
/// that lies within `radius` of the segment from `from` to `to`.
struct Barrier {
  enum class Kind : std::uint8_t { kHull, kLine, kLineEnd, kField };

  Kind kind = Kind::kHull;
  BodyIndex body = 0;   ///< This is the hull, or the ship whose winch the line is on.
  BodyIndex other = 0;  ///< This is the far end of a line. For a hull it is `body` again.
  Vec2 from;
  Vec2 to;
  double radius = 0;
  Vec2 facing{1, 0};
  Vec2 vel;
};

/// The structures, large wrecks and lines of one moment. It follows from the world, so it is not saved.
struct Chart {
  std::vector<Barrier> barriers;
  Grid grid{256};
};

/// The next leg of a way round barriers.
struct Detour {
  Vec2 via;
  double speed = 0;   ///< The turns ahead allow this speed at `via`, in m/s.
  double beyond = 0;  ///< This many metres are left to go after `via`.
};

template <class Visit>
void fields(Detour& detour, Visit& visit) {
  visit("via", detour.via);
  visit("speed", detour.speed);
  visit("beyond", detour.beyond);
}

/// What a pilot found when it last looked for a way. Only a ship with barriers near it or in its way has one.
struct Passage {
  Vec2 goal;
  std::optional<Detour> detour;  ///< It is empty if the straight way is clear, or if there is no way.
  bool narrow = false;           ///< The way leaves less room than the pilot would like.
  bool blocked = false;          ///< There is no way.
};

template <class Visit>
void fields(Passage& passage, Visit& visit) {
  visit("goal", passage.goal);
  visit("detour", passage.detour);
  visit("narrow", passage.narrow);
  visit("blocked", passage.blocked);
}

/// How badly a tow is going for an AI pilot, and which loads it has given up on.
struct TowTrouble {
  double snagged = 0;          ///< The line has been caught on something for this many seconds.
  double stalled = 0;          ///< This many seconds have passed since `best` was set.
  std::optional<double> best;  ///< This is the least distance that has been left to go, in metres.
  std::vector<Id<Ship>> abandoned;
  double abandoned_until = 0;  ///< The pilot will try those loads again from this game time.
};

template <class Visit>
void fields(TowTrouble& trouble, Visit& visit) {
  visit("snagged", trouble.snagged);
  visit("stalled", trouble.stalled);
  visit("best", trouble.best);
  visit("abandoned", trouble.abandoned);
  visit("abandoned_until", trouble.abandoned_until);
}

}  // namespace towline
