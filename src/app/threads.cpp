#include "app/threads.hpp"

#include <cstdio>
#include <cstdlib>
#include <future>

#include "app/options.hpp"
#include "game/sim_channel.hpp"

namespace towline {

void run_side_by_side(const std::function<void()>& show, SimChannel& channel, const std::function<void()>& simulate) {
  std::future<void> simulation = std::async(std::launch::async, [&] {
    try {
      simulate();
    } catch (const std::exception&) {
      const bool player_quit = channel.closed();
      channel.close();
      if (!player_quit) throw;
    }
    channel.close();
  });
  try {
    show();
  } catch (const std::exception&) {
    channel.close();
    throw;
  }
  // A scenario has no budget, so one that loops without ticking would keep a closed window's process alive.
  if (simulation.wait_for(std::chrono::seconds(2)) == std::future_status::timeout) {
    std::fflush(nullptr);
    std::_Exit(kFailure);
  }
  simulation.get();
}

}  // namespace towline
