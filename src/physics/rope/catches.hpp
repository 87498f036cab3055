#pragma once

#include <array>
#include <span>
#include <vector>

#include "physics/body/pose.hpp"
#include "physics/rope/path.hpp"

namespace towline {

/// A body that a rope may meet, at the two ends of a move.
struct Obstacle {
  BodyIndex body = 0;
  Pose before;
  Pose now;
};

/// Finds the corners and discs that one span of a rope catches on as it moves. A body that the span was inside before
/// the move is passed over, so a line that starts inside something ignores it until it is clear.
class CatchFinder {
 public:
  /// Describes the span. It passes over the bodies in `own`, which may repeat.
  struct Ends {
    Pivot from;
    Pivot to;
    std::array<BodyIndex, 2> own{UINT32_MAX, UINT32_MAX};
  };

  /// Returns, in order, the wraps that a span gains as it and the obstacles move. `before` is where the span was.
  std::span<const Wrap> sweep(const Bodies& bodies, std::span<const Obstacle> obstacles, const Span& before,
                              const Ends& ends);

  /// Returns, in order, the wraps that remain when the two spans beside `freed` are drawn tight. With `roughly`, a body
  /// that those spans cut across counts as being on the side that its centre is.
  std::span<const Wrap> tighten(const Bodies& bodies, std::span<const Obstacle> obstacles, const Wrap& freed,
                                const Ends& ends, bool roughly);

 private:
  struct Candidate {
    Wrap wrap;
    /// The line is known to have passed it. Any other candidate counts only while it lies beside a span.
    bool passed = false;
    std::size_t span = 0;  ///< This span of the chain so far is the one that it could catch.
  };

  void add_swept(const Bodies& bodies, const Obstacle& obstacle, const Span& before, const Span& after, bool all);
  void add_enclosed(const Bodies& bodies, const Obstacle& obstacle, const Span& in, const Span& out, const Wrap& freed,
                    bool roughly);
  Candidate* deepest(const Span& span, std::size_t index);
  std::span<const Wrap> wrap_candidates(const Ends& ends);

  std::vector<Candidate> candidates_;
  std::vector<Wrap> chain_;
};

}  // namespace towline
