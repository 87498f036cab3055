#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "physics/body/bodies.hpp"
#include "physics/collision/counting_sorts.hpp"
#include "physics/collision/neighbours.hpp"

namespace towline {

/// A body that has been still for this many ticks is asleep.
inline constexpr std::uint16_t kTicksToSleep = 30;

/// This many bodies that might touch one another are a crowd.
inline constexpr std::uint32_t kFewestInCrowd = 24;

/// Finds the pairs of bodies that might touch during a tick.
///
/// Each body has a straight track, which it would follow if it met nothing, and a leeway: the distance by which a knock
/// or a rope might take it off that track. Finding a pair raises the leeway of both bodies, which may bring in more
/// pairs. Nothing that is kept from one tick to the next affects the result.
class BroadPhase {
 public:
  /// Enters the bodies that are `solid`. The track of one that has `flown` ends where it now is, and any other's is
  /// predicted from its velocity.
  void begin(const Bodies& bodies, std::span<const std::uint8_t> solid, std::span<const std::uint8_t> flown, double dt);

  /// Raises a body's leeway to at least this many metres.
  void allow(BodyIndex i, double leeway);

  /// Finds the pairs that the leeways so far call for.
  void search(const Bodies& bodies, double dt);

  /// Returns the pairs, sorted and each once.
  std::span<const BodyPair> pairs();

  [[nodiscard]] Vec2 travel(BodyIndex i) const { return tracks_[i].travel; }
  [[nodiscard]] double leeway(BodyIndex i) const { return tracks_[i].leeway; }
  /// Each body's box there is that of its track, with no leeway.
  NeighbourList& neighbours() { return neighbours_; }

  /// Returns the leeway that two bodies need if they meet.
  [[nodiscard]] double knock(const Bodies& bodies, BodyIndex a, BodyIndex b, double dt) const;

 private:
  struct Track {
    Vec2 travel;
    double bound = 0;  ///< This is a copy of the body's, which saves fetching its shape.
    double leeway = 0;
    std::uint32_t last_link = 0;  ///< Its partners are chained from this place in `links_`. The first ends a chain.
    BodyIndex partner =
        UINT32_MAX;       ///< It is already paired with this body, whose search is the latest to have met it.
    BodyIndex group = 0;  ///< This is its union-find parent among the moving bodies that pairs have joined.
    std::uint32_t group_size = 1;
    std::uint8_t searches = 0;
    bool is_hemmed_in = false;  ///< Its nearest moving neighbours have been found, and would shield it from others.
    bool moving = false;        ///< The body is solid and not fixed.
    bool pending = false;       ///< It is waiting for a search.
  };

  struct Link {
    BodyIndex partner = 0;
    std::uint32_t before = 0;
  };

  /// Follows the smaller body's centre through the tick, relative to the larger body.
  struct Passing {
    BodyIndex larger = 0;
    BodyIndex smaller = 0;
    Vec2 from;
    Vec2 to;
    double reach = 0;  ///< The smaller body may reach this far from that line.
  };

  [[nodiscard]] Passing passing(const Bodies& bodies, BodyIndex a, BodyIndex b) const;
  [[nodiscard]] bool circles_may_meet(const Bodies& bodies, BodyIndex a, BodyIndex b) const;
  [[nodiscard]] Box box_of(const Bodies& bodies, BodyIndex i) const;
  [[nodiscard]] bool may_meet(const Bodies& bodies, BodyIndex one, BodyIndex other, double dt) const;
  void search_layer(const Bodies& bodies, BodyIndex i, const Box& box, Layer layer, double dt);
  void add_pair(BodyIndex a, BodyIndex b);
  BodyIndex group_of(BodyIndex i);
  bool is_in_slow_crowd(BodyIndex i, double leeway);
  void allow_for_meeting(const Bodies& bodies, BodyIndex a, BodyIndex b, double dt);

  std::vector<Track> tracks_;
  NeighbourList neighbours_;
  bool has_fixed_ = false;
  std::vector<BodyIndex> pending_;
  std::vector<BodyPair> pairs_;
  PairSorter pair_sorter_;
  std::vector<Link> links_;
  std::vector<std::pair<double, BodyIndex>> by_gap_;
};

}  // namespace towline
