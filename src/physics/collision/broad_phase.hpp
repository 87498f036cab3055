#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <vector>

#include "core/workers.hpp"
#include "physics/body/bodies.hpp"
#include "physics/collision/grid.hpp"

namespace towline {

/// A body that has been still for this many ticks is asleep.
inline constexpr std::uint16_t kTicksToSleep = 30;

struct BodyPair {
  BodyIndex a = 0;  ///< This is the lower index.
  BodyIndex b = 0;

  friend auto operator<=>(const BodyPair&, const BodyPair&) = default;
};

/// Finds the pairs of bodies that might touch during a tick.
///
/// Each body has a straight track, which it would follow if it met nothing, and a leeway: the distance by which a knock
/// or a rope might take it off that track. Finding a pair raises the leeway of both bodies, which may bring in more
/// pairs. Only working memory is kept from one tick to the next.
class BroadPhase {
 public:
  /// Enters the bodies that are `solid`. The track of one that has `flown` ends where it now is, and any other's is
  /// predicted from its velocity.
  void begin(const Bodies& bodies, std::span<const std::uint8_t> solid, std::span<const std::uint8_t> flown, double dt,
             Workers& workers);

  /// Raises a body's leeway to at least this many metres.
  void allow(BodyIndex i, double leeway);

  /// Finds the pairs that the leeways so far call for.
  void search(const Bodies& bodies, double dt);

  /// Returns the pairs, sorted and each once.
  std::span<const BodyPair> pairs();

  [[nodiscard]] Vec2 travel(BodyIndex i) const { return tracks_[i].travel; }
  [[nodiscard]] double leeway(BodyIndex i) const { return tracks_[i].leeway; }
  [[nodiscard]] const Grid& fixed_grid() const { return fixed_grid_; }
  [[nodiscard]] const Grid& moving_grid() const { return moving_grid_; }

  /// Returns the leeway that two bodies need if they meet.
  [[nodiscard]] double knock(const Bodies& bodies, BodyIndex a, BodyIndex b, double dt) const;

 private:
  struct Track {
    Vec2 travel;
    double bound = 0;  ///< This is a copy of the body's, which saves fetching its shape.
    double leeway = 0;
    std::uint8_t searches = 0;
    bool moving = false;   ///< The body is solid and not fixed.
    bool pending = false;  ///< It is waiting for a search.
  };

  [[nodiscard]] Box box_of(const Bodies& bodies, BodyIndex i) const;
  [[nodiscard]] bool may_meet(const Bodies& bodies, BodyIndex a, BodyIndex b, double dt) const;
  void add_pair(const Bodies& bodies, BodyIndex a, BodyIndex b, double dt);

  std::vector<Track> tracks_;
  Grid moving_grid_{96};
  Grid fixed_grid_{96};
  std::vector<BodyIndex> pending_;
  std::vector<BodyPair> pairs_;
};

}  // namespace towline
