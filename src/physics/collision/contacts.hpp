#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/workers.hpp"
#include "physics/body/bodies.hpp"
#include "physics/body/interactions.hpp"
#include "physics/collision/grid.hpp"

namespace towline {

/// Detects and resolves collisions between discs, continuously. Each body is taken to have moved straight from
/// `last_pos` to `pos`. Contacts are resolved in order of their time of impact, so a body that is knocked into a third
/// within the tick hits the third too. Only working memory is kept from one tick to the next.
class Contacts {
 public:
  /// Resolves a tick's collisions and returns them. `restitution` applies to hard hits only. The result is valid until
  /// the next call.
  std::span<const Impact> resolve(Bodies& bodies, double dt, double restitution, Workers& workers = Workers::alone());

 private:
  /// Describes a body's straight path for the rest of the tick, which ends at the body's `pos`.
  struct Path {
    Vec2 travel;      ///< This is the displacement over a whole tick.
    Box box;          ///< The broad phase holds this box for the body.
    Vec2 correction;  ///< This displacement would undo the overlaps that the body began the tick in.
    /// This counts the changes to the path, so that stale events can be recognised.
    std::uint32_t version = 0;
    int hits = 0;
    /// The bodies of a cluster form a ring. A body that is alone has its own index here.
    BodyIndex next_in_cluster = 0;
    /// All the bodies of one cluster have the same value here.
    BodyIndex cluster = 0;
    bool escaped = false;         ///< A collision has sent the body out of `box`, so the broad phase may miss it.
    bool has_candidates = false;  ///< Another body's box overlaps `box`.
  };

  /// Predicts a contact between two bodies, at its time of impact (TOI).
  struct ToiEvent {
    double time = 0;  ///< The time is a fraction of the tick.
    BodyIndex a = 0;
    BodyIndex b = 0;
    std::uint32_t a_version = 0;
    std::uint32_t b_version = 0;
  };

  static bool later(const ToiEvent& one, const ToiEvent& other);
  [[nodiscard]] Vec2 pos_at(const Bodies& bodies, BodyIndex i, double time) const;
  void start_paths(const Bodies& bodies);
  void find_next_event(const Bodies& bodies, BodyIndex i, double now, bool correct_overlaps);
  void collide(Bodies& bodies, const ToiEvent& event, double restitution);
  void merge_clusters(Bodies& bodies, const ToiEvent& event, Vec2 normal);
  void redirect(Bodies& bodies, BodyIndex i, Vec2 travel, double now);

  Grid grid_{96};
  std::vector<Path> paths_;
  std::vector<BodyIndex> escaped_;
  std::vector<BodyIndex> changed_;
  std::vector<ToiEvent> events_;  ///< This heap holds each body's next event, with the earliest on top.
  std::vector<Impact> impacts_;
  std::int64_t tests_left_ = 0;
};

}  // namespace towline
