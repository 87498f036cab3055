#include <benchmark/benchmark.h>

#include "core/random.hpp"
#include "physics/contacts.hpp"
#include "physics/flight.hpp"
#include "physics/rigs.hpp"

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

/// One tick of a turning tug, its load and a 20-node line. With an argument of 1 the load spins on a harpoon.
void tow_line(benchmark::State& state) {
  Bodies bodies;
  const BodyIndex tug = add_tug(bodies, {200, 0});
  const BodyIndex load = add_tug(bodies, {});
  bodies.input.set(tug, {1, 0});
  bodies.spin[tug] = 0.2;
  bodies.assist[load] = Assist::kOff;
  bodies.integrator[load] = Integrator::kEuler;
  bodies.free_spin[load] = 1;
  std::vector<Rope> ropes{make_rope(bodies, {tug}, {load, {state.range(0) * 15.0, 0}}, {}, 200, 20)};
  Mover mover;
  double taut = 0;
  while (state.KeepRunning()) {
    mover.advance(bodies, ropes, 1.0 / 60);
    taut += ropes[0].tension > 100 ? 1 : 0;
  }
  state.counters["share_taut"] = {taut, benchmark::Counter::kAvgIterations};
}
BENCHMARK(tow_line)->Arg(0)->Arg(1)->Unit(benchmark::kMicrosecond);

/// One tick of contacts in a field of drifting rocks, about 200 m apart.
void rock_field(benchmark::State& state) {
  Bodies bodies;
  Random random{1};
  const double reach = 110 * std::sqrt(state.range(0));
  while (bodies.size() < state.range(0)) {
    const Vec2 heading = random.heading();
    const BodyIndex i = add_tug(bodies, heading * (reach * std::sqrt(random.fraction())));
    bodies.vel.set(i, random.heading() * 30);
    bodies.assist[i] = Assist::kOff;
    bodies.integrator[i] = Integrator::kEuler;
  }
  Mover mover;
  Contacts contacts;
  while (state.KeepRunning()) {
    mover.advance(bodies, {}, 1.0 / 60);
    benchmark::DoNotOptimize(contacts.resolve(bodies, 1.0 / 60, 0.3).size());
  }
}
BENCHMARK(rock_field)->Arg(1000)->Arg(10'000)->Iterations(600)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace towline

BENCHMARK_MAIN();
