#pragma once

#include "platform/audio.hpp"
#include "snapshot/snapshot.hpp"

namespace towline {

/// Decides what is heard, from the snapshots that are drawn.
class Soundscape {
 public:
  /// `paused` is true while game time is not running.
  void update(Audio& audio, const Snapshot& snapshot, bool paused, double elapsed);

 private:
  void update_player(Audio& audio, const Snapshot& snapshot);
  void update_career(Audio& audio, const Snapshot& snapshot);

  std::uint64_t game_number_ = 0;
  std::uint64_t events_heard_ = 0;
  std::uint64_t messages_heard_ = 0;
  OwnerId hail_ = kNoOwner;
  Vec2 listener_;
  double line_length_ = 0;
  double winching_ = 0;  ///< Seconds that the winch has left to be heard.
  bool charging_ = false;
  bool failing_ = false;
  double battle_ = 0;  ///< Seconds of battle music that are left.
};

}  // namespace towline
