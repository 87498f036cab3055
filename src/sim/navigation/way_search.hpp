#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sim/navigation/traveller.hpp"

namespace towline {

/// Where a traveller wants to go.
struct WayGoal {
  Vec2 pos;
  double reach = 0;                 ///< The way need only come this near, in metres.
  std::optional<BodyIndex> target;  ///< This body is what it is going to, so neither it nor its lines are in the way.
};

/// Finds the shortest way round barriers, by A* over a visibility graph whose nodes stand off the barriers' corners.
///
/// The graph is never built whole. A barrier's corners become nodes when it first blocks an edge, and an edge is tested
/// only when it is the best that is left. So a search costs little more in a full system than in an empty one, and
/// needs no cache for each size of ship. The object keeps only working memory from one search to the next.
class WaySearch {
 public:
  enum class Result : std::uint8_t { kFound, kNoWay, kGaveUp };

  /// Looks for a way that keeps the traveller's centre about `clearance` from every barrier. Where the start or the
  /// goal is nearer than that, the way comes no nearer still.
  Result search(const World& world, const Traveller& traveller, const WayGoal& goal, double clearance);

  /// The points of the way, from the start to the goal. If the search gave up, because the barriers are too many, the
  /// way leads to the nearest point that it had reached, and then straight on.
  [[nodiscard]] std::span<const Vec2> points() const { return points_; }

 private:
  static constexpr std::uint32_t kStart = 0;
  static constexpr std::uint32_t kGoal = 1;

  struct Node {
    Vec2 pos;
    Vec2 outward;       ///< This unit vector points away from the node's corner. It is zero for the start and the goal.
    double spread = 0;  ///< An edge passes round the corner if its sine to the tangent is no more than this.
    double cost = 0;
    std::uint32_t parent = 0;
    bool reached = false;
  };

  struct Edge {
    double estimate = 0;  ///< This is the length of the whole way, if it is straight after this edge.
    std::uint32_t from = 0;
    std::uint32_t to = 0;

    friend auto operator<=>(const Edge&, const Edge&) = default;
  };

  void offer(std::uint32_t from, std::uint32_t to);
  void reach(const Edge& edge);
  bool is_open(const Edge& edge);
  [[nodiscard]] bool ignores(const Barrier& barrier) const;
  void discover(std::uint32_t id, const Barrier& barrier);
  void add_arc(Vec2 centre, double radius, Vec2 first, double angle, double step);
  void trace_back(std::uint32_t last);

  const World* world_ = nullptr;
  const Traveller* traveller_ = nullptr;
  WayGoal goal_;
  double clearance_ = 0;
  std::size_t work_ = 0;  ///< This counts the barriers and edges that have been looked at.
  std::vector<Node> nodes_;
  std::vector<Edge> edges_;  ///< The edges that wait to be tested are a heap, with the best on top.
  std::vector<std::uint32_t> discovered_;
  std::vector<Vec2> points_;
};

}  // namespace towline
