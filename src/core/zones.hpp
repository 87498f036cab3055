#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/force_fields.hpp"
#include "core/shape.hpp"

// This header has the records and laws of heat and fog, which data files, the simulation and the view share. Neither
// exerts a force.
namespace towline {

/// Heat shines from a point, and weakens harpoons' lines wherever no fixed hull shades them.
struct Heat {
  static constexpr Range kRate{0, 10, "per second"};

  Vec2 pos;
  double radius = 0;
  double rate = 0;  ///< In full heat, a line loses this share of its sound strength each second.

  /// The heat is full out to half the radius, and then falls evenly to nothing.
  [[nodiscard]] double intensity(double distance) const { return std::clamp(2 * (1 - distance / radius), 0.0, 1.0); }
  [[nodiscard]] bool valid() const { return is_valid_disc(pos, radius) && kRate.contains(rate); }
};

template <class Visit>
void fields(Heat& heat, Visit& visit) {
  visit("pos", heat.pos);
  visit("radius", heat.radius);
  visit("rate", heat.rate);
}

/// Fog hides things from radar, from pilots and from the player.
struct Fog {
  static constexpr Range kSight{1, 1e9, "m"};

  Vec2 pos;
  double radius = 0;
  double sight = 0;  ///< Nothing can be seen through more than this many metres of it.

  [[nodiscard]] bool valid() const { return is_valid_disc(pos, radius) && kSight.contains(sight); }
};

template <class Visit>
void fields(Fog& fog, Visit& visit) {
  visit("pos", fog.pos);
  visit("radius", fog.radius);
  visit("sight", fog.sight);
}

struct Zones {
  std::vector<Heat> heat;
  std::vector<Fog> fog;
};

/// How much fog lies between two points. At 1 or more, neither can be seen from the other.
double fog_depth(std::span<const Fog> fog, Vec2 from, Vec2 to);

/// Whether fog hides all of something that reaches `bound` from `pos`.
bool is_lost_in_fog(std::span<const Fog> fog, Vec2 eye, Vec2 pos, double bound);

/// A fixed hull, as something that casts a shadow.
struct Shade {
  const Shape* shape = nullptr;  ///< With none, the hull is a disc of radius `bound`.
  Vec2 pos;
  Vec2 facing{1, 0};
  double bound = 0;
};

/// Returns how far heat gets from its source toward a point, as a share of the way. A hull that the source is inside is
/// the source's own housing, and casts no shadow.
double unshaded_share(std::span<const Shade> shades, Vec2 source, Vec2 to);

}  // namespace towline
