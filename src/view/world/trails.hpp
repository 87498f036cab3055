#pragma once

#include <deque>
#include <map>

#include "view/frame/frame.hpp"

namespace towline {

/// What ships leave behind them: a ribbon from a burning engine, and smoke from a battered hull.
class Trails {
 public:
  void draw(const Frame& frame);

 private:
  struct Puff {
    Vec2 pos;
    Vec2 vel;
    double time = 0;
    double burn = 0;
    double smoke = 0;
  };

  static void draw_ribbon(const Frame& frame, const ShipView& ship, const std::deque<Puff>& puffs, Vec2 nozzle);
  static void draw_smoke(const Frame& frame, const ShipView& ship, const std::deque<Puff>& puffs);

  std::map<ShipId, std::deque<Puff>> puffs_;  ///< Newest first.
};

}  // namespace towline
