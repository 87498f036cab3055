#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/workers.hpp"
#include "physics/body/bodies.hpp"
#include "physics/collision/grid.hpp"

namespace towline {

struct Impact {
  BodyIndex a = 0;
  BodyIndex b = 0;
  Vec2 point;
  double speed = 0;  ///< At which they closed, along the line between their centres.
  double reduced_mass = 0;
};

/// Makes discs bounce off one another. Each body is taken to have moved straight from `last_pos` to `pos`, and meetings
/// are handled in order of time, so a body that is knocked into a third within the tick hits that too.
/// It keeps only working memory from one tick to the next.
class Contacts {
 public:
  /// `bounce` is the restitution of a hard hit. The result holds until the next call.
  std::span<const Impact> resolve(Bodies& bodies, double dt, double bounce, Workers& workers = Workers::alone());

 private:
  /// A body's straight path for the rest of the tick, which ends at its `pos`.
  struct Path {
    Vec2 travel;  ///< Over a whole tick.
    Box box;      ///< As entered in the grid.
    Vec2 nudge;   ///< Out of overlaps that it began the tick in.
    std::uint32_t version = 0;
    int hits = 0;
    BodyIndex next_in_jam = 0;  ///< A ring of the bodies that move as one. Its own index if it is alone.
    BodyIndex jam = 0;
    bool strayed = false;  ///< Out of `box`.
    bool crowded = false;  ///< Another path's box overlaps this one.
  };

  struct Meeting {
    double time = 0;  ///< As a share of the tick.
    BodyIndex a = 0;
    BodyIndex b = 0;
    std::uint32_t a_version = 0;
    std::uint32_t b_version = 0;
  };

  static bool later(const Meeting& one, const Meeting& other);
  [[nodiscard]] Vec2 pos_at(const Bodies& bodies, BodyIndex i, double time) const;
  void start_paths(const Bodies& bodies);
  void find_next_meeting(const Bodies& bodies, BodyIndex i, double now, bool note_overlaps);
  void collide(Bodies& bodies, const Meeting& meeting, double bounce);
  void join_jams(Bodies& bodies, const Meeting& meeting, Vec2 normal);
  void redirect(Bodies& bodies, BodyIndex i, Vec2 travel, double now);

  Grid grid_{96};
  std::vector<Path> paths_;
  std::vector<BodyIndex> strays_;
  std::vector<BodyIndex> changed_;
  std::vector<Meeting> meetings_;  ///< A heap, with each body's next.
  std::vector<Impact> impacts_;
  std::int64_t tests_left_ = 0;
};

}  // namespace towline
