#include <benchmark/benchmark.h>

#include "core/random.hpp"
#include "physics/flight.hpp"

namespace towline {
namespace {

BodyIndex add_tug(Bodies& bodies, Vec2 pos) {
  const BodyIndex i = bodies.size();
  reset_body(bodies, i);
  place_body(bodies, i, pos, 0);
  bodies.mass[i] = 100;
  bodies.radius[i] = 20;
  bodies.forward_thrust[i] = 10'000;
  bodies.vmax[i] = 300;
  bodies.stabilization[i] = 3;
  return i;
}

/// One tick of ships that thrust and turn.
void flight(benchmark::State& state) {
  Bodies bodies;
  Random random{1};
  while (bodies.size() < state.range(0)) {
    const BodyIndex i = add_tug(bodies, {});
    bodies.input.set(i, {1, 0});
    bodies.spin[i] = random.between(-1, 1);
  }
  while (state.KeepRunning()) {
    begin_tick(bodies);
    for (BodyIndex i = 0; i < bodies.size(); ++i) fly(bodies, i, 1.0 / 60);
  }
}
BENCHMARK(flight)->Arg(10'000)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace towline

BENCHMARK_MAIN();
